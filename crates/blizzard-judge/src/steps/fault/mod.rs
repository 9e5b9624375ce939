//! What went wrong in one run of a wrong step, and the lines to look at.

mod board;
mod points;
mod stepless;
mod stop;
mod unset;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

pub use super::values::Access;
use super::{
    Study,
    alignment::Reading,
    casts::Followed,
    example::{Example, Result},
    ranking::{self, Chances, Evidence},
    recording::{Recording, Time},
    spiral_table::SpiralTable,
    stray, values,
};
use crate::step::{Cells, Step};

/// The suspicion of a line that changes the board in other casts.
const USUAL_WRITER: f64 = 0.8;
/// The suspicion of a line that merely runs in a wrong step.
const ANY_LINE: f64 = 0.1;
/// Separate faults share some suspects too, such as a table or a helper.
const MOST_SHARED_CHANCE: f64 = 0.2;
/// A slip is nearly always the fault, so the other lines only give its setting.
const LINES_WITH_A_SLIP: usize = 4;

#[derive(Default)]
pub struct Fault {
    /// From 0. `None` outside the casts.
    pub turn: Option<usize>,
    pub cause: Cause,
    /// The likeliest first, each with the values that it read at the wrong moment.
    pub lines: Vec<(usize, String)>,
    /// The line on which one small change mends the program.
    pub slip: Option<usize>,
    pub situations: crate::diagnosis::situation::Situations,
    chances: Chances,
    /// When the step ran.
    pub(super) during: Range<Time>,
    pub(super) holder: Option<usize>,
}

#[derive(Default)]
pub enum Cause {
    /// The traces show none.
    #[default]
    Unseen,
    Board {
        name: String,
        found: Cells,
        expected: Cells,
        /// The first cell that differs, and what the program calls it, as `line[6]`.
        index: usize,
        item: Option<String>,
        writer: Option<usize>,
        /// A condition that was false for that cell, and the line that it kept from running.
        skipped: Option<(usize, usize)>,
    },
    /// The table puts the cell of this index at `stray`, or nowhere on the board.
    Spiral {
        name: String,
        index: usize,
        stray: Option<usize>,
        order: Vec<Option<usize>>,
    },
    Points {
        name: String,
        lines: Vec<usize>,
        added: i64,
        expected: i64,
    },
    /// The points of its own explosions, and the variable that has them right, if one does.
    Answer {
        answer: Option<i64>,
        expected: i64,
        keeper: Option<String>,
    },
    /// A crash or a hang.
    Stop(Option<Culprit>),
    /// No run enters the loop with this head.
    SkippedLoop(usize),
}

/// What a line crashes on.
pub enum Culprit {
    OutOfRange(Access),
    /// A variable that has no value. It can hide a global of its name, which that line has set.
    Unset {
        name: String,
        global: Option<usize>,
    },
}

impl Fault {
    /// For a run that is too large to trace.
    pub fn stop_at(lines: &[usize]) -> Fault {
        let lines = lines.iter().map(|&line| (line, String::new())).collect();
        Fault { cause: Cause::Stop(None), lines, ..Fault::default() }
    }

    /// The lines with their values, after the slip if there is one.
    pub fn marked(&self) -> impl Iterator<Item = (usize, &str)> {
        let suspects = self.lines.iter().map(|(line, values)| (*line, values.as_str()));
        let slip =
            self.slip.map(|line| suspects.clone().find(|it| it.0 == line).unwrap_or((line, "")));
        slip.into_iter()
            .chain(suspects.filter(|it| Some(it.0) != self.slip))
            .take(slip.map_or(usize::MAX, |_| LINES_WITH_A_SLIP))
    }

    /// That the fault is on this line.
    pub fn chance(&self, line: usize) -> f64 {
        self.chances.get(&line).copied().unwrap_or(0.0)
    }

    fn unset(&self) -> Option<&str> {
        if let Cause::Stop(Some(Culprit::Unset { name, .. })) = &self.cause {
            Some(name)
        } else {
            None
        }
    }

    /// One fault can show in two steps, as in a helper that both call. They then suspect the same
    /// lines, or lack the same variable.
    pub fn may_be_same(&self, other: &Fault) -> bool {
        let both =
            self.chances.iter().filter_map(|(line, own)| Some(own.min(*other.chances.get(line)?)));
        let first = |it: &Fault| it.lines.first().map(|it| it.0);
        first(self) == first(other)
            || self.unset().is_some_and(|it| other.unset() == Some(it))
            || both.sum::<f64>() > MOST_SHARED_CHANCE
    }
}

