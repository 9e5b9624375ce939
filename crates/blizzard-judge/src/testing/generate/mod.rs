//! Seeded inputs that the puzzle allows, in families that each aim at one hard situation.

mod boundary;
mod brim;
mod casts;
mod lines;
mod simple;
pub mod suite;

use blizzard_core::{
    Cast, Rules,
    phase::{Kind, Phases},
    puzzle::Puzzle,
    spiral,
};
use boundary::Boundary;
use brim::Brim;
use lines::{CLUMPED, LOOSE, Nest, TRIPLES};
pub use simple::SimpleFamily;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{
    mistake::{Mistake, catalogue::*, model},
    testing::rng::Rng,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Family {
    /// A full board and random casts.
    Random,
    /// Every cast is one that scores, so the answer depends on every board along the way.
    Scoring,
    /// Runs of 3, which make the line shrink.
    Shrinking,
    /// A cascade at every cell hit.
    Cascade,
    /// A cascade that reaches the first or the last marble, then casts that show a slip there.
    Edge,
    /// A cast that leaves nothing.
    WipeOut,
    /// Cascades that run into each other, where the order of explosions matters.
    Colliding,
    /// No marbles at all.
    Empty,
    /// So few marbles that casts miss them, and a score that depends on how they grow.
    Sparse,
    /// A cast that ends on the last marble, and a score that depends on that hit.
    LastHit,
    /// A transform that overflows, then a score that depends on the last cells.
    Overflow,
    /// One cast with as many waves as fit.
    Deepest,
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub size: usize,
    pub casts: usize,
    pub rules: Rules,
    /// The first cast of a family that builds its board round one; random if `None`.
    pub opening: Option<Cast>,
}

impl Shape {
    pub fn new(size: usize, casts: usize, rules: Rules) -> Shape {
        Shape { size, casts, rules, opening: None }
    }

    /// How often an input of this shape may be built again.
    fn attempts(self) -> usize {
        // Most targets are out of reach on the smallest board.
        let most = if self.size == 3 { 40 } else { 400 };
        (EFFORT / (self.size * self.size * self.casts.max(1))).min(most)
    }
}

/// The most cells that one input's attempts may play through.
const EFFORT: usize = 100_000;

impl Family {
    pub const ALL: &[Family] = Family::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Builds inputs until one exposes what the family targets. Some shapes are too small for
    /// that, and get the last attempt.
    pub fn generate(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        // On a large board, trying again would never bring a cascade to the last cell.
        if self == Family::Overflow && shape.size > 9 && Brim::fits(shape.size) {
            return Brim::OVERFLOWING.generate(shape, rng);
        }
        // What a wipe-out wrongly leaves must grow for several casts before it can score.
        if self == Family::WipeOut && shape.casts > 1 {
            let mut puzzle = self.generate(Shape { casts: 1, ..shape }, rng);
            let stray = lines::other_marble(rng, 0);
            casts::add_revealing_extra(&mut puzzle, stray, shape.casts, rng);
            casts::add_scoring(&mut puzzle, shape.casts, rng);
            return puzzle;
        }
        let mut attempts = shape.attempts();
        let target = self.targets().map(|mistakes| rng.pick(&mistakes));
        loop {
            let puzzle = self.build(shape, rng);
            if attempts == 0 || self.exposes_target(&puzzle, target) {
                return puzzle;
            }
            attempts -= 1;
        }
    }

    /// Enough casts for a board that goes wrong in this family's situation to change the score.
    pub fn enough_casts(self, rng: &mut Rng) -> usize {
        let (fewest, most) = match self {
            Family::Empty | Family::Sparse => (9, 14),
            Family::Random | Family::Scoring | Family::WipeOut => (1, 12),
            Family::Shrinking | Family::Overflow | Family::LastHit => (2, 4),
            Family::Edge => (3, 5),
            Family::Cascade | Family::Colliding | Family::Deepest => (1, 2),
        };
        rng.between(fewest, most)
    }

    /// Mistakes that this family should catch. A check sees only the score, so an input is kept
    /// if the mistake picked from these gives a wrong one.
    fn targets(self) -> Option<Vec<&'static Mistake>> {
        match self {
            Family::Shrinking => Some(vec![
                &stale_tail::MISTAKE,
                &transform_last_run::MISTAKE,
                &transform_last_single::MISTAKE,
            ]),
            Family::Colliding => Some(vec![
                &stack_greedy::MISTAKE,
                &skip_after_explosion::MISTAKE,
                &tail_run_late::MISTAKE,
            ]),
            Family::Empty => Some(vec![&empty_phantom::MISTAKE]),
            Family::Overflow => Some(vec![
                &overflow_kept::MISTAKE,
                &overflow_early::MISTAKE,
                &last_cell_unread::MISTAKE,
            ]),
            _ => None,
        }
    }

    /// Whether `target` changes the score or, without one, whether the family's situation occurs.
    fn exposes_target(self, puzzle: &Puzzle, target: Option<&Mistake>) -> bool {
        match (target, puzzle.casts.first()) {
            (Some(mistake), _) => {
                model::solve(puzzle, &[mistake]).is_ok_and(|it| it != puzzle.score())
            }
            (None, Some(&first)) if self == Family::WipeOut => {
                let mut phases = Phases::new(puzzle, puzzle.line(), first);
                phases.any(|phase| phase.kind == Kind::Transform && phase.spans.is_empty())
            }
            (None, Some(first)) if matches!(self, Family::Sparse | Family::LastHit) => {
                let mut twin = puzzle.clone();
                if self == Family::Sparse {
                    twin.casts.remove(0);
                } else {
                    twin.casts[0].distance = first.distance - 1;
                }
                twin.score() != puzzle.score()
            }
            _ => true,
        }
    }

    fn build(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let (size, full) = (shape.size, spiral::capacity(shape.size));
        let any_length = rng.between(1, full);
        let mut first = shape.opening.unwrap_or_else(|| casts::random(rng, size));
        let cells = match self {
            Family::Empty => Vec::new(),
            Family::Sparse => {
                let length = rng.pick(&[1, 1, 2, 3, 5]);
                lines::random(rng, length, CLUMPED)
            }
            Family::LastHit => lines::random(rng, first.hits().last().unwrap_or(0) + 1, CLUMPED),
            Family::Random => return SimpleFamily::Random.starting_with(first, shape, rng),
            Family::Scoring => return SimpleFamily::Scoring.starting_with(first, shape, rng),
            Family::Shrinking => lines::random(rng, any_length, TRIPLES),
            Family::Overflow => {
                let (length, run_lengths) =
                    (full.min(full / 2 + any_length), rng.pick(&[LOOSE, CLUMPED]));
                lines::random(rng, length, run_lengths)
            }
            Family::Deepest => return SimpleFamily::Deepest.starting_with(first, shape, rng),
            Family::Edge => return Boundary::random(rng, size).generate(shape, rng),
            Family::Cascade | Family::WipeOut | Family::Colliding => {
                self.nests(rng, &mut first, size)
            }
        };
        let mut puzzle = Puzzle { size, rules: shape.rules, cells, casts: Vec::new() };
        let is_planted = !matches!(self, Family::Shrinking | Family::Overflow);
        puzzle.casts.extend((is_planted && shape.casts > 0).then_some(first));
        casts::add_scoring(&mut puzzle, shape.casts, rng);
        puzzle
    }

    fn nests(self, rng: &mut Rng, cast: &mut Cast, size: usize) -> Vec<u8> {
        let full = spiral::capacity(size);
        match self {
            Family::Colliding => cast.distance = cast.distance.max(2).min(size / 2),
            Family::WipeOut => cast.distance = 1,
            _ => {}
        }
        let last_hit = cast.hits().last().unwrap_or(0);
        let length = match self {
            Family::Cascade => full,
            _ => full.min(last_hit + rng.between(2, 2 * size + 2)),
        };
        let most_layers = if self == Family::Cascade { rng.between(1, size) } else { length };
        let nest = Nest { most_layers, two_colours: self == Family::Colliding };
        let mut cells = vec![0; length];
        lines::plant(rng, &mut cells, *cast, nest);
        if self != Family::Cascade && rng.one_in(2) {
            spiral::trim(&mut cells);
        }
        lines::fill(rng, &mut cells, CLUMPED);
        cells
    }
}
