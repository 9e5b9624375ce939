//! What the runs so far have shown.

use std::collections::BTreeMap;

use blizzard_core::puzzle::Puzzle;

use super::{
    Counterexample,
    limits::{self, Patience},
};
use crate::{
    adaptation::Adaptation,
    diagnosis::Observation,
    run::{Failure, Reply},
    testing::reduce::weight,
};

#[derive(Default)]
pub struct Record {
    pub observations: Vec<Observation>,
    /// How long each of those runs took.
    pub milliseconds: Vec<f64>,
    /// The most turns of loops for each unit of `limits::work` in a run that ended, if the host counts them.
    pub usual_turns: Option<f64>,
    pub megabytes: Option<f64>,
    pub adaptations: Vec<Adaptation>,
    /// For each kind of failure, its inputs, each lighter than the one before.
    pub failures: BTreeMap<Failure, Vec<Counterexample>>,
}

impl Record {
    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.observations.iter().any(|seen| seen.puzzle == *puzzle)
    }

    pub fn has_failed(&self, failure: Failure) -> bool {
        self.failures.contains_key(&failure)
    }

    pub fn lightest(&self, failure: Failure) -> Option<&Puzzle> {
        Some(&self.failures.get(&failure)?.last()?.puzzle)
    }

    pub fn passes(&self) -> usize {
        self.observations.iter().filter(|seen| seen.passed()).count()
    }

    /// The median time of the runs that ended by themselves.
    pub fn usual_milliseconds(&self) -> Option<f64> {
        let timed = self.observations.iter().zip(&self.milliseconds);
        let ended = timed.filter(|(it, _)| !it.reply.is_limit());
        let mut times: Vec<f64> = ended.map(|(_, &time)| time).collect();
        times.sort_by(f64::total_cmp);
        times.get(times.len() / 2).copied()
    }

    pub fn forget_limits(&mut self) {
        let timed = self.observations.drain(..).zip(self.milliseconds.drain(..));
        (self.observations, self.milliseconds) =
            timed.filter(|(seen, _)| !seen.reply.is_limit()).unzip();
    }

    /// The lightest input of each kind of failure, but for those that only met a short limit.
    pub fn believed_failures(&self) -> Vec<Counterexample> {
        let is_sure =
            |it: &&Counterexample| it.patience == Patience::Full || !it.reply().is_limit();
        self.failures.values().filter_map(|found| found.iter().rfind(is_sure)).cloned().collect()
    }

    pub fn add(&mut self, tried: Counterexample) -> Option<Failure> {
        let Counterexample { puzzle, expected, run, .. } = &tried;
        let (reply, adaptations) = run.reply();
        for adaptation in adaptations {
            if !self.adaptations.contains(&adaptation) {
                self.adaptations.push(adaptation);
            }
        }
        self.milliseconds.push(run.milliseconds);
        self.megabytes = self.megabytes.into_iter().chain(run.megabytes).reduce(f64::max);
        // A program that gives up at once says nothing of what a whole run takes.
        if let (Some(turns), Reply::Number(_)) = (run.turns, reply) {
            let for_a_cell = f64::from(turns) / limits::work(puzzle);
            self.usual_turns = Some(self.usual_turns.unwrap_or(0.0).max(for_a_cell));
        }
        self.observations.push(Observation::new(puzzle.clone(), *expected, reply));
        let failure = reply.failure(*expected)?;
        if self.lightest(failure).is_none_or(|best| weight(puzzle) < weight(best)) {
            self.failures.entry(failure).or_default().push(tried);
        }
        Some(failure)
    }
}
