//! What one step of the program did in one cast, beside what the rules make of its own board.

use std::{collections::BTreeSet, rc::Rc};

use super::{
    alignment::{Reading, Stretch, agrees, play, time_of_work},
    casts::Followed,
};
use crate::{
    diagnosis::situation::{Played, Situations},
    step::{Cells, Step, explodes, marbles, runs},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Result {
    Right,
    Wrong,
    /// The run crashed or hung there.
    Stopped,
    /// It differs, but that did no harm, or it may be another step's doing.
    Unclear,
}

#[derive(Clone)]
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
    pub lines: Rc<BTreeSet<usize>>,
    pub situations: Situations,
    pub result: Result,
    /// There is no sign that the program got past it.
    pub is_undone: bool,
    /// It says nothing of the step, which a right program would not have given this board.
    pub is_unfair: bool,
}

impl Example {
    pub fn has_work(&self) -> bool {
        self.own[0] != self.own[1]
    }

    pub fn has_worked(&self) -> bool {
        self.result == Result::Right && self.has_work()
    }

    pub fn has_slid(&self) -> bool {
        self.step == Step::Slide && self.has_worked() && !self.after.cells.contains(&0)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.result, Result::Wrong | Result::Stopped)
    }

    /// The transform goes wrong before it comes to a gap or a long run that an earlier step has left.
    pub fn pairs_wrongly(&self) -> bool {
        let is_plain = |run: &&[i32]| (1..=3).contains(&run[0]) && !explodes(run);
        let plain = runs(&self.before.cells).take_while(is_plain).count();
        let made = self.after.cells.iter().zip(&self.expected);
        self.together == [Step::Transform]
            && self.result == Result::Wrong
            && made.take(2 * plain.saturating_sub(1)).any(|(found, right)| found != right)
    }

    pub fn has_acted(&self) -> bool {
        self.result == Result::Stopped || self.before.cells != self.after.cells
    }
}

pub fn observe(run: usize, followed: &Followed, alignment: &[Stretch]) -> Vec<Example> {
    let recording = &followed.run.recording;
    let mut stretches = Vec::new();
    for turn in 0..followed.casts.len() {
        for &Stretch { steps, start, end, .. } in alignment {
            let Some(before) = start.read(followed, turn) else { continue };
            if end.time_in(followed, turn).is_none() {
                let cells = followed.timelines[before.holder].last().cloned().unwrap_or_default();
                let after = Reading { time: recording.end(), cells, ..before };
                stretches.push(compare(followed, run, turn, steps, [before, after], true));
                break;
            } else if let Some(after) = end.read(followed, turn).filter(|it| it.time >= before.time)
            {
                stretches.push(compare(followed, run, turn, steps, [before, after], false));
            }
        }
    }
    excuse_harmless(&mut stretches, followed);
    stretches.concat()
}

/// An example for each of the steps.
pub fn compare(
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
    // A stop in the loop that tests the length of runs is the explosion's, and one before any test is not.
    let cast = &followed.casts[turn];
    let last_test = cast.tests.last().filter(|&&it| is_stopped && it >= before.time);
    let stop = followed.run.recording.visits.last().and_then(|it| cast.visits.get(&it.site));
    let is_undone = |index: usize| match (together[index], last_test.zip(stop)) {
        (Step::Slide, testing) => testing.is_none(),
        (Step::Explode, Some((test, (first, _)))) if first <= test => true,
        (step, _) => {
            time_of_work(step, &boards[index..], (followed, turn), before.time) > Some(after.time)
        }
    };
    let lines = Rc::new(followed.run.recording.lines_in(before.time..after.time));
    let example = |(index, &step): (usize, &Step)| Example {
        run,
        turn,
        step,
        together,
        before: before.clone(),
        after: after.clone(),
        expected: expected.clone(),
        own: [boards[index].clone(), boards[index + 1].clone()],
        lines: lines.clone(),
        situations: Played::from(step, &boards[index], &followed.run.puzzle, turn).situations(step),
        result,
        is_undone: is_undone(index),
        is_unfair: false,
    };
    together.iter().enumerate().map(example).collect()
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
