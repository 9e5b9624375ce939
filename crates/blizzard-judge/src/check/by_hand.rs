//! Judges answers that the user got by running the edge cases themselves.

use blizzard_core::Rules;

use super::{Counterexample, Report, Settings, limits::Patience, record::Record};
use crate::{
    diagnosis::diagnose_few,
    job::RunRequest,
    run::{Run, Verdict},
    testing::edge_cases,
};

/// `runs` belong to the first edge cases. Only all of them give a pass or a diagnosis.
pub fn judge_typed_answers(rules: Rules, runs: Vec<Run>) -> Report {
    let mut record = Record::default();
    for (puzzle, run) in edge_cases::puzzles(rules).zip(runs) {
        record.add(Counterexample::new(puzzle, RunRequest::default(), run, Patience::Full));
    }
    let total = edge_cases::puzzles(rules).count();
    let is_complete = record.observations.len() == total;
    let mut report = Report::new(None, Settings::new(rules));
    report.questions = Some(total);
    report.runs = record.observations.len();
    report.counterexamples = record.believed_failures();
    report.is_over = true;
    report.verdict = report.counterexamples.first().map(Counterexample::verdict);
    if is_complete && report.verdict.is_some() {
        report.diagnosis = diagnose_few(&record.observations);
    }
    report.verdict = report.verdict.or(is_complete.then_some(Verdict::Passed));
    report
}
