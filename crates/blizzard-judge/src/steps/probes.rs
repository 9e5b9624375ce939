//! Small inputs from whose traces we learn where a program keeps its board.

use blizzard_core::{Direction::*, Rules, puzzle::Puzzle};

use crate::tiny::{Tiny, puzzle_of};

/// The comments say what the first cast does. Most bugs lie at the ends of the line, so the first
/// probes keep away from those; the rest show which variables are right in the odd cases too.
/// Every cast hits a marble, and M varies so that lines which run once a cast can be told.
#[rustfmt::skip]
const PROBES: &[Tiny] = &[
    (5, "3122213111222322233222", &[(Down, 2), (Right, 2)]), // One wave.
    (5, "1122123331332223221321", &[(Left, 2), (Down, 2), (Right, 1)]), // Two waves.
    (5, "12333122331112332", &[(Right, 2), (Down, 2)]), // No wave.
    (5, "33312212233312132", &[(Up, 2), (Down, 2), (Down, 2)]), // One wave.
    (7, "22331333111221221131333211332231332", &[(Down, 2), (Up, 3)]), // Three waves.
    (5, "222111222121132223212", &[(Left, 2), (Left, 2)]), // Two waves.
    (5, "23332331333123132331", &[(Right, 1), (Left, 2), (Left, 2), (Left, 1)]), // One wave.
    (5, "3212221222111311331", &[(Down, 2), (Down, 2)]), // Two runs in one wave.
    (5, "211132122212323223111212", &[(Up, 1), (Left, 2)]), // The line overflows.
    (5, "3332221133222322111333", &[(Down, 2), (Left, 2), (Left, 2)]), // The line shrinks.
    (5, "22332113222333222122", &[(Right, 2), (Left, 2)]), // The last run explodes.
    (5, "333233222321311312313121", &[(Left, 2), (Down, 2), (Left, 2)]), // The line overflows.
    (5, "3331112112221112223322", &[(Up, 1), (Left, 2)]), // The line shrinks.
];

pub fn probes(rules: Rules) -> Vec<Puzzle> {
    PROBES.iter().map(|probe| puzzle_of(probe, rules)).collect()
}

#[cfg(test)]
mod tests {
    use blizzard_core::constraints;

    use super::*;
    use crate::steps::expected::Expected;

    #[test]
    fn probes_are_valid_and_every_cast_changes_the_board_at_each_stage() {
        for puzzle in probes(Rules::Boj) {
            assert!(constraints::breaches(&puzzle).is_empty(), "{puzzle}");
            for cast in Expected::of(puzzle.clone()).casts {
                assert!(cast.waves[0].len() < cast.start.len(), "{puzzle}");
                assert_ne!(cast.transformed, cast.waves[cast.wave_count()], "{puzzle}");
            }
        }
    }
}
