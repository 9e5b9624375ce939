//! Says what went wrong in a run: the spiral, a board, the score, or only the answer.

use blizzard_core::{
    phase::{Kind, Playhead},
    puzzle::Puzzle,
    spiral,
};

use super::{
    Locator,
    boards::{board_of, phase_of},
    casts::Followed,
    checkpoint::{Reading, arrivals, fact},
    expected::Stage,
    fault::{first_lasting, origin},
    holder::State,
    recording::{Place, Time, Variable},
    score::{self, WrongScore},
    spiral_table::SpiralTable,
    suspects::{Context, Suspects},
};
use crate::{
    mistake::{
        Mistake,
        catalogue::{last_cell_unread, top_row_unread},
        model,
    },
    trace::{Trace, TracedBoard},
};

pub enum Cause {
    Spiral {
        variable: Variable,
        /// The index of the first cell that is not where it belongs, and of the place that it has.
        /// The first is past the last cell in a spiral that goes on too long.
        index: usize,
        stray: Option<usize>,
    },
    Board {
        variable: Variable,
        phase: Playhead,
        board: TracedBoard,
        /// Indexes of the line.
        cells: Vec<usize>,
        /// The line that last changed the first of those, if any did in this phase.
        writer: Option<usize>,
    },
    Score {
        variable: Variable,
        cast: usize,
        found: Vec<i64>,
        expected: Vec<i64>,
    },
    /// Every board is right, and so is any score that is kept on the way.
    Answer,
}

pub struct Fault {
    pub cause: Cause,
    pub lines: Vec<usize>,
    /// Where most of the lines are. Empty for the top level.
    pub function: String,
    pub in_function: Vec<usize>,
    /// When it shows.
    pub time: Time,
    pub(super) reading: Option<Reading>,
}

fn fault(
    cause: Cause,
    Suspects { lines, function, in_function }: Suspects,
    time: Time,
    reading: Option<Reading>,
) -> Fault {
    Fault { cause, lines: lines.into_iter().collect(), function, in_function, time, reading }
}

impl Locator {
    pub(super) fn blame(
        &self,
        followed: &Followed,
        readings: &[Reading],
        tables: &[SpiralTable],
    ) -> Option<Fault> {
        let context = Context { followed, holders: &self.holders, source: &self.source };
        let is_ever_right = self.probes.iter().any(|probe| probe.is_right());
        let wrong_score = score::first_wrong(&self.scores, followed);
        let wrong = first_lasting(readings, followed, wrong_score.as_ref(), is_ever_right)
            .map(|it| origin(it, readings, followed));
        if let Some(table) = self.spiral_at_fault(followed, tables, wrong.is_some()) {
            let (variable, index) = (table.variable.clone(), table.agreeing);
            let cause = Cause::Spiral { variable, index, stray: table.stray };
            return Some(fault(
                cause,
                context.of_table(&table.variable, table.built),
                table.built,
                wrong,
            ));
        }
        if let Some(wrong) = wrong {
            return self.blame_board(&context, readings, wrong);
        }

        // The score is to blame only where the explosions are seen to be right.
        let settled = |turn| {
            readings
                .iter()
                .rfind(|it| it.turn == turn && it.is_right && it.checkpoint.stage >= Stage::Settled)
        };
        match wrong_score {
            _ if followed.run.is_right() => None,
            Some(score) => settled(score.turn).map(|_| self.blame_score(&context, score)),
            None => {
                let last = followed
                    .run
                    .expected
                    .casts
                    .len()
                    .checked_sub(1)
                    .filter(|_| followed.run.answer.is_some())?;
                let first = readings.iter().find(|it| {
                    it.turn == last && it.is_right && it.checkpoint.stage >= Stage::Settled
                })?;
                Some(fault(
                    Cause::Answer,
                    context.of_answer(first.time),
                    followed.run.recording.end(),
                    None,
                ))
            }
        }
    }

    fn blame_board(
        &self,
        context: &Context,
        readings: &[Reading],
        wrong: Reading,
    ) -> Option<Fault> {
        let followed = context.followed;
        let variable = self.holders[wrong.checkpoint.holder].variable.clone();
        let before = readings.iter().filter(|it| it.is_right && it.time < wrong.time);
        let mut trace =
            Trace(before.clone().chain([&wrong]).map(|it| board_of(it, followed)).collect());
        let difference = trace.first_difference(&followed.run.expected.moments)?;
        let board = TracedBoard {
            variable: Some(variable.name.clone()),
            ..trace.0.swap_remove(difference.board)
        };

        let previous =
            arrivals(readings, wrong.time).into_iter().rfind(|it| fact(it) < fact(&wrong));
        let write = last_change(followed, &wrong, &board, difference.cells[0])
            .filter(|it| previous.is_none_or(|previous| it.time > previous.time));
        let mut suspects = context.of_board(readings, &wrong, write);
        let writer = write.map(|it| it.place.line).filter(|&line| line > 0);
        suspects.lines.extend(writer);
        let cause = Cause::Board {
            variable,
            phase: phase_of(&wrong, readings, followed),
            board,
            cells: difference.cells,
            writer,
        };
        Some(fault(cause, suspects, wrong.time, Some(wrong)))
    }

