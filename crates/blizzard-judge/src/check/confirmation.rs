//! Runs again what the report is about to rest on.

use std::mem::take;

use blizzard_core::puzzle::Puzzle;

use super::{
    Counterexample,
    limits::{self, LARGEST_TINY, Patience},
    runner::Runner,
};
use crate::{
    job::RunRequest,
    run::{Failure, Reply, Verdict},
};

/// A program that is wrong at random every other time repeats that so often once in a thousand checks.
const TINY_RERUNS: usize = 10;
/// For runs that take long.
const RERUNS: usize = 3;

/// One counterexample for each kind of failure. `reduced` are inputs that got no lighter.
pub async fn confirm(runner: &mut Runner, reduced: &[Puzzle]) -> Vec<Counterexample> {
    let mut confirmed = Vec::new();
    for (failure, mut inputs) in take(&mut runner.record.failures) {
        let found = match failure {
            Failure::Limit => confirm_limit(runner, inputs).await,
            _ => Some(rerun(runner, inputs.pop().expect("a failure has an input")).await),
        };
        confirmed.extend(found.map(|found| Counterexample {
            is_reduced: reduced.contains(&found.puzzle) && !found.is_unstable(),
            ..found
        }));
    }
    confirmed
}

async fn rerun(runner: &mut Runner, mut found: Counterexample) -> Counterexample {
    let is_quick = found.puzzle.size <= LARGEST_TINY;
    for _ in 0..if is_quick { TINY_RERUNS } else { RERUNS } {
        let reply = runner.run_aside(&found.puzzle, Patience::Full).await.reply().0;
        if reply != found.reply() && !found.other_replies.contains(&reply) {
            found.other_replies.push(reply);
        }
    }
    found
}

/// A program that fills the memory slowly meets our clock first. This lets it go on.
async fn out_of_memory(runner: &Runner, found: &Counterexample) -> Option<Counterexample> {
    let is_by_clock =
        found.verdict() == Verdict::Timeout && !found.run.has_used(found.request.most_turns);
    let limit = limits::time_to_fill_memory(&found.run).filter(|_| is_by_clock)?;
    // One that only holds a large array has as much after half the time.
    let half = RunRequest { limit: found.request.limit / 2.0, ..found.request.clone() };
    let earlier = runner.run_of(runner.ask_run(half)).await.megabytes;
    if earlier > found.run.megabytes.map(|held| 0.9 * held) {
        return None;
    }
    let request = RunRequest { limit, ..found.request.clone() };
    let run = runner.run_of(runner.ask_run(request.clone())).await;
    (run.reply().0 == Reply::OutOfMemory).then(|| Counterexample { request, run, ..found.clone() })
}

/// A short limit proves nothing, so this takes the lightest input that also reaches the full one.
async fn confirm_limit(runner: &mut Runner, inputs: Vec<Counterexample>) -> Option<Counterexample> {
    for mut found in inputs.into_iter().rev() {
        let request = runner.request(&found.puzzle, Patience::Full);
        let run = runner.run_request(request.clone(), Patience::Full).await;
        let reply = run.reply().0;
        if reply.is_limit() {
            for _ in (1..RERUNS).filter(|_| found.puzzle.size <= LARGEST_TINY) {
                let again = runner.run_aside(&found.puzzle, Patience::Short).await;
                if !again.reply().0.is_limit() {
                    found.other_replies = vec![again.reply().0];
                }
            }
            let found = Counterexample { request, run, ..found };
            return Some(out_of_memory(runner, &found).await.unwrap_or(found));
        }
        if found.patience == Patience::Full {
            // One that ends just within the limit this time is slow, not unstable.
            let is_far_within = 4.0 * run.milliseconds < found.run.milliseconds;
            found.other_replies.extend(is_far_within.then_some(reply));
            return Some(found);
        }
    }
    // They were all delays of the machine, and must not count against a diagnosis.
    runner.record.forget_limits();
    None
}
