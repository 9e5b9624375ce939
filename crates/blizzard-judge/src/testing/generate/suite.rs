//! Which generated inputs a solution is tried on: small ones first, the puzzle's limits last.

use blizzard_core::{Cast, Direction, Rules, constraints::MOST_CASTS, puzzle::Puzzle};

use super::{Family, Shape, boundary::Boundary, brim::Brim};
use crate::testing::rng::Rng;

pub const USUAL_CASES: usize = 400;

pub fn suite(rules: Rules, count: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    let largest = rules.largest_size();
    let shape = move |size, casts| Shape::new(size, casts, rules);
    let furthest = |direction| Some(Cast::new(direction, largest / 2));

    let mut limits =
        vec![(Family::Scoring, shape(largest, MOST_CASTS)), (Family::Deepest, shape(largest, 3))];
    let reach = |way| (Family::Cascade, Shape { opening: furthest(way), ..shape(largest, 2) });
    limits.extend(Direction::ALL.map(reach));
    limits.extend([3, 5, 7, 9, 11].map(|size| (Family::Scoring, shape(size, MOST_CASTS))));
    let long = [Family::Shrinking, Family::Scoring, Family::Empty];
    limits.extend(long.map(|family| (family, shape(largest, MOST_CASTS))));
    limits.push((Family::Random, shape(largest, MOST_CASTS / 2)));
    limits.extend(
        [Family::Colliding, Family::Edge, Family::Overflow]
            .map(|family| (family, shape(largest, 2))),
    );
    limits.truncate(count.div_ceil(4));

    // The deepest cascade runs through nearly every cell, so it checks the spiral of each size.
    let sizes = (11..largest).step_by(2);
    let sweep = sizes
        .flat_map(|size| [(Family::Deepest, shape(size, 2)), (Family::Scoring, shape(size, 6))]);
    let sweep: Vec<_> = sweep.take(count / 4).collect();

    let mut rng = Rng::new(seed);
    let small = small_inputs(rules, &[3, 5, 5, 5, 7, 7, 7, 9], seed ^ 1);
    let rest = count - sweep.len() - limits.len();
    // With the usual count, this is enough to go through all boundaries twice.
    let edges = rest * 3 / 8;
    let small = small.take(rest - edges).chain(boundary_inputs(rules, seed ^ 4).take(edges));
    let large = sweep.into_iter().chain(limits);
    small.chain(large.map(move |(family, shape)| family.generate(shape, &mut rng)))
}

/// Every family in turn, without end.
pub fn small_inputs(rules: Rules, sizes: &[usize], seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(seed);
    Family::ALL.iter().cycle().map(move |family| {
        let casts = family.enough_casts(&mut rng);
        family.generate(Shape::new(rng.pick(sizes), casts, rules), &mut rng)
    })
}

/// Every boundary of a run and of the transform in turn, without end.
fn boundary_inputs(rules: Rules, seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(seed);
    let mut brims = Brim::ALL.into_iter().cycle();
    let mut boundaries = Boundary::all().into_iter().cycle();
    (0..).map_while(move |turn| {
        let casts = Family::Edge.enough_casts(&mut rng);
        if turn % 6 == 5 {
            return Some(brims.next()?.generate(Shape::new(5, casts + 2, rules), &mut rng));
        }
        let boundary = boundaries.next()?;
        let sizes: Vec<usize> = [5, 7, 7, 9].into_iter().filter(|&it| boundary.fits(it)).collect();
        Some(boundary.generate(Shape::new(rng.pick(&sizes), casts, rules), &mut rng))
    })
}
