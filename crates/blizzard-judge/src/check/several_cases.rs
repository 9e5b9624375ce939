//! Gives a program that reads a number of cases two at once, to see that it starts each afresh.

use blizzard_core::puzzle::Puzzle;

use super::{
    Counterexample,
    limits::{self, LARGEST_TINY, Patience},
    runner::Runner,
};
use crate::{job::RunRequest, testing::reduce::weight};

/// Besides the lightest that scores. These have full boards and many casts, so they leave the most behind.
const HEAVY_CASES_OF_A_SIZE: usize = 2;

/// The first pair whose second case goes wrong, or else how many pairs were right.
/// Every case is one that the program has got right alone.
pub async fn test(runner: &mut Runner) -> Result<usize, Box<Counterexample>> {
    let passed = runner.record.observations.iter().filter(|it| it.expected > 0);
    let mut passed: Vec<Puzzle> = passed.map(|it| it.puzzle.clone()).collect();
    passed.sort_by_key(weight);
    let mut cases = Vec::new();
    for size in (3..=LARGEST_TINY).step_by(2) {
        let mut of_size = passed.iter().filter(|it| it.size == size);
        cases.extend(of_size.next());
        cases.extend(of_size.rev().take(HEAVY_CASES_OF_A_SIZE));
    }
    // A larger board leaves cells outside a smaller one, and a smaller one leaves tables too short.
    let mut pairs: Vec<[&Puzzle; 2]> =
        cases.iter().flat_map(|&a| cases.iter().map(move |&b| [a, b])).collect();
    pairs.retain(|[first, second]| first != second && first.size.abs_diff(second.size) <= 2);
    pairs.sort_by_key(|[first, second]| {
        (first.size < second.size, first.size, first.casts.len() + second.casts.len())
    });

    for [first, second] in &pairs {
        let time = |puzzle| {
            limits::time(puzzle, Patience::Full, runner.settings.time_limit, &runner.record)
        };
        let request = RunRequest {
            input: format!("2\n{first}{second}"),
            limit: time(first) + time(second),
            most_turns: None,
            ..runner.request(second, Patience::Full)
        };
        let run = runner.run_request(request.clone(), Patience::Full).await;
        let found = Counterexample::new((*second).clone(), request, run, Patience::Full);
        if found.reply().failure(found.expected).is_some() {
            // A program that skips the count and answers one case has nothing to reset.
            let alone = runner.run_aside(first, Patience::Full).await;
            if found.run.stopped.is_none() && alone.output() == found.run.output() {
                return Ok(0);
            }
            return Err(Box::new(Counterexample { earlier_case: Some((*first).clone()), ..found }));
        }
    }
    Ok(pairs.len())
}
