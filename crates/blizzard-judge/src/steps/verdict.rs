//! Whether each step is right, wrong or not written yet. When in doubt, it is unknown.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Study,
    alignment::Reading,
    example::{Example, Result},
    spiral,
};
use crate::{
    diagnosis::situation::{Situation, Situations, dividing},
    run::Verdict,
    step::Step,
};

/// A cast with no more lines than this only calls empty functions.
const LONGEST_STUB: usize = 14;
const FIRST_RING: usize = 8;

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
        // A board that never changes may have been copied into a form that we cannot read.
        let is_still = self.examples.iter().all(|it| it.before.cells == it.after.cells)
            && !self.is_missing(Step::Blizzard);
        let has_stop = self.examples.iter().any(|it| it.result == Result::Stopped);
        let is_misread = (is_still && !has_stop)
            || Step::OF_A_CAST.iter().any(|&it| self.is_misread(it, is_often_right));
        let is_accounted = (0..self.runs.len()).all(|run| {
            let differs = self
                .examples
                .iter()
                .any(|it| it.run == run && matches!(it.result, Result::Unclear | Result::Tainted));
            let is_unfinished = || all.iter().any(|it| it.state() == StepState::Missing);
            // It stops at the same lines as a run in which a step does.
            let lines = |run: usize| self.runs[run].run.plain.lines();
            let is_alike = self.examples.iter().any(|it| {
                it.result == Result::Stopped
                    && !lines(run).is_empty()
                    && lines(it.run) == lines(run)
            });
            self.runs[run].run.is_right()
                || is_alike
                || differs
                || Step::ALL.iter().any(|&it| self.fails(it, run))
                || is_unfinished()
        });
        // On a spiral that goes astray in its first ring, every step goes wrong.
        let is_lost_early = self
            .wrong_table
            .iter()
            .flat_map(|it| it.values())
            .any(|it| it.agreeing < FIRST_RING - 1);
        let has_cause = all.iter().any(|it| matches!(it, Judgement::Wrong | Judgement::Missing));
        for (judgement, step) in all.iter_mut().zip(Step::ALL) {
            *judgement = match *judgement {
                Judgement::Wrong if step == Step::Spiral && has_wrong_answer => Judgement::Wrong,
                // A slide goes by the spiral from end to end.
                Judgement::Wrong if step == Step::Slide && self.wrong_table.is_some() => {
                    Judgement::Unknown(Doubt::NotSeen(None))
                }
                Judgement::Wrong | Judgement::Missing if is_lost_early => {
                    Judgement::Unknown(Doubt::NotSeen(None))
                }
                _ if is_misread => Judgement::Unknown(Doubt::NotFollowed),
                // Nothing is said against a program that has not been seen to give a wrong answer.
                Judgement::Wrong | Judgement::Missing if !has_wrong_answer => {
                    Judgement::Unknown(Doubt::NotFollowed)
                }
                Judgement::Right(_) if !is_accounted || (has_wrong_answer && !has_cause) => {
                    Judgement::Unknown(Doubt::Unaccounted)
                }
                other => other,
            };
        }
        all
    }

    /// Whether the step seems too wrong for the answers that the program gets right.
    fn is_misread(&self, step: Step, is_often_right: bool) -> bool {
        let rate = |examples: &mut dyn Iterator<Item = &Example>| {
            let busy: Vec<bool> =
                examples.filter(|it| it.has_work()).map(|it| it.result == Result::Wrong).collect();
            if busy.len() < 3 {
                0.0
            } else {
                busy.iter().filter(|&&it| it).count() as f64 / busy.len() as f64
            }
        };
        let has_scored = |it: &&Example| {
            self.runs[it.run].run.is_right()
                && self.runs[it.run].run.answer > Some(0)
                && it.turn == 0
        };
        (is_often_right && rate(&mut self.examples_of(step)) > 0.9)
            || (step == Step::Explode
                && rate(&mut self.examples_of(step).filter(has_scored)) > 0.9
                && !self.is_cut_off_explosion())
    }

    /// An explosion that scores rightly and clears wrongly still changes the board.
    fn is_cut_off_explosion(&self) -> bool {
        self.examples_of(Step::Explode).any(|it| {
            it.result == Result::Wrong
                && it.after.cells.len() < it.before.cells.len() + 1
                && it.after.cells != it.before.cells
        })
    }

    fn judge_step(&self, step: Step) -> Judgement {
        let failing = (0..self.runs.len()).filter(|&run| self.fails(step, run)).count();
        if self.is_missing(step) {
            return Judgement::Missing;
        }
        // A wrong explosion can leave the right board by chance, with other points.
        let has_seen_points = self.scored.iter().any(|it| it.total() > 0);
        let is_chance = step == Step::Score
            && (failing < 3 || !has_seen_points)
            && self
                .examples
                .iter()
                .any(|it| it.step <= Step::Explode && it.result == Result::Wrong);
        let shares_a_failure = self.examples.iter().any(|it| {
            (it.has_failed() && it.together.contains(&step))
                || (it.step == step && it.result == Result::Tainted)
        });
        if failing > 0 && !is_chance {
            return Judgement::Wrong;
        } else if failing > 0
            || shares_a_failure
            || self.may_leave_damage(step)
            || self.may_end_later(step)
            || self.runs_crashing_line(step)
            || (step == Step::Explode && self.scores_erratically())
        {
            return Judgement::Unknown(Doubt::NotSeen(None));
        }
        let seen: Situations = match step {
            Step::Spiral
                if spiral::is_seen_whole(&self.runs, &self.layout.holders, &self.examples) =>
            {
                return Judgement::Right(&[]);
            }
            Step::Spiral => return Judgement::Unknown(Doubt::NotSeen(None)),
            Step::Score => self.scored.iter().map(|it| it.situations).collect(),
            _ => self
                .examples_of(step)
                .filter(|it| it.result == Result::Right)
                .map(|it| it.situations)
                .collect(),
        };
        // A program without the loop has no later cast.
        let mut lacking = seen
            .lacking(step)
            .filter(|it| self.layout.cast_loop.is_some() || it.id != "later-cast");
        match lacking.next() {
            None => Judgement::Right(self.examples_of(step).next().map_or(&[], |it| it.together)),
            Some(_) if seen == Situations::default() => Judgement::Unknown(Doubt::NotSeen(None)),
            situation => Judgement::Unknown(Doubt::NotSeen(situation)),
        }
    }

    /// A score that is wrong now and then, in no clear situation, can come from a wrong explosion that
    /// left the right board by chance.
    fn scores_erratically(&self) -> bool {
        let seen = self.situations(Step::Score);
        let failing = seen.iter().filter(|(_, has_failed)| *has_failed).count();
        failing > 0 && 2 * failing < seen.len() && dividing(&seen, 1.0).is_none()
    }

    /// A crash that was put down to another step, on a line that this one runs too.
    fn runs_crashing_line(&self, step: Step) -> bool {
        let stopped = self
            .examples
            .iter()
            .filter(|it| it.result == Result::Stopped)
            .map(|it| self.runs[it.run].run);
        let crashes: BTreeSet<usize> = stopped
            .filter(|it| it.stopped == Some(Verdict::Crash))
            .flat_map(|it| it.stop().into_iter().flatten().chain(it.plain.lines().iter().copied()))
            .collect();
        self.examples_of(step).any(|it| !it.lines(&self.runs[it.run]).is_disjoint(&crashes))
    }

    /// A step that fails only in later casts may suffer from what the transform left outside the line.
    fn may_leave_damage(&self, step: Step) -> bool {
        let mut failed = self.examples.iter().filter(|it| it.has_failed()).peekable();
        step == Step::Transform && failed.peek().is_some() && failed.all(|it| it.turn > 0)
    }

    /// It was right inside a function that went on, and the function may hold the fault that follows.
    fn may_end_later(&self, step: Step) -> bool {
        let variable = |reading: &Reading| &self.layout.holders[reading.holder].variable;
        self.examples.windows(2).any(|pair| {
            let (own, next) = (&pair[0], &pair[1]);
            let visits = &self.runs[own.run].run.recording.visits;
            let is_inside = visits
                .get(own.after.time)
                .is_some_and(|it| it.depth > visits[own.before.time].depth);
            let is_aside = variable(&own.after) != variable(&own.before);
            let goes_wrong = is_aside && next.result != Result::Right;
            own.step == step && next.run == own.run && is_inside && goes_wrong
        })
    }

    /// It never changes the board, and no code for it was seen to run.
    fn is_missing(&self, step: Step) -> bool {
        let answers =
            || self.runs.iter().filter(|it| it.run.stopped.is_none()).map(|it| it.run.answer);
        let is_constant = answers().count() > 1 && answers().all(|it| Some(it) == answers().next());
        let acts = |step: Step| {
            self.examples_of(step)
                .any(|it| it.result == Result::Stopped || it.before.cells != it.after.cells)
        };
        let has_later = Step::OF_A_CAST.iter().any(|&it| it > step && acts(it));
        // The lines from where it belongs to the end of the cast.
        let rest = || {
            self.examples_of(step).filter(|it| it.turn == 0).map(|it| {
                let followed = &self.runs[it.run];
                followed.run.recording.lines_in(
                    it.before.time.min(followed.casts[0].times.end)..followed.casts[0].times.end,
                )
            })
        };
        // A step that is seldom right has no end that can be seen, and may have swallowed this one.
        let may_be_in_earlier = || {
            let earlier = Step::OF_A_CAST.into_iter().rfind(|&it| it < step && acts(it));
            let busy = || {
                earlier
                    .into_iter()
                    .flat_map(|it| self.examples_of(it))
                    .filter(|it| it.before.cells != it.after.cells || it.has_failed())
            };
            2 * busy().filter(|it| it.result == Result::Right).count() < busy().count()
        };
        let listing = &self.layout.listing;
        match step {
            Step::Spiral => {
                self.layout.set_up_stop.iter().flatten().any(|&it| listing.is_placeholder(it))
            }
            _ if self.examples_of(step).any(|it| self.layout.is_stub(it, &self.runs)) => true,
            Step::Score => {
                self.is_missing(Step::Explode)
                    || (is_constant && self.scored.iter().any(|it| it.total() > 0))
            }
            _ if acts(step) || self.examples_of(step).next().is_none() || may_be_in_earlier() => {
                false
            }
            Step::Blizzard => !has_later && rest().all(|lines| lines.len() <= LONGEST_STUB),
            Step::Explode if has_later => {
                !rest().flatten().any(|line| listing.tests_a_length(line))
            }
            _ => !has_later && !rest().flatten().any(|line| listing.compares(line)),
        }
    }
}
