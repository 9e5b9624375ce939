//! The points in a turn at which a mistake can depart from the rules.

use std::ops::Range;

use blizzard_core::{Cast, puzzle::Puzzle};

use crate::plain::Cell;

/// A run's length and its marble, as the transform writes them.
pub type Pair = [Cell; 2];

/// The variables of the modelled solution.
pub struct State<'a> {
    pub puzzle: &'a Puzzle,
    /// N×N−1.
    pub capacity: usize,
    pub line: Vec<Cell>,
    pub score: u64,
    /// The line just after this turn's blizzard, holes included.
    pub after_blizzard: Vec<Cell>,
    /// The length of the solution's list as the turn began: all the cells in the first turn, and
    /// what the transform wrote in a later one.
    pub cells_in_use: usize,
}

/// A scan for runs that is under way.
pub struct Wave<'a> {
    pub capacity: usize,
    pub line: &'a [Cell],
    /// The runs that have exploded in it so far.
    pub exploded: &'a [Pair],
}

pub struct Explosion {
    pub run: Pair,
    /// The cells that are emptied.
    pub cells: Range<usize>,
    pub points: u64,
    /// Where the scan goes on.
    pub resume_at: usize,
    /// The gap closes before the scan goes on.
    pub slides_at_once: bool,
}

/// In the order of a turn. Each default follows the rules.
pub trait Change: Sync {
    fn before_cast(&self, _: &mut State, _: &mut Cast) {}

    /// Changes the indexes that the blizzard hits.
    fn aim(&self, _: &State, _hits: &mut Vec<usize>) {}

    fn scores_hits(&self, by_the_rules: bool) -> bool {
        by_the_rules
    }

    fn after_first_slide(&self, _: &mut State) {}

    /// Whether this run of three explodes.
    fn explodes_three(&self, _run: &Range<usize>) -> bool {
        false
    }

    /// Whether this run stays although it is long enough.
    fn spares(&self, _: &Wave, _run: &Range<usize>) -> bool {
        false
    }

    fn explode(&self, _: &Wave, _: &mut Explosion) {}

    fn repeats_waves(&self) -> bool {
        true
    }

    /// Changes the transform's pairs, before they are cut to the board.
    fn pair(&self, _: &State, _pairs: &mut Vec<Pair>) {}

    /// How many marbles the transform keeps.
    fn room(&self, cells: usize) -> usize {
        cells
    }

    /// Whether the transform crashes. `left_out` are the pairs that found no room.
    fn crashes(&self, _: &State, _left_out: &[Pair]) -> bool {
        false
    }

    /// Changes the new line, while the state still holds the old one.
    fn write_back(&self, _: &State, _left_out: &[Pair], _next: &mut Vec<Cell>) {}
}
