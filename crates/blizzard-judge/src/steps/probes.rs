//! Small inputs from whose traces we learn where a program keeps its board, and judge its steps.

use blizzard_core::{Cast, Direction::*, Rules, puzzle::Puzzle, spiral};

use crate::{
    diagnosis::situation::{Played, Situation},
    step::Step,
    testing::generate::suite::small_inputs,
    tiny::{Tiny, puzzle_of},
};

/// A spiral is right only if it is seen whole on boards of these sizes.
pub const SPIRAL_SIZES: [usize; 4] = [3, 5, 7, 9];
const POOL: usize = 600;
const POOL_SEED: u64 = 1;

/// The comments say what the first cast does. Most bugs lie at the ends of the line, so the first
/// keep away from those. M varies, so that the lines which run once a cast can be told.
#[rustfmt::skip]
const PROBES: &[Tiny] = &[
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
    // Full boards that do not repeat themselves, and so read right in only one order.
    (7, "113213233123332123313323222321132122111331312111", &[(Up, 3)]),
    (9, "31312322211221233112321233222312313132132323323231212322231222122112312122323112", &[(Down, 4)]),
    // The rest meet the rarer situations, in a first cast: a wrong program has left the true board by the second.
    (3, "333", &[(Right, 1)]),
    (3, "1", &[(Up, 1)]),
    (3, "3", &[(Up, 1)]),
    (3, "", &[(Up, 1)]),
    (3, "33133", &[(Down, 1)]),
    (5, "313323311311133322233", &[(Left, 2)]),
    (5, "322122112322211221112", &[(Left, 2)]),
    (5, "1122322332221122232", &[(Right, 2)]),
    (5, "1232223113122322111", &[(Down, 2)]),
    (3, "11211", &[(Down, 1)]),
    (3, "1", &[(Left, 1)]),
    // A list often ends at its last marble only after a transform. The second cast hits that, or the next cell.
    (5, "12312", &[(Up, 1), (Left, 2)]),
    (5, "2113", &[(Right, 1), (Up, 1)]),
    // The blizzard hits nothing, so only the transform has work: to overflow, fill and shorten the line.
    (3, "123121", &[(Up, 1)]),
    (3, "2312", &[(Up, 1)]),
    (3, "222111", &[(Up, 1)]),
    // One long run amid others, which even a wrong explosion mostly gets right. They show the score.
    (5, "1322322231", &[(Right, 1)]),
    (5, "121333133312", &[(Up, 1)]),
];

pub fn probes(rules: Rules) -> impl Iterator<Item = Puzzle> {
    PROBES.iter().map(move |probe| puzzle_of(probe, rules))
}

/// A board of the largest size and a small one, which begin alike. The marbles
/// differ from their neighbours, so that the transform makes as many as it can.
pub fn twins(rules: Rules) -> [Puzzle; 2] {
    [rules.largest_size(), 9].map(|size| {
        let casts = [(Up, size / 2), (Right, 2), (Down, 3)]
            .map(|(direction, distance)| Cast { direction, distance });
        let cells = (0..spiral::capacity(size)).map(|at| (at % 3 + 1) as u8).collect();
        Puzzle { size, rules, cells, casts: casts.to_vec() }
    })
}

/// Fresh inputs of one cast, in which the step of a right program meets the situation.
pub fn meeting(rules: Rules, step: Step, situation: &Situation) -> impl Iterator<Item = Puzzle> {
    let pool = small_inputs(rules, &[3, 5, 5, 7], POOL_SEED).take(POOL);
    pool.map(|it| with_first_cast(&it)).filter(move |it| meets(it, step, situation))
}

/// Without its later casts, so that the transform has no part in its answer.
pub fn with_first_cast(puzzle: &Puzzle) -> Puzzle {
    Puzzle { casts: puzzle.casts[..1].to_vec(), ..puzzle.clone() }
}

fn meets(puzzle: &Puzzle, step: Step, situation: &Situation) -> bool {
    Played::casts_of(puzzle)[0].situations(step).has(situation)
}

#[test]
fn the_probes_are_valid_and_meet_every_situation_twice() {
    for rules in [Rules::Boj, Rules::Codetree] {
        assert!(probes(rules).all(|it| blizzard_core::constraints::breaches(&it).is_empty()));
        for situation in crate::diagnosis::situation::ALL.iter().filter(|it| it.id != "later-cast")
        {
            for &step in situation.steps {
                assert!(
                    probes(rules).filter(|it| meets(it, step, situation)).count() >= 2,
                    "{}",
                    situation.id
                );
                assert!(meeting(rules, step, situation).nth(1).is_some(), "{}", situation.id);
            }
        }
    }
}
