//! Queues inputs for the solution to run on, and records the results.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    future::poll_fn,
    rc::Rc,
    task::Poll,
};

use blizzard_core::puzzle::Puzzle;

use super::{
    Adaptation, Counterexample, Job, Progress, Run, Stage, Verdict, diagnosis::Observation,
};

/// Inputs are made this far ahead of the one awaited, so that parallel runs always have work.
const LOOKAHEAD: usize = 32;
/// A run that times out costs the whole limit, so diagnosis and reduction end after this many.
const MOST_SLOW_RUNS: usize = 4;

/// Shared between the investigation and whoever makes the runs.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Job>,
    returned: BTreeMap<usize, Run>,
    /// Runs with lower ids are no longer wanted.
    first_wanted: usize,
    pub progress: Progress,
    pub is_hurried: bool,
}

impl Queue {
    pub fn hand_out(&mut self) -> Option<Job> {
        self.waiting.pop_front()
    }

    pub fn take_back(&mut self, id: usize, run: Run) {
        if id >= self.first_wanted {
            self.returned.insert(id, run);
        }
    }
}

pub struct RunLog {
    queue: Rc<RefCell<Queue>>,
    next_id: usize,
    slow_runs: usize,
    gives_input_file: bool,
    pub runs: usize,
    pub gives_case_count: bool,
    pub observations: Vec<Observation>,
    pub adaptations: Vec<Adaptation>,
    /// The simplest failure so far of the kind that was found first.
    pub simplest: Option<(Verdict, Counterexample)>,
}

impl RunLog {
    pub fn new(queue: Rc<RefCell<Queue>>, gives_input_file: bool) -> RunLog {
        let (observations, adaptations, simplest) = Default::default();
        RunLog {
            queue,
            next_id: 0,
            slow_runs: 0,
            gives_input_file,
            runs: 0,
            gives_case_count: false,
            observations,
            adaptations,
            simplest,
        }
    }

    pub fn begin(&mut self, stage: Stage, total: usize) {
        self.queue.borrow_mut().progress = Progress { stage, done: 0, total };
    }

    pub fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.observations.iter().any(|seen| seen.puzzle == *puzzle)
    }

    pub fn is_out_of_budget(&self) -> bool {
        let Queue { progress, is_hurried, .. } = *self.queue.borrow();
        progress.stage != Stage::Testing
            && (is_hurried || self.slow_runs >= MOST_SLOW_RUNS || progress.done >= progress.total)
    }

    /// Runs the inputs in order up to the first with a verdict that `stops`, and gives its index.
    pub async fn run(
        &mut self,
        mut inputs: impl Iterator<Item = Puzzle>,
        stops: impl Fn(Verdict) -> bool,
    ) -> Option<usize> {
        let (mut out, mut index) = (VecDeque::new(), 0);
        let stopped_at = loop {
            for puzzle in inputs.by_ref().take(LOOKAHEAD - out.len()) {
                out.push_back((self.enqueue(&puzzle, self.gives_input_file), puzzle));
            }
            let Some((id, puzzle)) = out.pop_front().filter(|_| !self.is_out_of_budget()) else {
                break None;
            };
            let run = self.result_of(id).await;
            if stops(self.record(id, puzzle, run)) {
                break Some(index);
            }
            index += 1;
        };
        // Runs made ahead are dropped, so the result does not depend on how many ran at once.
        let mut queue = self.queue.borrow_mut();
        queue.waiting.clear();
        queue.returned.clear();
        queue.first_wanted = self.next_id;
        stopped_at
    }

    /// Whether the reply to `puzzle` changes when the input file is taken away, as on a judge.
    /// These two runs are not recorded.
    pub async fn needs_input_file(&mut self, puzzle: &Puzzle) -> bool {
        if !self.gives_input_file {
            return false;
        }
        let [without, with] = [false, true].map(|has_file| self.enqueue(puzzle, has_file));
        self.result_of(without).await.reply().0 != self.result_of(with).await.reply().0
    }

    fn enqueue(&mut self, puzzle: &Puzzle, has_input_file: bool) -> usize {
        let input = format!("{}{puzzle}", if self.gives_case_count { "1\n" } else { "" });
        let (id, size) = (self.next_id, puzzle.size);
        self.queue.borrow_mut().waiting.push_back(Job { id, input, size, has_input_file });
        self.next_id += 1;
        id
    }

    async fn result_of(&self, id: usize) -> Run {
        let take = || self.queue.borrow_mut().returned.remove(&id);
        poll_fn(|_| take().map_or(Poll::Pending, Poll::Ready)).await
    }

    fn record(&mut self, job: usize, puzzle: Puzzle, run: Run) -> Verdict {
        let (expected, (reply, adaptations)) = (puzzle.score(), run.reply());
        let verdict = reply.verdict(expected);
        self.runs += 1;
        self.queue.borrow_mut().progress.done += 1;
        self.slow_runs += usize::from(matches!(verdict, Verdict::Timeout | Verdict::OutputLimit));
        for adaptation in adaptations {
            if !self.adaptations.contains(&adaptation) {
                self.adaptations.push(adaptation);
            }
        }
        let is_simplest = self.simplest.as_ref().is_none_or(|(kind, best)| {
            *kind == verdict && super::reduce::weight(&puzzle) < super::reduce::weight(&best.puzzle)
        });
        if verdict != Verdict::Passed && is_simplest {
            self.simplest =
                Some((verdict, Counterexample { job, puzzle: puzzle.clone(), expected, run }));
        }
        self.observations.push(Observation { puzzle, expected, reply });
        verdict
    }
}
