//! What the runs so far have shown.

use std::collections::BTreeMap;

use blizzard_core::puzzle::Puzzle;

use super::{Adaptation, Counterexample, Failure, Run, reduce::weight};
use crate::diagnosis::Observation;

#[derive(Default)]
pub struct Record {
    pub observations: Vec<Observation>,
    /// How long each of those runs took.
    pub milliseconds: Vec<f64>,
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

    pub fn add(
        &mut self,
        job: usize,
        puzzle: Puzzle,
        run: Run,
        had_short_limit: bool,
    ) -> Option<Failure> {
        let (reply, adaptations) = run.reply();
        let seen = Observation::new(puzzle, reply);
        for adaptation in adaptations {
            if !self.adaptations.contains(&adaptation) {
                self.adaptations.push(adaptation);
            }
        }
        self.milliseconds.push(run.milliseconds);
        let failure = reply.failure(seen.expected);
        if let Some(failure) = failure
            && self.lightest(failure).is_none_or(|best| weight(&seen.puzzle) < weight(best))
        {
            let found = Counterexample::new(job, &seen, run);
            self.failures
                .entry(failure)
                .or_default()
                .push(Counterexample { had_short_limit, ..found });
        }
        self.observations.push(seen);
        failure
    }
}
