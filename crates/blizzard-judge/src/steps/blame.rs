//! Puts each failure down to its step, in the light of all the runs.

use std::collections::BTreeSet;

use blizzard_core::spiral;

use super::{
    Study, TracedRun,
    alignment::Stretch,
    example::{Example, Result},
};
use crate::{
    run::Verdict,
    step::{Step, explodes, marbles, runs},
};

/// The call, and the head of the loop over the casts with its first line.
const LINES_ROUND_A_STUB: usize = 5;

impl Study {
    pub(super) fn assign_blame(&mut self) {
        let mut all = self.observed.clone();
        self.drop_unwritten(&mut all);
        let skips_gaps = judge_gaps(&mut all);
        self.wrong_table = self.find_backward_table().or_else(|| self.find_wrong_table(&all));
        self.is_misread = (0..self.runs.len()).any(|run| self.misread(run).is_some());
        let slide_fails = all.iter().any(|it| it.step == Step::Slide && it.has_failed());
        for example in &mut all {
            example.is_unfair = !self.is_fair(example, skips_gaps);
            if example.has_failed()
                && (example.is_unfair
                    || self.is_off_spiral(example)
                    || (slide_fails && self.may_pair_its_tail(example))
                    || self.may_not_have_begun(example)
                    || self.may_not_have_ended(example)
                    || self.crashes_in_its_loop(example)
                    || self.stops_in_another_step(example))
            {
                example.result = Result::Unclear;
            }
        }
        self.blame_one_of_merged(&mut all);
        self.blame_slides_after_waves(&mut all);
        self.excuse_inner_slides(&mut all);
        excuse_tainted(&mut all, |it| self.has_unseen_tail(it));
        self.excuse_unseen_walk(&mut all);
        self.examples = all;
        self.scored = self.scored_runs();
    }

    /// If the slide may fail for its walk of the spiral, so may a later step that goes the same way.
    fn excuse_unseen_walk(&self, all: &mut [Example]) {
        let is_open = |it: &Example| it.has_failed() && !self.is_stub(it);
        let is_excused = |it: &Example| is_open(it) && self.may_slide_off_spiral(it);
        let walked: BTreeSet<usize> = all
            .iter()
            .filter(|it| is_excused(it))
            .flat_map(|it| it.lines.iter().copied())
            .collect();
        let shares_walk =
            |it: &Example| it.step > Step::Slide && it.lines.intersection(&walked).nth(1).is_some();
        for example in
            all.iter_mut().filter(|it| is_excused(it) || (is_open(it) && shares_walk(it)))
        {
            example.result = Result::Unclear;
        }
    }

    /// It fails in a function that is yet to be filled in.
    pub(super) fn is_stub(&self, example: &Example) -> bool {
        example.has_failed()
            && example.lines.len() <= LINES_ROUND_A_STUB
            && example.lines.iter().any(|&it| self.listing.is_placeholder(it))
    }

    fn drop_unwritten(&self, all: &mut Vec<Example>) {
        // What follows an empty function says nothing of the other steps.
        let stubs = all.iter().filter(|it| self.is_stub(it));
        let stubs: Vec<_> = stubs.map(|it| (it.run, (it.turn, it.step))).collect();
        all.retain(|it| !stubs.iter().any(|&(run, at)| run == it.run && at < (it.turn, it.step)));
        if stubs.iter().any(|(_, (_, step))| *step == Step::Transform) {
            all.retain(|it| it.turn == 0);
        }
        // No answer depends on the last transform, so a right program may leave it out.
        let transforms = |it: &Example| it.together.contains(&Step::Transform);
        let is_last = |it: &Example| it.turn + 1 == self.run(it.run).puzzle.casts.len();
        let writes = |it: &Example| {
            let timeline = &self.runs[it.run].timelines[it.after.holder];
            it.result == Result::Stopped
                || !timeline.between(it.before.time, it.after.time).is_empty()
        };
        if all.iter().any(|it| transforms(it) && !is_last(it) && writes(it))
            && !all.iter().any(|it| transforms(it) && is_last(it) && it.has_worked())
        {
            all.retain(|it| {
                !(transforms(it) && is_last(it))
                    || it.result == Result::Stopped
                    || (writes(it) && it.together.len() == 1)
            });
        }
    }

    /// Whether a right program could have this board before the step.
    fn is_fair(&self, example: &Example, skips_gaps: bool) -> bool {
        let (before, first) = (&example.before.cells, example.together[0]);
        let followed = &self.runs[example.run];
        let capacity = spiral::capacity(followed.run.puzzle.size);
        // A loop over the casts may be there, and just not have been found.
        let may_span_casts = !followed.has_loop
            && followed.run.puzzle.casts.len() > 1
            && (example.result == Result::Wrong || example.together.contains(&Step::Transform));
        let has_no_gap =
            first == Step::Slide || (skips_gaps && first != Step::Blizzard) || !before.contains(&0);
        let has_no_run =
            first != Step::Transform || !runs(&marbles(before)).any(|it| explodes(&it));
        // On a full board the blizzard always hits a marble.
        !may_span_casts
            && !self.holders[example.before.holder].has_surplus(&followed.run, example.before.time)
            && before.len() <= capacity
            && (first == Step::Blizzard || marbles(before).len() < capacity)
            && before.iter().all(|cell| (0..=3).contains(cell))
            && ((has_no_gap && has_no_run) || example.pairs_wrongly())
    }

