//! What one step of the program did in one cast, beside what the rules make of its own board.

use std::collections::BTreeSet;

use blizzard_core::spiral;

use super::{
    alignment::{Reading, Stretch, agrees, play},
    casts::Followed,
    recording::Time,
};
use crate::{
    diagnosis::situation::{Played, Situations},
    step::{Cells, Step, explodes, marbles, runs, waves},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Result {
    Right,
    Wrong,
    /// The run crashed or hung there.
    Stopped,
    /// It differs, but that did no harm, or an earlier step left a board that it need not handle.
    Unclear,
    /// It failed, but only where an earlier fault may have left damage that the board does not show.
    Tainted,
}

#[derive(Clone, Debug)]
pub struct Example {
    /// An index of the runs.
    pub run: usize,
    pub turn: usize,
    pub step: Step,
    /// Those that the program does in one go. The boards below are before and after all of them.
    pub together: &'static [Step],
    pub before: Reading,
    /// For a run that stopped, the same variable at its end.
    pub after: Reading,
    pub expected: Cells,
    /// The board before this very step, and after it by the rules.
    pub own: [Cells; 2],
    pub situations: Situations,
    pub result: Result,
}

impl Example {
    pub fn has_work(&self) -> bool {
        self.own[0] != self.own[1]
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.result, Result::Wrong | Result::Stopped)
    }

    pub fn lines(&self, followed: &Followed) -> BTreeSet<usize> {
        followed.run.recording.lines_in(self.before.time..self.after.time)
    }

    /// Whether a right program could have this board before the step.
    fn is_fair(&self, capacity: usize, skips_gaps: bool) -> bool {
        let before = &self.before.cells;
        let first = self.together[0];
        // On a full board the blizzard always hits a marble.
        before.len() <= capacity
            && (first == Step::Blizzard || marbles(before).len() < capacity)
            && before.iter().all(|cell| (0..=3).contains(cell))
            && (first == Step::Slide
                || (skips_gaps && first != Step::Blizzard)
                || !before.contains(&0))
            && (first != Step::Transform || !runs(&marbles(before)).any(|run| explodes(&run)))
    }
}

pub fn collect(runs: &[Followed], alignment: &[Stretch]) -> Vec<Example> {
    let start = alignment[0].start;
    // Only then does the end of the last cast show its transform.
    let ends_as_it_starts = runs.iter().all(|it| {
        let cells = |reading: Option<Reading>| reading.map(|it| it.cells);
        (1..it.casts.len()).all(|turn| {
            start.time_in(it, turn).is_none()
                || cells(start.at_end().read(it, turn - 1)) == cells(start.read(it, turn))
        })
    });
    let mut all = Vec::new();
    for (run, followed) in runs.iter().enumerate() {
        let mut own = Vec::new();
        for (turn, (index, stretch)) in (0..followed.casts.len())
            .flat_map(|turn| alignment.iter().enumerate().map(move |it| (turn, it)))
        {
            let is_last_cast = turn + 1 == followed.casts.len();
            let (end, end_turn) = match alignment.get(index + 1) {
                Some(next) => (next.start, turn),
                None if !is_last_cast => (start, turn + 1),
                None => (start.at_end(), turn),
            };
            let Some(before) = stretch.start.read(followed, turn) else { continue };
            let is_stopped = end.time_in(followed, end_turn).is_none();
            let at_stop = || Reading {
                time: followed.run.recording.end(),
                cells: followed.timelines[before.holder].last().cloned().unwrap_or_default(),
                ..before
            };
            let after = if is_stopped { Some(at_stop()) } else { end.read(followed, end_turn) };
            let Some(after) = after.filter(|it| it.time >= before.time) else { continue };
            // No answer depends on the last transform, so a right program may leave it out.
            let is_final = is_last_cast && index + 1 == alignment.len() && !is_stopped;
            let is_left_out =
                || after.cells == before.cells && runs.iter().any(|it| it.casts.len() > 1);
            // Without a loop to go by, a stop before the first change may as well be in the set-up.
            let is_unplaced = is_stopped && index == 0 && !followed.has_loop;
            if !is_unplaced && !(is_final && (!ends_as_it_starts || is_left_out())) {
                own.push(of_stretch(
                    followed,
                    run,
                    turn,
                    stretch.steps,
                    [before, after],
                    is_stopped,
                ));
            }
        }
        move_hang_back(&mut own, followed);
        excuse_harmless(&mut own, followed);
        all.extend(own.into_iter().flatten());
    }
    judge_gaps_and_fairness(&mut all, runs);
    blame_one_of_merged(&mut all);
    blame_slides_after_waves(&mut all, runs);
    excuse_tainted(&mut all);
    all
}

