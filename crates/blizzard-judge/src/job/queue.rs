//! The jobs that are asked for and the outcomes that have come back.

use std::collections::{BTreeMap, VecDeque};

use super::{Job, Outcome, Progress, Task};

/// Shared between the course of a check and its host.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Job>,
    returned: BTreeMap<usize, Outcome>,
    next_id: usize,
    /// Jobs with lower ids are no longer wanted.
    pub first_wanted: usize,
    pub progress: Progress,
    /// What the host lacks for a run that the check cannot do without.
    pub unsupported: Option<String>,
}

impl Queue {
    /// Gives the job's id.
    pub fn ask(&mut self, program: usize, task: Task) -> usize {
        self.waiting.push_back(Job { id: self.next_id, program, task });
        self.next_id += 1;
        self.next_id - 1
    }

    /// Puts the job that was asked for last before those that were made ahead.
    pub fn put_last_first(&mut self) {
        self.waiting.rotate_right(1);
    }

    pub fn hand_out(&mut self) -> Option<Job> {
        self.waiting.pop_front()
    }

    pub fn take_back(&mut self, id: usize, outcome: Outcome) {
        if id >= self.first_wanted {
            self.returned.insert(id, outcome);
        }
    }

    pub fn outcome_of(&mut self, id: usize) -> Option<Outcome> {
        self.returned.remove(&id)
    }

    /// Drops the jobs made ahead, so that no result depends on how many ran at once.
    pub fn drop_all(&mut self) {
        self.waiting.clear();
        self.returned.clear();
        self.first_wanted = self.next_id;
    }
}