    /// The list goes on past its last marble. A program that expects no gaps there takes them for marbles.
    fn has_unseen_tail(&self, Example { run, before, .. }: &Example) -> bool {
        let items = self.holders[before.holder].items(self.run(*run), before.time);
        items.is_some_and(|it| it.len() > before.cells.len())
    }

    /// The transform makes the right pairs and more, which may be those of the empty cells at the end.
    fn may_pair_its_tail(&self, example: &Example) -> bool {
        (example.step, example.result) == (Step::Transform, Result::Wrong)
            && example.expected.len() < spiral::capacity(self.run(example.run).puzzle.size)
            && example.after.cells.starts_with(&example.expected)
            && self.has_unseen_tail(example)
    }

    /// Where the step before has no sure end, what looks like this step may be the rest of that one.
    fn may_not_have_begun(&self, example: &Example) -> bool {
        let is_unsure =
            |pair: &&[Stretch]| !pair[0].is_end_sure && pair[1].steps == example.together;
        let Some([earlier, own]) = self.alignment.windows(2).find(is_unsure) else { return false };
        let of = |steps| self.observed.iter().filter(move |it| it.together == steps);
        let tests = &self.runs[example.run].casts[example.turn].tests;
        let is_untested = example.together[0] == Step::Explode
            && self.runs.iter().flat_map(|it| &it.casts).any(|it| !it.tests.is_empty())
            && tests.last().is_none_or(|&it| it < example.before.time);
        let never_works = !of(own.steps).any(Example::has_worked);
        is_untested || (never_works && of(earlier.steps).any(Example::has_failed))
    }

    /// The step has no sure end, and the run stops before it returns from where the board was compared.
    fn may_not_have_ended(&self, example: &Example) -> bool {
        let run = self.run(example.run);
        let mut depths = run.recording.visits.iter().skip(example.after.time).map(|it| it.depth);
        self.alignment.iter().any(|it| it.steps == example.together && !it.is_end_sure)
            && run.has_stopped()
            && depths.next().is_some_and(|depth| depths.all(|it| it >= depth))
    }

    /// The board was compared inside a loop that the step began, as that over the waves, and the run
    /// crashes before it leaves that loop.
    fn crashes_in_its_loop(&self, example: &Example) -> bool {
        let Example { run, before, after, result, .. } = example;
        let TracedRun { recording, plain, .. } = self.run(*run);
        let rest = recording.visits.get(after.time..).unwrap_or_default();
        let Some(end) = rest.first() else { return false };
        let is_never_left = |head: usize| {
            let body = self.listing.body(head);
            rest.iter().all(|it| it.depth > end.depth || (head..body.end).contains(&it.place.line))
        };
        let is_own = |&head: &usize| {
            self.listing.loops(head)
                && recording.visits_of(head, before.time..after.time).next().is_some()
        };
        *result == Result::Wrong
            && plain.stopped == Some(Verdict::Crash)
            && self.listing.guards(end.place.line).filter(is_own).any(is_never_left)
    }

    /// The run stops at a line that only other steps run in the casts that end. So the place where
    /// this step ends was skipped.
    fn stops_in_another_step(&self, example: &Example) -> bool {
        let last = self.run(example.run).recording.visits.last();
        let Some(last) = last.filter(|_| example.result == Result::Stopped) else { return false };
        let ended = self.observed.iter().filter(|it| it.result != Result::Stopped);
        let mut running = ended.filter(|it| it.lines.contains(&last.place.line)).peekable();
        running.peek().is_some() && running.all(|it| it.step != example.step)
    }

    /// Of steps that are done in one go, the blame goes to the first whose result is not seen.
    fn blame_one_of_merged(&self, all: &mut [Example]) {
        for together in self.alignment.iter().map(|it| it.steps).filter(|it| it.len() > 1) {
            let own = |step: Step| all.iter().filter(move |it| it.step == step);
            let mostly = |all: Vec<&Example>, test: fn(&Example) -> bool| {
                (!all.is_empty()).then(|| 2 * all.iter().filter(|it| test(it)).count() > all.len())
            };
            let is_suspect = |&&step: &&Step| {
                let busy = || own(step).filter(|it| it.has_work());
                // An explosion that steps over the gaps shows the slide only when it has nothing to explode.
                let alone = busy().filter(|it| step == Step::Slide && it.own[1] == it.expected);
                let failed = busy().filter(|it| it.has_failed());
                mostly(alone.collect(), Example::has_failed)
                    .or(mostly(failed.collect(), |it| it.is_undone))
                    == Some(true)
            };
            let last = together.iter().rfind(|&&it| it != Step::Slide);
            // If so many can end right and still have no place between them, the board is not read well.
            let is_blurred = together.len() > 2
                && together.contains(&Step::Transform)
                && own(Step::Transform)
                    .filter(|it| it.has_worked() && it.own[0] != it.before.cells)
                    .count()
                    > 2;
            let blamed = together.iter().find(is_suspect).or(last).copied().filter(|_| !is_blurred);
            let others =
                all.iter_mut().filter(|it| it.together == together && Some(it.step) != blamed);
            others.filter(|it| it.has_failed()).for_each(|it| it.result = Result::Unclear);
        }
    }
}

