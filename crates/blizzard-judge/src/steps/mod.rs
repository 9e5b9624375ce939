//! Judges each step of a program from traces of it, and finds the lines at fault.
//! docs/locating.md has the method.

mod alignment;
mod casts;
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
mod spiral;
mod spiral_table;
mod values;
pub mod verdict;
mod view;

use std::collections::BTreeSet;

use alignment::Alignment;
use blizzard_core::puzzle::Puzzle;
use casts::{CastLoop, Followed};
use example::{Example, Result};
use holder::Holder;
use listing::Listing;
use recording::Recording;
use score::Scored;
use spiral::WrongTable;
use view::View;

use crate::{
    diagnosis::situation::Situations,
    run::{Reply, Run, Verdict},
    source::Source,
    step::{Cells, Step},
};

/// A hang is told by the lines of this many last visits.
const HUNG_VISITS: usize = 500;
/// The call, and the head of the loop over the casts with its first line.
const LINES_ROUND_A_STUB: usize = 5;
/// No program takes more to read one cast.
const LINES_TO_READ_A_CAST: usize = 8;

pub struct TracedRun {
    pub puzzle: Puzzle,
    /// Without tracing.
    pub plain: Run,
    recording: Recording,
    stopped: Option<Verdict>,
    answer: Option<i64>,
}

impl TracedRun {
    pub fn new(puzzle: Puzzle, recording: Recording, plain: Run) -> TracedRun {
        let answer = if let Reply::Number(number) = plain.reply().0 { Some(number) } else { None };
        TracedRun { puzzle, recording, stopped: plain.stopped, answer, plain }
    }

    fn start(&self) -> Cells {
        self.puzzle.cells.iter().map(|&cell| cell.into()).collect()
    }

    /// In lines.
    pub fn length(&self) -> usize {
        self.recording.end()
    }

    /// Where it crashed, or went round at its end.
    fn stop(&self) -> Option<BTreeSet<usize>> {
        let visits = if self.stopped? == Verdict::Crash { 1 } else { HUNG_VISITS };
        Some(self.recording.lines_in(self.length().saturating_sub(visits)..self.length()))
    }

    pub fn is_right(&self) -> bool {
        self.answer == Some(self.puzzle.score() as i64)
    }
}

/// Where a program keeps its board, and where its steps begin.
pub struct Layout {
    listing: Listing,
    holders: Vec<Holder>,
    cast_loop: Option<CastLoop>,
    alignment: Option<Alignment>,
    /// Where it stops before its first cast, if it does.
    set_up_stop: Option<BTreeSet<usize>>,
}

impl Layout {
    /// `without_casts` is the board of a run that stopped, with no cast after it. If that stops in the
    /// same place and as soon, the casts had no part in it.
    pub fn learn(source: &Source, runs: &[TracedRun], without_casts: Option<&TracedRun>) -> Layout {
        let stops_alike = |bare: &&TracedRun| {
            runs.iter()
                .filter(|it| {
                    it.puzzle.cells == bare.puzzle.cells && it.puzzle.size == bare.puzzle.size
                })
                .any(|run| {
                    let is_as_soon = run.length()
                        <= bare.length() + LINES_TO_READ_A_CAST * run.puzzle.casts.len();
                    run.stop() == bare.stop() && (is_as_soon || run.stopped != Some(Verdict::Crash))
                })
        };
        let listing = Listing::of(source);
        let mut holders = holder::find(runs);
        // Once the board is read, the loops of the set-up are the spiral's.
        let is_spirals = |&line: &usize| {
            listing.guard(line).is_some()
                || listing.words(line).any(|it| ["for", "while"].contains(&it))
                || listing.is_placeholder(line)
        };
        let set_up_stop = without_casts
            .filter(stops_alike)
            .and_then(TracedRun::stop)
            .filter(|lines| !holders.is_empty() && lines.iter().any(is_spirals));
        let mut cast_loop = casts::find_loop(runs);
        // In a program that makes only one cast so far, that loop just reads the casts.
        let changes_board = |followed: &Followed| {
            let changes = |cast: &casts::Cast| {
                followed
                    .timelines
                    .iter()
                    .any(|it| !it.between(cast.times.start, cast.times.end).is_empty())
            };
            followed.casts.iter().any(changes)
        };
        if !follow(runs, &holders, cast_loop).iter().any(changes_board) {
            cast_loop = None;
        }
        let mut found = align(&follow(runs, &holders, cast_loop), &holders);
        if found.as_ref().is_some_and(|it| uses_surplus(runs, &holders, cast_loop, it)) {
            holders.retain(|it| !it.view.is_cut);
            found = align(&follow(runs, &holders, cast_loop), &holders);
        }
        Layout { listing, holders, cast_loop, alignment: found, set_up_stop }
    }

    /// It fails in a function that is yet to be filled in.
    fn is_stub(&self, example: &Example, runs: &[Followed]) -> bool {
        let lines = || example.lines(&runs[example.run]).into_iter();
        example.has_failed()
            && lines().any(|it| self.listing.is_placeholder(it))
            && lines().count() <= LINES_ROUND_A_STUB
    }

