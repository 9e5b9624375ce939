//! The course of a check: test until something fails, diagnose, then reduce.

use blizzard_core::puzzle::Puzzle;

use super::{
    Adaptation, Report, Settings, Stage, Verdict,
    diagnosis::{Diagnosis, Suspects},
    reduce::{self, weight},
    run_log::RunLog,
};
use crate::{
    generate::suite::{small_inputs, suite},
    mistake::{Finding, WrongTask},
    pack, samples,
};

const DIAGNOSIS_RUNS: usize = 130;
const REDUCTION_RUNS: usize = 300;
/// Of the runs for reduction, those spent on fresh small boards.
const FRESH_RUNS: usize = 80;
/// Small inputs made in order to choose among them those that tell suspects apart.
const POOL: usize = 300;
/// A diagnosis must predict this many different failures exactly.
const FEWEST_FAILURES: usize = 4;

pub async fn investigate(mut log: RunLog, settings: Settings) -> Report {
    let sample = samples::puzzles(settings.rules).next().expect("there are samples");
    log.begin(Stage::Testing, fixed_inputs(&settings).len() + settings.cases);
    let mut needs_input_file = log.needs_input_file(&sample).await;
    test(&mut log, &settings).await;
    if log.simplest.is_some() && wants_case_count(&mut log, &settings).await {
        // Without its case count, it may have crashed with the file and without.
        needs_input_file = needs_input_file || log.needs_input_file(&sample).await;
        test(&mut log, &settings).await;
    }

    let mut diagnosis = Diagnosis::default();
    if log.simplest.is_some() {
        let mut suspects = diagnose(&mut log, &settings).await;
        shrink(&mut log, &settings, &suspects).await;
        suspects.eliminate(&log.observations);
        diagnosis = suspects.conclude(&log.observations, FEWEST_FAILURES);
    }
    if log.gives_case_count {
        diagnosis.findings.push(Finding::Task(WrongTask::WantsCaseCount));
        log.adaptations.push(Adaptation::CaseCount);
    }
    let mut adaptations = settings.source_adaptations;
    adaptations.extend(needs_input_file.then_some(Adaptation::InputFile));
    adaptations.extend(log.adaptations);
    let passed = if adaptations.is_empty() { Verdict::Passed } else { Verdict::PassedWithChanges };
    let (verdict, counterexample) = log.simplest.unzip();
    let (verdict, runs) = (verdict.unwrap_or(passed), log.runs);
    Report { verdict, runs, counterexample, diagnosis, adaptations }
}

fn fixed_inputs(settings: &Settings) -> Vec<Puzzle> {
    let pack = pack::puzzles(settings.rules).filter(|_| settings.uses_pack);
    settings.first.iter().cloned().chain(samples::puzzles(settings.rules)).chain(pack).collect()
}

async fn test(log: &mut RunLog, settings: &Settings) {
    let fixed = fixed_inputs(settings);
    log.begin(Stage::Testing, fixed.len() + settings.cases);
    let inputs = fixed.into_iter().chain(suite(settings.rules, settings.cases, settings.seed));
    log.run(inputs, |verdict| verdict != Verdict::Passed).await;
}

/// If no score has come out right, tries a sample with "1" before it, and keeps to that if it helps.
async fn wants_case_count(log: &mut RunLog, settings: &Settings) -> bool {
    if log.observations.iter().any(|seen| seen.expected > 0 && seen.passed()) {
        return false;
    }
    let kept = (
        std::mem::take(&mut log.observations),
        log.simplest.take(),
        std::mem::take(&mut log.adaptations),
    );
    log.gives_case_count = true;
    let scoring = samples::puzzles(settings.rules).filter(|sample| sample.score() > 0);
    log.run(scoring, |verdict| verdict != Verdict::WrongAnswer).await;
    // A program with a sample typed in is right on that sample, whatever comes before it.
    let is_repeat = |reply| kept.0.iter().any(|seen| seen.reply == reply);
    log.gives_case_count =
        log.observations.last().is_some_and(|it| it.passed() && !is_repeat(it.reply));
    if log.gives_case_count {
        (log.observations, log.simplest) = (Vec::new(), None);
    } else {
        (log.observations, log.simplest, log.adaptations) = kept;
    }
    log.gives_case_count
}

async fn diagnose(log: &mut RunLog, settings: &Settings) -> Suspects {
    log.begin(Stage::Diagnosing, DIAGNOSIS_RUNS);
    let mut suspects = Suspects::all();
    suspects.eliminate(&log.observations);
    if suspects.is_empty() {
        return suspects;
    }
    let pool: Vec<Puzzle> =
        small_inputs(settings.rules, &[3, 5, 5, 7, 9], settings.seed ^ 2).take(POOL).collect();
    // First a broad sample, then inputs on which the remaining suspects fail or disagree.
    let mut inputs = [fixed_inputs(settings), pool[..30].to_vec()].concat();
    for _ in 0..4 {
        inputs.retain(|puzzle| !log.has_tried(puzzle));
        log.run(inputs.into_iter(), |_| false).await;
        suspects.eliminate(&log.observations);
        inputs =
            suspects.distinguishing_inputs(pool.iter().filter(|puzzle| !log.has_tried(puzzle)));
    }
    suspects
}

async fn shrink(log: &mut RunLog, settings: &Settings, suspects: &Suspects) {
    log.begin(Stage::Reducing, REDUCTION_RUNS);
    let Some((kind, _)) = log.simplest else { return };
    let fails_alike = |verdict| verdict == kind;
    let simplest = |log: &RunLog| log.simplest.as_ref().map(|(_, found)| found.puzzle.clone());

    // Cutting a board down moves marbles past the hit cells, so small boards are searched afresh.
    // Simulating the suspected mistake is cheap, so the real program only confirms the best.
    let fresh = small_inputs(settings.rules, &[3, 5, 5], settings.seed ^ 3);
    let mut lighter = match suspects.likeliest() {
        Some(model) => {
            let failing =
                fresh.take(4 * POOL).filter(|puzzle| model.is_exposed_by(puzzle)).take(60);
            let starts = failing.chain(simplest(log));
            starts.map(|start| reduce::locally(start, |it| model.is_exposed_by(it))).collect()
        }
        None => fresh.take(FRESH_RUNS).collect::<Vec<Puzzle>>(),
    };
    let heaviest = simplest(log).as_ref().map(weight);
    lighter.retain(|puzzle| Some(weight(puzzle)) < heaviest && !log.has_tried(puzzle));
    lighter.sort_by_key(weight);
    lighter.dedup();
    log.run(lighter.into_iter(), fails_alike).await;

    // Going on from the step that worked spares trying the earlier ones after every success.
    let mut resume_at = 0;
    while let Some(best) = simplest(log) {
        let mut steps: Vec<(usize, Puzzle)> =
            reduce::steps(&best).into_iter().enumerate().collect();
        let skipped = resume_at.min(steps.len());
        steps.rotate_left(skipped);
        steps.retain(|(_, puzzle)| !log.has_tried(puzzle));
        match log.run(steps.iter().map(|(_, puzzle)| puzzle.clone()), fails_alike).await {
            Some(index) => resume_at = steps[index].0,
            None => break,
        }
    }
}
