//! Random choices that a seed repeats on every platform.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng as _, SeedableRng},
};

pub struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(ChaCha8Rng::seed_from_u64(seed))
    }

    /// From `low` to `high`, both included. Always draws 32 bits, so wasm and native agree.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + ((u64::from(self.0.next_u32()) * (high - low + 1) as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.between(1, odds) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() - 1)]
    }
}
