//! Inputs whose first transform ends at the last cell, or a pair from it, and whose second cast
//! explodes the last marbles. On a large board, chance never gives that.

use blizzard_core::{Cast, Direction, puzzle::Puzzle, spiral};

use super::{Shape, casts, lines::other_marble};
use crate::rng::Rng;

/// How many pairs the transform makes, compared with those that fit.
#[derive(Clone, Copy)]
pub enum Brim {
    OneShort,
    Exact,
    OneOver,
}

impl Brim {
    pub const ALL: [Brim; 3] = [Brim::OneShort, Brim::Exact, Brim::OneOver];

    /// After a transform, only a cast of even reach can make a run explode. This says whether
    /// one reaches the outer ring.
    pub fn fits(size: usize) -> bool {
        size % 4 == 1
    }

    pub fn generate(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let mut attempts = shape.attempts();
        loop {
            let mut puzzle = self.opening(shape, rng);
            let is_last = attempts == 0 || shape.casts <= puzzle.casts.len();
            // Junk beyond the line joins no run, so the second transform makes a 1 of it.
            if is_last || casts::add_revealing_extra(&mut puzzle, 1, shape.casts, rng) {
                casts::add_scoring(&mut puzzle, shape.casts, rng);
                return puzzle;
            }
            attempts -= 1;
        }
    }

    fn opening(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let full = spiral::capacity(shape.size);
        let (count, way) = match self {
            Brim::OneShort => (full / 2 - 1, Direction::Right),
            Brim::Exact => (full / 2, rng.pick(&[Direction::Up, Direction::Right])),
            Brim::OneOver => (full / 2 + 1, rng.pick(&[Direction::Up, Direction::Right])),
        };
        let second = Cast::new(way, shape.size / 2);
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
    if let Some(extra) = pairs.get_mut(kept) {
        *extra = [marble, other_marble(rng, marble)];
    }
    for index in (0..2 * centre + 1 - kept).rev() {
        pairs[index][1] = other_marble(rng, pairs[index + 1][1]);
    }
    pairs
}