/// Some right programs never slide, and step over the gaps instead. Says whether this one seems to.
fn judge_gaps(all: &mut [Example]) -> bool {
    let leaves_gap =
        |it: &Example| marbles(&it.own[0]) == it.expected && it.after.cells.contains(&0);
    let slides = || all.iter().filter(|it| it.step == Step::Slide && it.has_work());
    // The share of a step's work that comes out right, on boards with gaps and without.
    let [explosion, transform] = [Step::Explode, Step::Transform].map(|step| {
        [true, false].map(|has_gaps| {
            let own =
                all.iter().filter(|it| it.step == step && it.before.cells.contains(&0) == has_gaps);
            let busy = || own.clone().filter(|it| marbles(&it.own[0]) != it.own[1]);
            busy().filter(|it| it.result == Result::Right).count() as f64 / busy().count() as f64
        })
    });
    // Either step may have a fault of its own, but hardly both, or only where there are gaps.
    let suffers = |[with, without]: [f64; 2]| with < 0.5 && without > 0.8;
    let lacks_slide =
        suffers(explosion) || suffers(transform) || (explosion[0] < 0.9 && transform[0] < 0.9);
    let skips_gaps = !lacks_slide
        && 5 * slides().filter(|it| leaves_gap(it)).count() >= 4 * slides().count()
        && 2 * slides().filter(|it| it.together == [Step::Slide] && it.has_acted()).count()
            <= slides().count();
    // Gaps are harmless only to an explosion that is right.
    let are_harmless = explosion[0] == 1.0;
    for slide in all.iter_mut().filter(|it| it.step == Step::Slide && it.result == Result::Right) {
        if leaves_gap(slide) && !(skips_gaps && are_harmless) {
            slide.result = if skips_gaps { Result::Unclear } else { Result::Wrong };
        }
    }
    skips_gaps
}

/// A step that is right whenever it has a clean start is not blamed for what follows another's fault.
fn excuse_tainted(all: &mut [Example], has_unseen_tail: impl Fn(&Example) -> bool) {
    let is_bad = |step: Step| all.iter().any(|it| it.step == step && it.has_failed());
    // These two can do damage that the board does not show, even when it comes out right.
    let [explosion_taints, transform_taints] = [Step::Explode, Step::Transform].map(is_bad);
    let taints = |it: &Example| match it.step {
        // A wrong blizzard taints later steps only if the slide fails too.
        Step::Blizzard if it.result == Result::Wrong && it.together.len() == 1 => {
            is_bad(Step::Slide)
        }
        _ if it.has_failed() => true,
        Step::Explode => explosion_taints && it.has_work(),
        step => transform_taints && step == Step::Transform,
    };
    // A slide that never works may not know the program's mark for a gap, which we do not see at the line's end.
    let leaves_marks = is_bad(Step::Slide) && !all.iter().any(Example::has_slid);
    // A step that stops only after a transform may suffer from what that left, as too short a list.
    let is_late_stop = |it: &Example| it.turn > 0 && it.result == Result::Stopped;
    let is_excused = |&step: &Step| {
        let clean = all.chunk_by(|a, b| a.run == b.run).flat_map(|run| {
            let first =
                run.iter().find(|it| it.step != step && taints(it)).map(|it| (it.turn, it.step));
            run.iter().filter(move |it| {
                it.step == step && first.is_none_or(|first| (it.turn, it.together[0]) <= first)
            })
        });
        let may_be_left_gaps =
            [Step::Slide, Step::Explode].iter().any(|&it| it < step && is_bad(it));
        let is_clear = |counts: &dyn Fn(&&Example) -> bool| {
            let mut counted = clean.clone().filter(counts);
            counted.clone().any(Example::has_worked)
                && !counted.any(|it| it.has_failed() && !is_late_stop(it))
        };
        is_clear(&|_| true) || (may_be_left_gaps && is_clear(&|it| !has_unseen_tail(it)))
    };
    let excused: Vec<Step> = Step::OF_A_CAST.into_iter().filter(is_excused).collect();
    for example in all.iter_mut().filter(|it| it.has_failed()) {
        let may_meet_marks = leaves_marks && example.step > Step::Slide && !example.pairs_wrongly();
        if excused.contains(&example.step) || (may_meet_marks && example.result == Result::Wrong) {
            example.result = Result::Unclear;
        }
    }
}
