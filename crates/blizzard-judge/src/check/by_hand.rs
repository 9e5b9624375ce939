//! Judges answers that the user got by running the pack themselves.

use blizzard_core::Rules;

use super::{Report, Run, Verdict, record::Record};
use crate::{diagnosis::diagnose_few, pack};

/// `runs` belong to the first inputs of the pack. Only the whole pack gives a diagnosis.
pub fn judge_pack(rules: Rules, runs: Vec<Run>) -> Report {
    let mut record = Record::default();
    for (job, (puzzle, run)) in pack::puzzles(rules).zip(runs).enumerate() {
        record.add(job, puzzle, run, false);
    }
    let Record { observations, failures, .. } = record;
    let mut report = Report { runs: observations.len(), ..Report::new(Verdict::Passed, rules) };
    report.counterexamples = failures.into_values().filter_map(|mut it| it.pop()).collect();
    if let Some(found) = report.counterexamples.first() {
        report.verdict = found.verdict();
        if observations.len() == pack::puzzles(rules).count() {
            report.diagnosis = diagnose_few(&observations);
        }
    }
    report
}
