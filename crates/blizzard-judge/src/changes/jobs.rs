//! Asks the host for a tool's jobs, and counts what they cost.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use crate::{
    job::{Outcome, Progress, Stage, Task, queue::Queue},
    run::Run,
};

/// A check numbers its programs from 0, and stays far below this.
const PROGRAMS_OF_A_CHECK: usize = 10_000;

pub struct Jobs {
    queue: Rc<RefCell<Queue>>,
    programs: Cell<usize>,
    effort: Cell<f64>,
}

impl Jobs {
    pub fn new(queue: Rc<RefCell<Queue>>, first_program: usize) -> Jobs {
        Jobs { queue, programs: Cell::new(first_program), effort: Cell::new(0.0) }
    }

    /// The work so far, where a quick candidate counts 1. A busy machine adds to it only if the
    /// clock stops a run.
    pub fn effort(&self) -> f64 {
        self.effort.get()
    }

    pub fn spend(&self, effort: f64) {
        self.effort.set(self.effort() + effort);
    }

    /// The first of some numbers that no program has yet.
    pub fn new_programs(&self) -> usize {
        self.programs.replace(self.programs.get() + PROGRAMS_OF_A_CHECK)
    }

    pub fn ask(&self, program: usize, task: Task) -> usize {
        self.queue.borrow_mut().ask(program, task)
    }

    pub fn drop_all(&self) {
        self.queue.borrow_mut().drop_all();
    }

    pub async fn outcome_of(&self, id: usize) -> Outcome {
        let take = || self.queue.borrow_mut().outcome_of(id);
        poll_fn(|_| take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// A run that the host could not make has printed nothing.
    pub async fn run_of(&self, id: usize) -> Run {
        if let Outcome::Ran(run) = self.outcome_of(id).await { run } else { Run::default() }
    }

    pub fn show(&self, stage: Stage, done: usize, total: usize) {
        self.queue.borrow_mut().progress = Progress { stage, done, total };
    }

    /// The first of these jobs to come back, by its index.
    pub async fn first_outcome(&self, ids: &[usize]) -> (usize, Outcome) {
        let take = |at: usize| Some((at, self.queue.borrow_mut().outcome_of(ids[at])?));
        poll_fn(|_| (0..ids.len()).find_map(take).map_or(Poll::Pending, Poll::Ready)).await
    }
}
