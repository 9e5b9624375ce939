//! Unrolls the spiral into a list and rescans it for every wave.

use std::ops::Range;

use blizzard_core::{Cast, Rules, phase::Kind, puzzle::Puzzle};

use super::{Action, Cell, Step, Walker, Watcher, starting_grid};

pub fn solve(puzzle: &Puzzle, watcher: &mut impl Watcher) -> u64 {
    let mut flat = FlatList {
        size: puzzle.size,
        rules: puzzle.rules,
        grid: starting_grid(puzzle),
        indexes: vec![0; puzzle.size * puzzle.size],
        list: Vec::new(),
        next: Vec::new(),
        score: 0,
        watcher,
    };
    flat.unroll();
    for &cast in &puzzle.casts {
        flat.blizzard(cast);
        flat.slide();
        while flat.explode() {
            flat.slide();
        }
        flat.transform();
    }
    flat.roll_up();
    flat.score
}

struct FlatList<'a, W> {
    size: usize,
    rules: Rules,
    grid: Vec<Cell>,
    /// For each place in the grid, its index in the list.
    indexes: Vec<usize>,
    list: Vec<Cell>,
    next: Vec<Cell>,
    score: u64,
    watcher: &'a mut W,
}

impl<W: Watcher> FlatList<'_, W> {
    fn unroll(&mut self) {
        for (index, walker) in Walker::spiral(self.size).enumerate() {
            self.indexes[walker.place] = index;
            self.list.push(std::mem::take(&mut self.grid[walker.place]));
            self.report_step(Action::Unroll, Some(walker), index..index + 1);
        }
    }

    fn blizzard(&mut self, cast: Cast) {
        for place in Walker::ray(self.size, cast) {
            let index = self.indexes[place];
            let marble = self.list.get_mut(index).map_or(0, std::mem::take);
            if self.rules.scores_hits() {
                self.score += u64::from(marble);
            }
            self.report_step(Action::Hit, None, index..index + 1);
        }
        self.watcher.phase(Kind::Blizzard, &self.list, self.score);
    }

    fn slide(&mut self) {
        self.list.retain(|&marble| marble != 0);
        self.report_step(Action::Rebuild, None, 0..0);
        self.watcher.phase(Kind::Slide, &self.list, self.score);
    }

    fn run_from(&self, start: usize) -> Range<usize> {
        let equal = self.list[start..].iter().take_while(|&&marble| marble == self.list[start]);
        start..start + equal.count()
    }

    fn explode(&mut self) -> bool {
        let (mut start, mut exploded) = (0, false);
        while start < self.list.len() {
            let run = self.run_from(start);
            self.report_step(Action::Scan, None, run.clone());
            start = run.end;
            if run.len() < 4 {
                continue;
            }
            self.score += run.len() as u64 * u64::from(self.list[run.start]);
            self.list[run.clone()].fill(0);
            self.report_step(Action::Burst, None, run);
            exploded = true;
        }
        if exploded {
            self.watcher.phase(Kind::Explode, &self.list, self.score);
        }
        exploded
    }

    fn transform(&mut self) {
        let mut start = 0;
        while start < self.list.len() {
            let run = self.run_from(start);
            start = run.end;
            self.next.extend([run.len() as Cell, self.list[run.start]]);
            self.report_step(Action::Pair, None, run);
        }
        self.list = std::mem::take(&mut self.next);
        self.list.truncate(self.size * self.size - 1);
        self.report_step(Action::Cut, None, 0..0);
        self.watcher.phase(Kind::Transform, &self.list, self.score);
    }

    fn roll_up(&mut self) {
        for (index, walker) in Walker::spiral(self.size).enumerate().take(self.list.len()) {
            self.grid[walker.place] = self.list[index];
            self.report_step(Action::RollUp, Some(walker), index..index + 1);
        }
    }

    fn report_step(&mut self, action: Action, walker: Option<Walker>, marked: Range<usize>) {
        let (grid, list, second, score) = (&self.grid, &self.list, &self.next, self.score);
        self.watcher.step(|| Step { action, grid, walker, list, marked, second, score });
    }
}
