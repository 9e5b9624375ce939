//! Whether each step is right, wrong or not written yet. When in doubt, it is unknown.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::{
    Study,
    casts::LONGEST_STUB,
    example::{Example, Result},
};
use crate::{
    diagnosis::situation::{Situation, Situations, dividing},
    step::Step,
};

/// Beside a wrong board, fewer wrong scores than this, or than half of all, could be chance.
const FEWEST_WRONG_SCORES: usize = 3;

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
    /// The program fails on a board that is too large to trace, for a cause that small ones do not show.
    FailsWhenLarge,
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

impl Study {
    /// In the order of `Step::ALL`.
    pub fn judge(&self) -> [Judgement; 6] {
        let has_wrong_answer = self.runs().any(|it| !it.is_right());
        let all = Step::ALL.map(|step| self.judge_step(step));
        let has = |state| all.iter().any(|it| it.state() == state);
        // A board that never changes may have been copied into a form that we cannot read.
        let is_still =
            !self.examples.iter().any(|it| it.has_acted()) && !self.is_missing(Step::Blizzard);
        let is_accounted = has(StepState::Missing)
            || (!has_wrong_answer || has(StepState::Wrong))
                && (0..self.runs.len()).all(|run| self.is_accounted(run));
        let is_set_up_wrong = self.wrong_table.is_some()
            || (0..self.runs.len()).any(|run| self.set_up_stop(run).is_some());
        std::array::from_fn(|index| match all[index] {
            // Nothing is said against a program that has not been seen to give a wrong answer.
            Judgement::Wrong | Judgement::Missing if !has_wrong_answer => {
                Judgement::Unknown(Doubt::NotFollowed)
            }
            Judgement::Wrong | Judgement::Missing
                if Step::ALL[index] == Step::Spiral && is_set_up_wrong =>
            {
                all[index]
            }
            // A wrong spiral can keep a cast from ever reaching the step's code.
            Judgement::Missing
                if all[0].state() == StepState::Wrong
                    && !self.examples.iter().any(|it| self.is_stub(it)) =>
            {
                Judgement::Unknown(Doubt::NotSeen(None))
            }
            _ if is_still => Judgement::Unknown(Doubt::NotFollowed),
            Judgement::Right(_) if !is_accounted => Judgement::Unknown(Doubt::Unaccounted),
            other => other,
        })
    }

    /// Whether the run's answer is right, or has a cause that was seen.
    fn is_accounted(&self, run: usize) -> bool {
        // The set-up can call a step's function too.
        let stated = self.run(run).plain.lines();
        let stops_alike =
            |it: &Example| it.result == Result::Stopped && self.run(it.run).plain.lines() == stated;
        self.run(run).is_right()
            || (!stated.is_empty() && self.examples.iter().any(stops_alike))
            || Step::ALL.iter().any(|&it| self.fails(it, run))
            || self.examples.iter().any(|it| it.run == run && it.result == Result::Unclear)
    }

    fn judge_step(&self, step: Step) -> Judgement {
        let unseen = Judgement::Unknown(Doubt::NotSeen(None));
        if self.is_missing(step) {
            return Judgement::Missing;
        } else if (0..self.runs.len()).any(|run| self.fails(step, run)) {
            return if step == Step::Score
                && (self.may_score_by_chance() || self.may_score_by_other_rules())
            {
                unseen
            } else {
                Judgement::Wrong
            };
        }
        let right = self.examples_of(step).filter(|it| it.result == Result::Right);
        let seen: Situations = match step {
            Step::Spiral if self.is_spiral_seen_whole() && !self.may_have_unseen_table() => {
                return Judgement::Right(&[]);
            }
            Step::Score => self.scored.iter().map(|it| it.situations).collect(),
            _ => right.map(|it| it.situations).collect(),
        };
        // A program without the loop, or with an empty function in it, has no later cast.
        let has_later = self.runs[0].has_loop && !self.examples.iter().any(|it| self.is_stub(it));
        let mut lacking = seen.lacking(step).filter(|it| has_later || it.id != "later-cast");
        match lacking.next() {
            _ if seen == Situations::default() || self.may_share_a_fault(step) => unseen,
            None => Judgement::Right(self.examples_of(step).next().map_or(&[], |it| it.together)),
            situation => Judgement::Unknown(Doubt::NotSeen(situation)),
        }
    }

    /// Whether the step differs for no clear reason, or ends where the next step's failures may be its own.
    fn may_share_a_fault(&self, step: Step) -> bool {
        let Some(at) = self.alignment.iter().position(|it| it.steps.contains(&step)) else {
            return false;
        };
        let first_failing_turn = |step| {
            let failed =
                self.examples_of(step).filter(|it| it.result != Result::Right && !it.is_unfair);
            failed.map(|it| it.turn).min()
        };
        let fails = |step| first_failing_turn(step).is_some();
        let is_end_in_doubt = match self.alignment.get(at + 1) {
            // The two may merely differ on how a gap is marked.
            Some(next) if next.steps[0] == Step::Slide && !self.is_missing(Step::Slide) => {
                let mut busy = self.examples_of(Step::Slide).filter(|it| it.has_work());
                fails(Step::Slide)
                    && !busy.any(|it| {
                        it.has_acted()
                            && (it.result == Result::Stopped || !it.after.cells.contains(&0))
                    })
            }
            Some(next) => !self.alignment[at].is_end_sure && fails(next.steps[0]),
            // What one cast leaves for the next is more than its board.
            None => Step::OF_A_CAST.into_iter().any(|it| first_failing_turn(it) > Some(0)),
        };
        // Even on a board that a right program would not have, but not after an empty function.
        let stops = self.observed.iter().any(|it| {
            (it.step, it.result) == (step, Result::Stopped)
                && self.example(it.run, it.turn, step).is_some()
        });
        is_end_in_doubt
            || fails(step)
            || stops
            // Where a misread list begins and ends is not known.
            || (step <= Step::Slide && self.is_misread)
            || (step == Step::Slide && self.wrong_table.is_some())
            || (step == Step::Slide && self.may_slide_spoil_later_step())
            || (step == Step::Explode && self.scores_erratically())
    }

