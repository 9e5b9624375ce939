//! Has the host run the solution, within limits and a budget, and records the results.

use std::{
    cell::{RefCell, RefMut},
    collections::VecDeque,
    future::pending,
    rc::Rc,
};

use blizzard_core::{Rules, puzzle::Puzzle};

use super::{
    Counterexample, Report, Settings,
    limits::{self, LARGEST_TINY, Patience},
    record::Record,
    unset::Unfilled,
};
use crate::{
    adaptation::Adaptation,
    job::{Jobs, Outcome, Progress, RunRequest, Stage, Task},
    run::{Failure, Run, Verdict},
    source::Language,
};

/// Inputs are made this far ahead of the one awaited, so that parallel runs always have work.
const LOOKAHEAD: usize = 32;

pub struct Runner {
    pub jobs: Rc<Jobs>,
    report: Rc<RefCell<Report>>,
    pub settings: Settings,
    /// The program that is being checked, as its jobs name it.
    pub program: usize,
    pub language: Option<Language>,
    /// If the program runs with leftover values in variables that it may not set.
    pub unfilled: Option<Unfilled>,
    pub gives_input_file: bool,
    pub gives_case_count: bool,
    pub record: Record,
    /// For tiny boards.
    pub patience: Patience,
    /// What the stopped runs of this stage have cost.
    waited: usize,
    has_timed_out: bool,
}

impl Runner {
    pub fn new(jobs: Rc<Jobs>, report: Rc<RefCell<Report>>) -> Runner {
        let settings = report.borrow().settings.clone();
        Runner {
            jobs,
            report,
            settings,
            program: 0,
            language: None,
            unfilled: None,
            gives_input_file: false,
            gives_case_count: false,
            record: Record::default(),
            patience: Patience::Full,
            waited: 0,
            has_timed_out: false,
        }
    }

    /// Forgets every run, to judge by `rules` whatever the answers suggest. The rest is as compiling left it.
    pub fn start_over(&mut self, rules: Rules, program: usize, adaptations: &[Adaptation]) {
        self.program = program;
        self.settings = Settings { rules, detects_rules: false, ..self.settings.clone() };
        (self.record, self.gives_case_count) = Default::default();
        self.report().forget_runs(adaptations);
    }

    pub fn report(&self) -> RefMut<'_, Report> {
        self.report.borrow_mut()
    }

    pub fn begin(&mut self, stage: Stage, total: usize) {
        self.jobs.show(stage, 0, total);
        self.waited = 0;
        self.patience = if self.has_budget() { Patience::Short } else { Patience::Full };
    }

    pub fn extend_budget(&mut self, inputs: &[Puzzle]) {
        let cost: usize = inputs.iter().map(limits::cost).sum();
        self.jobs.progress.update(|it| Progress { total: it.total + cost, ..it });
    }

    /// Testing is never cut short.
    fn has_budget(&self) -> bool {
        matches!(self.jobs.progress.get().stage, Stage::Diagnosing | Stage::Reducing)
    }

    pub fn is_out_of_budget(&self) -> bool {
        let Progress { done, total, .. } = self.jobs.progress.get();
        self.has_budget() && (self.waited >= limits::MOST_WAITING || done >= total)
    }

    /// Runs the inputs in order up to the first with a failure that `stops`, and gives its index.
    pub async fn run(
        &mut self,
        mut inputs: impl Iterator<Item = Puzzle>,
        stops: impl Fn(Failure) -> bool,
    ) -> Option<usize> {
        let mut out = VecDeque::new();
        let mut index = 0;
        let stopped_at = loop {
            for puzzle in inputs.by_ref().take(LOOKAHEAD - out.len()) {
                let patience =
                    if puzzle.size <= LARGEST_TINY { self.patience } else { Patience::Full };
                let request = self.request(&puzzle, patience);
                out.push_back((self.ask_run(request.clone()), request, puzzle, patience));
            }
            let next = out.pop_front().filter(|_| !self.is_out_of_budget());
            let Some((id, request, puzzle, patience)) = next else { break None };
            let outcome = self.jobs.outcome_of(id).await;
            // A failure is known by now, and stands without this input.
            if self.has_budget() && matches!(outcome, Outcome::Unsupported(_)) {
                self.waited += limits::WAIT_AT_FULL_LIMIT;
                index += 1;
                continue;
            }
            let mut run = self.run_in(outcome).await;
            if patience == Patience::Full {
                run = self.believed(run, &request).await;
            }
            let found = Counterexample::new(puzzle, request, run, patience);
            self.waited += found.waiting();
            let cost = if self.has_budget() { limits::cost(&found.puzzle) } else { 1 };
            self.jobs.progress.update(|it| Progress { done: it.done + cost, ..it });
            let failure = self.record.add(found);
            self.publish();
            if failure.is_some_and(&stops) {
                break Some(index);
            }
            index += 1;
        };
        self.jobs.drop_all();
        stopped_at
    }

    /// At a limit of our own, the clock's first time-out may be the device's doing. So that input
    /// gets twice the time.
    async fn believed(&mut self, run: Run, request: &RunRequest) -> Run {
        let is_by_clock =
            run.stopped == Some(Verdict::Timeout) && !run.has_used(request.most_turns);
        if !is_by_clock || self.has_timed_out || self.settings.time_limit.is_some() {
            return run;
        }
        let id = self.ask_run(RunRequest { limit: 2.0 * request.limit, ..request.clone() });
        self.jobs.put_last_first();
        let again = self.run_of(id).await;
        self.has_timed_out = again.stopped == Some(Verdict::Timeout);
        again
    }

    /// Keeps the report up with the runs, for a user who stops the check.
    pub fn publish(&self) {
        let mut report = self.report();
        if report.has_case_count.is_some() {
            report.runs = self.record.observations.len();
            report.counterexamples = self.record.believed_failures();
        }
    }

    pub fn request(&self, puzzle: &Puzzle, patience: Patience) -> RunRequest {
        RunRequest {
            input: format!("{}{puzzle}", if self.gives_case_count { "1\n" } else { "" }),
            has_input_file: self.gives_input_file,
            limit: limits::time(puzzle, patience, self.settings.time_limit, &self.record),
            most_turns: limits::turns(puzzle, patience, self.language, &self.record),
            ..RunRequest::default()
        }
    }

    /// One run, whatever the budget. It is not recorded.
    pub async fn run_aside(&mut self, puzzle: &Puzzle, patience: Patience) -> Run {
        self.run_request(self.request(puzzle, patience), patience).await
    }

    pub async fn run_request(&mut self, request: RunRequest, patience: Patience) -> Run {
        let run = self.run_of(self.ask_run(request.clone())).await;
        if patience == Patience::Full { self.believed(run, &request).await } else { run }
    }

    pub fn ask_run(&self, request: RunRequest) -> usize {
        self.jobs.ask(self.program, Task::Run { request })
    }

    pub async fn run_of(&self, id: usize) -> Run {
        self.run_in(self.jobs.outcome_of(id).await).await
    }

    async fn run_in(&self, outcome: Outcome) -> Run {
        match outcome {
            Outcome::Ran(run) => run,
            Outcome::Unsupported(feature) => self.give_up(feature).await,
            other => panic!("the host answered a run with {other:?}"),
        }
    }

    /// The check goes no further, since the host lacks this `feature`.
    pub async fn give_up<Never>(&self, feature: String) -> Never {
        self.jobs.drop_all();
        self.jobs.unsupported.replace(Some(feature));
        pending().await
    }
}
