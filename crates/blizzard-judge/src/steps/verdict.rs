//! Whether each step is right, wrong or not written yet. When in doubt, it is unknown.

use serde::{Deserialize, Serialize};

use super::{
    Study,
    example::{Example, Result},
    spiral,
};
use crate::{
    diagnosis::situation::{Situation, Situations},
    step::Step,
};

/// A step that runs no more lines than this has nothing in it.
const LONGEST_STUB: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum StepState {
    Right,
    Wrong,
    /// Not written yet.
    Missing,
    #[default]
    Unknown,
}

#[derive(Clone, Copy)]
pub enum Judgement {
    /// With the steps that the program does in one go with it.
    Right(&'static [Step]),
    Wrong,
    Missing,
    Unknown(Doubt),
}

#[derive(Clone, Copy)]
pub enum Doubt {
    /// No variable holds the board in a form that we know.
    NotFollowed,
    /// It was right as far as it was seen, which was never in this situation.
    NotSeen(Option<&'static Situation>),
    /// Some wrong answer has no cause in the traces, so any step may have a fault.
    Unaccounted,
}

impl Judgement {
    pub fn state(self) -> StepState {
        match self {
            Judgement::Right(_) => StepState::Right,
            Judgement::Wrong => StepState::Wrong,
            Judgement::Missing => StepState::Missing,
            Judgement::Unknown(_) => StepState::Unknown,
        }
    }
}

impl Study<'_> {
    /// In the order of `Step::ALL`. `is_often_right` says that the program gets many answers right
    /// which depend on several casts.
    pub fn judge(&self, is_often_right: bool) -> [Judgement; 6] {
        let has_wrong_answer = self.runs.iter().any(|it| !it.run.is_right());
        let mut all = Step::ALL.map(|step| self.judge_step(step));
        let is_misread = self.layout.alignment.is_none() || Step::OF_A_CAST.iter().any(|&it| self.is_misread(it, is_often_right));
        let is_accounted = (0..self.runs.len()).all(|run| {
            let differs = self.examples.iter().any(|it| it.run == run && it.result == Result::Unclear);
            let is_unfinished = || all.iter().any(|it| it.state() == StepState::Missing);
            self.runs[run].run.is_right() || differs || Step::ALL.iter().any(|&it| self.fails(it, run)) || is_unfinished()
        });
        let has_cause = all.iter().any(|it| matches!(it, Judgement::Wrong | Judgement::Missing));
        for (judgement, step) in all.iter_mut().zip(Step::ALL) {
            *judgement = match *judgement {
                Judgement::Wrong if step == Step::Spiral && has_wrong_answer => Judgement::Wrong,
                _ if is_misread => Judgement::Unknown(Doubt::NotFollowed),
                // Nothing is said against a program that has not been seen to give a wrong answer.
                Judgement::Wrong | Judgement::Missing if !has_wrong_answer => Judgement::Unknown(Doubt::NotFollowed),
                Judgement::Right(_) if !is_accounted || (has_wrong_answer && !has_cause) => Judgement::Unknown(Doubt::Unaccounted),
                other => other,
            };
        }
        all
    }

    /// Whether the step seems too wrong for the answers that the program gets right.
    fn is_misread(&self, step: Step, is_often_right: bool) -> bool {
        let rate = |examples: &mut dyn Iterator<Item = &Example>| {
            let busy: Vec<bool> = examples.filter(|it| it.has_work()).map(|it| it.result == Result::Wrong).collect();
            if busy.len() < 3 { 0.0 } else { busy.iter().filter(|&&it| it).count() as f64 / busy.len() as f64 }
        };
        let has_scored = |it: &&Example| self.runs[it.run].run.is_right() && self.runs[it.run].run.answer > Some(0) && it.turn == 0;
        (is_often_right && rate(&mut self.examples_of(step)) > 0.9)
            || (step == Step::Explode && rate(&mut self.examples_of(step).filter(has_scored)) > 0.9 && !self.is_cut_off_explosion())
    }

    /// An explosion that scores rightly and clears wrongly still changes the board.
    fn is_cut_off_explosion(&self) -> bool {
        self.examples_of(Step::Explode).any(|it| it.result == Result::Wrong && it.after.cells.len() < it.before.cells.len() + 1 && it.after.cells != it.before.cells)
    }

    fn judge_step(&self, step: Step) -> Judgement {
        let failing = (0..self.runs.len()).filter(|&run| self.fails(step, run)).count();
        if self.is_missing(step) {
            return Judgement::Missing;
        } else if failing > 0 {
            return Judgement::Wrong;
        }
        let seen: Situations = match step {
            Step::Spiral if spiral::is_seen_whole(&self.runs, &self.layout.holders, &self.examples) => return Judgement::Right(&[]),
            Step::Spiral => return Judgement::Unknown(Doubt::NotSeen(None)),
            Step::Score => self.scored.iter().map(|it| it.situations).collect(),
            _ => self.examples_of(step).filter(|it| it.result == Result::Right).map(|it| it.situations).collect(),
        };
        // A program without the loop has no later cast.
        let mut lacking = seen.lacking(step).filter(|it| self.layout.cast_loop.is_some() || it.id != "later-cast");
        match lacking.next() {
            None => Judgement::Right(self.examples_of(step).next().map_or(&[], |it| it.together)),
            Some(_) if seen == Situations::default() => Judgement::Unknown(Doubt::NotSeen(None)),
            situation => Judgement::Unknown(Doubt::NotSeen(situation)),
        }
    }

    /// It never does anything, and either has no code or is followed by no step that has.
    fn is_missing(&self, step: Step) -> bool {
        let answers = || self.runs.iter().filter(|it| it.run.stopped.is_none()).map(|it| it.run.answer);
        let is_constant = answers().count() > 1 && answers().all(|it| Some(it) == answers().next());
        let changes = |step: Step| self.examples_of(step).any(|it| it.result != Result::Stopped && it.before.cells != it.after.cells);
        let stops = |step: Step| (0..self.runs.len()).any(|run| self.runs[run].run.stopped.is_some() && self.fails(step, run));
        let is_stub = self.examples_of(step).all(|it| it.after.time - it.before.time <= LONGEST_STUB);
        let has_later = Step::OF_A_CAST.iter().any(|&it| it > step && (changes(it) || stops(it)));
        match step {
            Step::Spiral => false,
            Step::Score => !stops(step) && (self.is_missing(Step::Explode) || (is_constant && self.scored.iter().any(|it| it.total() > 0))),
            _ if changes(step) || stops(step) => false,
            // Without the steps before it, a step may have nothing to do.
            _ if !self.examples_of(step).any(|it| it.result == Result::Wrong) => {
                let earlier = Step::OF_A_CAST.iter().rev().find(|&&it| it < step);
                !has_later && earlier.is_some_and(|&it| self.is_missing(it))
            }
            // A board that never changes may have been copied into a form that we cannot read.
            Step::Blizzard => is_stub,
            _ => is_stub || !has_later,
        }
    }
}
