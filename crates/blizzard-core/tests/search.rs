use crate::common::{any_puzzle, seeded};
use blizzard_core::{Cast, puzzle::Puzzle, search::best, text};
use proptest::prelude::*;

fn board(input: &str) -> Puzzle {
    text::read(input, None).unwrap().remove(0).puzzle
}

fn brute_force(puzzle: &Puzzle, count: usize) -> u64 {
    let longer = |cast| Puzzle { casts: [&puzzle.casts[..], &[cast]].concat(), ..puzzle.clone() };
    match count {
        0 => puzzle.score(),
        _ => {
            Cast::all(puzzle.size).map(|cast| brute_force(&longer(cast), count - 1)).max().unwrap()
        }
    }
}

#[test]
fn the_best_casts_on_sample_3_are_proved() {
    for (count, score) in [(4, 53), (7, 91)] {
        let plan = best(&board(include_str!("data/cases/sample-3.in")), count, || 0.0);
        assert_eq!((plan.score, plan.is_proved), (score, true));
    }
}

#[test]
fn a_search_that_runs_out_of_time_still_gives_a_whole_plan_and_says_so() {
    let puzzle = board(include_str!("data/cases/full-49.in"));
    for tick in [0.005, 0.5] {
        let mut clock = 0.0;
        let plan = best(&puzzle, 100, || {
            clock += tick;
            clock
        });
        assert_eq!((plan.casts.len(), plan.is_proved), (100, false));
        assert_eq!(Puzzle { casts: plan.casts, ..puzzle.clone() }.score(), plan.score);
        assert!(plan.score > 2 * puzzle.score(), "{}", plan.score);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_exact_search_matches_brute_force(puzzle in any_puzzle(), count in 0..4usize) {
        let (plan, start) = (best(&puzzle, count, || 0.0), Puzzle { casts: Vec::new(), ..puzzle });
        prop_assert_eq!((plan.score, plan.is_proved, plan.casts.len()), (brute_force(&start, count), true, count));
        prop_assert_eq!(Puzzle { casts: plan.casts, ..start }.score(), plan.score);
    }
}
