//! Runs the samples, and finds out from them how the program wants its input.

use std::mem::take;

use blizzard_core::{Direction::*, Rules};

use super::{investigation::fixed_inputs, limits::Patience, record::Record, runner::Runner};
use crate::{
    adaptation::Adaptation,
    diagnosis::Observation,
    job::{RunRequest, Stage},
    run::{Failure, Reply},
    testing::{edge_cases, samples},
    tiny::{Tiny, puzzle_of},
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
/// One or two more right answers could be chance too.
const FEWEST_MORE_EDGE_CASES: usize = 3;

/// Leaves the rules to judge by in the runner's settings, and the samples' runs in its record.
pub async fn find(runner: &mut Runner) {
    let rules = find_rules(runner).await;
    runner.settings.rules = rules;
    runner.report().rules = rules;
    runner.report().has_case_count = Some(runner.gives_case_count);
    if runner.settings.only.is_some() {
        return;
    }
    let sample = |index| runner.record.observations.get(index).map(Observation::passed);
    runner.report().samples = (0..samples::TEXTS.len()).map(sample).collect();
    runner.publish();
    if needs_input_file(runner).await {
        runner.report().adaptations.push(Adaptation::InputFile);
    }
}

/// Whether the reply to a sample changes when the input file is taken away, as on a judge.
async fn needs_input_file(runner: &Runner) -> bool {
    let sample = samples::puzzles(runner.settings.rules).next().filter(|_| runner.gives_input_file);
    let Some(request) = sample.map(|it| runner.request(&it, runner.patience)) else { return false };
    let [without, with] = [false, true]
        .map(|has_input_file| runner.ask_run(RunRequest { has_input_file, ..request.clone() }));
    runner.run_of(without).await.reply().0 != runner.run_of(with).await.reply().0
}

/// The given rules and no case count stay, unless the program gets more right otherwise.
async fn find_rules(runner: &mut Runner) -> Rules {
    let settings = &runner.settings.clone();
    let total = samples::TEXTS.len() + fixed_inputs(settings).len() + settings.cases;
    runner.begin(Stage::Testing, total);
    run_samples(runner, settings.rules).await;
    if runner.record.failures.is_empty() {
        return settings.rules;
    }
    if runner.record.has_failed(Failure::Limit) {
        runner.patience = Patience::Short;
    }

    let (given, given_record) = ((settings.rules, false), take(&mut runner.record));
    let (mut best, mut most_passes) = (given, given_record.passes());
    let mut has_scored = scores(&given_record) > 0;
    let other = settings.rules.other();
    for (rules, has_count) in [(other, false), (settings.rules, true), (other, true)] {
        // A program that has got a score right without a case count reads none.
        if (rules == other && !settings.detects_rules) || (has_count && has_scored) {
            continue;
        }
        runner.gives_case_count = has_count;
        run_samples(runner, rules).await;
        let record = take(&mut runner.record);
        has_scored |= scores(&record) > 0;
        if scores(&record) > 0 && record.passes() > most_passes {
            (best, most_passes) = ((rules, has_count), record.passes());
        } else if has_count && best == given && runs_only_with_count(&given_record, &record) {
            best = (rules, has_count);
        }
    }

    runner.gives_case_count = best.1;
    // A wrong program can get one sample right by chance, so the edge cases must then agree.
    if best.0 == other
        && most_passes == 1
        && edge_cases_passed(runner, other).await
            < edge_cases_passed(runner, given.0).await + FEWEST_MORE_EDGE_CASES
    {
        (best, runner.gives_case_count) = (given, false);
    }
    // One sample can be right by chance.
    if best == given && settings.detects_rules && scores(&given_record) <= 1 {
        let theirs = simple_scores(runner, other).await;
        if theirs >= FEWEST_SIMPLE_SCORES && theirs > simple_scores(runner, given.0).await {
            best.0 = other;
        }
    }
    if best == given {
        runner.record = given_record;
    } else {
        // Again, since the trial may have had a short limit.
        runner.begin(Stage::Testing, total);
        run_samples(runner, best.0).await;
    }
    best.0
}

/// A program that takes the count for N may end too, but it labels no case and scores nothing.
fn runs_only_with_count(without: &Record, with: &Record) -> bool {
    let is_stopped = |it: &Observation| it.reply.failure(it.expected) >= Some(Failure::Crash);
    let has_points = with.observations.iter().any(|it| matches!(it.reply, Reply::Number(1..)));
    without.observations.iter().all(is_stopped)
        && !with.observations.iter().any(is_stopped)
        && (has_points || with.adaptations.contains(&Adaptation::CaseLabel))
}

/// Right answers, but for 0, which a program can give by doing nothing.
fn scores(record: &Record) -> usize {
    record.observations.iter().filter(|it| it.passed() && it.expected > 0).count()
}

async fn simple_scores(runner: &mut Runner, rules: Rules) -> usize {
    let puzzles = SIMPLEST.iter().map(|tiny| puzzle_of(tiny, rules));
    runner.run(puzzles, |failure| failure == Failure::Limit).await;
    scores(&take(&mut runner.record))
}

async fn edge_cases_passed(runner: &mut Runner, rules: Rules) -> usize {
    runner.run(edge_cases::puzzles(rules), |failure| failure == Failure::Limit).await;
    take(&mut runner.record).passes()
}

async fn run_samples(runner: &mut Runner, rules: Rules) {
    runner.run(samples::puzzles(rules), |failure| failure == Failure::Limit).await;
}
