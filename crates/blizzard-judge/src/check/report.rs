//! The result of a check.

use blizzard_core::{Rules, constraints::MOST_CASTS, puzzle::Puzzle};

use super::{Adaptation, Reply, Run, SetUp, Settings, Verdict};
use crate::{
    diagnosis::{Diagnosis, Observation},
    finding::{Finding, UNSTABLE, WANTS_CASE_COUNT},
    pack, samples,
};

#[derive(Clone, Debug)]
pub struct Report {
    /// That of the first counterexample, if there is one.
    pub verdict: Verdict,
    pub rules: Rules,
    /// How many inputs were judged.
    pub runs: usize,
    /// Whether each sample came out right. Those after a time-out are not run.
    pub samples: Vec<Option<bool>>,
    /// One for each kind of failure, in the order of `Failure`.
    pub counterexamples: Vec<Counterexample>,
    pub diagnosis: Diagnosis,
    pub adaptations: Vec<Adaptation>,
    /// These two are known when every answer was right.
    pub coverage: Option<Coverage>,
    pub slowest: Option<Slowest>,
}

impl Report {
    pub fn new(verdict: Verdict, rules: Rules) -> Report {
        Report {
            verdict,
            rules,
            runs: 0,
            samples: Vec::new(),
            counterexamples: Vec::new(),
            diagnosis: Diagnosis::default(),
            adaptations: Vec::new(),
            coverage: None,
            slowest: None,
        }
    }

    pub fn set_up(&self) -> SetUp {
        SetUp {
            rules: self.rules,
            has_case_count: self.adaptations.contains(&Adaptation::CaseCount),
        }
    }

    /// What was seen directly, and so holds whatever the diagnosis says.
    pub fn seen_findings(&self) -> Vec<&'static Finding> {
        let is_unstable = self.counterexamples.iter().any(Counterexample::is_unstable);
        let seen = [(is_unstable, &UNSTABLE), (self.set_up().has_case_count, &WANTS_CASE_COUNT)];
        seen.into_iter().filter_map(|(is_seen, finding)| is_seen.then_some(finding)).collect()
    }

    pub fn findings(&self) -> Vec<&'static Finding> {
        [self.diagnosis.findings.clone(), self.seen_findings()].concat()
    }

    /// The index of the counterexample beside which the findings belong.
    pub fn diagnosed(&self) -> usize {
        self.counterexamples.iter().position(|found| self.explains(found)).unwrap_or(0)
    }

    /// Whether what the diagnosis names gives this very reply.
    pub fn explains(&self, found: &Counterexample) -> bool {
        let Diagnosis { findings, model, .. } = &self.diagnosis;
        let is_unmodelled = !findings.is_empty() && model.causes().next().is_none();
        is_unmodelled || model.predict(&found.puzzle) == Some(found.reply())
    }
}

#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The id of the job that it was.
    pub job: usize,
    pub puzzle: Puzzle,
    pub expected: u64,
    pub run: Run,
    /// No lighter input one step away fails in this way.
    pub is_reduced: bool,
    /// What the program did instead when it was run on this input again.
    pub other_replies: Vec<Reply>,
    pub(super) had_short_limit: bool,
}

impl Counterexample {
    pub(super) fn new(job: usize, seen: &Observation, run: Run) -> Counterexample {
        Counterexample {
            job,
            puzzle: seen.puzzle.clone(),
            expected: seen.expected,
            run,
            is_reduced: false,
            other_replies: Vec::new(),
            had_short_limit: false,
        }
    }

    pub fn reply(&self) -> Reply {
        self.run.reply().0
    }

    pub fn verdict(&self) -> Verdict {
        self.reply().verdict(self.expected)
    }

    pub fn is_unstable(&self) -> bool {
        !self.other_replies.is_empty()
    }
}

/// What a pass rests on.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub samples: usize,
    pub pack: usize,
    pub generated: usize,
    pub largest_size: usize,
    /// On a board of that size.
    pub most_casts: usize,
}

impl Coverage {
    pub(super) fn of(observations: &[Observation], settings: &Settings) -> Coverage {
        let shapes = observations.iter().map(|seen| (seen.puzzle.size, seen.puzzle.casts.len()));
        let (largest_size, most_casts) = shapes.max().unwrap_or_default();
        Coverage {
            samples: samples::TEXTS.len(),
            pack: if settings.uses_pack { pack::puzzles(settings.rules).count() } else { 0 },
            generated: settings.cases,
            largest_size,
            most_casts,
        }
    }

    pub fn reaches_limits(&self, rules: Rules) -> bool {
        (self.largest_size, self.most_casts) == (rules.largest_size(), MOST_CASTS)
    }
}

#[derive(Clone, Debug)]
pub struct Slowest {
    pub puzzle: Puzzle,
    pub milliseconds: f64,
}
