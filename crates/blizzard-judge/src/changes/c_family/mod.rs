//! The tool that lists changes to a C, C++, Java or JavaScript program, and tries them.

mod expressions;
mod place;
mod statements;
mod syntax;
#[cfg(test)]
mod tests;
mod variables;
mod variants;

use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    slice,
};

use place::Place;
use syntax::{Form, Syntax};
use variants::{DOUBLED, FEWEST_TURNS, HANG, Slots, TURNS, VALUES, VARIANT};

use super::{
    cases::{Case, Ending, Trial},
    change::{Change, changed},
    tool::{Group, MOST_HANGS, Screening, Survey, is_flawless},
};
use crate::{
    job::{Jobs, Outcome, RunRequest, Task},
    run::{Reply, Run, Verdict},
    source::{self, Language},
};

pub const WAVE: usize = 40;
/// Most fixes are among the first few, and a compile takes the longer the more it holds.
const CANDIDATES_OF_FIRST_COMPILE: usize = 2 * WAVE;
const CANDIDATES_OF_A_COMPILE: usize = 8 * WAVE;
/// A compiler reports some errors only once the others are gone.
const MOST_TRIES_TO_COMPILE: usize = 4;
/// In milliseconds. Turns limit every run, so the clock is for slow turns, as of a loop that doubles a list.
const SHORTEST_LIMIT: f64 = 1000.0;
const LONGEST_LIMIT: f64 = 10_000.0;
const LIMIT_FOR_A_TURN: f64 = 1e-3;
/// What a run costs if the clock stops it.
const EFFORT_OF_A_TIME_OUT: f64 = 400.0;

/// What a language's jobs take in the page, in units of `Jobs::effort`.
struct Costs {
    compile: f64,
    start: f64,
    turn: f64,
}

impl Costs {
    fn of(language: Language) -> Costs {
        match language {
            // The page guards each of its turns, and tidies up after each run.
            Language::JavaScript => Costs { compile: 130.0, start: 0.8, turn: 2e-4 },
            Language::Java => Costs { compile: 180.0, start: 0.75, turn: 2e-5 },
            _ => Costs { compile: 650.0, start: 0.4, turn: 2e-5 },
        }
    }
}

/// A candidate within a compiled program.
#[derive(Clone, Copy)]
struct Variant {
    program: usize,
    number: usize,
    has_input_file: bool,
}

pub struct Tool<'a> {
    jobs: &'a Jobs,
    pub language: Language,
    /// By their whole text. `None` for those that do not compile.
    variants: RefCell<HashMap<String, Option<Variant>>>,
}

fn text_of(source: &str, change: &Change) -> String {
    changed(source, slice::from_ref(change))
}

pub fn propose(source: &str, language: Language) -> Vec<Change> {
    let syntax = &Syntax::new(source, language);
    let variables = &variables::declared(syntax);
    let slots = Slots::of(syntax);
    let places = (0..syntax.statements.len()).map(|index| Place { syntax, variables, index });
    let places = places.filter(|it| {
        matches!(it.form(), Form::If | Form::Loop | Form::Declaration | Form::Simple)
            && !["import", "export"].contains(&syntax.first_word(it.index))
            // No change to `cin.tie(0)` compiles, and each error costs a compile.
            && !it.tokens().any(|at| (syntax.before(at), syntax.word(at)) == (".", "tie"))
    });
    let all = places.flat_map(|it| [expressions::changes(it), statements::changes(it)].concat());
    let differs = |change: &Change| change.edits.iter().any(|it| source[it.from..it.to] != it.text);
    let mut seen = HashSet::new();
    all.filter(|it| differs(it) && slots.can_hold(it) && seen.insert(it.edits.clone())).collect()
}

