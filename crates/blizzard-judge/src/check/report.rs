//! What a check has found. `description` puts it into words.

use blizzard_core::{Rules, constraints::MOST_CASTS, puzzle::Puzzle};

use super::{
    Settings, Steps, Untraced, WrongStep,
    baseline::Speed,
    hidden_steps::HiddenStep,
    limits::{self, Patience},
    record::Record,
};
use crate::{
    adaptation::Adaptation,
    diagnosis::{Diagnosis, situation::Situation},
    finding::{CASES_NOT_RESET, Finding, UNSTABLE, WANTS_CASE_COUNT},
    job::{Compilation, CompileError, Findings, RunRequest},
    run::{Failure, Reply, Run, Verdict},
    source::{self, Source},
    step::Step,
    steps::{
        fault::{Cause, Fault},
        verdict::{Doubt, Judgement, StepState},
    },
    testing::{edge_cases, samples},
    words::Sentence,
};

pub struct Report {
    /// With the language that it compiled in, and without the damage of pasting.
    pub source: Option<Source>,
    pub was_cleaned: bool,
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
    pub compilation: Compilation,
    /// How many inputs were judged.
    pub runs: usize,
    /// For typed answers, how many inputs there are to answer.
    pub questions: Option<usize>,
    /// Whether each sample came out right. Those after a time-out are not run.
    pub samples: Vec<Option<bool>>,
    /// One for each kind of failure, in the order of `Failure`. Under `Settings::only`, that one run.
    pub counterexamples: Vec<Counterexample>,
    pub diagnosis: Diagnosis,
    /// The cause of the counterexample, if it is that.
    pub unset_read: Option<UnsetRead>,
    pub adaptations: Vec<Adaptation>,
    /// These three come when every answer was right.
    pub coverage: Option<Coverage>,
    pub slowest: Option<Slowest>,
    pub speed: Option<Speed>,
    /// For each kind of failure that has one, the situation in which its answers show it.
    pub situations: Vec<(Failure, &'static Situation)>,
    pub steps: Option<Result<Steps, Untraced>>,
}

impl Report {
    pub(super) fn new(mut source: Option<Source>, settings: Settings) -> Report {
        let mut adaptations = Vec::new();
        if let Some(source) = &mut source {
            (source.text, adaptations) = source::clean(&source.text, source.language);
        }
        let was_cleaned = !adaptations.is_empty();
        adaptations.extend(source.as_ref().and_then(Source::encoding_adaptation));
        Report {
            adaptations,
            was_cleaned,
            rules: settings.rules,
            source,
            settings,
            verdict: None,
            is_over: false,
            is_cut_short: false,
            has_case_count: None,
            compile_error: None,
            compilation: Compilation::default(),
            runs: 0,
            questions: None,
            samples: Vec::new(),
            counterexamples: Vec::new(),
            diagnosis: Diagnosis::default(),
            unset_read: None,
            coverage: None,
            slowest: None,
            speed: None,
            situations: Vec::new(),
            steps: None,
        }
    }

    pub(super) fn forget_runs(&mut self, adaptations: &[Adaptation]) {
        *self = Report {
            source: self.source.take(),
            was_cleaned: self.was_cleaned,
            compilation: self.compilation.clone(),
            adaptations: adaptations.to_vec(),
            ..Report::new(None, self.settings.clone())
        };
    }

    pub(super) fn decide(&mut self, verdict: Verdict) {
        self.verdict = Some(verdict);
    }

    pub(super) fn is_to_be_traced(&self) -> bool {
        // A trace of a run that cannot be repeated would be of another run.
        self.settings.can_trace
            && self.counterexamples.first().is_some_and(Counterexample::is_repeatable)
    }

    /// In the order of `Step::ALL`.
    pub fn judgements(&self) -> [Judgement; 6] {
        match &self.steps {
            Some(Ok(steps)) => self.with_empty_spiral(steps.judgements),
            _ if self.coverage.is_some() => [Judgement::Right(&[]); 6],
            _ => [Judgement::Unknown(Doubt::NotFollowed); 6],
        }
    }

