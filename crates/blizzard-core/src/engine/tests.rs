//! The engine picks the best instructions that it finds, so the others run only when forced.

use fearless_simd::Level;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use super::{Engine, Line};
use crate::{Cast, Rules, phase::Phases, puzzle::Puzzle, spiral};

/// Every level that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [Level::fallback(), best].into_iter();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = levels
        .chain(best.as_sse2().map(Level::Sse2))
        .chain(best.as_sse4_2().map(Level::Sse4_2))
        .chain(best.as_avx2().map(Level::Avx2));
    levels.collect()
}

/// Boards of any fullness. Those with two kinds of marble have long runs and deep cascades.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    (select(&[3, 5, 7, 9, 15, 49][..]), 2..=3u8).prop_flat_map(|(size, kinds)| {
        let cells = vec(1..=kinds, 0..=spiral::capacity(size));
        let casts = vec(select(Cast::all(size).collect::<Vec<_>>()), 8);
        (cells, casts).prop_map(move |(cells, casts)| Puzzle {
            size,
            rules: Rules::Boj,
            cells,
            casts,
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_level_transforms_as_the_animation_does(puzzle in puzzles()) {
        for level in levels() {
            let (mut engine, mut line) = (Engine { level, ..puzzle.engine() }, puzzle.line());
            for &cast in &puzzle.casts {
                let mut phases = Phases::new(&puzzle, Line::new(line.cells()), cast);
                phases.by_ref().for_each(drop);
                engine.cast(&mut line, cast);
                prop_assert_eq!(line.cells(), phases.cells(), "{:?}", level);
            }
        }
    }
}
