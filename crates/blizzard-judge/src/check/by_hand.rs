//! Judges answers that the user got by running the pack themselves.

use blizzard_core::Rules;

use super::{
    Counterexample, Report, Run, Verdict,
    diagnosis::{Diagnosis, Observation, Suspects},
};
use crate::pack;

/// `runs` belong to the first inputs of the pack. Only the whole pack gives a diagnosis.
pub fn judge_pack(rules: Rules, runs: Vec<Run>) -> Report {
    let observe = |(puzzle, run): (_, &Run)| Observation::new(puzzle, run.reply().0);
    let observations: Vec<Observation> = pack::puzzles(rules).zip(&runs).map(observe).collect();
    let mut report = Report {
        verdict: Verdict::Passed,
        runs: observations.len(),
        counterexample: None,
        diagnosis: Diagnosis::default(),
        adaptations: Vec::new(),
    };
    let Some(job) = observations.iter().position(|seen| !seen.passed()) else { return report };
    let Observation { puzzle, expected, reply } = &observations[job];
    report.verdict = reply.verdict(*expected);
    report.counterexample = Some(Counterexample {
        job,
        puzzle: puzzle.clone(),
        expected: *expected,
        run: runs[job].clone(),
    });

    if observations.len() == pack::puzzles(rules).count() {
        let mut suspects = Suspects::all();
        suspects.eliminate(&observations);
        // The pack is so short that some pair of mistakes would fit by chance, so name no pair.
        report.diagnosis =
            Some(suspects.conclude(&observations, 1)).filter(|it| !it.together).unwrap_or_default();
    }
    report
}
