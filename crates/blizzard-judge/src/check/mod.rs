//! The whole course of a check: it hands out jobs, takes their outcomes, and builds a report.

mod advice;
pub mod baseline;
mod by_hand;
mod clues;
mod confirmation;
mod course;
pub mod description;
mod hidden_steps;
pub(crate) mod inner_check;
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

pub use advice::Advice;
use blizzard_core::{Rules, puzzle::Puzzle};
pub use by_hand::judge_typed_answers;
pub use clues::Clues;
pub use report::{Counterexample, Coverage, Report, Slowest};
use runner::Runner;
pub use step_judging::Steps;
pub use tracing::Untraced;
pub use wrong_step::WrongStep;

use crate::{
    job::Course, source::Source, steps::verdict::StepState, testing::generate::suite::USUAL_CASES,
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

/// Makes the inputs that a check would otherwise wait for.
pub fn warm_up() {
    let settings = &Settings::new(Rules::Boj);
    investigation::pool(settings);
    investigation::generated(settings).for_each(drop);
}

/// Its report grows as it goes.
pub type Check = Course<Report>;

impl Check {
    /// Without a source, the host has a program that is ready to run.
    pub fn new(source: Option<Source>, settings: Settings) -> Check {
        Course::start(Report::new(source, settings), async |jobs, report| {
            course::follow(Runner::new(jobs, report.clone())).await;
            report.borrow_mut().is_over = true;
        })
    }
}
