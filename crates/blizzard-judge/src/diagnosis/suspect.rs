//! A set of known causes, and what a program with all of them would answer.

use std::collections::BTreeSet;

use blizzard_core::{Cast, puzzle::Puzzle};

use crate::{
    finding::{Finding, OTHER_RULE_SET},
    mistake::{
        Mistake, catalogue,
        model::{self, Stop},
    },
    run::{Reply, Verdict},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    OtherRuleSet,
    /// An index into the catalogue.
    Mistake(usize),
}

impl Cause {
    pub fn finding(self) -> &'static Finding {
        self.mistake().map_or(&OTHER_RULE_SET, |mistake| &mistake.finding)
    }

    fn mistake(self) -> Option<&'static Mistake> {
        if let Cause::Mistake(index) = self { Some(catalogue::ALL[index]) } else { None }
    }
}

/// With no cause, it is a right program.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Suspect(BTreeSet<Cause>);

impl FromIterator<Cause> for Suspect {
    fn from_iter<Causes: IntoIterator<Item = Cause>>(causes: Causes) -> Suspect {
        Suspect(causes.into_iter().collect())
    }
}

impl Suspect {
    pub fn causes(&self) -> impl Iterator<Item = Cause> {
        self.0.iter().copied()
    }

    /// A bit for each cause.
    pub fn key(&self) -> u64 {
        const { assert!(catalogue::ALL.len() < u64::BITS as usize) };
        let bit = |cause| if let Cause::Mistake(index) = cause { 2 << index } else { 1 };
        self.causes().map(bit).sum()
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.0.contains(&cause)
    }

    pub fn without(&self, cause: Cause) -> Suspect {
        self.causes().filter(|&it| it != cause).collect()
    }

    /// Every suspect with one more cause.
    pub fn extensions(&self) -> impl Iterator<Item = Suspect> {
        let all = (0..catalogue::ALL.len()).map(Cause::Mistake).chain([Cause::OtherRuleSet]);
        all.filter(|&cause| !self.has(cause)).map(|cause| self.causes().chain([cause]).collect())
    }

    /// The mistakes of the model, unless it plays by the other rules, where boards do not compare.
    pub fn mistakes(&self) -> Option<Vec<&'static Mistake>> {
        self.causes().map(Cause::mistake).collect()
    }

    /// `None` where such a program could do anything.
    pub fn predict(&self, puzzle: &Puzzle) -> Option<Reply> {
        let mistakes: Vec<&Mistake> = self.causes().filter_map(Cause::mistake).collect();
        let score = match self.has(Cause::OtherRuleSet) {
            true => model::solve(&read_by_other_rules(puzzle)?, &mistakes),
            false => model::solve(puzzle, &mistakes),
        };
        match score {
            Ok(score) => Some(Reply::Number(score as i64)),
            Err(Stop::Crash) => Some(Reply::Stopped(Verdict::Crash)),
            Err(Stop::Runaway) => None,
        }
    }
}

/// `None` if a direction code means nothing under those rules.
fn read_by_other_rules(puzzle: &Puzzle) -> Option<Puzzle> {
    let rules = puzzle.rules.other();
    let reread = |cast: &Cast| {
        Some(Cast::new(rules.direction(puzzle.rules.code(cast.direction))?, cast.distance))
    };
    let casts = puzzle.casts.iter().map(reread).collect::<Option<_>>()?;
    Some(Puzzle { rules, casts, ..puzzle.clone() })
}
