//! The course of a check: test until something fails, diagnose, reduce, and confirm.

use blizzard_core::{constraints, puzzle::Puzzle};

use super::{
    Adaptation, Failure, Report, Settings, Stage, Verdict,
    confirmation::{confirm, slowest},
    reduction::reduce,
    report::Coverage,
    run_log::RunLog,
    set_up::set_up,
};
use crate::{
    diagnosis::{self, Observation},
    generate::suite::{small_inputs, suite},
    mistake::catalogue,
    pack, samples,
};

const DIAGNOSIS_RUNS: usize = 170;
const DIAGNOSIS_ROUNDS: usize = 4;
/// Small inputs, made in order to choose those that tell suspects apart or make a light example.
const POOL: usize = 600;
/// Of those, the ones that are run whatever is suspected.
const BROAD_SAMPLE: usize = 24;

pub async fn investigate(mut log: RunLog, mut settings: Settings) -> Report {
    let total = samples::TEXTS.len() + fixed_inputs(&settings).len() + settings.cases;
    settings.rules = set_up(&mut log, &settings, total).await;
    log.end_set_up(settings.rules);
    let sample_puzzles: Vec<Puzzle> = samples::puzzles(settings.rules).collect();
    let sample_runs = |index| log.record.observations.get(index).map(Observation::passed);
    let samples = (0..sample_puzzles.len()).map(sample_runs).collect();
    let needs_input_file = log.needs_input_file(&sample_puzzles[0]).await;

    if log.record.failures.is_empty() {
        let inputs = fixed_inputs(&settings).into_iter().chain(generated(&settings));
        log.run(inputs, |_| true).await;
    }
    let mut report = Report { samples, ..Report::new(Verdict::Passed, settings.rules) };
    if log.record.failures.is_empty() {
        report.coverage = Some(Coverage::of(&log.record.observations, &settings));
        report.slowest = slowest(&mut log).await;
    } else {
        let pool = small_inputs(settings.rules, &[3, 5, 5, 5, 7, 7, 9], settings.seed ^ 2);
        let pool: Vec<Puzzle> = pool.take(POOL).collect();
        gather_evidence(&mut log, &settings, &pool).await;
        let suspect = diagnosis::diagnose(&log.record.observations).model;
        let reduced = reduce(&mut log, &pool, &suspect).await;
        report.counterexamples = confirm(&mut log, &reduced).await;
        report.diagnosis = diagnosis::diagnose(&log.record.observations);
    }

    report.runs = log.record.observations.len();
    report.adaptations = settings.source_adaptations;
    report.adaptations.extend(needs_input_file.then_some(Adaptation::InputFile));
    report.adaptations.extend(log.record.adaptations);
    report.adaptations.extend(log.gives_case_count.then_some(Adaptation::CaseCount));
    report.verdict = match report.counterexamples.first() {
        Some(found) => found.verdict(),
        None if report.adaptations.is_empty() => Verdict::Passed,
        None => Verdict::PassedWithChanges,
    };
    report
}

fn fixed_inputs(settings: &Settings) -> Vec<Puzzle> {
    let first = settings.first.clone().map(|it| Puzzle { rules: settings.rules, ..it });
    let first = first.filter(|puzzle| constraints::breaches(puzzle).is_empty());
    first.into_iter().chain(pack::puzzles(settings.rules).filter(|_| settings.uses_pack)).collect()
}

fn generated(settings: &Settings) -> impl Iterator<Item = Puzzle> + use<> {
    suite(settings.rules, settings.cases, settings.seed)
}

/// Goes on after the first failure: a program often has more bugs, and more kinds of failure.
async fn gather_evidence(log: &mut RunLog, settings: &Settings, pool: &[Puzzle]) {
    log.begin(Stage::Diagnosing, DIAGNOSIS_RUNS);
    if log.record.usual_milliseconds().is_none() {
        return;
    }
    let witnesses = catalogue::ALL.iter().filter(|_| settings.uses_pack);
    let witnesses = witnesses.map(|it| Puzzle { rules: settings.rules, ..it.witness.puzzle() });
    let broad = fixed_inputs(settings).into_iter().chain(witnesses);
    let broad = untried(log, broad.chain(pool[..BROAD_SAMPLE].iter().cloned()));
    log.run(broad.into_iter(), |_| false).await;

    test_suspects(log, pool).await;

    // A judge's "wrong" is what the user came with, and a crash on a rare input must not hide it.
    if !log.record.has_failed(Failure::WrongNumber) && log.record.passes() > 0 {
        let rest = untried(log, generated(settings));
        log.extend_budget(rest.len());
        if log.run(rest.into_iter(), |failure| failure == Failure::WrongNumber).await.is_some() {
            test_suspects(log, pool).await;
        }
    }
}

async fn test_suspects(log: &mut RunLog, pool: &[Puzzle]) {
    for _ in 0..DIAGNOSIS_ROUNDS {
        let pool: Vec<&Puzzle> = pool.iter().filter(|it| !log.record.has_tried(it)).collect();
        let inputs = diagnosis::telling_inputs(&log.record.observations, &pool);
        if inputs.is_empty() || log.is_out_of_budget() {
            break;
        }
        log.run(inputs.into_iter(), |_| false).await;
    }
}

fn untried(log: &RunLog, inputs: impl Iterator<Item = Puzzle>) -> Vec<Puzzle> {
    let mut untried = Vec::new();
    for puzzle in inputs {
        if !log.record.has_tried(&puzzle) && !untried.contains(&puzzle) {
            untried.push(puzzle);
        }
    }
    untried
}
