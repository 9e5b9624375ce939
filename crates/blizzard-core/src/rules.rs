//! What a cast is, and where the two rule sets differ.

use strum::{EnumString, IntoStaticStr};

/// A run of this many equal marbles, or more, explodes.
pub(crate) const EXPLODING_RUN: usize = 4;

/// Which telling of the puzzle to follow.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// Directions are 1 up, 2 down, 3 left, 4 right. Marbles hit by the blizzard score nothing.
    #[default]
    Boj,
    /// Directions are 0 right, 1 down, 2 left, 3 up. Marbles hit by the blizzard score.
    Codetree,
}

/// The way a blizzard blows, seen from the shark.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// One blizzard: it hits `distance` cells straight out from the shark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cast {
    pub direction: Direction,
    pub distance: usize,
}

#[doc(hidden)]
impl Rules {
    pub fn code(self, direction: Direction) -> i32 {
        match self {
            Rules::Boj => [1, 2, 3, 4][direction as usize],
            Rules::Codetree => [3, 1, 2, 0][direction as usize],
        }
    }

    pub fn direction(self, code: i32) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.code(direction) == code)
    }

    pub fn scores_hits(self) -> bool {
        self == Rules::Codetree
    }

    pub fn other(self) -> Rules {
        match self {
            Rules::Boj => Rules::Codetree,
            Rules::Codetree => Rules::Boj,
        }
    }

    /// The largest N that the puzzle's own tests have.
    pub fn largest_size(self) -> usize {
        match self {
            Rules::Boj => 49,
            Rules::Codetree => 25,
        }
    }
}

#[doc(hidden)]
impl Direction {
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
}

#[doc(hidden)]
impl Cast {
    /// A cast that hits nothing has no direction to speak of, so it is always stored as "up".
    pub fn new(direction: Direction, distance: usize) -> Cast {
        Cast { direction: if distance == 0 { Direction::Up } else { direction }, distance }
    }

    /// Every cast that the puzzle allows on a board of this size, shortest first.
    pub fn all(size: usize) -> impl Iterator<Item = Cast> + Clone {
        (1..=size / 2).flat_map(|distance| Direction::ALL.map(|way| Cast::new(way, distance)))
    }

    /// The indexes in the line of the cells that it hits, from the shark outward.
    pub fn hits(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let turn = [3, -1, -3, 1][self.direction as usize];
        (1..self.distance + 1).map(move |k| k * (4 * k).wrapping_add_signed(turn) - 1)
    }
}
