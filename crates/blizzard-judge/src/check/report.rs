//! What a check has found. `description` puts it into words.

use blizzard_core::{Rules, constraints::MOST_CASTS, puzzle::Puzzle};

use super::{
    CompileError, Remark, RunRequest, Settings, Traced, Untraced,
    baseline::Speed,
    limits::{self, Patience},
};
use crate::{
    adaptation::Adaptation,
    diagnosis::{Diagnosis, Observation},
    finding::{Finding, UNSTABLE, WANTS_CASE_COUNT},
    run::{Reply, Run, Verdict},
    source::Source,
    steps::{Cause, Fault},
    testing::{edge_cases, samples},
};

pub struct Report {
    /// With the language that it compiled in.
    pub source: Option<Source>,
    /// As they were given.
    pub settings: Settings,
    /// That of the first counterexample, if there is one. `None` until it is known.
    pub verdict: Option<Verdict>,
    /// Nothing more will be added.
    pub is_over: bool,
    /// The user stopped the check, or its host failed.
    pub is_cut_short: bool,
    /// Those that it is judged by.
    pub rules: Rules,
    /// Whether it reads a number of cases first. Known, as the rules are, after the samples.
    pub has_case_count: Option<bool>,
    pub compile_error: Option<CompileError>,
    pub warnings: Vec<Remark>,
    /// How many inputs were judged.
    pub runs: usize,
    /// For typed answers, how many inputs there are to answer.
    pub questions: Option<usize>,
    /// Whether each sample came out right. Those after a time-out are not run.
    pub samples: Vec<Option<bool>>,
    /// One for each kind of failure, in the order of `Failure`. Under `Settings::only`, that one run.
    pub counterexamples: Vec<Counterexample>,
    pub diagnosis: Diagnosis,
    pub adaptations: Vec<Adaptation>,
    /// These three come when every answer was right.
    pub coverage: Option<Coverage>,
    pub slowest: Option<Slowest>,
    pub speed: Option<Speed>,
    pub trace: Option<Result<Traced, Untraced>>,
}

impl Report {
    pub(super) fn new(source: Option<Source>, settings: Settings) -> Report {
        Report {
            adaptations: source.iter().filter_map(Source::encoding_adaptation).collect(),
            rules: settings.rules,
            source,
            settings,
            verdict: None,
            is_over: false,
            is_cut_short: false,
            has_case_count: None,
            compile_error: None,
            warnings: Vec::new(),
            runs: 0,
            questions: None,
            samples: Vec::new(),
            counterexamples: Vec::new(),
            diagnosis: Diagnosis::default(),
            coverage: None,
            slowest: None,
            speed: None,
            trace: None,
        }
    }

    pub(super) fn decide(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
    }

    pub(super) fn cut_short(&mut self) {
        self.is_cut_short |= !self.is_over;
        self.is_over = true;
        self.verdict = self.verdict.or(self.counterexamples.first().map(Counterexample::verdict));
    }

    /// The run whose board is followed, if the host can do that.
    pub(super) fn run_to_trace(&self) -> Option<&Counterexample> {
        let found = self.counterexamples.first().filter(|_| self.settings.can_trace)?;
        // A trace of a run that cannot be repeated would be of another run.
        let is_telling = !found.is_unstable() && !found.reply().is_limit();
        (is_telling || self.settings.only.is_some()).then_some(found)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.trace.as_ref()?.as_ref().ok()?.walkthrough.fault.as_ref()
    }

    /// The line that last wrote the first wrong cell.
    pub fn writer(&self) -> Option<usize> {
        if let Cause::Board { writer, .. } = self.fault()?.cause { writer } else { None }
    }

    /// The marked lines of the source, the likeliest first.
    pub fn lines(&self) -> Vec<usize> {
        let mut all = Vec::from_iter(self.compile_error.as_ref().and_then(|it| it.line));
        all.extend(self.counterexamples.first().map_or(&[][..], |found| found.run.lines()));
        all.extend(self.writer());
        if let Some(Fault { in_function, lines, .. }) = self.fault() {
            all.extend(in_function.iter().chain(lines));
        }
        let mut seen = std::collections::BTreeSet::new();
        all.retain(|&line| seen.insert(line));
        all
    }

    /// What was seen directly, and so holds whatever the diagnosis says.
    pub fn seen_findings(&self) -> Vec<&'static Finding> {
        let is_unstable = self.counterexamples.iter().any(Counterexample::is_unstable);
        let seen =
            [(is_unstable, &UNSTABLE), (self.has_case_count == Some(true), &WANTS_CASE_COUNT)];
        seen.into_iter().filter_map(|(is_seen, finding)| is_seen.then_some(finding)).collect()
    }

    pub fn findings(&self) -> Vec<&'static Finding> {
        [self.diagnosis.findings.clone(), self.seen_findings()].concat()
    }

    /// The named mistakes that give this very reply.
    pub fn findings_on(&self, found: &Counterexample) -> Vec<&'static Finding> {
        self.diagnosis.shown_by(&found.puzzle, found.reply())
    }
}

/// An input with its run.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub puzzle: Puzzle,
    pub expected: u64,
    pub run: Run,
    /// No lighter input one step away fails in this way.
    pub is_reduced: bool,
    /// What the program did instead when it was run on this input again.
    pub other_replies: Vec<Reply>,
    pub(super) request: RunRequest,
    pub(super) patience: Patience,
}

impl Counterexample {
    pub(super) fn new(puzzle: Puzzle, request: RunRequest, run: Run, patience: Patience) -> Self {
        let expected = puzzle.score();
        let other_replies = Vec::new();
        Counterexample {
            puzzle,
            expected,
            run,
            is_reduced: false,
            other_replies,
            request,
            patience,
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

    /// What the run costs of `limits::MOST_WAITING`.
    pub(super) fn waiting(&self) -> usize {
        match (self.reply().is_limit(), self.patience) {
            (true, Patience::Full) => limits::WAIT_AT_FULL_LIMIT,
            (true, _) if self.run.has_used(self.request.most_turns) => limits::WAIT_AT_SHORT_COUNT,
            (true, _) => limits::WAIT_AT_SHORT_LIMIT,
            // Filling the memory takes about as long as a short limit.
            (false, _) => limits::WAIT_AT_SHORT_LIMIT * usize::from(self.run.is_out_of_memory()),
        }
    }
}

/// What a pass rests on.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub samples: usize,
    pub edge_cases: usize,
    pub generated: usize,
    pub largest_size: usize,
    /// On a board of that size.
    pub most_casts: usize,
}

impl Coverage {
    pub(super) fn of(observations: &[Observation], settings: &Settings) -> Coverage {
        let shapes = observations.iter().map(|seen| (seen.puzzle.size, seen.puzzle.casts.len()));
        let (largest_size, most_casts) = shapes.max().unwrap_or_default();
        let edge_cases = edge_cases::puzzles(settings.rules).filter(|_| settings.uses_edge_cases);
        Coverage {
            samples: samples::TEXTS.len(),
            edge_cases: edge_cases.count(),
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