fn of_stretch(
    followed: &Followed,
    run: usize,
    turn: usize,
    together: &'static [Step],
    [before, after]: [Reading; 2],
    is_stopped: bool,
) -> Vec<Example> {
    let boards = play(together, &before.cells, followed, turn);
    let expected = &boards[together.len()];
    let result = match agrees(together, expected, &after.cells) {
        _ if is_stopped => Result::Stopped,
        true => Result::Right,
        false => Result::Wrong,
    };
    let example = |(index, &step): (usize, &Step)| Example {
        run,
        turn,
        step,
        together,
        before: before.clone(),
        after: after.clone(),
        expected: expected.clone(),
        own: [boards[index].clone(), boards[index + 1].clone()],
        situations: Played::from(step, &boards[index], &followed.run.puzzle, turn).situations(step),
        result,
    };
    together.iter().enumerate().map(example).collect()
}

/// The explosion's end can be a line inside its loop of waves. A hang in that loop has not left it.
fn move_hang_back(stretches: &mut Vec<Vec<Example>>, followed: &Followed) {
    let [.., earlier, last] = &stretches[..] else { return };
    let explosion = &earlier[earlier.len() - 1];
    let last = &last[0];
    let lines = explosion.lines(followed);
    let hang = &followed.run.recording.visits[last.before.time..];
    if explosion.step == Step::Explode
        && last.result == Result::Stopped
        && followed.run.plain.reply().0.is_limit()
        && 2 * hang.iter().filter(|it| lines.contains(&it.place.line)).count() > hang.len()
    {
        let readings = [explosion.before.clone(), last.after.clone()];
        let stopped =
            of_stretch(followed, explosion.run, explosion.turn, explosion.together, readings, true);
        stretches.truncate(stretches.len() - 2);
        stretches.push(stopped);
    }
}

/// A difference did no harm if, soon after, the program has the board that it should have had.
fn excuse_harmless(stretches: &mut [Vec<Example>], followed: &Followed) {
    const LOOKAHEAD: usize = 2;
    for index in 0..stretches.len() {
        let mut cells = stretches[index][0].expected.clone();
        let mut later = stretches[index + 1..].iter().take(LOOKAHEAD).map(|it| &it[0]);
        let rejoins = later.position(|next| {
            cells = play(next.together, &cells, followed, next.turn).pop().unwrap_or_default();
            next.result != Result::Stopped && marbles(&cells) == marbles(&next.after.cells)
        });
        if let (Result::Wrong, Some(distance)) = (stretches[index][0].result, rejoins) {
            let differing = stretches[index..=index + 1 + distance].iter_mut().flatten();
            differing
                .filter(|it| it.result == Result::Wrong)
                .for_each(|it| it.result = Result::Unclear);
        }
    }
}

/// Some right programs never slide, and step over the gaps instead.
fn judge_gaps_and_fairness(all: &mut [Example], runs: &[Followed]) {
    let leaves_gap =
        |it: &Example| it.together.last() == Some(&Step::Slide) && it.after.cells.contains(&0);
    let slides = || all.iter().filter(|it| it.step == Step::Slide && it.has_work());
    // The share of a step's work that comes out right, on boards with gaps or without.
    let share_right = |step: Step, has_gaps: bool| {
        let own =
            all.iter().filter(|it| it.step == step && it.before.cells.contains(&0) == has_gaps);
        let busy = || own.clone().filter(|it| marbles(&it.own[0]) != it.own[1]);
        busy().filter(|it| it.result == Result::Right).count() as f64 / busy().count() as f64
    };
    // Either step may have a fault of its own, but hardly both, and only where there are gaps.
    let lacks_slide = share_right(Step::Explode, true) < 0.2
        && share_right(Step::Transform, true) < 0.5
        && share_right(Step::Transform, false) > 0.8;
    let skips_gaps =
        5 * slides().filter(|it| leaves_gap(it)).count() >= 4 * slides().count() && !lacks_slide;
    // Gaps are harmless only to an explosion that is right.
    let are_harmless = share_right(Step::Explode, true) > 0.0
        && !all.iter().any(|it| it.step == Step::Explode && it.has_failed());
    for example in all {
        if example.result == Result::Right
            && example.step == Step::Slide
            && leaves_gap(example)
            && !(skips_gaps && are_harmless)
        {
            example.result = if skips_gaps { Result::Tainted } else { Result::Wrong };
        }
        let capacity = spiral::capacity(runs[example.run].run.puzzle.size);
        // A loop over the casts may be there, and just not have been found.
        let may_span_casts = !runs[example.run].has_loop
            && runs[example.run].run.puzzle.casts.len() > 1
            && (example.result == Result::Wrong || example.together.contains(&Step::Transform));
        if example.has_failed() && (may_span_casts || !example.is_fair(capacity, skips_gaps)) {
            example.result = Result::Unclear;
        }
    }
}