impl Study {
    /// `stated` are the lines that the runtime named for a crash or a hang in this run.
    pub fn fault(&self, step: Step, run: usize, stated: &[usize]) -> Option<Fault> {
        let followed = &self.runs[run];
        let recording = &followed.run.recording;
        let end = recording.end();
        let failed = self.examples_of(step).find(|it| it.run == run && it.has_failed());
        // A crash can leave a table so short that it is read in the wrong way.
        let is_read = |it: &&SpiralTable| it.agreeing > 0 || self.set_up_stop(run).is_none();
        let table = self.wrong_table_in(run).filter(is_read);
        Some(match (step, failed, table) {
            (_, Some(example), _) if example.result == Result::Wrong => self.wrong_board(example),
            (_, Some(example), _) => {
                self.stop(followed, example.before.time..end, Some(example), stated)
            }
            (Step::Spiral, _, Some(table)) => {
                let writes = table.variables.iter().flat_map(|it| recording.history(it));
                let writers =
                    writes.filter(|it| it.time <= table.built.end).map(|it| (it.place.line, 1.0));
                let evidence =
                    self.evidence(followed, table.built.clone(), None, writers.collect());
                let cause = Cause::Spiral {
                    name: table.name.clone(),
                    index: table.agreeing,
                    stray: table.order.get(table.agreeing).copied().flatten(),
                    order: table.order.clone(),
                };
                // What the table is made from comes before its first entry.
                let going_wrong = 0..table.built.end;
                self.with_lines(
                    cause,
                    Evidence { cleared: Vec::new(), going_wrong, ..evidence },
                    |_| None,
                )
            }
            (Step::Spiral, ..) if let Some(first) = self.misread(run) => {
                let before = Reading { time: 0, cells: Vec::new(), ..first.before };
                // The blizzard's first lines can run before the board is compared.
                let states = followed.timelines[before.holder].between(0, first.before.time);
                let read = states.last().map_or(first.before.time, |it| it.time);
                let reading = Example {
                    step,
                    before,
                    after: Reading { time: read, ..first.before.clone() },
                    expected: followed.run.start(),
                    ..first.clone()
                };
                Fault { turn: None, ..self.wrong_board(&reading) }
            }
            (Step::Score, ..) if !followed.run.has_stopped() => self.wrong_score(run)?,
            (Step::Score, ..) => {
                self.stop(followed, followed.casts.last()?.times.end..end, None, stated)
            }
            (Step::Spiral, ..) => self.stop(followed, 0..end, None, stated),
            _ => return None,
        })
    }

    fn evidence<'a>(
        &'a self,
        followed: &'a Followed,
        during: Range<Time>,
        step: Option<Step>,
        seeds: Vec<(usize, f64)>,
    ) -> Evidence<'a> {
        let recording = &followed.run.recording;
        let examples = self
            .examples
            .iter()
            .filter(|it| Some(it.step) == step && (it.result == Result::Right || it.has_failed()));
        let mut callers = BTreeMap::new();
        add_callers(recording, during.clone(), &mut callers);
        for example in examples.clone() {
            add_callers(
                &self.runs[example.run].run.recording,
                example.before.time..example.after.time,
                &mut callers,
            );
        }
        let suspects_tables = step == Some(Step::Blizzard) && self.may_be_misnumbered();
        let right_tables: Vec<_> = followed
            .tables
            .iter()
            .filter(|it| it.is_right && !suspects_tables)
            .flat_map(|it| it.variables.clone())
            .collect();
        // A helper of two steps that both fail is proven by neither.
        let failing = self.examples.iter().filter(|it| it.has_failed());
        let failing: BTreeSet<Step> = failing.map(|it| it.step).collect();
        let is_cleared = |it: &&_| {
            right_tables.contains(*it) || self.holders.iter().any(|holder| holder.variable == **it)
        };
        Evidence {
            recording,
            step,
            going_wrong: during.clone(),
            straying: step
                .is_none_or(|it| it == Step::Spiral)
                .then(|| stray::find(&followed.run, during.clone(), &self.listing))
                .flatten(),
            during,
            set_up: followed.casts.first().map_or(recording.end(), |it| it.times.start),
            cast_loop: followed
                .casts
                .first()
                .filter(|_| followed.has_loop)
                .and_then(|it| self.listing.guard(recording.visits[it.times.start].place.line)),
            seeds,
            floor: ANY_LINE,
            named: Vec::new(),
            is_score: false,
            is_hang: false,
            is_first_fault: step.is_none_or(|own| failing.range(..own).next().is_none()),
            nearest: 0,
            writer: None,
            skipped_loop: self.skipped_loop(followed),
            marks_suspects: true,
            cleared: recording.writes.keys().filter(is_cleared).collect(),
            casts: examples
                .map(|it| {
                    (
                        self.run(it.run).recording.edges_in(it.before.time..it.after.time),
                        it.has_failed(),
                    )
                })
                .collect(),
            callers,
            taken: self
                .runs()
                .flat_map(|it| it.recording.edges_in(0..it.recording.end()))
                .collect(),
            proven: self
                .examples
                .iter()
                .filter(|it| {
                    step.is_some_and(|step| !it.together.contains(&step))
                        && !failing.contains(&it.step)
                        && it.result == Result::Right
                        && it.has_work()
                        && it.before.cells != it.after.cells
                })
                .flat_map(|it| it.lines.iter().copied())
                .collect(),
        }
    }

    /// `moment` can choose the visit of a line whose values are shown. Otherwise it is the last.
    fn with_lines(
        &self,
        cause: Cause,
        evidence: Evidence,
        moment: impl Fn(usize) -> Option<Time>,
    ) -> Fault {
        let (lines, chances) = ranking::rank(&evidence, &self.listing);
        let lines = lines.into_iter().map(|line| {
            (line, self.values(evidence.recording, line, &evidence.during, moment(line)))
        });
        Fault {
            cause,
            lines: lines.collect(),
            chances,
            during: evidence.during,
            ..Fault::default()
        }
    }

    fn values(
        &self,
        recording: &Recording,
        line: usize,
        during: &Range<Time>,
        moment: Option<Time>,
    ) -> String {
        let time = moment.or_else(|| recording.visits_of(line, during.clone()).next_back());
        time.map(|time| values::shown(line, time, recording, &self.listing)).unwrap_or_default()
    }
}

fn add_callers(
    recording: &Recording,
    during: Range<Time>,
    callers: &mut BTreeMap<usize, BTreeSet<usize>>,
) {
    // The line that is running at each depth of calls.
    let mut stack: BTreeMap<usize, usize> = BTreeMap::new();
    for visit in &recording.visits[during] {
        stack.insert(visit.depth, visit.place.line);
        callers.entry(visit.place.line).or_default().extend(stack.get(&(visit.depth - 1)));
    }
}
