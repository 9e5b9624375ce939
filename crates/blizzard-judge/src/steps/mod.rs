//! Finds the lines at fault from traces of the program itself. docs/locating.md has the method.
//!
//! A few probes show which variables hold the board, and at which lines they should be the true
//! one. On a failing input, the suspects are the lines between the last such checkpoint that holds
//! and the first that breaks.

mod blame;
mod boards;
mod casts;
mod checkpoint;
mod expected;
mod fault;
mod holder;
mod learning;
mod playback;
mod probes;
mod raw_value;
pub mod recording;
mod score;
mod spiral_fault;
mod spiral_table;
mod suspects;
mod view;

pub use blame::{Cause, Fault};
use blizzard_core::{constraints, note::Remark, puzzle::Puzzle};
use casts::Followed;
use checkpoint::Checkpoint;
use expected::Expected;
use holder::Holder;
pub use playback::PlaybackStep;
pub use probes::probes;
use recording::{Recording, Site, Variable};
use score::ScoreHolder;
use spiral_table::KnownTable;

use crate::run::{Reply, Run};

pub struct TracedRun {
    expected: Expected,
    recording: Recording,
    has_finished: bool,
    answer: Option<i64>,
}

impl TracedRun {
    pub fn new(puzzle: Puzzle, recording: Recording, run: &Run) -> TracedRun {
        let answer = if let Reply::Number(number) = run.reply().0 { Some(number) } else { None };
        TracedRun {
            expected: Expected::of(puzzle),
            recording,
            has_finished: run.stopped.is_none(),
            answer,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.expected.puzzle
    }

    fn is_right(&self) -> bool {
        self.answer == Some(self.expected.score())
    }
}

/// What the probes showed of one program.
pub struct Locator {
    source: String,
    probes: Vec<TracedRun>,
    holders: Vec<Holder>,
    marker: Option<Site>,
    holds_hit_line: bool,
    checkpoints: Vec<Checkpoint>,
    scores: Vec<ScoreHolder>,
    wrong_spirals: Vec<KnownTable>,
}

pub struct Walkthrough {
    /// Each variable that holds the board, with its steps. The most telling comes first.
    pub boards: Vec<(Variable, Vec<PlaybackStep>)>,
    pub fault: Option<Fault>,
    /// The furthest position at which a board was seen to be right.
    pub furthest: Option<usize>,
    /// A table of the spiral that agrees with the true one.
    pub right_spiral: Option<Variable>,
}

impl Locator {
    /// `probes` are runs on the inputs of [`probes`]. Some may be missing.
    pub fn learn(source: String, probes: Vec<TracedRun>) -> Locator {
        let holders = holder::find(&probes);
        let marker = casts::find_marker(&probes, &holders);
        let mut followed: Vec<Followed> =
            probes.iter().map(|run| Followed::new(run, &holders, marker, false)).collect();
        let holds_hit_line =
            followed.iter().any(|probe| probe.shows(0, &probe.run.expected.casts[0].waves[0]));
        followed.iter_mut().for_each(|probe| probe.holds_hit_line = holds_hit_line);
        let (checkpoints, scores) = (learning::learn(&followed), score::find(&followed));
        let wrong_spirals = spiral_fault::wrong_in(&followed);
        Locator {
            source,
            probes,
            holders,
            marker,
            holds_hit_line,
            checkpoints,
            scores,
            wrong_spirals,
        }
    }

    fn follow<'a>(&self, run: &'a TracedRun) -> Followed<'a> {
        Followed::new(run, &self.holders, self.marker, self.holds_hit_line)
    }

    /// A failing probe on which the fault can be told, for when a counterexample does not show it.
    pub fn telling_probe(&self) -> Option<&TracedRun> {
        self.probes.iter().find(|probe| {
            // A wrong spiral is there before the crash that it causes.
            let tells = |it: Fault| probe.has_finished || matches!(it.cause, Cause::Spiral { .. });
            !probe.is_right() && self.walk(probe).fault.is_some_and(tells)
        })
    }

    pub fn walk(&self, run: &TracedRun) -> Walkthrough {
        let followed = self.follow(run);
        let readings = checkpoint::read(&self.checkpoints, &followed);
        let tables = spiral_table::find(&followed, &self.wrong_spirals);
        // Nothing is said against a program that has not been seen to give a wrong answer.
        let is_suspect = !run.is_right() || self.probes.iter().any(|probe| !probe.is_right());
        // Nor on input that breaks the puzzle's constraints, which a right program need not handle.
        let is_fair = constraints::breaches(&run.expected.puzzle)
            .iter()
            .all(|it| it.remark == Remark::NoCasts);
        let fault =
            (is_suspect && is_fair).then(|| self.blame(&followed, &readings, &tables)).flatten();

        let wrong = fault.as_ref().and_then(|fault| fault.reading.as_ref());
        let mut boards: Vec<_> = (0..self.holders.len())
            .map(|holder| (holder, playback::steps(&followed, holder, &readings, wrong)))
            .collect();
        boards.retain(|(_, steps)| !steps.is_empty());
        boards.sort_by_key(|(holder, steps)| {
            let is_blamed = wrong.is_some_and(|it| it.checkpoint.holder == *holder);
            let is_global = self.holders[*holder].variable.function.is_empty();
            std::cmp::Reverse((
                is_blamed,
                steps.iter().filter(|it| it.ends_phase).count(),
                is_global,
            ))
        });
        let mut named: Vec<(Variable, Vec<PlaybackStep>)> = Vec::new();
        for (holder, steps) in boards {
            let variable = &self.holders[holder].variable;
            if named.iter().all(|(other, _)| other != variable) {
                named.push((variable.clone(), steps));
            }
        }
        let ends = named
            .iter()
            .flat_map(|(_, steps)| steps)
            .filter(|it| it.ends_phase && wrong.is_none_or(|wrong| it.time < wrong.time));
        Walkthrough {
            furthest: ends.map(|step| step.board.position).max(),
            right_spiral: tables
                .into_iter()
                .find(|table| table.is_right && !self.reads_surplus(&table.variable))
                .map(|table| table.variable),
            boards: named,
            fault,
        }
    }
}
