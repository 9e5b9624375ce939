//! Unrolls the spiral into a list and rescans it for every wave. It can make any known mistake.

use std::ops::Range;

use blizzard_core::{Cast, Rules, phase::Kind, puzzle::Puzzle};

use super::{Action, Cell, Step, Walker, Watcher, starting_grid};
use crate::mistake::Mistake::{self, *};

/// How many boards' worth of marbles a line that is never cut may grow to before we give up.
const LONGEST_LINE: usize = 40;

/// Why a mistaken solution gives no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Crash,
    /// The line grows without bound: a real program may answer, or run out of time or memory.
    Runaway,
}

pub fn solve(
    puzzle: &Puzzle,
    mistakes: &[Mistake],
    watcher: &mut impl Watcher,
) -> Result<u64, Stop> {
    let mut flat = FlatList {
        size: puzzle.size,
        rules: puzzle.rules,
        mistakes,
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
            if flat.makes(SingleWave) {
                break;
            }
        }
        flat.transform()?;
    }
    flat.roll_up();
    Ok(flat.score)
}

struct FlatList<'a, W> {
    size: usize,
    rules: Rules,
    mistakes: &'a [Mistake],
    grid: Vec<Cell>,
    /// For each place in the grid, its index in the list.
    indexes: Vec<usize>,
    list: Vec<Cell>,
    next: Vec<Cell>,
    score: u64,
    watcher: &'a mut W,
}

impl<W: Watcher> FlatList<'_, W> {
    fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn unroll(&mut self) {
        for (index, walker) in Walker::spiral(self.size).enumerate() {
            self.indexes[walker.place] = index;
            self.list.push(std::mem::take(&mut self.grid[walker.place]));
            self.report_step(Action::Unroll, Some(walker), index..index + 1);
        }
    }

    fn blizzard(&mut self, mut cast: Cast) {
        if self.makes(ScoreReset) {
            self.score = 0;
        }
        if self.makes(LastCellUnread) {
            self.list.truncate(self.size * self.size - 2);
        }
        if self.makes(OtherDirections) {
            let (code, other) = (self.rules.code(cast.direction), self.rules.other());
            cast.direction = other.direction(code).unwrap_or(cast.direction);
        }
        for (earlier, place) in Walker::ray(self.size, cast).enumerate() {
            let index = self.indexes[place] + if self.makes(DeleteShifts) { earlier } else { 0 };
            let marble = self.list.get_mut(index).map_or(0, std::mem::take);
            if self.rules.scores_hits() != self.makes(ScoreDestroyed) {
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
        let threshold = if self.makes(ThresholdThree) { 3 } else { 4 };
        let (mut start, mut exploded) = (0, false);
        while start < self.list.len() {
            let run = self.run_from(start);
            self.report_step(Action::Scan, None, run.clone());
            start = run.end;
            if run.len() < threshold || self.spares(&run, exploded) {
                continue;
            }
            self.score += run.len() as u64 * u64::from(self.list[run.start]);
            self.list[run.clone()].fill(0);
            self.report_step(Action::Burst, None, run);
            exploded = true;
            if self.makes(StackGreedy) {
                break;
            }
            start += usize::from(self.makes(SkipAfterExplosion));
        }
        if exploded {
            self.watcher.phase(Kind::Explode, &self.list, self.score);
        }
        exploded
    }

    fn spares(&self, run: &Range<usize>, others_exploded: bool) -> bool {
        let is_last = run.end == self.list.len();
        (run.start == 0 && self.makes(ExplodeFirstRun))
            || (is_last && self.makes(ExplodeLastRun))
            || (is_last && others_exploded && self.makes(TailRunLate))
    }

    fn transform(&mut self) -> Result<(), Stop> {
        if self.list.is_empty() && self.makes(EmptyCrash) {
            return Err(Stop::Crash);
        }
        if self.list.is_empty() && self.makes(EmptyPhantom) {
            self.next.push(1);
        }
        let capacity = self.size * self.size - if self.makes(OverflowEarly) { 3 } else { 1 };
        let mut start = 0;
        while start < self.list.len() && (self.next.len() < capacity || self.makes(OverflowKept)) {
            let run = self.run_from(start);
            start = run.end;
            let is_lone = run.len() == 1 && run.start > 0;
            if run.end == self.list.len()
                && (self.makes(TransformLastRun) || (is_lone && self.makes(TransformLastSingle)))
            {
                break;
            }
            let (length, marble) = (run.len() as Cell, self.list[run.start]);
            self.next.extend(if self.makes(PairOrder) {
                [marble, length]
            } else {
                [length, marble]
            });
            self.report_step(Action::Pair, None, run);
        }
        if self.next.len() > LONGEST_LINE * capacity {
            return Err(Stop::Runaway);
        }
        if self.makes(StaleTail) {
            self.next.extend(self.list.iter().skip(self.next.len()));
        }
        self.list = std::mem::take(&mut self.next);
        self.watcher.phase(Kind::Transform, &self.list, self.score);
        Ok(())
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
