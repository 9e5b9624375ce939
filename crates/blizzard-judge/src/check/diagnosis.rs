//! Which known mistakes predict every answer that a solution gave.

use blizzard_core::{
    Cast,
    phase::{Kind, Moment, moments},
    puzzle::Puzzle,
};

use super::{Reply, Verdict};
use crate::{
    mistake::{Finding, Mistake, WrongTask},
    plain::{
        Boards, Cell,
        flat_list::{self, Stop},
    },
};

/// Inputs chosen in one round, for each of the first few suspects.
const INPUTS_A_SUSPECT: usize = 6;
const SUSPECTS_A_ROUND: usize = 4;

pub struct Observation {
    pub puzzle: Puzzle,
    pub expected: u64,
    pub reply: Reply,
}

impl Observation {
    pub fn new(puzzle: Puzzle, reply: Reply) -> Observation {
        Observation { expected: puzzle.score(), puzzle, reply }
    }

    pub fn passed(&self) -> bool {
        self.reply.verdict(self.expected) == Verdict::Passed
    }
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// Empty if nothing that we know fits.
    pub findings: Vec<Finding>,
    /// The findings fit only all at once. Otherwise each fits alone.
    pub together: bool,
    /// The mistakes with which the plain method gives the same answers.
    pub model: Vec<Mistake>,
}

/// A possible explanation of the wrong answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suspect {
    Mistakes(Vec<Mistake>),
    OtherRuleSet,
    IgnoresInput,
}

impl Suspect {
    /// What a program with this bug would answer; `None` where it could do anything.
    fn predict(&self, puzzle: &Puzzle) -> Option<Reply> {
        let score = match self {
            Suspect::Mistakes(mistakes) => flat_list::solve(puzzle, mistakes, &mut ()),
            Suspect::IgnoresInput => return None,
            Suspect::OtherRuleSet => {
                let rules = puzzle.rules.other();
                let reread = |cast: &Cast| {
                    Some(Cast::new(
                        rules.direction(puzzle.rules.code(cast.direction))?,
                        cast.distance,
                    ))
                };
                let casts = puzzle.casts.iter().map(reread).collect::<Option<_>>()?;
                Ok(Puzzle { rules, casts, ..puzzle.clone() }.score())
            }
        };
        match score {
            Ok(score) => Some(Reply::Number(score as i64)),
            Err(Stop::Crash) => Some(Reply::Stopped(Verdict::Crash)),
            Err(Stop::Runaway) => None,
        }
    }

    pub fn is_exposed_by(&self, puzzle: &Puzzle) -> bool {
        self.predict(puzzle).is_some_and(|reply| reply.verdict(puzzle.score()) != Verdict::Passed)
    }

    fn fits(&self, seen: &Observation, first: &Observation) -> bool {
        match self {
            Suspect::IgnoresInput => {
                matches!(seen.reply, Reply::Number(_)) && seen.reply == first.reply
            }
            _ => self.predict(&seen.puzzle).is_none_or(|reply| reply == seen.reply),
        }
    }

    fn mistakes(&self) -> &[Mistake] {
        if let Suspect::Mistakes(mistakes) = self { mistakes } else { &[] }
    }

    fn findings(&self) -> Vec<Finding> {
        match self {
            Suspect::Mistakes(mistakes) => mistakes.iter().copied().map(Finding::Mistake).collect(),
            Suspect::OtherRuleSet => vec![Finding::Task(WrongTask::OtherRuleSet)],
            Suspect::IgnoresInput => vec![Finding::Task(WrongTask::IgnoresInput)],
        }
    }
}

/// The suspects that no observation has ruled out, the simplest first.
pub struct Suspects {
    left: Vec<Suspect>,
    /// How many observations have been applied.
    applied: usize,
}

