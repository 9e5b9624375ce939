//! Reaches the verdict: tests until something fails, diagnoses, reduces, and confirms.

use blizzard_core::{constraints, puzzle::Puzzle};

use super::{
    Settings, confirmation::confirm, limits::LARGEST_TINY, reduction::reduce, report::Coverage,
    runner::Runner, several_cases,
};
use crate::{
    adaptation::Adaptation,
    diagnosis,
    job::Stage,
    mistake::catalogue,
    run::{Failure, Verdict},
    testing::{
        edge_cases,
        generate::suite::{small_inputs, suite},
    },
};

const DIAGNOSIS_RUNS: usize = 170;
const DIAGNOSIS_ROUNDS: usize = 4;
/// Small inputs, made in order to choose those that tell suspects apart or make a light example.
const POOL: usize = 600;
/// Of those, the ones that are run whatever is suspected.
const BROAD_SAMPLE: usize = 24;

pub async fn test_and_diagnose(runner: &mut Runner) {
    let settings = &runner.settings.clone();
    if runner.record.failures.is_empty() {
        runner.run(fixed_inputs(settings).into_iter().chain(generated(settings)), |_| true).await;
    }
    if runner.record.failures.is_empty() {
        let pairs = if runner.gives_case_count { several_cases::test(runner).await } else { Ok(0) };
        match pairs {
            Ok(pairs) => {
                runner.report().coverage = Some(Coverage::of(&runner.record, settings, pairs))
            }
            Err(found) => runner.report().counterexamples = vec![*found],
        }
    } else {
        let pool = pool(settings);
        gather_evidence(runner, settings, &pool).await;
        let suspect = diagnosis::diagnose(&runner.record.observations).model;
        let reduced = reduce(runner, &pool, &suspect).await;
        let confirmed = confirm(runner, &reduced).await;
        runner.report().counterexamples = confirmed;
        runner.report().diagnosis = diagnosis::diagnose(&runner.record.observations);
    }

    let mut report = runner.report();
    report.runs = runner.record.observations.len();
    report.adaptations.extend(&runner.record.adaptations);
    report.adaptations.extend(runner.gives_case_count.then_some(Adaptation::CaseCount));
    let verdict = match report.counterexamples.first() {
        Some(found) => found.verdict(),
        None if report.adaptations.is_empty() => Verdict::Passed,
        None => Verdict::PassedWithChanges,
    };
    report.decide(verdict);
}

pub fn fixed_inputs(settings: &Settings) -> Vec<Puzzle> {
    let first = settings.first.clone().map(|it| Puzzle { rules: settings.rules, ..it });
    let first = first.filter(|puzzle| constraints::breaches(puzzle).is_empty());
    first
        .into_iter()
        .chain(edge_cases::puzzles(settings.rules).filter(|_| settings.uses_edge_cases))
        .collect()
}

pub fn pool(settings: &Settings) -> Vec<Puzzle> {
    small_inputs(settings.rules, &[3, 5, 5, 5, 7, 7, 9], settings.seed ^ 2).take(POOL).collect()
}

pub fn generated(settings: &Settings) -> impl Iterator<Item = Puzzle> + use<> {
    suite(settings.rules, settings.cases, settings.seed)
}

/// Goes on after the first failure: a program often has more bugs, and more kinds of failure.
async fn gather_evidence(runner: &mut Runner, settings: &Settings, pool: &[Puzzle]) {
    runner.begin(Stage::Diagnosing, DIAGNOSIS_RUNS);
    if runner.record.usual_milliseconds().is_none() {
        return;
    }
    let witnesses = catalogue::ALL.iter().filter(|_| settings.uses_edge_cases);
    let witnesses = witnesses.map(|it| Puzzle { rules: settings.rules, ..it.witness.puzzle() });
    let broad = fixed_inputs(settings).into_iter().chain(witnesses);
    let broad = untried(runner, broad.chain(pool[..BROAD_SAMPLE].iter().cloned()));
    runner.run(broad.into_iter(), |_| false).await;

    test_suspects(runner, pool).await;

    // A judge's "wrong" is what the user came with, and a crash on a rare input must not hide it.
    if !runner.record.has_failed(Failure::WrongNumber) && runner.record.passes() > 0 {
        // On a large board, each hang would take the whole time limit.
        let hangs = runner.record.has_failed(Failure::Limit);
        let rest =
            untried(runner, generated(settings).filter(|it| !hangs || it.size <= LARGEST_TINY));
        runner.extend_budget(&rest);
        if runner.run(rest.into_iter(), |failure| failure == Failure::WrongNumber).await.is_some() {
            test_suspects(runner, pool).await;
        }
    }
}

async fn test_suspects(runner: &mut Runner, pool: &[Puzzle]) {
    for _ in 0..DIAGNOSIS_ROUNDS {
        let pool: Vec<&Puzzle> = pool.iter().filter(|it| !runner.record.has_tried(it)).collect();
        let inputs = diagnosis::telling_inputs(&runner.record.observations, &pool);
        if inputs.is_empty() || runner.is_out_of_budget() {
            break;
        }
        runner.run(inputs.into_iter(), |_| false).await;
    }
}

fn untried(runner: &Runner, inputs: impl Iterator<Item = Puzzle>) -> Vec<Puzzle> {
    let mut untried = Vec::new();
    for puzzle in inputs {
        if !runner.record.has_tried(&puzzle) && !untried.contains(&puzzle) {
            untried.push(puzzle);
        }
    }
    untried
}
