pub mod dressing;
pub mod layout;

use blizzard_core::{Cast, Direction, Rules, puzzle::Puzzle, spiral};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(21611);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any board that runs, those outside the puzzle's constraints too.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let shape =
        (select(vec![3, 3, 5, 7, 11, 13]), select(vec![Rules::Boj, Rules::Codetree]), 0..2u8);
    shape.prop_flat_map(|(size, rules, lowest)| {
        let cast = (select(Direction::ALL.to_vec()), 0..=size / 2);
        let casts = vec(cast.prop_map(|(direction, reach)| Cast::new(direction, reach)), 0..6);
        (vec(lowest..4, 0..size * size), casts).prop_map(move |(mut cells, casts)| {
            spiral::trim(&mut cells);
            Puzzle { size, rules, cells, casts }
        })
    })
}
