//! The whole course of a check: it hands out jobs, takes their outcomes, and builds a report.
//!
//! The course is written as plain `async` code, which the compiler turns into the state machine; no
//! executor is involved. Jobs may come back in any order without changing the result.

mod advice;
pub mod baseline;
mod by_hand;
mod clues;
mod confirmation;
mod course;
pub mod description;
mod investigation;
mod limits;
mod record;
mod reduction;
mod report;
mod runner;
mod set_up;
mod several_cases;
mod situating;
mod slip;
mod step_judging;
mod step_mistakes;
mod timing;
mod tracing;
mod unset;
pub mod verdict_link;
mod wrong_step;

use std::{
    cell::{Ref, RefCell},
    pin::Pin,
    rc::Rc,
    task::{Context, Waker},
};

pub use advice::Advice;
use blizzard_core::{Rules, puzzle::Puzzle};
pub use by_hand::judge_typed_answers;
pub use clues::Clues;
pub use report::{Counterexample, Coverage, Report, Slowest};
use runner::Runner;
pub use step_judging::Steps;
pub use tracing::Untraced;
pub use wrong_step::WrongStep;

pub use crate::job::{
    Compilation, CompileError, Job, Outcome, Progress, Remark, RunRequest, Stage, Task,
};
use crate::{
    job::queue::Queue, source::Source, steps::verdict::StepState,
    testing::generate::suite::USUAL_CASES,
};

pub const USUAL_SEED: u64 = 21611;

#[derive(Clone, Debug)]
pub struct Settings {
    pub rules: Rules,
    /// Takes the other rule set if the program gets more right under it.
    pub detects_rules: bool,
    pub seed: u64,
    /// How many generated inputs follow the samples and the edge cases.
    pub cases: usize,
    pub uses_edge_cases: bool,
    /// Tried right after the samples: the last counterexample, under either rule set.
    pub first: Option<Puzzle>,
    /// In place of a search, one run on this input.
    pub only: Option<Puzzle>,
    /// In milliseconds, if the user has set one.
    pub time_limit: Option<f64>,
    /// Whether the host can trace the source's language.
    pub can_trace: bool,
    /// Whether small changes may be tried, to find the line at fault.
    pub seeks_slip: bool,
    /// Those of the check before an edit, so that the report can say what has changed.
    pub earlier_steps: Vec<StepState>,
}

impl Settings {
    pub fn new(rules: Rules) -> Settings {
        Settings {
            rules,
            detects_rules: false,
            seed: USUAL_SEED,
            cases: USUAL_CASES,
            uses_edge_cases: true,
            first: None,
            only: None,
            time_limit: None,
            can_trace: false,
            seeks_slip: true,
            earlier_steps: Vec::new(),
        }
    }
}

/// Makes the small inputs that a check would otherwise wait for.
pub fn warm_up() {
    let settings = &Settings::new(Rules::Boj);
    investigation::pool(settings);
    investigation::generated(settings).find(|it| it.size > limits::LARGEST_TINY);
}

pub struct Check {
    queue: Rc<RefCell<Queue>>,
    report: Rc<RefCell<Report>>,
    course: Pin<Box<dyn Future<Output = ()>>>,
}

impl Check {
    /// Without a source, the host has a program that is ready to run.
    pub fn new(source: Option<Source>, settings: Settings) -> Check {
        let queue = Rc::<RefCell<Queue>>::default();
        let report = Rc::new(RefCell::new(Report::new(source, settings)));
        let course = Box::pin(course::follow(Runner::new(queue.clone(), report.clone())));
        let mut check = Check { queue, report, course };
        check.resume();
        check
    }

    /// `None` when the check is over, or when it must wait for jobs that are out.
    pub fn next_job(&mut self) -> Option<Job> {
        self.queue.borrow_mut().hand_out()
    }

    pub fn finish(&mut self, id: usize, outcome: Outcome) {
        self.queue.borrow_mut().take_back(id, outcome);
        self.resume();
    }

    /// A job that is out may be ended once this is false.
    pub fn wants(&self, id: usize) -> bool {
        id >= self.queue.borrow().first_wanted && !self.report().is_over
    }

    /// Ends the check with what it has found so far.
    pub fn stop(&mut self) {
        self.queue.borrow_mut().drop_all();
        self.report.borrow_mut().cut_short();
    }

    /// What the host lacks, if the check cannot go on for that reason.
    pub fn unsupported(&self) -> Option<String> {
        self.queue.borrow().unsupported.clone()
    }

    pub fn progress(&self) -> Progress {
        self.queue.borrow().progress
    }

    pub fn is_over(&self) -> bool {
        self.report().is_over
    }

    /// It grows as the check goes on.
    pub fn report(&self) -> Ref<'_, Report> {
        self.report.borrow()
    }

    pub fn into_report(self) -> Report {
        drop(self.course);
        Rc::into_inner(self.report).expect("only the course shares it").into_inner()
    }

    fn resume(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if !self.report().is_over && self.course.as_mut().poll(context).is_ready() {
            self.report.borrow_mut().is_over = true;
        }
    }
}
