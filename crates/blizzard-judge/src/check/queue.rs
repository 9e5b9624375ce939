//! The runs that are asked for and those that have come back.

use std::collections::{BTreeMap, VecDeque};

use super::{Job, Progress, Run, SetUp};

/// Shared between the investigation and whoever makes the runs.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Job>,
    returned: BTreeMap<usize, Run>,
    next_id: usize,
    /// Runs with lower ids are no longer wanted.
    first_wanted: usize,
    pub progress: Progress,
    pub set_up: Option<SetUp>,
    pub is_hurried: bool,
}

impl Queue {
    /// Gives the job its id.
    pub fn ask(&mut self, job: impl FnOnce(usize) -> Job) -> usize {
        self.waiting.push_back(job(self.next_id));
        self.next_id += 1;
        self.next_id - 1
    }

    pub fn hand_out(&mut self) -> Option<Job> {
        self.waiting.pop_front()
    }

    pub fn take_back(&mut self, id: usize, run: Run) {
        if id >= self.first_wanted {
            self.returned.insert(id, run);
        }
    }

    pub fn result_of(&mut self, id: usize) -> Option<Run> {
        self.returned.remove(&id)
    }

    /// Drops the runs made ahead, so that no result depends on how many ran at once.
    pub fn drop_all(&mut self) {
        self.waiting.clear();
        self.returned.clear();
        self.first_wanted = self.next_id;
    }
}
