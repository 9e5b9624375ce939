//! Plays casts. Scoring and animation both go through the steps here.

mod cascade;
mod line;
#[cfg(test)]
mod tests;
mod transform;

use std::ops::Add;

use crate::{
    Cast, Rules,
    phase::{Span, runs},
    rules::EXPLODING_RUN,
    spiral,
};
use cascade::Cascade;
use fearless_simd::{Level, dispatch};
pub use line::Line;
use line::{BACK, FRONT};

/// What one cast, or several, scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many 1s, 2s and 3s scored.
    pub marbles: [u64; 3],
    pub waves: u64,
}

impl Tally {
    pub fn points(self) -> u64 {
        self.marbles[0] + 2 * self.marbles[1] + 3 * self.marbles[2]
    }

    fn count(&mut self, span: Span) {
        self.marbles[usize::from(span.marble) - 1] += span.length as u64;
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        let marbles = std::array::from_fn(|kind| self.marbles[kind] + other.marbles[kind]);
        Tally { marbles, waves: self.waves + other.waves }
    }
}

/// Holds the working memory of a cast, so that playing many allocates nothing.
pub struct Engine {
    pub(crate) capacity: usize,
    rules: Rules,
    cascade: Cascade,
    /// The survivors slide together here, for the transform to read.
    slid: Line,
    /// The vector instructions that this processor has.
    level: Level,
    /// What the cast under way has scored so far.
    pub(crate) tally: Tally,
}

impl Engine {
    pub fn new(size: usize, rules: Rules) -> Engine {
        let (cascade, tally) = Default::default();
        let (slid, level) = (Line::new(&[]), Level::new());
        Engine { capacity: spiral::capacity(size), rules, cascade, slid, level, tally }
    }

    pub fn cast(&mut self, line: &mut Line, cast: Cast) -> Tally {
        self.blizzard(line, cast);
        while self.wave(line, |_| ()) {}
        self.transform(line);
        self.tally
    }

    /// What `cast` would score, without the cost of the transform.
    pub fn preview(&mut self, line: &Line, cast: Cast) -> Tally {
        if line.untidy {
            return self.cast(&mut line.clone(), cast);
        }
        self.hit_tidy(line, cast);
        while self.wave(line, |_| ()) {}
        self.tally
    }

    /// The blizzard and the slide after it.
    pub(crate) fn blizzard(&mut self, line: &mut Line, cast: Cast) {
        if !line.untidy {
            return self.hit_tidy(line, cast);
        }
        self.start_tally(line, cast);
        let mut cells = line.cells().to_vec();
        cast.hits().filter(|&index| index < line.length).for_each(|index| cells[index] = 0);
        cells.retain(|&cell| cell != 0);
        *line = Line::new(&cells);
        // A seam of no width inside each long run lets the first wave find it like any other.
        let long_runs = runs(line.cells()).filter(|run| run.length >= EXPLODING_RUN);
        self.cascade.open(line.length, long_runs.map(|run| run.start + 1), 0, |_| true);
    }

    fn hit_tidy(&mut self, line: &Line, cast: Cast) {
        self.start_tally(line, cast);
        let length = line.length;
        let misses = cast.hits().rev().take_while(|&index| index >= length).count();
        let hits = Cast { distance: cast.distance - misses, ..cast }.hits();
        self.cascade.open(length, hits, 1, |index| line.may_burst_without(index));
    }

    fn start_tally(&mut self, line: &Line, cast: Cast) {
        self.tally = Tally::default();
        if self.rules.scores_hits() {
            for hit in Span::hits(line.cells(), cast).filter(|hit| hit.marble != 0) {
                self.tally.count(hit);
            }
        }
    }

    /// One wave and the slide after it, if anything explodes.
    pub(crate) fn wave(&mut self, line: &Line, mut observe: impl FnMut(Span)) -> bool {
        let exploded = self.cascade.wave(line.cells(), |run| {
            self.tally.count(run);
            observe(run);
        });
        self.tally.waves += u64::from(exploded);
        exploded
    }

    /// The marbles that the cast under way has left, slid together.
    pub(crate) fn survivors(&self, line: &Line) -> Vec<u8> {
        self.cascade.survivors().map(|stretch| &line.cells()[stretch]).collect::<Vec<_>>().concat()
    }

    fn transform(&mut self, line: &mut Line) {
        let (slid, capacity) = (&mut self.slid, self.capacity);
        slid.buffer.resize(FRONT + capacity + BACK, 0);
        line.buffer.resize(FRONT + capacity + BACK, 0);
        let stretches = self.cascade.survivors();
        dispatch!(self.level, simd => {
            slid.gather(simd, line, stretches);
            transform::transform(simd, slid, line, capacity);
        });
        line.untidy = false;
    }
}
