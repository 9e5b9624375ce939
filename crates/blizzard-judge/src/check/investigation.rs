//! The course of a check: test until something fails, diagnose, then reduce.

use blizzard_core::puzzle::Puzzle;

use super::{
    Adaptation, Report, Settings, Stage, Verdict,
    diagnosis::{Diagnosis, Suspects},
    lab::Lab,
    reduce::{self, weight},
};
use crate::{
    generate::suite::{small_inputs, suite},
    mistake::Finding,
    pack, samples,
};

const DIAGNOSIS_RUNS: usize = 130;
const REDUCTION_RUNS: usize = 300;
/// Of the runs for reduction, those spent on fresh small boards.
const FRESH_RUNS: usize = 80;
/// Small inputs made in order to choose telling ones among them.
const POOL: usize = 300;
/// A diagnosis must foretell this many different failures exactly.
const FEWEST_FAILURES: usize = 4;

pub async fn investigate(mut lab: Lab, settings: Settings) -> Report {
    test(&mut lab, &settings).await;
    if lab.simplest.is_some() && wants_case_count(&mut lab, &settings).await {
        test(&mut lab, &settings).await;
    }

    let mut diagnosis = Diagnosis::default();
    if lab.simplest.is_some() {
        let mut suspects = diagnose(&mut lab, &settings).await;
        shrink(&mut lab, &settings, &suspects).await;
        suspects.weigh(&lab.observations);
        diagnosis = suspects.conclude(&lab.observations, FEWEST_FAILURES);
    }
    if lab.gives_case_count {
        diagnosis.findings.push(Finding::WantsCaseCount);
        lab.adaptations.push(Adaptation::CaseCount);
    }
    let passed =
        if lab.adaptations.is_empty() { Verdict::Passed } else { Verdict::PassedWithChanges };
    let (verdict, counterexample) = lab.simplest.unzip();
    let (verdict, runs) = (verdict.unwrap_or(passed), lab.runs);
    Report { verdict, runs, counterexample, diagnosis, adaptations: lab.adaptations }
}

fn fixed_inputs(settings: &Settings) -> Vec<Puzzle> {
    let pack = pack::puzzles(settings.rules).filter(|_| settings.uses_pack);
    settings.first.iter().cloned().chain(samples::puzzles(settings.rules)).chain(pack).collect()
}

async fn test(lab: &mut Lab, settings: &Settings) {
    let fixed = fixed_inputs(settings);
    lab.begin(Stage::Testing, fixed.len() + settings.cases);
    let inputs = fixed.into_iter().chain(suite(settings.rules, settings.cases, settings.seed));
    lab.run(inputs, |verdict| verdict != Verdict::Passed).await;
}

/// If no score has come out right, tries a sample with "1" before it, and keeps to that if it helps.
async fn wants_case_count(lab: &mut Lab, settings: &Settings) -> bool {
    if lab.observations.iter().any(|seen| seen.expected > 0 && seen.passed()) {
        return false;
    }
    let kept = (
        std::mem::take(&mut lab.observations),
        lab.simplest.take(),
        std::mem::take(&mut lab.adaptations),
    );
    lab.gives_case_count = true;
    let scoring = samples::puzzles(settings.rules).filter(|sample| sample.score() > 0);
    lab.run(scoring, |verdict| verdict != Verdict::WrongAnswer).await;
    // A program with a sample typed in is right on that sample, whatever comes before it.
    let is_repeat = |reply| kept.0.iter().any(|seen| seen.reply == reply);
    lab.gives_case_count =
        lab.observations.last().is_some_and(|it| it.passed() && !is_repeat(it.reply));
    if lab.gives_case_count {
        (lab.observations, lab.simplest) = (Vec::new(), None);
    } else {
        (lab.observations, lab.simplest, lab.adaptations) = kept;
    }
    lab.gives_case_count
}

async fn diagnose(lab: &mut Lab, settings: &Settings) -> Suspects {
    lab.begin(Stage::Diagnosing, DIAGNOSIS_RUNS);
    let mut suspects = Suspects::all();
    suspects.weigh(&lab.observations);
    if suspects.is_empty() {
        return suspects;
    }
    let pool: Vec<Puzzle> =
        small_inputs(settings.rules, &[3, 5, 5, 7, 9], settings.seed ^ 2).take(POOL).collect();
    // First a broad look, then inputs on which those who are left must fail, or disagree.
    let mut inputs = [fixed_inputs(settings), pool[..30].to_vec()].concat();
    for _ in 0..4 {
        inputs.retain(|puzzle| !lab.has_tried(puzzle));
        lab.run(inputs.into_iter(), |_| false).await;
        suspects.weigh(&lab.observations);
        inputs = suspects.telling_inputs(pool.iter().filter(|puzzle| !lab.has_tried(puzzle)));
    }
    suspects
}

async fn shrink(lab: &mut Lab, settings: &Settings, suspects: &Suspects) {
    lab.begin(Stage::Reducing, REDUCTION_RUNS);
    let Some((kind, _)) = lab.simplest else { return };
    let fails_alike = |verdict| verdict == kind;
    let simplest = |lab: &Lab| lab.simplest.as_ref().map(|(_, found)| found.puzzle.clone());

    // Cutting a board down moves marbles past the hit cells, so small boards are searched afresh.
    // A model of the bug tries thousands for nothing, and the program only confirms the best.
    let fresh = small_inputs(settings.rules, &[3, 5, 5], settings.seed ^ 3);
    let mut lighter = match suspects.likeliest() {
        Some(model) => {
            let failing =
                fresh.take(4 * POOL).filter(|puzzle| model.is_exposed_by(puzzle)).take(60);
            let starts = failing.chain(simplest(lab));
            starts.map(|start| reduce::locally(start, |it| model.is_exposed_by(it))).collect()
        }
        None => fresh.take(FRESH_RUNS).collect::<Vec<Puzzle>>(),
    };
    let heaviest = simplest(lab).as_ref().map(weight);
    lighter.retain(|puzzle| Some(weight(puzzle)) < heaviest && !lab.has_tried(puzzle));
    lighter.sort_by_key(weight);
    lighter.dedup();
    lab.run(lighter.into_iter(), fails_alike).await;

    // Going on from the step that worked spares trying the earlier ones after every success.
    let mut resume_at = 0;
    while let Some(best) = simplest(lab) {
        let mut steps: Vec<(usize, Puzzle)> =
            reduce::steps(&best).into_iter().enumerate().collect();
        let skipped = resume_at.min(steps.len());
        steps.rotate_left(skipped);
        steps.retain(|(_, puzzle)| !lab.has_tried(puzzle));
        match lab.run(steps.iter().map(|(_, puzzle)| puzzle.clone()), fails_alike).await {
            Some(index) => resume_at = steps[index].0,
            None => break,
        }
    }
}
