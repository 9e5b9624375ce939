//! The two methods that people write by hand. They share no rule with the engine, which is tested
//! against them, and they report each step so that the page can teach them.

pub mod flat_list;
pub mod grid_walk;
mod walker;

use std::ops::Range;

use blizzard_core::{phase::Kind, puzzle::Puzzle};
pub use walker::Walker;

use crate::trace::{Trace, TracedBoard};

/// Wider than a marble needs: a mistaken transform writes the length of any run into a cell.
pub type Cell = u32;

/// One line of a method's pseudocode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Unroll,
    Hit,
    Rebuild,
    Scan,
    Burst,
    Pair,
    Cut,
    RollUp,
    Gather,
    Deal,
    Push,
}

/// A method's variables just after one step.
pub struct Step<'a> {
    pub action: Action,
    /// Row-major.
    pub grid: &'a [Cell],
    pub walker: Option<Walker>,
    /// The flat list, or the grid walk's queue.
    pub list: &'a [Cell],
    pub marked: Range<usize>,
    /// The flat list's next list, or the grid walk's stack.
    pub second: &'a [Cell],
    pub score: u64,
}

pub trait Watcher {
    /// Spares the grid walk an unrolling after every phase.
    const WANTS_PHASES: bool = false;

    /// The cells in spiral order after a phase, perhaps with empty ones at the end.
    fn phase(&mut self, _kind: Kind, _cells: &[Cell], _score: u64) {}

    /// Takes a closure, so that a watcher that ignores steps does not pay for building them.
    fn step<'a>(&mut self, _step: impl FnOnce() -> Step<'a>) {}
}

impl Watcher for () {}

/// Collects the board after every phase.
#[derive(Default)]
pub struct Boards(pub Vec<(Kind, Vec<Cell>, u64)>);

impl Boards {
    pub fn trace(&self) -> Trace {
        let boards = self.0.iter().zip(1..).map(|((_, cells, score), position)| TracedBoard {
            cells: cells.iter().map(|&cell| cell.into()).collect(),
            score: Some(*score),
            position,
            ..TracedBoard::default()
        });
        Trace(boards.collect())
    }
}

impl Watcher for Boards {
    const WANTS_PHASES: bool = true;

    fn phase(&mut self, kind: Kind, cells: &[Cell], score: u64) {
        let mut cells = cells.to_vec();
        blizzard_core::spiral::trim(&mut cells);
        self.0.push((kind, cells, score));
    }
}

fn starting_grid(puzzle: &Puzzle) -> Vec<Cell> {
    blizzard_core::spiral::roll_up(puzzle.size, &puzzle.cells).into_iter().map(Cell::from).collect()
}
