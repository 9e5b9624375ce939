//! The search for a small change after which a wrong program passes. `course.rs` and `round.rs` have the method.
//!
//! It hands out the same jobs as a check, so a host needs nothing new and decides nothing.

mod confirmation;
mod course;
mod difference;
mod offer;
mod round;

pub use difference::{Hunk, unified_diff};
pub use offer::{Extent, Offer};

use crate::{
    check::{Clues, Settings},
    job::{Course, Findings},
};

/// Unlike a check, it takes `Outcome::Unavailable` for any job. If it is stopped, it offers nothing.
pub type Search = Course<Option<Offer>>;

impl Findings for Option<Offer> {}

impl Search {
    /// A change must pass a check with these `settings`, under the rules that the clues name.
    pub fn new(clues: Clues, settings: Settings) -> Search {
        Course::start(None, async |jobs, offer| {
            offer.replace(Some(course::follow(&jobs, clues, settings).await));
        })
    }
}
