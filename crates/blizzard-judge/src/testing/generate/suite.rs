//! Which generated inputs a solution is tried on: small ones first, the puzzle's limits last.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use blizzard_core::{Cast, Direction, Rules, constraints::MOST_CASTS, puzzle::Puzzle};

use super::{Family, Shape, boundary::Boundary, brim::Brim};
use crate::testing::rng::Rng;

pub const USUAL_CASES: usize = 400;
/// Beyond this size, the deepest cascades of the sweep would be a third of a plain solution's time.
const LARGEST_DEEP: usize = 25;

/// The inputs that were made so far, and what makes the rest.
type Stream = Arc<Mutex<(Vec<Puzzle>, Box<dyn Iterator<Item = Puzzle> + Send>)>>;

/// Aiming inputs is most of the judge's work, and each check needs the same ones.
fn remembered(
    name: String,
    inputs: impl Iterator<Item = Puzzle> + Send + 'static,
) -> impl Iterator<Item = Puzzle> {
    const UNPOISONED: &str = "making an input does not panic";
    static STREAMS: Mutex<BTreeMap<String, Stream>> = Mutex::new(BTreeMap::new());
    let fresh: Stream = Arc::new(Mutex::new((Vec::new(), Box::new(inputs))));
    let stream = STREAMS.lock().expect(UNPOISONED).entry(name).or_insert(fresh).clone();
    (0..).map_while(move |index| {
        let (made, rest) = &mut *stream.lock().expect(UNPOISONED);
        if index == made.len() {
            made.extend(rest.next());
        }
        made.get(index).cloned()
    })
}

pub fn suite(rules: Rules, count: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    let largest = rules.largest_size();
    let shape = move |size, casts| Shape::new(size, casts, rules);
    let furthest = |direction| Some(Cast::new(direction, largest / 2));

    let mut limits =
        vec![(Family::Scoring, shape(largest, MOST_CASTS)), (Family::Deepest, shape(largest, 3))];
    let reach = |way| (Family::Cascade, Shape { opening: furthest(way), ..shape(largest, 2) });
    limits.extend(Direction::ALL.map(reach));
    limits.extend([3, 5, 7, 9, 11].map(|size| (Family::Scoring, shape(size, MOST_CASTS))));
    limits.extend([Family::Shrinking, Family::Empty].map(|it| (it, shape(largest, MOST_CASTS))));
    limits.extend([Family::Scoring, Family::Random].map(|it| (it, shape(largest, MOST_CASTS / 5))));
    limits.extend(
        [Family::Colliding, Family::Edge, Family::Overflow]
            .map(|family| (family, shape(largest, 2))),
    );
    limits.truncate(count.div_ceil(4));

    // These check the spiral of each size: both reach the last cells.
    let reaching = |size| if size <= LARGEST_DEEP { Family::Deepest } else { Family::Overflow };
    let sweep = (11..largest)
        .step_by(2)
        .flat_map(|size| [(reaching(size), shape(size, 2)), (Family::Scoring, shape(size, 6))]);
    let sweep: Vec<_> = sweep.take(count / 4).collect();

    let mut rng = Rng::new(seed);
    let small = small_inputs(rules, &[3, 5, 5, 5, 7, 7, 7, 9], seed ^ 1);
    let rest = count - sweep.len() - limits.len();
    // With the usual count, this is enough to go through all boundaries twice.
    let edges = rest * 3 / 8;
    let small = small.take(rest - edges).chain(boundary_inputs(rules, seed ^ 4).take(edges));
    let large = sweep.into_iter().chain(limits);
    let large = large.map(move |(family, shape)| family.generate(shape, &mut rng));
    remembered(format!("suite {rules:?} {count} {seed}"), small.chain(large))
}

/// Every family in turn, without end.
pub fn small_inputs(
    rules: Rules,
    sizes: &'static [usize],
    seed: u64,
) -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::new(seed);
    let inputs = Family::ALL.iter().cycle().map(move |family| {
        let casts = family.enough_casts(&mut rng);
        family.generate(Shape::new(rng.pick(sizes), casts, rules), &mut rng)
    });
    remembered(format!("small {rules:?} {sizes:?} {seed}"), inputs)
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