    /// A starter reads its line along its spiral. While that is empty, a trace shows nothing of the
    /// steps, and only the source tells which are not written yet.
    fn with_empty_spiral(&self, traced: [Judgement; 6]) -> [Judgement; 6] {
        let has_failed =
            self.verdict == Some(Verdict::WrongAnswer) && self.wrong_steps().is_empty();
        let names = Step::ALL.map(<&str>::from);
        let source = self.source.as_ref().filter(|it| has_failed && it.text.contains(names[0]));
        let empty = source.map_or(Vec::new(), |it| source::empty_functions(it, &names));
        let is_missing = |index: usize| empty.contains(&names[0]) && empty.contains(&names[index]);
        std::array::from_fn(
            |index| if is_missing(index) { Judgement::Missing } else { traced[index] },
        )
    }

    pub fn wrong_steps(&self) -> &[WrongStep] {
        if let Some(Ok(steps)) = &self.steps { &steps.wrong } else { &[] }
    }

    pub(super) fn hidden_steps(&self) -> &[HiddenStep] {
        if let Some(Ok(steps)) = &self.steps { &steps.hidden } else { &[] }
    }

    pub(super) fn stepless_fault(&self) -> Option<&Fault> {
        self.steps
            .as_ref()?
            .as_ref()
            .ok()?
            .stepless_fault
            .as_ref()
            .filter(|_| !self.is_unfinished())
    }

    pub(super) fn first_fault(&self) -> Option<&Fault> {
        self.wrong_steps().first().map(|it| &it.fault).or(self.stepless_fault())
    }

    /// Some step is not written yet, and the others have no fault that was seen.
    pub fn is_unfinished(&self) -> bool {
        let is_missing = self.judgements().iter().any(|it| it.state() == StepState::Missing);
        is_missing
            && self.wrong_steps().is_empty()
            && matches!(self.verdict, Some(Verdict::WrongAnswer | Verdict::Crash))
    }

    pub(super) fn situation_for(&self, failure: Failure) -> Option<&'static Situation> {
        self.situations.iter().find(|(kind, _)| *kind == failure).map(|(_, it)| *it)
    }

    /// From its boards, or else from the answers if no other step can have made them wrong.
    pub(super) fn situation_of(&self, wrong: &WrongStep) -> Option<&'static Situation> {
        let failure = wrong.failure();
        let is_alone = self.wrong_steps().iter().filter(|it| it.failure() == failure).count() == 1;
        let is_stop = failure >= Failure::Crash;
        wrong.when.or(self.situation_for(failure).filter(|it| {
            is_alone && (is_stop || (wrong.step != Step::Score && wrong.fault.situations.has(it)))
        }))
    }

    /// The ids of the situations in which it fails.
    pub fn when(&self) -> Vec<&'static str> {
        let of_steps = self.wrong_steps().iter().filter_map(|it| self.situation_of(it));
        let of_steps = of_steps.chain(self.hidden_steps().iter().filter_map(|it| it.wrong.when));
        let is_told = |failure| {
            self.is_unfinished() || self.wrong_steps().iter().any(|it| it.failure() == failure)
        };
        let others =
            self.situations.iter().filter(|(failure, _)| !is_told(*failure)).map(|(_, it)| *it);
        let mut ids: Vec<_> = of_steps.chain(others).map(|it| it.id).collect();
        ids.dedup();
        ids
    }

    /// The marked lines of the source, the likeliest first. They are those of the first wrong step, if any.
    pub fn lines(&self) -> Vec<usize> {
        match self.first_fault() {
            Some(fault) => fault.marked().map(|(line, _)| line).collect(),
            None if self.is_unfinished() => Vec::new(),
            None => self.stated_lines().to_vec(),
        }
    }

    /// Those that a compiler or a runtime has named, as opposed to suspects.
    pub(super) fn stated_lines(&self) -> &[usize] {
        let compiled = self.compile_error.as_ref().map(|it| it.line.as_slice());
        let unset = self.unset_read.as_ref().map(|it| std::slice::from_ref(&it.line));
        compiled
            .or(unset)
            .or(self.counterexamples.first().map(|it| it.run.lines()))
            .unwrap_or_default()
    }

    /// What was seen directly, and so holds whatever the diagnosis says.
    pub fn seen_findings(&self) -> Vec<&'static Finding> {
        let is_unstable = self.counterexamples.iter().any(Counterexample::is_unstable);
        let follows_case = self.counterexamples.iter().any(|it| it.earlier_case.is_some());
        let seen = [
            (is_unstable, &UNSTABLE),
            (follows_case, &CASES_NOT_RESET),
            (self.has_case_count == Some(true), &WANTS_CASE_COUNT),
        ];
        seen.into_iter().filter_map(|(is_seen, finding)| is_seen.then_some(finding)).collect()
    }

    pub fn findings(&self) -> Vec<&'static Finding> {
        let named = self.diagnosis.findings.iter().filter(|_| !self.is_unfinished());
        named.copied().chain(self.seen_findings()).collect()
    }

    /// The named mistakes that give this very reply.
    pub fn findings_on(&self, found: &Counterexample) -> Vec<&'static Finding> {
        self.diagnosis.shown_by(&found.puzzle, found.reply())
    }
}

