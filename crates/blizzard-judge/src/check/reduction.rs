//! Looks for the lightest input of each kind of failure, by running the program.

use blizzard_core::puzzle::Puzzle;

use super::runner::Runner;
use crate::{
    diagnosis::Suspect,
    job::Stage,
    run::Failure,
    testing::reduce::{self, weight},
};

/// For the kind that the report leads with, and for each of the others.
const LEADING_RUNS: usize = 300;
const OTHER_RUNS: usize = 100;
/// Fresh small boards: to run when no mistake is suspected, and to simulate when one is.
const FRESH_RUNS: usize = 80;
const MOST_SIMULATED_REDUCTIONS: usize = 30;

/// Gives the inputs that it could make no lighter, as opposed to those where the budget ended it.
pub async fn reduce(runner: &mut Runner, pool: &[Puzzle], suspect: &Suspect) -> Vec<Puzzle> {
    let (mut done, mut reduced) = (Vec::new(), Vec::new());
    // Reducing one kind can bring up another.
    while let Some(&failure) = runner.record.failures.keys().find(|it| !done.contains(*it)) {
        runner.begin(Stage::Reducing, if done.is_empty() { LEADING_RUNS } else { OTHER_RUNS });
        try_fresh_boards(runner, pool, suspect, failure).await;
        take_steps(runner, failure).await;
        let has_finished = !runner.is_out_of_budget();
        reduced.extend(runner.record.lightest(failure).filter(|_| has_finished).cloned());
        done.push(failure);
    }
    reduced
}

/// Cutting a board down moves marbles past the hit cells, so small boards are searched afresh.
async fn try_fresh_boards(runner: &mut Runner, pool: &[Puzzle], suspect: &Suspect, kind: Failure) {
    let Some(lightest) = runner.record.lightest(kind).cloned() else { return };
    let fails = |it: &Puzzle| suspect.predict(it).and_then(|r| r.failure(it.score())) == Some(kind);
    let fresh = || pool.iter().filter(|puzzle| puzzle.size <= 5).cloned();
    // Simulating the suspected mistake is cheap, so the real program only confirms the best.
    let starts = fresh().filter(fails).take(MOST_SIMULATED_REDUCTIONS);
    let starts = starts.chain(Some(lightest.clone()).filter(fails));
    let mut lighter: Vec<Puzzle> = starts.map(|start| reduce::locally(start, fails)).collect();
    if lighter.is_empty() {
        lighter.extend(fresh().take(FRESH_RUNS));
    }
    lighter.retain(|puzzle| weight(puzzle) < weight(&lightest) && !runner.record.has_tried(puzzle));
    lighter.sort_by_key(weight);
    lighter.dedup();
    runner.run(lighter.into_iter(), |failure| failure == kind).await;
}

async fn take_steps(runner: &mut Runner, kind: Failure) {
    // Going on from the step that worked spares trying the earlier ones after every success.
    let mut resume_at = 0;
    while let Some(best) = runner.record.lightest(kind) {
        let mut steps: Vec<(usize, Puzzle)> = reduce::steps(best).into_iter().enumerate().collect();
        let skipped = resume_at.min(steps.len());
        steps.rotate_left(skipped);
        steps.retain(|(_, puzzle)| !runner.record.has_tried(puzzle));
        let inputs = steps.iter().map(|(_, puzzle)| puzzle.clone());
        match runner.run(inputs, |failure| failure == kind).await {
            Some(index) => resume_at = steps[index].0,
            None => break,
        }
    }
}
