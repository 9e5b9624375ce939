//! What a host drives: a check, or the search for a fix.
//!
//! Each is written as plain `async` code, which the compiler turns into the state machine; no
//! executor is involved. Jobs may come back in any order without changing the result.

use std::{
    cell::{Ref, RefCell},
    pin::Pin,
    rc::Rc,
    task::{Context, Waker},
};

use super::{Job, Jobs, Outcome, Progress};

/// What a course fills in as it goes.
pub trait Findings {
    /// The host has stopped the course before its end.
    fn cut_short(&mut self) {}
}

pub struct Course<Found> {
    jobs: Rc<Jobs>,
    found: Rc<RefCell<Found>>,
    /// Gone once the course is over.
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl<Found: Findings> Course<Found> {
    pub(crate) fn start<Work: Future<Output = ()> + 'static>(
        found: Found,
        work: impl FnOnce(Rc<Jobs>, Rc<RefCell<Found>>) -> Work,
    ) -> Self {
        let jobs = Rc::<Jobs>::default();
        let found = Rc::new(RefCell::new(found));
        let work = Box::pin(work(jobs.clone(), found.clone()));
        let mut course = Course { jobs, found, work: Some(work) };
        course.resume();
        course
    }

    /// `None` when the course is over, or when it must wait for jobs that are out.
    pub fn next_job(&mut self) -> Option<Job> {
        self.jobs.hand_out()
    }

    pub fn finish(&mut self, id: usize, outcome: Outcome) {
        self.jobs.take_back(id, outcome);
        self.resume();
    }

    /// A job that is out may be ended once this is false.
    pub fn wants(&self, id: usize) -> bool {
        self.jobs.wants(id)
    }

    /// Ends the course with what it has found so far.
    pub fn stop(&mut self) {
        if !self.is_over() {
            self.end();
            self.found.borrow_mut().cut_short();
        }
    }

    /// What the host lacks, if the course cannot go on for that reason.
    pub fn unsupported(&self) -> Option<String> {
        self.jobs.unsupported.borrow().clone()
    }

    pub fn progress(&self) -> Progress {
        self.jobs.progress.get()
    }

    pub fn is_over(&self) -> bool {
        self.work.is_none()
    }

    pub fn found(&self) -> Ref<'_, Found> {
        self.found.borrow()
    }

    pub fn into_found(self) -> Found {
        drop(self.work);
        Rc::into_inner(self.found).expect("only the work shares it").into_inner()
    }

    fn resume(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if self.work.as_mut().is_some_and(|it| it.as_mut().poll(context).is_ready()) {
            self.end();
        }
    }

    fn end(&mut self) {
        self.jobs.drop_all();
        self.work = None;
    }
}
