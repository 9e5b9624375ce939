//! Runs the samples, and finds out from them how the program wants its input.

use std::mem::take;

use blizzard_core::Rules;

use super::{Failure, Settings, Stage, run_log::RunLog};
use crate::{pack, samples};

/// Gives the rules to judge by, and leaves the samples' runs under them in the log. The given
/// rules and no case count stay, unless the program gets more samples right otherwise.
pub async fn set_up(log: &mut RunLog, settings: &Settings, total: usize) -> Rules {
    log.begin(Stage::Testing, total);
    run_samples(log, settings.rules).await;
    if log.record.failures.is_empty() {
        return settings.rules;
    }
    if log.record.has_failed(Failure::Limit) {
        log.shorten_limit();
    }

    let (given, given_record) = ((settings.rules, false), take(&mut log.record));
    let (mut best, mut most_passes) = (given, given_record.passes());
    let mut has_scored = given_record.observations.iter().any(|it| it.passed() && it.expected > 0);
    let other = settings.rules.other();
    for (rules, has_count) in [(other, false), (settings.rules, true), (other, true)] {
        // A program that has got a score right without a case count reads none.
        if (rules == other && !settings.detects_rules) || (has_count && has_scored) {
            continue;
        }
        log.gives_case_count = has_count;
        run_samples(log, rules).await;
        let record = take(&mut log.record);
        let scores = record.observations.iter().any(|it| it.passed() && it.expected > 0);
        has_scored |= scores;
        if scores && record.passes() > most_passes {
            (best, most_passes) = ((rules, has_count), record.passes());
        }
    }

    log.gives_case_count = best.1;
    // A wrong program can get one sample right by chance, so the pack must then agree.
    if best.0 == other
        && most_passes == 1
        && pack_passes(log, other).await <= pack_passes(log, given.0).await
    {
        (best, log.gives_case_count) = (given, false);
    }
    if best == given {
        log.record = given_record;
    } else {
        // Again, since the trial may have had a short limit.
        log.begin(Stage::Testing, total);
        run_samples(log, best.0).await;
    }
    best.0
}

async fn pack_passes(log: &mut RunLog, rules: Rules) -> usize {
    log.run(pack::puzzles(rules), |failure| failure == Failure::Limit).await;
    take(&mut log.record).passes()
}

async fn run_samples(log: &mut RunLog, rules: Rules) {
    log.run(samples::puzzles(rules), |failure| failure == Failure::Limit).await;
}
