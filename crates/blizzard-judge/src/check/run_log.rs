//! Has the solution run on inputs, within a budget, and records the results.

use std::{cell::RefCell, collections::VecDeque, future::poll_fn, rc::Rc, task::Poll};

use blizzard_core::{Rules, puzzle::Puzzle};

use super::{Failure, Job, Progress, Run, SetUp, Stage, queue::Queue, record::Record};

/// Inputs are made this far ahead of the one awaited, so that parallel runs always have work.
const LOOKAHEAD: usize = 32;
/// Diagnosis and each reduction end when they have waited this much, in runs to the full limit.
const MOST_FULL_LIMITS: usize = 2;
const SHORT_LIMITS_A_FULL_ONE: usize = 8;
/// On a board up to this size, any program that ends at all ends at once.
pub const LARGEST_TINY: usize = 9;

pub struct RunLog {
    queue: Rc<RefCell<Queue>>,
    gives_input_file: bool,
    /// The time spent at limits in this stage, in short ones.
    waited: usize,
    /// In milliseconds, for tiny boards.
    short_limit: Option<f64>,
    pub gives_case_count: bool,
    pub record: Record,
}

impl RunLog {
    pub fn new(queue: Rc<RefCell<Queue>>, gives_input_file: bool) -> RunLog {
        RunLog {
            queue,
            gives_input_file,
            waited: 0,
            short_limit: None,
            gives_case_count: false,
            record: Record::default(),
        }
    }

    /// Only testing gives every run the full time limit.
    pub fn begin(&mut self, stage: Stage, total: usize) {
        self.queue.borrow_mut().progress = Progress { stage, done: 0, total };
        self.queue.borrow_mut().is_hurried = false;
        (self.waited, self.short_limit) = (0, None);
        if stage != Stage::Testing {
            self.shorten_limit();
        }
    }

    pub fn end_set_up(&mut self, rules: Rules) {
        self.queue.borrow_mut().set_up = Some(self.set_up(rules));
    }

    fn set_up(&self, rules: Rules) -> SetUp {
        SetUp { rules, has_case_count: self.gives_case_count }
    }

    pub fn extend_budget(&mut self, runs: usize) {
        self.queue.borrow_mut().progress.total += runs;
    }

    pub fn shorten_limit(&mut self) {
        let usual = self.record.usual_milliseconds();
        self.short_limit = Some(usual.map_or(1000.0, |usual| 250.0 + 10.0 * usual));
    }

    pub fn is_out_of_budget(&self) -> bool {
        let Queue { progress, is_hurried, .. } = *self.queue.borrow();
        let has_waited = self.waited >= MOST_FULL_LIMITS * SHORT_LIMITS_A_FULL_ONE;
        progress.stage != Stage::Testing
            && (is_hurried || has_waited || progress.done >= progress.total)
    }

    /// Runs the inputs in order up to the first with a failure that `stops`, and gives its index.
    pub async fn run(
        &mut self,
        mut inputs: impl Iterator<Item = Puzzle>,
        stops: impl Fn(Failure) -> bool,
    ) -> Option<usize> {
        let (mut out, mut index) = (VecDeque::new(), 0);
        let stopped_at = loop {
            for puzzle in inputs.by_ref().take(LOOKAHEAD - out.len()) {
                let limit = self.short_limit.filter(|_| puzzle.size <= LARGEST_TINY);
                out.push_back((self.ask(&puzzle, self.gives_input_file, limit), puzzle, limit));
            }
            let next = out.pop_front().filter(|_| !self.is_out_of_budget());
            let Some((id, puzzle, limit)) = next else { break None };
            let run = self.result_of(id).await;
            // Filling the memory takes about as long as a short limit.
            self.waited += usize::from(run.is_out_of_memory());
            let failure = self.record.add(id, puzzle, run, limit.is_some());
            self.queue.borrow_mut().progress.done += 1;
            if failure == Some(Failure::Limit) {
                self.waited += if limit.is_some() { 1 } else { SHORT_LIMITS_A_FULL_ONE };
            }
            if failure.is_some_and(&stops) {
                break Some(index);
            }
            index += 1;
        };
        self.queue.borrow_mut().drop_all();
        stopped_at
    }

    /// One run with the full limit, whatever the budget, and its job's id. It is not recorded.
    pub async fn rerun(&mut self, puzzle: &Puzzle) -> (usize, Run) {
        let id = self.ask(puzzle, self.gives_input_file, None);
        (id, self.result_of(id).await)
    }

    /// The same with the short limit, if this board has one.
    pub async fn rerun_briefly(&mut self, puzzle: &Puzzle) -> Option<Run> {
        let limit = self.short_limit.filter(|_| puzzle.size <= LARGEST_TINY)?;
        Some(self.result_of(self.ask(puzzle, self.gives_input_file, Some(limit))).await)
    }

    /// Whether the reply to `puzzle` changes when the input file is taken away, as on a judge.
    /// These two runs are not recorded.
    pub async fn needs_input_file(&mut self, puzzle: &Puzzle) -> bool {
        if !self.gives_input_file {
            return false;
        }
        let [without, with] = [false, true].map(|file| self.ask(puzzle, file, self.short_limit));
        self.result_of(without).await.reply().0 != self.result_of(with).await.reply().0
    }

    fn ask(&self, puzzle: &Puzzle, has_input_file: bool, short_limit: Option<f64>) -> usize {
        let input = self.set_up(puzzle.rules).input(puzzle);
        let size = puzzle.size;
        self.queue.borrow_mut().ask(|id| Job { id, input, size, has_input_file, short_limit })
    }

    async fn result_of(&self, id: usize) -> Run {
        let take = || self.queue.borrow_mut().result_of(id);
        poll_fn(|_| take().map_or(Poll::Pending, Poll::Ready)).await
    }
}