/// A step that is right whenever it has a clean start is not blamed for what follows another's fault.
fn excuse_tainted(all: &mut [Example]) {
    let has_bad_explosion = all.iter().any(|it| it.step == Step::Explode && it.has_failed());
    let is_tainted = |example: &Example| {
        let mut earlier = all.iter().filter(|it| {
            it.run == example.run && (it.turn, it.step) < (example.turn, example.together[0])
        });
        earlier.any(|it| {
            it.has_failed() || (has_bad_explosion && it.step == Step::Explode && it.has_work())
        })
    };
    let tainted: Vec<bool> = all.iter().map(is_tainted).collect();
    for step in Step::OF_A_CAST {
        let clean = || {
            all.iter()
                .zip(&tainted)
                .filter(|(it, is_tainted)| it.step == step && !**is_tainted)
                .map(|it| it.0)
        };
        if clean().any(|it| it.result == Result::Right && it.has_work())
            && !clean().any(Example::has_failed)
        {
            all.iter_mut()
                .filter(|it| it.step == step && it.has_failed())
                .for_each(|it| it.result = Result::Tainted);
        }
    }
}

/// Of steps that are done in one go, the blame goes to the one whose work best predicts a failure.
fn blame_one_of_merged(all: &mut [Example]) {
    let merged: BTreeSet<&[Step]> =
        all.iter().map(|it| it.together).filter(|it| it.len() > 1).collect();
    for together in merged {
        let misjudged = |step: &&Step| {
            let own = all.iter().filter(|it| it.step == **step && it.together == together);
            let (failed, passed): (Vec<_>, Vec<_>) = own.partition(|it| it.has_failed());
            (
                failed.iter().filter(|it| !it.has_work()).count(),
                passed.iter().filter(|it| it.has_work()).count(),
            )
        };
        let blamed =
            together.iter().filter(|&&it| it != Step::Slide).min_by_key(misjudged).copied();
        for example in all
            .iter_mut()
            .filter(|it| it.together == together && it.has_failed() && Some(it.step) != blamed)
        {
            example.result = Result::Unclear;
        }
    }
}

/// Programs slide with the same code after the blizzard and after a wave. If a wave was right and
/// that code then fails, the fault is the slide's.
fn blame_slides_after_waves(all: &mut [Example], runs: &[Followed]) {
    let slides =
        all.iter().filter(|it| it.together == [Step::Slide] && it.before.cells != it.after.cells);
    let sliding: BTreeSet<usize> = slides.flat_map(|it| it.lines(&runs[it.run])).collect();
    for example in all.iter_mut().filter(|it| it.together == [Step::Explode] && it.has_failed()) {
        if let Some(slide) = failed_slide(example, &runs[example.run], &sliding) {
            *example = slide;
        }
    }
}

fn failed_slide(
    explosion: &Example,
    followed: &Followed,
    sliding: &BTreeSet<usize>,
) -> Option<Example> {
    let Example { before, after, .. } = explosion;
    let visits = &followed.run.recording.visits;
    let timeline = &followed.timelines[before.holder];
    let is_sliding = |time: &Time| sliding.contains(&visits[*time].place.line);
    let right_waves = &waves(&before.cells)[1..];
    let mut time = before.time;
    loop {
        let start = (time..after.time).find(is_sliding)?;
        let stop = (start..after.time).find(|time| !is_sliding(time));
        // The calling line stores the result.
        time = stop.map_or(after.time, |stop| after.time.min(stop + 1));
        let cells = timeline.at(start)?;
        let expected = marbles(cells);
        let is_stopped = stop.is_none() && explosion.result == Result::Stopped;
        let found = if is_stopped { cells } else { timeline.at(time)? };
        let is_call = visits[start].depth > visits[before.time].depth;
        if right_waves.contains(&expected)
            && is_call
            && (is_stopped || (found != cells && *found != expected))
        {
            let situations = Played::from(Step::Slide, cells, &followed.run.puzzle, explosion.turn)
                .situations(Step::Slide);
            return Some(Example {
                step: Step::Slide,
                together: &[Step::Slide],
                before: Reading { time: start, cells: cells.clone(), ..*before },
                after: Reading { time, cells: found.clone(), ..*before },
                own: [cells.clone(), expected.clone()],
                expected,
                situations,
                result: if is_stopped { Result::Stopped } else { Result::Wrong },
                ..*explosion
            });
        }
    }
}
