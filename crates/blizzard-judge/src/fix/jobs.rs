//! Asks the host for the search's own jobs, and passes on those of the checks that it makes.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use crate::{
    check::{Check, CompileError, Outcome, Progress, Report, Stage, Task, queue::Queue},
    run::{Run, Verdict},
};

/// A check numbers its programs from 0, and stays far below this.
const PROGRAMS_OF_A_CHECK: usize = 10_000;

pub struct Jobs {
    queue: Rc<RefCell<Queue>>,
    programs: Cell<usize>,
    effort: Cell<f64>,
}

impl Jobs {
    pub fn new(queue: Rc<RefCell<Queue>>) -> Jobs {
        Jobs { queue, programs: Cell::new(0), effort: Cell::new(0.0) }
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

    /// Takes a check to its end, or until its report `is_enough`.
    pub async fn check(&self, mut check: Check, is_enough: fn(&Report) -> bool) -> Report {
        let first_program = self.new_programs();
        // Our id, the check's, and what stands in if the host cannot do the job.
        let mut out: Vec<(usize, usize, Outcome)> = Vec::new();
        while !check.report().is_over && !is_enough(&check.report()) {
            // A check drops all its jobs at once.
            if out.iter().any(|job| !check.wants(job.1)) {
                self.drop_all();
                out.clear();
            }
            while let Some(job) = check.next_job() {
                let failure = failure_of(&job.task);
                out.push((self.ask(first_program + job.program, job.task), job.id, failure));
            }
            let Progress { done, total, .. } = check.progress();
            self.show(Stage::Confirming, done, total);
            let take = |at: usize| Some((at, self.queue.borrow_mut().outcome_of(out[at].0)?));
            let first_back = || (0..out.len()).find_map(take);
            let (at, outcome) = poll_fn(|_| first_back().map_or(Poll::Pending, Poll::Ready)).await;
            let (_, id, failure) = out.remove(at);
            let is_done = match &outcome {
                Outcome::Rejected(error) => !error.is_unsupported,
                other => !matches!(other, Outcome::Unavailable | Outcome::Unsupported(_)),
            };
            check.finish(id, if is_done { outcome } else { failure });
        }
        self.drop_all();
        check.into_report()
    }
}

/// A change that the host cannot run has not passed.
fn failure_of(task: &Task) -> Outcome {
    match task {
        Task::Compile { .. } => Outcome::Rejected(CompileError::default()),
        Task::Run { .. } => Outcome::Ran(Run { stopped: Some(Verdict::Crash), ..Run::default() }),
        Task::Explain { .. } | Task::Trace { .. } => Outcome::Unavailable,
    }
}