    /// A wrong explosion can leave the right board by chance, with other points.
    fn may_score_by_chance(&self) -> bool {
        let failing = (0..self.runs.len()).filter(|&run| self.score_fails(run)).count();
        let is_rare = failing < FEWEST_WRONG_SCORES.max(self.situations(Step::Score).len() / 2)
            || self.scores_erratically()
            || self.has_constant_answer();
        // An explosion that mostly spoils even a board without a long run is right only by luck.
        let count =
            |test: fn(&&Example) -> bool| self.examples_of(Step::Explode).filter(test).count();
        let is_mostly_wrong = count(|it| !it.has_work() && it.result != Result::Right)
            > count(|it| it.result == Result::Right && !it.before.cells.is_empty());
        (is_rare || is_mostly_wrong) && self.has_doubtful_explosion() && !self.scores_wrong_apart()
    }

    /// A variable holds the right total, so the fault is in the answer. Or the explosion fails only in
    /// one situation, and the score fails without it too.
    pub fn scores_wrong_apart(&self) -> bool {
        self.right_keeper().is_some()
            || dividing(&self.situations(Step::Explode), 0.0).is_some_and(|situation| {
                let apart = self.scored.iter().filter(|it| !it.situations.has(situation));
                apart.filter(|it| self.score_fails(it.run)).count() >= FEWEST_WRONG_SCORES
            })
    }

    /// Some board that an explosion begins or ends with may be wrong.
    fn has_doubtful_explosion(&self) -> bool {
        self.examples.iter().any(|it| match it.result {
            Result::Wrong => [Step::Slide, Step::Explode].contains(&it.step),
            Result::Unclear => it.step == Step::Explode,
            Result::Right | Result::Stopped => false,
        })
    }

    /// Now and then, in no clear situation.
    fn scores_erratically(&self) -> bool {
        let seen = self.situations(Step::Score);
        let failing = seen.iter().filter(|(_, has_failed)| *has_failed).count();
        failing > 0 && 2 * failing < seen.len() && dividing(&seen, 1.0).is_none()
    }

    fn has_constant_answer(&self) -> bool {
        let answers = || self.runs().filter(|it| !it.has_stopped()).map(|it| it.answer());
        answers().count() > 1 && answers().all(|it| Some(it) == answers().next())
    }

    /// It never changes the board, and no code for it was seen to run.
    pub(super) fn is_missing(&self, step: Step) -> bool {
        let acts = |step: Step| self.observed.iter().any(|it| it.step == step && it.has_acted());
        let has_later = Step::OF_A_CAST.iter().any(|&it| it > step && acts(it));
        // With nothing to do, or in a cast that never ends, written code changes nothing either.
        let had_its_chance = |it: &Example| {
            let has_work = !it.before.cells.is_empty() && (it.has_work() || step == Step::Slide);
            has_work && self.runs[it.run].casts[it.turn].is_complete
        };
        // The lines from where it belongs to the end of the cast, without a walk of the spiral that the slide ran too.
        let rest = || {
            self.examples_of(step).filter(|it| it.turn == 0).map(|it| {
                let end = self.runs[it.run].casts[0].times.end;
                let recording = &self.run(it.run).recording;
                let explosion = self.example(it.run, 0, Step::Explode).filter(|it| it.step <= step);
                &recording.lines_in(it.before.time.min(end)..end)
                    - &recording.lines_in(0..explosion.map_or(0, |it| it.before.time.min(end)))
            })
        };
        match step {
            Step::Spiral => (0..self.runs.len())
                .filter_map(|run| self.set_up_stop(run))
                .any(|it| self.listing.is_placeholder(it)),
            _ if self.observed.iter().any(|it| it.step == step && self.is_stub(it)) => true,
            Step::Score => {
                let has_fault = |it: &Example| it.step <= Step::Explode && it.has_failed();
                self.is_missing(Step::Explode)
                    || (self.has_constant_answer()
                        && self.scored.iter().any(|it| it.total() > 0)
                        && !self.examples.iter().any(has_fault)
                        && !self.has_doubtful_explosion()
                        && !self.has_scoring_code())
            }
            _ if acts(step) || !self.examples_of(step).any(had_its_chance) => false,
            Step::Blizzard => !has_later && rest().all(|lines| lines.len() <= LONGEST_STUB),
            Step::Explode if has_later => {
                let tests = self.listing.length_tests.iter();
                let leading: Vec<usize> = tests
                    .flat_map(|&it| successors(Some(it), |&it| self.listing.guard(it)))
                    .collect();
                !rest().flatten().any(|line| leading.contains(&line))
            }
            _ => !has_later && !rest().flatten().any(|line| self.listing.compares(line)),
        }
    }
}