    pub fn study<'a>(&'a self, runs: impl IntoIterator<Item = &'a TracedRun>) -> Study<'a> {
        let runs = follow(runs, &self.holders, self.cast_loop);
        let mut examples =
            self.alignment.as_ref().map(|it| example::collect(&runs, it)).unwrap_or_default();
        // What follows an empty function says nothing of the other steps.
        let stubs: Vec<Example> =
            examples.iter().filter(|it| self.is_stub(it, &runs)).cloned().collect();
        examples.retain(|it| {
            !stubs
                .iter()
                .any(|stub| stub.run == it.run && (stub.turn, stub.step) < (it.turn, it.step))
        });
        let wrong_table = spiral::wrong_table(&runs, &examples);
        for example in &mut examples {
            // Past the flaw in its spiral, nothing that a program does says anything of its other steps.
            let flaw = wrong_table
                .as_ref()
                .map(|it| it.get(&example.run).and_then(|it| it.flaw()).unwrap_or(0));
            let reach =
                [&example.before.cells, &example.after.cells, &example.expected].map(Vec::len);
            let is_aimed_there = |flaw| {
                example.step == Step::Blizzard
                    && runs[example.run].run.puzzle.casts[example.turn].hits().any(|it| it >= flaw)
            };
            if flaw.is_some_and(|flaw| is_aimed_there(flaw) || reach.iter().any(|&it| it >= flaw)) {
                example.result = Result::Unclear;
            }
        }
        let scored = score::scored_runs(&runs, &examples);
        Study { layout: self, runs, examples, scored, wrong_table }
    }
}

fn follow<'a>(
    runs: impl IntoIterator<Item = &'a TracedRun>,
    holders: &[Holder],
    cast_loop: Option<CastLoop>,
) -> Vec<Followed<'a>> {
    runs.into_iter().map(|run| Followed::new(run, holders, cast_loop)).collect()
}

/// A function can have the right marbles in a list of its own, and then write them back wrongly. The
/// next step then seems to fail with nothing to do. In that case the steps are made to end between calls.
fn align(runs: &[Followed], holders: &[Holder]) -> Option<Alignment> {
    let best = alignment::find(runs, holders, |_| true)?;
    let starts_in_call = |step| best.iter().any(|it| it.steps == [step] && !it.start.is_in_loop);
    let fails_idle =
        |it: &Example| starts_in_call(it.step) && it.result == Result::Wrong && !it.has_work();
    if !example::collect(runs, &best).iter().any(fails_idle) {
        return Some(best);
    }
    let between_calls = alignment::find(runs, holders, |it| it.is_in_loop);
    Some(between_calls.filter(|it| it.len() >= best.len()).unwrap_or(best))
}

/// Whether a step that fails turns right once the marbles past the last cell are counted.
fn uses_surplus(
    runs: &[TracedRun],
    holders: &[Holder],
    cast_loop: Option<CastLoop>,
    alignment: &Alignment,
) -> bool {
    let uncut: Vec<Holder> = holders
        .iter()
        .map(|it| Holder { view: View { is_cut: false, ..it.view }, ..it.clone() })
        .collect();
    let examples_with = |holders: &[Holder], result| -> BTreeSet<_> {
        let all = example::collect(&follow(runs, holders, cast_loop), alignment).into_iter();
        all.filter(|it| it.result == result && it.step != Step::Transform)
            .map(|it| (it.run, it.turn, it.step))
            .collect()
    };
    uncut != holders
        && !examples_with(holders, Result::Wrong).is_disjoint(&examples_with(&uncut, Result::Right))
}

/// What some runs show of each step.
pub struct Study<'a> {
    layout: &'a Layout,
    runs: Vec<Followed<'a>>,
    examples: Vec<Example>,
    scored: Vec<Scored>,
    wrong_table: Option<WrongTable>,
}

impl Study<'_> {
    fn examples_of(&self, step: Step) -> impl Iterator<Item = &Example> + Clone {
        self.examples.iter().filter(move |it| it.step == step)
    }

    /// A first cast that begins with another board than was given.
    fn misread(&self, run: usize) -> Option<&Example> {
        let first =
            self.examples.iter().find(|it| (it.run, it.turn, it.step) == (run, 0, Step::Blizzard));
        first.filter(|it| it.before.cells != self.runs[run].run.start())
    }

    fn stops_in_set_up(&self, run: usize) -> bool {
        self.layout.set_up_stop.is_some() && self.runs[run].run.stop() == self.layout.set_up_stop
    }

    /// Whether the run crashed or hung after its last cast, where only the answer is left to do.
    fn stops_at_answer(&self, run: usize) -> bool {
        let Followed { run, casts, .. } = &self.runs[run];
        run.stopped.is_some()
            && self.layout.cast_loop.is_some()
            && casts.len() == run.puzzle.casts.len()
            && casts.iter().all(|it| it.is_complete)
    }

    pub fn fails(&self, step: Step, run: usize) -> bool {
        let traced = self.runs[run].run;
        match step {
            Step::Spiral => {
                let flaw = self.wrong_table.as_ref().and_then(|it| it.get(&run)?.flaw());
                flaw.is_some_and(|it| it < traced.puzzle.cells.len())
                    || self.misread(run).is_some()
                    // A wrong table says more than the crash that it leads to.
                    || (self.wrong_table.is_none() && self.stops_in_set_up(run))
            }
            Step::Score => {
                let is_miscounted =
                    |it: &Scored| it.run == run && traced.answer != Some(it.total());
                self.scored.iter().any(is_miscounted) || self.stops_at_answer(run)
            }
            _ => self.examples_of(step).any(|it| it.run == run && it.has_failed()),
        }
    }

    /// For each time that the step failed or had something to do: what it met, and whether it failed.
    pub fn situations(&self, step: Step) -> Vec<(Situations, bool)> {
        if step == Step::Score {
            let telling =
                self.scored.iter().filter(|it| it.total() > 0 || self.fails(step, it.run));
            return telling.map(|it| (it.situations, self.fails(step, it.run))).collect();
        }
        let telling = self
            .examples_of(step)
            .filter(|it| it.has_failed() || (it.has_work() && it.result == Result::Right));
        telling.map(|it| (it.situations, it.has_failed())).collect()
    }
}
