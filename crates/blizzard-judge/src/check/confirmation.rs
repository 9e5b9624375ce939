//! Runs again what the report is about to rest on.

use std::mem::take;

use blizzard_core::puzzle::Puzzle;

use super::{Counterexample, Failure, report::Slowest, run_log::RunLog};

/// A program that is wrong at random one time in ten repeats that in one check of a thousand.
const RERUNS: usize = 3;
const MOST_TIMING_RUNS: usize = 4;

/// One counterexample for each kind of failure. `reduced` are inputs that got no lighter.
pub async fn confirm(log: &mut RunLog, reduced: &[Puzzle]) -> Vec<Counterexample> {
    let mut confirmed = Vec::new();
    for (failure, mut inputs) in take(&mut log.record.failures) {
        let found = match failure {
            Failure::Limit => confirm_limit(log, inputs).await,
            _ => Some(rerun(log, inputs.pop().expect("a failure has an input")).await),
        };
        confirmed.extend(found.map(|found| Counterexample {
            is_reduced: reduced.contains(&found.puzzle) && !found.is_unstable(),
            ..found
        }));
    }
    confirmed
}

async fn rerun(log: &mut RunLog, mut found: Counterexample) -> Counterexample {
    for _ in 0..RERUNS {
        let reply = log.rerun(&found.puzzle).await.1.reply().0;
        if reply != found.reply() && !found.other_replies.contains(&reply) {
            found.other_replies.push(reply);
        }
    }
    found
}

/// A short limit proves nothing, so this takes the lightest input that also reaches the full one.
async fn confirm_limit(log: &mut RunLog, inputs: Vec<Counterexample>) -> Option<Counterexample> {
    for mut found in inputs.into_iter().rev() {
        let (job, run) = log.rerun(&found.puzzle).await;
        let reply = run.reply().0;
        if reply.is_limit() {
            for _ in 1..RERUNS {
                let again = log.rerun_briefly(&found.puzzle).await.map(|run| run.reply().0);
                if let Some(reply) = again.filter(|reply| !reply.is_limit()) {
                    found.other_replies = vec![reply];
                }
            }
            return Some(Counterexample { job, run, ..found });
        }
        if !found.had_short_limit {
            // One that ends just within the limit this time is slow, not unstable.
            let is_far_within = 4.0 * run.milliseconds < found.run.milliseconds;
            found.other_replies.extend(is_far_within.then_some(reply));
            return Some(found);
        }
    }
    // They were all delays of the machine, and must not count against a diagnosis.
    log.record.forget_limits();
    None
}

/// Any one run may have been held up, so the longest is timed again until that changes nothing.
pub async fn slowest(log: &mut RunLog) -> Option<Slowest> {
    let (mut times, mut retimed) = (log.record.milliseconds.clone(), Vec::new());
    let longest = |times: &[f64], among: &[usize]| {
        among.iter().copied().max_by(|&a, &b| times[a].total_cmp(&times[b]))
    };
    let all: Vec<usize> = (0..times.len()).collect();
    while let Some(index) = longest(&times, &all)
        && !retimed.contains(&index)
        && retimed.len() < MOST_TIMING_RUNS
    {
        let puzzle = log.record.observations[index].puzzle.clone();
        times[index] = times[index].min(log.rerun(&puzzle).await.1.milliseconds);
        retimed.push(index);
    }
    let index = longest(&times, &retimed)?;
    let puzzle = log.record.observations[index].puzzle.clone();
    Some(Slowest { puzzle, milliseconds: times[index] })
}
