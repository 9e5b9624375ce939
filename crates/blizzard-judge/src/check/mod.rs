//! Checks a solution: hands out inputs, takes what the runs did, and ends with a report.
//!
//! The investigation is written as plain `async` code, which the compiler turns into the state
//! machine; no executor is involved. Runs may come back in any order without changing the result.

mod advice;
mod by_hand;
mod confirmation;
mod investigation;
mod queue;
mod record;
pub mod reduce;
mod reduction;
mod report;
mod run;
mod run_log;
mod set_up;

use std::{
    cell::RefCell,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

pub use advice::Advice;
use blizzard_core::{Rules, puzzle::Puzzle};
pub use by_hand::judge_pack;
use queue::Queue;
pub use report::{Counterexample, Coverage, Report, Slowest};
pub use run::{
    Adaptation, FLOOD_BYTES, Failure, MOST_MEMORY_MEGABYTES, MOST_OUTPUT_BYTES, Reply, Run, Verdict,
};
use run_log::RunLog;

use crate::generate::suite::USUAL_CASES;

pub const USUAL_SEED: u64 = 21611;

#[derive(Clone)]
pub struct Settings {
    pub rules: Rules,
    /// Takes the other rule set if the program gets more right under it.
    pub detects_rules: bool,
    pub seed: u64,
    /// How many generated inputs follow the samples and the pack.
    pub cases: usize,
    pub uses_pack: bool,
    /// Tried right after the samples: the last counterexample, under either rule set.
    pub first: Option<Puzzle>,
    /// What was changed in the source, for the report.
    pub source_adaptations: Vec<Adaptation>,
    pub names_input_file: bool,
}

impl Settings {
    pub fn new(rules: Rules) -> Settings {
        Settings {
            rules,
            detects_rules: false,
            seed: USUAL_SEED,
            cases: USUAL_CASES,
            uses_pack: true,
            first: None,
            source_adaptations: Vec::new(),
            names_input_file: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    #[default]
    Testing,
    Diagnosing,
    Reducing,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    /// The most runs that this stage can take.
    pub total: usize,
}

/// How the program wants its input, as the samples showed.
#[derive(Clone, Copy, Debug)]
pub struct SetUp {
    pub rules: Rules,
    pub has_case_count: bool,
}

impl SetUp {
    pub fn input(self, puzzle: &Puzzle) -> String {
        format!("{}{puzzle}", if self.has_case_count { "1\n" } else { "" })
    }
}

pub struct Job {
    pub id: usize,
    pub input: String,
    /// N, for those who set a time limit by it.
    pub size: usize,
    /// Whether the input file holds the input too. If not, that file must not exist.
    pub has_input_file: bool,
    /// In milliseconds: the run may be stopped this early. No time-out is reported on that alone.
    pub short_limit: Option<f64>,
}

pub struct Check {
    queue: Rc<RefCell<Queue>>,
    investigation: Pin<Box<dyn Future<Output = Report>>>,
    report: Option<Report>,
}

impl Check {
    pub fn new(settings: Settings) -> Check {
        let queue = Rc::<RefCell<Queue>>::default();
        let log = RunLog::new(queue.clone(), settings.names_input_file);
        let investigation = Box::pin(investigation::investigate(log, settings));
        let mut check = Check { queue, investigation, report: None };
        check.resume();
        check
    }

    /// `None` when the check is over, or when it must wait for runs that are out.
    pub fn next_job(&mut self) -> Option<Job> {
        self.queue.borrow_mut().hand_out()
    }

    pub fn submit(&mut self, id: usize, run: Run) {
        self.queue.borrow_mut().take_back(id, run);
        self.resume();
    }

    /// Ends the present stage with what is known. Testing is never cut short.
    pub fn hurry(&mut self) {
        self.queue.borrow_mut().is_hurried = true;
    }

    pub fn progress(&self) -> Progress {
        self.queue.borrow().progress
    }

    /// Known once the samples have been run.
    pub fn set_up(&self) -> Option<SetUp> {
        self.queue.borrow().set_up
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    fn resume(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if self.report.is_none()
            && let Poll::Ready(report) = self.investigation.as_mut().poll(context)
        {
            self.report = Some(report);
        }
    }
}
