//! Asks the host for jobs, and waits for their outcomes.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, VecDeque},
    future::poll_fn,
    task::Poll,
};

use super::{Job, Outcome, Progress, Stage, Task};
use crate::run::Run;

/// A check numbers its programs from 0, and stays far below this.
const PROGRAMS_OF_A_CHECK: usize = 10_000;

/// Shared between the code of a `Course` and its host.
#[derive(Default)]
pub struct Jobs {
    waiting: RefCell<VecDeque<Job>>,
    returned: RefCell<BTreeMap<usize, Outcome>>,
    next_id: Cell<usize>,
    /// Jobs with lower ids are no longer wanted.
    first_wanted: Cell<usize>,
    last_programs: Cell<usize>,
    effort: Cell<f64>,
    pub progress: Cell<Progress>,
    /// What the host lacks for a run that the check cannot do without.
    pub unsupported: RefCell<Option<String>>,
}

impl Jobs {
    /// Gives the job's id.
    pub fn ask(&self, program: usize, task: Task) -> usize {
        let id = self.next_id.replace(self.next_id.get() + 1);
        self.waiting.borrow_mut().push_back(Job { id, program, task });
        id
    }

    /// Puts the job that was asked for last before those that were made ahead.
    pub fn put_last_first(&self) {
        self.waiting.borrow_mut().rotate_right(1);
    }

    /// The first of these jobs to come back, by its index.
    pub async fn first_outcome(&self, ids: &[usize]) -> (usize, Outcome) {
        let take = |at: usize| Some((at, self.returned.borrow_mut().remove(&ids[at])?));
        poll_fn(|_| (0..ids.len()).find_map(take).map_or(Poll::Pending, Poll::Ready)).await
    }

    pub async fn outcome_of(&self, id: usize) -> Outcome {
        self.first_outcome(&[id]).await.1
    }

    pub async fn perform(&self, program: usize, task: Task) -> Outcome {
        self.outcome_of(self.ask(program, task)).await
    }

    /// A run that the host could not make has printed nothing.
    pub async fn run_of(&self, id: usize) -> Run {
        if let Outcome::Ran(run) = self.outcome_of(id).await { run } else { Run::default() }
    }

    /// Drops the jobs made ahead, so that no result depends on how many ran at once.
    pub fn drop_all(&self) {
        self.waiting.borrow_mut().clear();
        self.returned.borrow_mut().clear();
        self.first_wanted.set(self.next_id.get());
    }

    /// The first of some numbers that no program has yet.
    pub fn new_programs(&self) -> usize {
        self.last_programs.update(|it| it + PROGRAMS_OF_A_CHECK);
        self.last_programs.get()
    }

    /// The work on small changes so far, where a quick candidate counts 1. A busy machine adds to it
    /// only if the clock stops a run.
    pub fn effort(&self) -> f64 {
        self.effort.get()
    }

    pub fn spend(&self, effort: f64) {
        self.effort.update(|it| it + effort);
    }

    pub fn show(&self, stage: Stage, done: usize, total: usize) {
        self.progress.set(Progress { stage, done, total });
    }

    pub(super) fn hand_out(&self) -> Option<Job> {
        self.waiting.borrow_mut().pop_front()
    }

    pub(super) fn wants(&self, id: usize) -> bool {
        id >= self.first_wanted.get()
    }

    pub(super) fn take_back(&self, id: usize, outcome: Outcome) {
        if self.wants(id) {
            self.returned.borrow_mut().insert(id, outcome);
        }
    }
}
