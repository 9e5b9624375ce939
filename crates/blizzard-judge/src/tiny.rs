//! A short way to write a small input in source code.

use blizzard_core::{Cast, Direction, Rules, puzzle::Puzzle};

/// N, the marbles in spiral order, and the casts.
pub type Tiny = (usize, &'static str, &'static [(Direction, usize)]);

pub fn puzzle_of(&(size, marbles, casts): &Tiny, rules: Rules) -> Puzzle {
    Puzzle {
        size,
        rules,
        cells: marbles.bytes().map(|digit| digit - b'0').collect(),
        casts: casts.iter().map(|&(direction, distance)| Cast { direction, distance }).collect(),
    }
}
