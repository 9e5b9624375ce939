//! Inputs whose first transform ends at the last cell, or near it, and whose second cast
//! explodes the last marbles. On a large board, chance never gives that.

use blizzard_core::{Cast, Direction, puzzle::Puzzle, spiral};

use super::{Shape, casts, lines::other_marble};
use crate::testing::rng::Rng;

#[derive(Clone, Copy)]
pub struct Brim {
    /// The pairs that the first transform makes, less those that fit.
    excess: isize,
    /// Of the second cast. Up ends nearest to the tail, and gets there in the fewest waves.
    direction: Direction,
}

impl Brim {
    pub const OVERFLOWING: Brim = Brim { excess: 1, direction: Direction::Up };
    pub const ALL: [Brim; 5] = [
        Brim::OVERFLOWING,
        Brim { excess: -1, direction: Direction::Right },
        Brim { excess: 0, direction: Direction::Up },
        Brim { excess: 1, direction: Direction::Right },
        Brim { excess: 2, direction: Direction::Up },
    ];

    /// After a transform, only a cast of even reach can make a run explode. This says whether
    /// one reaches the outer ring.
    pub fn fits(size: usize) -> bool {
        size % 4 == 1
    }

    pub fn generate(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let mut attempts = shape.attempts();
        let junk = rng.between(1, 2) as u8;
        loop {
            let mut puzzle = self.opening(shape, rng);
            let is_last = attempts == 0 || shape.casts <= puzzle.casts.len();
            // Junk beyond the line is a run of its own, whose length the second transform writes.
            if is_last || casts::add_revealing_extra(&mut puzzle, junk, shape.casts, rng) {
                casts::add_scoring(&mut puzzle, shape.casts, rng);
                return puzzle;
            }
            attempts -= 1;
        }
    }

    fn opening(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let full = spiral::capacity(shape.size);
        let count = (full / 2).saturating_add_signed(self.excess);
        let second = Cast::new(self.direction, shape.size / 2);
        let hit = second.hits().last().unwrap_or(0);
        loop {
            let pairs = nested_pairs(rng, count, hit / 2, count.min(full / 2));
            // The first cast only takes away a marble that is there to be hit.
            let mut cells = vec![other_marble(rng, pairs[0][1])];
            for [length, marble] in pairs {
                cells.resize(cells.len() + usize::from(length), marble);
            }
            if cells.len() <= full {
                let casts = vec![Cast::new(Direction::Left, 1), second];
                return Puzzle { size: shape.size, rules: shape.rules, cells, casts };
            }
        }
    }
}

/// `count` pairs of a length and a marble. Without the marble of pair `centre`, they explode in
/// layers as far as the end of the first `kept`.
fn nested_pairs(rng: &mut Rng, count: usize, centre: usize, kept: usize) -> Vec<[u8; 2]> {
    let mut pairs: Vec<_> = (0..count).map(|_| [rng.pick(&[1, 1, 1, 2, 2, 3]), 0]).collect();
    let mut marble = other_marble(rng, 0);
    pairs[centre][1] = marble;
    for layer in 1..kept - centre {
        marble = other_marble(rng, marble);
        pairs[centre + layer] = [marble; 2];
        pairs[centre - layer + 1][0] = marble;
        pairs[centre - layer][1] = marble;
    }
    // A pair too many would make the last layer longer.
    for index in kept..count {
        pairs[index] = [marble, other_marble(rng, pairs[index - 1][1])];
    }
    for index in (0..2 * centre + 1 - kept).rev() {
        // Equal neighbours keep the next transform short, so that the tail stays on the board.
        let [length, next] = pairs[index + 1];
        pairs[index][1] = if length == next { other_marble(rng, next) } else { length };
    }
    pairs
}
