//! Judges each step of a program from traces of it, and finds the lines at fault.
//! docs/locating.md has the method.

mod alignment;
mod blame;
mod casts;
mod counters;
mod example;
pub mod fault;
mod holder;
mod listing;
pub mod playback;
pub mod probes;
mod ranking;
mod raw_value;
pub mod recording;
mod score;
mod slips;
mod spiral;
mod spiral_table;
mod stray;
mod values;
pub mod verdict;
mod view;
mod wave_slides;

use std::ops::Range;

use alignment::Stretch;
use blizzard_core::puzzle::Puzzle;
use casts::{Casting, Followed};
use example::Example;
use holder::Holder;
use listing::Listing;
use recording::Recording;
use score::Scored;

use crate::{
    diagnosis::situation::Situations,
    run::{Reply, Run},
    source::Source,
    step::{Cells, Step},
};

pub struct TracedRun {
    pub puzzle: Puzzle,
    /// Without tracing.
    pub plain: Run,
    pub recording: Recording,
}

impl TracedRun {
    fn start(&self) -> Cells {
        self.puzzle.cells.iter().map(|&cell| cell.into()).collect()
    }

    fn answer(&self) -> Option<i64> {
        if let Reply::Number(number) = self.plain.reply().0 { Some(number) } else { None }
    }

    fn has_stopped(&self) -> bool {
        self.plain.stopped.is_some()
    }

    fn is_right(&self) -> bool {
        self.answer() == Some(self.puzzle.score() as i64)
    }
}

/// Where a program keeps its board, where its steps begin, and what its runs show of each step.
pub struct Study {
    listing: Listing,
    holders: Vec<Holder>,
    casting: Casting,
    /// Empty if the board could not be followed.
    alignment: Vec<Stretch>,
    runs: Vec<Followed>,
    /// As each run shows them by itself.
    observed: Vec<Example>,
    /// The same, with each failure put down to its step.
    examples: Vec<Example>,
    scored: Vec<Scored>,
    /// The name of the table of the spiral that the program suffers from.
    wrong_table: Option<String>,
    /// Some first cast begins with another board than was given.
    is_misread: bool,
}

impl Study {
    /// `without_casts` has the board of a run that stopped, and no cast.
    pub fn learn(source: &Source, runs: Vec<TracedRun>, without_casts: Option<TracedRun>) -> Study {
        let listing = Listing::of(source);
        let holders = holder::find(&runs);
        let casting = Casting::of(&runs, &holders, without_casts.as_ref());
        let follow = |run| Followed::new(run, &holders, casting, &listing);
        let runs: Vec<Followed> = runs.into_iter().map(follow).collect();
        let alignment = alignment::find(&runs, &holders).unwrap_or_default();
        let observe = |(run, followed)| example::observe(run, followed, &alignment);
        let observed = runs.iter().enumerate().flat_map(observe).collect();
        let (examples, scored, wrong_table, is_misread) = Default::default();
        let mut study = Study {
            listing,
            holders,
            casting,
            alignment,
            runs,
            observed,
            examples,
            scored,
            wrong_table,
            is_misread,
        };
        study.assign_blame();
        study
    }

    pub fn add(&mut self, run: TracedRun) {
        let followed = Followed::new(run, &self.holders, self.casting, &self.listing);
        self.observed.extend(example::observe(self.runs.len(), &followed, &self.alignment));
        self.runs.push(followed);
        self.assign_blame();
    }

    pub fn runs(&self) -> impl ExactSizeIterator<Item = &TracedRun> {
        self.runs.iter().map(|it| &it.run)
    }

    pub fn run(&self, run: usize) -> &TracedRun {
        &self.runs[run].run
    }

    fn examples_of(&self, step: Step) -> impl Iterator<Item = &Example> + Clone {
        self.examples.iter().filter(move |it| it.step == step)
    }

    fn example(&self, run: usize, turn: usize, step: Step) -> Option<&Example> {
        self.examples_of(step).find(|it| (it.run, it.turn) == (run, turn))
    }

    pub fn fails(&self, step: Step, run: usize) -> bool {
        match step {
            Step::Spiral => self.spiral_fails(run),
            Step::Score => self.score_fails(run),
            _ => self.examples_of(step).any(|it| it.run == run && it.has_failed()),
        }
    }

    /// It was seen to do its work, and never to fail.
    pub fn always_works(&self, step: Step) -> bool {
        let all = || self.examples_of(step);
        all().any(Example::has_worked) && !all().any(Example::has_failed)
    }

    /// For each time that the step failed or had something to do: what it met, and whether it failed.
    pub fn situations(&self, step: Step) -> Vec<(Situations, bool)> {
        if step == Step::Score {
            let all = self.scored.iter().map(|it| (it, self.score_fails(it.run)));
            let telling = all.filter(|(it, fails)| it.total() > 0 || *fails);
            return telling.map(|(it, fails)| (it.situations, fails)).collect();
        }
        let telling = self.examples_of(step).filter(|it| it.has_failed() || it.has_worked());
        telling.map(|it| (it.situations, it.has_failed())).collect()
    }

    /// The lines that change these holders during the example.
    fn writers_in(&self, example: &Example, holders: Range<usize>) -> impl Iterator<Item = usize> {
        let timelines = self.runs[example.run].timelines[holders].iter();
        let states = timelines.flat_map(|it| it.between(example.before.time, example.after.time));
        states.filter(|it| it.cells.is_some()).map(|it| it.place.line)
    }

    /// The step that runs a line, if no other does.
    pub fn step_of(&self, line: usize) -> Option<Step> {
        let mut running = self.examples.iter().filter(|it| it.lines.contains(&line));
        let step = running.next()?.step;
        running.all(|it| it.step == step).then_some(step)
    }
}
