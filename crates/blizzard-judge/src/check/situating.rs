//! Finds the situation in which a program fails, from its answers alone.

use blizzard_core::puzzle::Puzzle;

use super::{
    limits::{LARGEST_TINY, Patience},
    runner::Runner,
};
use crate::{
    diagnosis::situation::{Situation, Situations, dividing},
    job::Stage,
    run::Failure,
    testing::generate::suite::suite,
};

/// A wrong board often leaves the score right, so not every input in the situation need fail.
const LEAST_FAILING_SHARE: f64 = 0.6;
/// With the situation, and as many without it.
const FRESH_INPUTS: usize = 8;
const POOL: usize = 1000;

pub async fn find(runner: &mut Runner) {
    let counterexamples = runner.report().counterexamples.clone();
    for found in
        counterexamples.iter().filter(|it| it.is_repeatable() && it.puzzle.size <= LARGEST_TINY)
    {
        let Some(failure) =
            found.reply().failure(found.expected).filter(|_| runner.settings.only.is_none())
        else {
            continue;
        };
        runner.begin(Stage::Diagnosing, 0);
        let situations = |puzzle: &Puzzle| Situations::of(puzzle, failure >= Failure::Crash);
        let small = runner.record.observations.iter().filter(|it| it.puzzle.size <= LARGEST_TINY);
        // A failure of another kind may hide this one.
        let telling = small
            .map(|it| (it, it.reply.failure(it.expected)))
            .filter(|(_, it)| it.is_none_or(|it| it <= failure));
        let seen: Vec<_> =
            telling.map(|(it, kind)| (situations(&it.puzzle), kind == Some(failure))).collect();
        if let Some(situation) = dividing(&seen, LEAST_FAILING_SHARE)
            && situations(&found.puzzle).has(situation)
            && holds_afresh(runner, failure, situation).await
        {
            runner.report().situations.push((failure, situation));
        }
    }
}

/// At most `count` of the items, evenly apart.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len().div_ceil(count).max(1))
}

/// The runs so far are mostly the counterexample's kin, and share much with it by chance.
async fn holds_afresh(runner: &Runner, failure: Failure, situation: &Situation) -> bool {
    let pool = suite(runner.settings.rules, POOL, runner.settings.seed ^ 8)
        .take_while(|it| it.size <= LARGEST_TINY);
    let (with, without): (Vec<_>, Vec<_>) =
        pool.partition(|it| Situations::of(it, failure >= Failure::Crash).has(situation));
    let mut counts = Vec::new();
    for inputs in [with, without] {
        let jobs: Vec<_> = spread(&inputs, FRESH_INPUTS)
            .map(|it| (it, runner.ask_run(runner.request(it, Patience::Short))))
            .collect();
        let mut failing = 0;
        for &(puzzle, job) in &jobs {
            failing += usize::from(
                runner.run_of(job).await.reply().0.failure(puzzle.score()) == Some(failure),
            );
        }
        counts.push((failing, jobs.len()));
    }
    let (failing, with) = counts[0];
    failing >= 3 && failing as f64 >= LEAST_FAILING_SHARE * with as f64 && counts[1].0 == 0
}