impl<'a> Tool<'a> {
    pub fn new(jobs: &'a Jobs, language: Language) -> Tool<'a> {
        Tool { jobs, language, variants: RefCell::default() }
    }

    /// Lets the likeliest candidates share the compile that the source itself needs.
    pub async fn prepare(&self, source: &str, candidates: &[Change]) {
        let first = &candidates[..candidates.len().min(CANDIDATES_OF_FIRST_COMPILE)];
        self.compile(source, first).await;
    }

    pub async fn survey(&self, source: &str, cases: &[Case]) -> Option<Survey> {
        if !self.variants.borrow().contains_key(source) {
            self.compile(source, &[]).await;
        }
        let variant = (*self.variants.borrow().get(source)?)?;
        let (mut trials, mut values) = (Vec::<Trial>::new(), HashSet::new());
        for case in cases {
            let (trial, run) = self.run(variant, case).await;
            values.extend(VALUES.into_iter().filter(|it| run.stderr.contains(it)));
            trials.push(trial);
            if trials.iter().filter(|it| it.ending == Ending::Hang).count() > MOST_HANGS {
                break;
            }
        }
        Some(Survey { trials, has_fixed_condition: values.len() == 1 })
    }

    /// The candidates after the wave share its compile.
    pub async fn screen(
        &self,
        source: &str,
        candidates: &[Change],
        groups: &[Group],
        most_effort: f64,
    ) -> Vec<Screening> {
        let variant_of = |change| self.variants.borrow().get(&text_of(source, change)).copied();
        let mut results = Vec::new();
        for (index, change) in candidates.iter().enumerate().take(WAVE) {
            let can_compile = self.jobs.effort() + Costs::of(self.language).compile < most_effort;
            if variant_of(change).is_none() && can_compile {
                let rest = &candidates[index..];
                self.compile(source, &rest[..rest.len().min(CANDIDATES_OF_A_COMPILE)]).await;
            }
            results.push(self.failures(variant_of(change).flatten(), groups).await);
            if results.last().is_some_and(is_flawless) || self.jobs.effort() >= most_effort {
                break;
            }
        }
        results
    }

    async fn failures(&self, variant: Option<Variant>, groups: &[Group]) -> Screening {
        let mut all = Vec::new();
        for group in groups {
            let mut failures = 0;
            for case in &group.cases {
                let (trial, _) = self.run(variant?, case).await;
                failures += usize::from(trial.has_failed());
                if failures > group.most_failures || (trial.ending == Ending::Hang && case.must_end)
                {
                    return None;
                }
            }
            all.push(failures);
        }
        Some(all)
    }

    /// Makes the source, and each candidate that the compiler takes, known in `variants`.
    async fn compile(&self, source: &str, candidates: &[Change]) {
        let syntax = Syntax::new(source, self.language);
        let slots = Slots::of(&syntax);
        let mut in_order = Vec::from_iter(candidates);
        in_order.sort_by_key(|it| it.edits[0].from);
        let mut kept: Vec<(usize, &Change)> = (1..).zip(in_order).collect();
        let texts = candidates.iter().map(|it| text_of(source, it));
        self.variants.borrow_mut().extend(texts.map(|it| (it, None)));
        for _ in 0..MOST_TRIES_TO_COMPILE {
            let adapted = source::adapt(&slots.program(&kept), self.language);
            let program = self.jobs.new_programs();
            let task = Task::Compile { source: adapted.text.clone(), language: self.language };
            self.jobs.spend(Costs::of(self.language).compile);
            let error = match self.jobs.perform(program, task).await {
                Outcome::Compiled(_) => {
                    let variant = |number| {
                        Some(Variant { program, number, has_input_file: adapted.names_input_file })
                    };
                    let mut variants = self.variants.borrow_mut();
                    variants.insert(source.to_owned(), variant(0));
                    return variants
                        .extend(kept.iter().map(|it| (text_of(source, it.1), variant(it.0))));
                }
                Outcome::Rejected(error) => error,
                _ => return,
            };
            let lines: Vec<usize> = error.line.into_iter().chain(error.other_lines).collect();
            let refused = variants::numbers_at(&adapted.text, &lines);
            let count = kept.len();
            kept.retain(|it| !refused.contains(&it.0));
            if kept.len() == count {
                // The error lies elsewhere, as when a new `break` lets a method end without its `return`.
                kept.retain(|it| {
                    it.1.edits.iter().all(|it| !it.text.ends_with('\n') && !it.text.is_empty())
                });
            }
            if kept.len() == count {
                return;
            }
        }
    }

    async fn run(&self, variant: Variant, case: &Case) -> (Trial, Run) {
        let Variant { program, number, has_input_file } = variant;
        let environment = [(VARIANT, number), (TURNS, case.most_turns)];
        let request = RunRequest {
            input: case.text.clone(),
            has_input_file,
            limit: LONGEST_LIMIT.min(SHORTEST_LIMIT + LIMIT_FOR_A_TURN * case.most_turns as f64),
            environment: environment
                .map(|(name, value)| (name.to_owned(), value.to_string()))
                .into(),
            ..RunRequest::default()
        };
        let run = self.jobs.run_of(self.jobs.ask(program, Task::Run { request })).await;
        let trial = trial(&run, case);
        let Costs { start, turn, .. } = Costs::of(self.language);
        let waiting =
            if run.stopped == Some(Verdict::Timeout) { EFFORT_OF_A_TIME_OUT } else { 0.0 };
        self.jobs.spend(start + turn * trial.turns as f64 + waiting);
        (trial, run)
    }
}

fn trial(run: &Run, case: &Case) -> Trial {
    let ending = match run.reply().0 {
        Reply::Number(number) if case.accepts(number) => Ending::Right,
        Reply::Number(_) | Reply::NoNumber => Ending::Wrong,
        Reply::Stopped(Verdict::Crash) if !run.stderr.contains(HANG) => Ending::Crash,
        _ => Ending::Hang,
    };
    let doublings = run.stderr.matches(DOUBLED).count().min(22);
    Trial { ending, turns: FEWEST_TURNS << doublings, line: None }
}
