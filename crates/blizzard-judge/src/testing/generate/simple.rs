//! The families that aim at no mistake. The page's first screen has these, without all the others.

use blizzard_core::{Cast, puzzle::Puzzle, spiral};

use super::{
    Shape, casts,
    lines::{self, CLUMPED, LOOSE},
};
use crate::testing::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SimpleFamily {
    Random,
    Scoring,
    Deepest,
}

impl SimpleFamily {
    pub fn generate(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        self.starting_with(casts::random(rng, shape.size), shape, rng)
    }

    /// A family may choose another first cast.
    pub(super) fn starting_with(self, first: Cast, shape: Shape, rng: &mut Rng) -> Puzzle {
        let (size, full) = (shape.size, spiral::capacity(shape.size));
        let (cells, mut casts) = match self {
            SimpleFamily::Random => (lines::random(rng, full, LOOSE), vec![first]),
            SimpleFamily::Scoring => (lines::random(rng, full, CLUMPED), Vec::new()),
            SimpleFamily::Deepest => {
                // A layer is one marble inward and three outward, so start a quarter of the way along.
                let past_quarter = |cast: &Cast| cast.hits().last().unwrap_or(0) >= full / 4;
                let nearest =
                    Cast::all(size).filter(past_quarter).min_by_key(|it| it.hits().last());
                let first = nearest.unwrap_or(first);
                (lines::deepest(rng, full, first), vec![first])
            }
        };
        if self == SimpleFamily::Random {
            casts.resize_with(shape.casts, || casts::random(rng, size));
        }
        let mut puzzle = Puzzle { size, rules: shape.rules, cells, casts };
        casts::add_scoring(&mut puzzle, shape.casts, rng);
        puzzle
    }
}