impl Findings for Report {
    fn cut_short(&mut self) {
        self.is_cut_short = true;
        self.is_over = true;
        self.verdict = self.verdict.or(self.counterexamples.first().map(Counterexample::verdict));
    }
}

impl WrongStep {
    pub(super) fn failure(&self) -> Failure {
        match self.fault.cause {
            Cause::Stop(_) if self.found.reply().is_limit() => Failure::Limit,
            Cause::Stop(_) => Failure::Crash,
            _ => Failure::WrongNumber,
        }
    }
}

/// A local variable whose value before it is set was seen to change a run.
#[derive(Clone, Debug)]
pub struct UnsetRead {
    pub name: String,
    /// Where it is declared.
    pub line: usize,
}

impl UnsetRead {
    pub fn explanation(&self) -> Sentence {
        let name = &self.name;
        say!(
            "`{name}` is read before it is set: this run changes with what it starts as. A local variable holds leftovers, not 0, so we ran it with some. Give it a value where it is declared.",
            "`{name}` 변수를 초기화하지 않고 읽습니다. 처음에 든 값에 따라 실행 결과가 달라집니다. 지역 변수에는 0이 아니라 쓰레기 값이 들어 있으므로 여기서도 그렇게 실행했습니다. 선언할 때 값을 넣으세요."
        )
    }
}

/// An input with its run.
#[derive(Clone, Debug)]
pub struct Counterexample {
    pub puzzle: Puzzle,
    pub expected: u64,
    /// A case that comes before the puzzle in the same input. The puzzle alone comes out right.
    pub earlier_case: Option<Puzzle>,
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
            earlier_case: None,
            run,
            is_reduced: false,
            other_replies,
            request,
            patience,
        }
    }

    pub fn input(&self) -> String {
        if self.earlier_case.is_some() {
            self.request.input.clone()
        } else {
            self.puzzle.to_string()
        }
    }

    /// One for each case of the input.
    pub fn right_answers(&self) -> impl Iterator<Item = u64> {
        self.earlier_case.iter().map(Puzzle::score).chain([self.expected])
    }

    /// The puzzle by itself gives this run, every time.
    pub(super) fn is_repeatable(&self) -> bool {
        !self.is_unstable() && self.earlier_case.is_none()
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
        match self.patience {
            _ if !self.reply().is_limit() => 0,
            Patience::Full => limits::WAIT_AT_FULL_LIMIT,
            // Filling the memory takes as long, whatever the limit on time.
            _ if self.reply() == Reply::OutOfMemory => limits::WAIT_AT_FULL_LIMIT,
            _ if self.run.has_used(self.request.most_turns) => limits::WAIT_AT_SHORT_COUNT,
            Patience::Short => limits::WAIT_AT_SHORT_LIMIT,
        }
    }
}

/// What a pass rests on.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub samples: usize,
    pub edge_cases: usize,
    pub generated: usize,
    /// Inputs with two cases, for a program that reads their number.
    pub pairs: usize,
    /// The most that any run held, if the host can tell.
    pub megabytes: Option<f64>,
    pub largest_size: usize,
    /// On a board of that size.
    pub most_casts: usize,
}

impl Coverage {
    pub(super) fn of(record: &Record, settings: &Settings, pairs: usize) -> Coverage {
        let shapes =
            record.observations.iter().map(|seen| (seen.puzzle.size, seen.puzzle.casts.len()));
        let (largest_size, most_casts) = shapes.max().unwrap_or_default();
        let edge_cases = edge_cases::puzzles(settings.rules).filter(|_| settings.uses_edge_cases);
        Coverage {
            samples: samples::TEXTS.len(),
            edge_cases: edge_cases.count(),
            generated: settings.cases,
            pairs,
            megabytes: record.megabytes,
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