    fn blame_score(
        &self,
        context: &Context,
        WrongScore { variable, turn, found, expected }: WrongScore,
    ) -> Fault {
        let times = context.followed.casts[turn].times.clone();
        let functions = &context.followed.run.recording.functions;
        // A line that should have added points in this cast shows itself in the probes.
        let usual = self.probes.iter().map(|probe| self.follow(probe)).flat_map(|probe| {
            let (recording, start) =
                (&probe.run.recording, probe.casts.first().map_or(usize::MAX, |it| it.times.start));
            let writes = recording
                .history(&variable)
                .iter()
                .filter(move |it| it.time > start && it.value.is_some());
            writes.filter_map(|it| {
                Some(Place {
                    function: functions
                        .iter()
                        .position(|name| *name == recording.functions[it.place.function])?,
                    ..it.place
                })
            })
        });
        let suspects = context.of_score(&variable, times.clone(), &usual.collect::<Vec<_>>());
        fault(Cause::Score { variable, cast: turn + 1, found, expected }, suspects, times.end, None)
    }
}

/// The last change to the cell that is at `index` of `board`.
fn last_change<'a>(
    followed: &'a Followed,
    wrong: &Reading,
    board: &TracedBoard,
    index: usize,
) -> Option<&'a State> {
    let states = followed.timelines[wrong.checkpoint.holder].until(wrong.time);
    let cells = states.last()?.cells.as_ref()?;
    let is_packed_for_show = cells.contains(&0) && !board.cells.contains(&0);
    let mut filled = (0..cells.len()).filter(|&at| cells[at] != 0);
    let index = if is_packed_for_show { filled.nth(index).unwrap_or(cells.len()) } else { index };
    let cell =
        |state: &State| state.cells.as_ref().and_then(|it| it.get(index)).copied().unwrap_or(0);
    let unchanged = states
        .iter()
        .rev()
        .take_while(|state| cell(state) == cells.get(index).copied().unwrap_or(0))
        .count();
    // An empty cell that has always been so was never written.
    states.get(states.len() - unchanged).filter(|_| unchanged < states.len() || index < cells.len())
}

impl Fault {
    /// Whether a program with these mistakes could not have made what the trace shows.
    pub fn contradicts(&self, puzzle: &Puzzle, mistakes: &[&Mistake]) -> bool {
        let [right, mistaken] = [&[], mistakes].map(|mistakes| {
            model::boards(puzzle, mistakes)
                .0
                .split_inclusive(|(kind, ..)| *kind == Kind::Transform)
                .map(<[_]>::to_vec)
                .collect::<Vec<_>>()
        });
        let line = |cells: &[u32]| {
            cells.iter().filter(|&&it| it > 0).map(|&it| i64::from(it)).collect::<Vec<i64>>()
        };
        let ends = |casts: &[Vec<(Kind, Vec<u32>, u64)>], count| {
            casts
                .iter()
                .take(count)
                .filter_map(|it| it.last())
                .map(|it| line(&it.1))
                .collect::<Vec<_>>()
        };
        match &self.cause {
            Cause::Spiral { index, .. } => {
                let missing = spiral::capacity(puzzle.size) - index;
                let unread =
                    [(&last_cell_unread::MISTAKE, 1), (&top_row_unread::MISTAKE, puzzle.size - 1)];
                !unread.iter().any(|(it, cells)| mistakes.contains(it) && missing == *cells)
            }
            Cause::Board { phase, board, .. } => {
                let found: Vec<i64> = board.cells.iter().copied().filter(|&it| it > 0).collect();
                let shows = |casts: &[Vec<(Kind, Vec<u32>, u64)>]| {
                    casts
                        .get(phase.cast.max(1) - 1)
                        .into_iter()
                        .flatten()
                        .any(|it| line(&it.1) == found)
                };
                // Marbles that are right, and only in the wrong cells, are no mistake of the catalogue.
                !shows(&mistaken) || self.reading.is_some_and(|it| it.has_right_marbles)
            }
            Cause::Score { cast, .. } => ends(&right, cast - 1) != ends(&mistaken, cast - 1),
            Cause::Answer => ends(&right, right.len() - 1) != ends(&mistaken, right.len() - 1),
        }
    }
}
