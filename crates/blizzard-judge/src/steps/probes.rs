//! Small inputs from whose traces we learn where a program keeps its board, and judge its steps.

use std::collections::BTreeSet;

use blizzard_core::{Direction::*, Rules, puzzle::Puzzle, spiral};

use crate::{
    diagnosis::situation::{self, Played, Situations},
    step::Step,
    testing::{edge_cases, generate::suite::suite, reduce::weight},
    tiny::{Tiny, puzzle_of},
};

/// A spiral is right only if it is seen whole on boards of these sizes.
pub const SPIRAL_SIZES: [usize; 4] = [3, 5, 7, 9];
const POOL: usize = 1500;
const POOL_SEED: u64 = 1;

/// The comments say what the first cast does. Most bugs lie at the ends of the line, so the first
/// keep away from those. M varies, so that the lines which run once a cast can be told.
#[rustfmt::skip]
const ORDINARY: &[Tiny] = &[
    (5, "3122213111222322233222", &[(Down, 2), (Right, 2)]), // One wave.
    (5, "1122123331332223221321", &[(Left, 2), (Down, 2), (Right, 1)]), // Two waves.
    (5, "12333122331112332", &[(Right, 2), (Down, 2)]), // No wave.
    (5, "33312212233312132", &[(Up, 2), (Down, 2), (Down, 2)]), // One wave.
    (5, "3212221222111311331", &[(Down, 2), (Down, 2)]), // Two runs in one wave.
    (5, "211132122212323223111212", &[(Up, 1), (Left, 2)]), // The line overflows.
    (5, "3332221133222322111333", &[(Down, 2), (Left, 2), (Left, 2)]), // The line shrinks.
    (5, "333233222321311312313121", &[(Left, 2), (Down, 2)]), // The line overflows.
    // No wave in any cast, for a program that hangs on its first.
    (5, "1312122232112", &[(Up, 2), (Right, 1), (Right, 2)]),
    (5, "3231213223123", &[(Left, 1), (Right, 1), (Down, 2), (Left, 2)]),
    (3, "12312321", &[(Right, 1), (Up, 1)]),
    (3, "1", &[(Left, 1), (Down, 1)]), // No marble is left.
];

/// Inputs of one cast, the lightest first. A wrong program has left the true board by the second.
pub fn single_casts(rules: Rules) -> Vec<Puzzle> {
    let all = edge_cases::puzzles(rules)
        .chain(suite(rules, POOL, POOL_SEED).take_while(|it| it.size <= 9));
    let mut pool: Vec<Puzzle> =
        all.map(|it| Puzzle { casts: it.casts[..1].to_vec(), ..it }).collect();
    pool.sort_by_cached_key(|it| (weight(it), it.cells.clone(), it.casts[0].direction as u8));
    pool.dedup();
    pool
}

/// What `step` meets in the first cast of a right program.
pub fn situations(puzzle: &Puzzle, step: Step) -> Situations {
    let mut cells: Vec<i32> = puzzle.cells.iter().map(|&it| it.into()).collect();
    let first = if step == Step::Score { Step::Explode } else { step };
    for earlier in Step::OF_A_CAST.into_iter().take_while(|&it| it != first) {
        cells = earlier.apply(&cells, puzzle.casts[0], puzzle.size);
    }
    Played::from(first, &cells, puzzle, 0).situations(step)
}

/// The ordinary inputs, a full board of each size, and enough of `pool` to meet each situation twice.
pub fn probes(rules: Rules, pool: &[Puzzle]) -> Vec<Puzzle> {
    let mut probes: Vec<Puzzle> = ORDINARY.iter().map(|probe| puzzle_of(probe, rules)).collect();
    let is_full = |it: &Puzzle, size| it.size == size && it.cells.len() == spiral::capacity(size);
    for size in SPIRAL_SIZES {
        if !probes.iter().any(|it| is_full(it, size)) {
            // A board that repeats itself reads the same in many a wrong order.
            let variety = |it: &&Puzzle| BTreeSet::from_iter(it.cells.windows(4)).len();
            let reaches_edge = |it: &&Puzzle| it.casts[0].distance == size / 2;
            probes.extend(
                pool.iter()
                    .filter(|it| is_full(it, size))
                    .filter(reaches_edge)
                    .max_by_key(variety)
                    .cloned(),
            );
        }
    }
    // The rarer situations come later in the list, and bring common ones with them.
    for wanted in situation::ALL.iter().rev().filter(|it| it.id != "later-cast") {
        for &step in wanted.steps {
            let meets = |it: &&Puzzle| situations(it, step).has(wanted);
            let lacking = 2usize.saturating_sub(probes.iter().filter(meets).count());
            let fresh = pool.iter().filter(|it| !probes.contains(it)).filter(meets);
            probes.extend(fresh.take(lacking).cloned().collect::<Vec<_>>());
        }
    }
    probes
}

#[test]
fn the_probes_are_valid_and_few_and_meet_every_situation() {
    for rules in [Rules::Boj, Rules::Codetree] {
        let probes = probes(rules, &single_casts(rules));
        assert!(probes.iter().all(|it| blizzard_core::constraints::breaches(it).is_empty()));
        assert!(probes.len() <= 30, "{}", probes.len());
        for step in Step::ALL[1..].iter().copied() {
            let met: Situations = probes.iter().map(|it| situations(it, step)).collect();
            assert_eq!(
                met.lacking(step).map(|it| it.id).collect::<Vec<_>>(),
                ["later-cast"],
                "{step:?}"
            );
        }
    }
}
