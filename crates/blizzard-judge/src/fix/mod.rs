//! The search for a small change after which a wrong program passes. `course.rs` and `round.rs` have the method.
//!
//! It hands out the same jobs as a check, so a host needs nothing new and decides nothing.

mod confirmation;
mod course;
mod difference;
mod inner_check;
mod offer;
mod round;

use std::{
    cell::RefCell,
    pin::Pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

pub use difference::{Hunk, unified_diff};
pub use offer::{Extent, Offer};

use crate::{
    changes::jobs::Jobs,
    check::{Clues, Settings},
    job::{Job, Outcome, Progress, queue::Queue},
};

pub struct Search {
    queue: Rc<RefCell<Queue>>,
    /// Gone once the search is over.
    course: Option<Pin<Box<dyn Future<Output = Offer>>>>,
    offer: Option<Offer>,
}

impl Search {
    /// A change must pass a check with these `settings`, under the rules that the clues name.
    pub fn new(clues: Clues, settings: Settings) -> Search {
        let queue = Rc::<RefCell<Queue>>::default();
        let course = Box::pin(course::follow(Jobs::new(queue.clone(), 0), clues, settings));
        let mut search = Search { queue, course: Some(course), offer: None };
        search.resume();
        search
    }

    /// `None` when the search is over, or when it must wait for jobs that are out.
    pub fn next_job(&mut self) -> Option<Job> {
        self.queue.borrow_mut().hand_out()
    }

    /// Unlike a check, it takes `Outcome::Unavailable` for any job.
    pub fn finish(&mut self, id: usize, outcome: Outcome) {
        self.queue.borrow_mut().take_back(id, outcome);
        self.resume();
    }

    /// A job that is out may be ended once this is false.
    pub fn wants(&self, id: usize) -> bool {
        id >= self.queue.borrow().first_wanted
    }

    /// A search that is stopped offers nothing.
    pub fn stop(&mut self) {
        self.queue.borrow_mut().drop_all();
        self.course = None;
    }

    pub fn progress(&self) -> Progress {
        self.queue.borrow().progress
    }

    pub fn is_over(&self) -> bool {
        self.course.is_none()
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    fn resume(&mut self) {
        let context = &mut Context::from_waker(Waker::noop());
        if let Some(Poll::Ready(offer)) = self.course.as_mut().map(|it| it.as_mut().poll(context)) {
            self.offer = Some(offer);
            self.stop();
        }
    }
}