impl Suspects {
    pub fn all() -> Suspects {
        let mut left = vec![Suspect::IgnoresInput, Suspect::OtherRuleSet];
        left.extend(Mistake::ALL.iter().map(|&mistake| Suspect::Mistakes(vec![mistake])));
        // Wrong solutions often have two bugs.
        for (index, &first) in Mistake::ALL.iter().enumerate() {
            let later = &Mistake::ALL[index + 1..];
            left.extend(later.iter().map(|&second| Suspect::Mistakes(vec![first, second])));
        }
        Suspects { left, applied: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    pub fn likeliest(&self) -> Option<&Suspect> {
        self.left.first().filter(|suspect| **suspect != Suspect::IgnoresInput)
    }

    /// Rules out the suspects that the observations added since the last call contradict.
    pub fn eliminate(&mut self, observations: &[Observation]) {
        for seen in &observations[self.applied..] {
            self.left.retain(|suspect| suspect.fits(seen, &observations[0]));
        }
        self.applied = observations.len();
    }

    /// Inputs on which the first suspects fail, and inputs that tell the others from the first.
    pub fn distinguishing_inputs<'a>(
        &self,
        pool: impl Iterator<Item = &'a Puzzle> + Clone,
    ) -> Vec<Puzzle> {
        let mut chosen: Vec<&Puzzle> = Vec::new();
        for (rank, suspect) in self.left.iter().enumerate().take(3 * SUSPECTS_A_ROUND) {
            let wanted = if rank < SUSPECTS_A_ROUND { INPUTS_A_SUSPECT } else { 0 };
            let disputed =
                |it: &&Puzzle| rank > 0 && suspect.predict(it) != self.left[0].predict(it);
            let exposing = pool.clone().filter(|it| suspect.is_exposed_by(it)).take(wanted);
            for puzzle in pool.clone().find(disputed).into_iter().chain(exposing) {
                if !chosen.contains(&puzzle) {
                    chosen.push(puzzle);
                }
            }
        }
        chosen.into_iter().cloned().collect()
    }

    /// A wrong diagnosis is worse than none, so a suspect must have predicted enough failures.
    pub fn conclude(&self, observations: &[Observation], fewest_failures: usize) -> Diagnosis {
        let is_supported = |suspect: &&Suspect| {
            let failures = observations.iter().filter(|seen| !seen.passed());
            let predicted = failures.filter(|seen| {
                **suspect == Suspect::IgnoresInput || suspect.predict(&seen.puzzle).is_some()
            });
            predicted.take(fewest_failures).count() == fewest_failures
        };
        let supported: Vec<&Suspect> = self.left.iter().filter(is_supported).collect();
        let Some(first) = supported.first() else { return Diagnosis::default() };
        let model = first.mistakes().to_vec();
        match model.len() {
            0 => Diagnosis { findings: first.findings(), together: false, model },
            1 => {
                let singles = supported.iter().filter(|suspect| suspect.mistakes().len() == 1);
                Diagnosis {
                    findings: singles.flat_map(|it| it.findings()).collect(),
                    together: false,
                    model,
                }
            }
            _ if supported.len() == 1 => {
                Diagnosis { findings: first.findings(), together: true, model }
            }
            _ => Diagnosis::default(),
        }
    }
}

/// The first phase after which a mistaken solution's board or score is not the right one.
pub struct Divergence {
    /// How many phases of the right run lead here.
    pub position: usize,
    pub right: (Kind, Vec<Cell>, u64),
    pub mistaken: (Kind, Vec<Cell>, u64),
}

pub fn divergence(puzzle: &Puzzle, mistakes: &[Mistake]) -> Option<Divergence> {
    let (right, mut boards): (Vec<Moment>, _) =
        (moments(puzzle).collect(), Boards::of(puzzle, mistakes));
    let difference = boards.trace().first_difference(&right)?;
    let Moment { at, cells, score, .. } = &right[difference.position];
    Some(Divergence {
        position: difference.position,
        right: (at.kind, cells.iter().map(|&cell| cell.into()).collect(), *score),
        mistaken: boards.0.swap_remove(difference.board),
    })
}
