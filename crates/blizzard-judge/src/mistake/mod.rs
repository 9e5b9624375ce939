//! Known mistakes, and a model of a solution that makes any of them.

pub mod catalogue;
mod change;
pub mod model;

use std::fmt;

use blizzard_core::{Rules, puzzle::Puzzle};
use change::Change;
use model::Stop;

use crate::{
    finding::Finding,
    tiny::{Tiny, puzzle_of},
};

pub struct Mistake {
    pub finding: Finding,
    pub witness: Witness,
    change: &'static dyn Change,
}

/// A small input on which a mistake shows, with both answers.
pub struct Witness {
    rules: Rules,
    input: Tiny,
    pub right: u64,
    pub wrong: Result<u64, Stop>,
}

impl Mistake {
    pub fn with_id(id: &str) -> Option<&'static Mistake> {
        catalogue::ALL.iter().copied().find(|mistake| mistake.finding.id == id)
    }
}

impl Witness {
    pub fn puzzle(&self) -> Puzzle {
        puzzle_of(&self.input, self.rules)
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Mistake) -> bool {
        self.finding.id == other.finding.id
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.finding.id)
    }
}
