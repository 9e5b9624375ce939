//! Never leaves the grid: slides through a queue, and finds runs with a stack.

use std::collections::VecDeque;

use blizzard_core::{Cast, phase::Kind, puzzle::Puzzle};

use super::{Action, Cell, Step, Walker, Watcher, starting_grid};

pub fn solve(puzzle: &Puzzle, watcher: &mut impl Watcher) -> u64 {
    let mut walk = GridWalk {
        size: puzzle.size,
        grid: starting_grid(puzzle),
        queue: VecDeque::new(),
        stack: Vec::new(),
        stacked_places: Vec::new(),
        score: 0,
        watcher,
    };
    for &cast in &puzzle.casts {
        walk.blizzard(cast, puzzle.rules.scores_hits());
        walk.slide();
        while walk.explode() {
            walk.slide();
        }
        walk.transform();
    }
    walk.score
}

struct GridWalk<'a, W> {
    size: usize,
    grid: Vec<Cell>,
    queue: VecDeque<Cell>,
    stack: Vec<Cell>,
    stacked_places: Vec<usize>,
    score: u64,
    watcher: &'a mut W,
}

impl<W: Watcher> GridWalk<'_, W> {
    fn blizzard(&mut self, cast: Cast, scores_hits: bool) {
        for place in Walker::ray(self.size, cast) {
            let marble = std::mem::take(&mut self.grid[place]);
            self.score += if scores_hits { u64::from(marble) } else { 0 };
            self.report_step(Action::Hit, None);
        }
        self.end_phase(Kind::Blizzard);
    }

    fn slide(&mut self) {
        for walker in Walker::spiral(self.size) {
            let marble = std::mem::take(&mut self.grid[walker.place]);
            if marble != 0 {
                self.queue.push_back(marble);
            }
            self.report_step(Action::Gather, Some(walker));
        }
        self.deal();
        self.end_phase(Kind::Slide);
    }

    fn deal(&mut self) {
        for walker in Walker::spiral(self.size) {
            let Some(marble) = self.queue.pop_front() else { break };
            self.grid[walker.place] = marble;
            self.report_step(Action::Deal, Some(walker));
        }
        self.queue.clear();
    }

    fn explode(&mut self) -> bool {
        let before = self.score;
        self.each_run(|walk, walker| {
            if walk.stack.len() >= 4 {
                for &place in &walk.stacked_places {
                    walk.score += u64::from(std::mem::take(&mut walk.grid[place]));
                }
                walk.report_step(Action::Burst, walker);
            }
        });
        if self.score > before {
            self.end_phase(Kind::Explode);
        }
        self.score > before
    }

    fn transform(&mut self) {
        self.each_run(|walk, walker| {
            walk.queue.extend([walk.stack.len() as Cell, walk.stack[0]]);
            walk.stacked_places.iter().for_each(|&place| walk.grid[place] = 0);
            walk.report_step(Action::Pair, walker);
        });
        self.deal();
        self.end_phase(Kind::Transform);
    }

    /// Stacks equal marbles, and hands the stack to `finish` whenever a run ends.
    fn each_run(&mut self, finish: impl Fn(&mut Self, Option<Walker>)) {
        // The last run ends with the spiral, so the walk takes one step more.
        for walker in Walker::spiral(self.size).map(Some).chain([None]) {
            let marble = walker.map_or(0, |walker| self.grid[walker.place]);
            if self.stack.last().is_some_and(|&top| top != marble) {
                finish(self, walker);
                self.stack.clear();
                self.stacked_places.clear();
            }
            let Some(walker) = walker.filter(|_| marble != 0) else { break };
            self.stack.push(marble);
            self.stacked_places.push(walker.place);
            self.report_step(Action::Push, Some(walker));
        }
    }

    fn report_step(&mut self, action: Action, walker: Option<Walker>) {
        let (grid, queue, second, score) = (&self.grid, &mut self.queue, &self.stack, self.score);
        self.watcher.step(move || {
            let list = queue.make_contiguous();
            Step { action, grid, walker, list, marked: 0..0, second, score }
        });
    }

    fn end_phase(&mut self, kind: Kind) {
        if W::WANTS_PHASES {
            let cells: Vec<Cell> =
                Walker::spiral(self.size).map(|at| self.grid[at.place]).collect();
            self.watcher.phase(kind, &cells, self.score);
        }
    }
}
