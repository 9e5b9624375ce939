//! Runs the samples, and finds out from them how the program wants its input.

use std::mem::take;

use blizzard_core::{Direction::*, Rules};

use super::{Failure, Settings, Stage, record::Record, run_log::RunLog};
use crate::{
    pack::{self, Tiny, puzzle_of},
    samples,
};

/// One cast that sets off one explosion or none. A program that fails every sample often gets these
/// right, if they have the direction codes and the scoring that it was written for.
/// The other codes mix up left, down and up, so the marbles there differ.
const SIMPLEST: &[Tiny] = &[
    (3, "12312321", &[(Left, 1)]),
    (3, "12312321", &[(Down, 1)]),
    (3, "12312321", &[(Right, 1)]),
    (3, "12312321", &[(Up, 1)]),
    (3, "1121132", &[(Down, 1)]),
    (3, "1222321", &[(Right, 1)]),
    (3, "12122232", &[(Up, 1)]),
];
/// Fewer of those could be right by chance: an index that wraps round reads "right" in both codes.
const FEWEST_SIMPLE_SCORES: usize = 3;

/// Gives the rules to judge by, and leaves the samples' runs under them in the log. The given
/// rules and no case count stay, unless the program gets more right otherwise.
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
    let mut has_scored = scores(&given_record) > 0;
    let other = settings.rules.other();
    for (rules, has_count) in [(other, false), (settings.rules, true), (other, true)] {
        // A program that has got a score right without a case count reads none.
        if (rules == other && !settings.detects_rules) || (has_count && has_scored) {
            continue;
        }
        log.gives_case_count = has_count;
        run_samples(log, rules).await;
        let record = take(&mut log.record);
        has_scored |= scores(&record) > 0;
        if scores(&record) > 0 && record.passes() > most_passes {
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
    // One sample can be right by chance.
    if best == given && settings.detects_rules && scores(&given_record) <= 1 {
        let theirs = simple_scores(log, other).await;
        if theirs >= FEWEST_SIMPLE_SCORES && theirs > simple_scores(log, given.0).await {
            best.0 = other;
        }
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

/// Right answers, but for 0, which a program can give by doing nothing.
fn scores(record: &Record) -> usize {
    record.observations.iter().filter(|it| it.passed() && it.expected > 0).count()
}

async fn simple_scores(log: &mut RunLog, rules: Rules) -> usize {
    let puzzles = SIMPLEST.iter().map(|tiny| puzzle_of(tiny, rules));
    log.run(puzzles, |failure| failure == Failure::Limit).await;
    scores(&take(&mut log.record))
}

async fn pack_passes(log: &mut RunLog, rules: Rules) -> usize {
    log.run(pack::puzzles(rules), |failure| failure == Failure::Limit).await;
    take(&mut log.record).passes()
}

async fn run_samples(log: &mut RunLog, rules: Rules) {
    log.run(samples::puzzles(rules), |failure| failure == Failure::Limit).await;
}
