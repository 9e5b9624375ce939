//! Inputs whose first cast explodes a run at an end of the line, and whose later casts turn a
//! marble too many or too few there into points.

use blizzard_core::{
    Cast, Direction, Line,
    phase::{Kind, Phases, runs},
    puzzle::Puzzle,
    spiral,
};

use super::{
    Shape, casts,
    lines::{self, CLUMPED, Nest},
};
use crate::rng::Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Head,
    Tail,
}

#[derive(Clone, Copy)]
enum Fill {
    Full,
    /// Too few empty cells to explode, for a program that takes them for a run.
    NearlyFull,
    Partial,
}

/// What a program that is one cell off does to the run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    LeavesOne,
    TakesNeighbour,
    /// Both of those.
    Shifts,
    /// The transform takes the empty cells after the line for a run, and writes its length.
    PairsGap,
    /// The same with a length that is no marble, which shows as a 1 after the next transform.
    PairsLongGap,
}

#[derive(Clone, Copy)]
pub struct Boundary {
    end: End,
    is_first_wave: bool,
    fill: Fill,
    slip: Slip,
}

impl Boundary {
    pub fn all() -> Vec<Boundary> {
        use Slip::*;
        // A wrong head moves every later marble, so any score shows it. A wrong tail can hide.
        let tails = [LeavesOne, TakesNeighbour, Shifts, PairsGap, PairsLongGap];
        let tails = tails.map(|slip| (End::Tail, slip));
        let heads = [LeavesOne, Shifts].map(|slip| (End::Head, slip));
        let mut all = Vec::new();
        for (end, slip) in tails.into_iter().chain(heads) {
            for fill in [Fill::Partial, Fill::Full, Fill::NearlyFull] {
                let both = [true, false];
                all.extend(both.map(|is_first_wave| Boundary { end, is_first_wave, fill, slip }));
            }
        }
        all
    }

    /// Whether a board of this size has room for it.
    pub fn fits(self, size: usize) -> bool {
        match (self.end, self.is_first_wave, self.fill) {
            // No cast ends nearer to the last cell than N/2 cells.
            (End::Tail, true, Fill::Full) => size <= 7,
            (End::Tail, true, Fill::NearlyFull) => size <= 13,
            (_, is_first_wave, _) => is_first_wave || size > 3,
        }
    }

    /// Some shapes are too small to show the slip, and get an input that comes close.
    pub fn generate(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let mut best = self.opening(shape, rng);
        for _ in 0..shape.attempts() {
            let mut puzzle = self.opening(shape, rng);
            let Some((marble, survivors)) = self.explosion(&puzzle) else { continue };
            let shows = self.reveal(&mut puzzle, marble, survivors, shape.casts, rng);
            best = puzzle;
            if shows {
                break;
            }
        }
        casts::add_scoring(&mut best, shape.casts, rng);
        best
    }

    /// A board and one cast, which are likely to reach the boundary.
    fn opening(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let (size, full) = (shape.size, spiral::capacity(shape.size));
        let mut cast = casts::random(rng, size);
        match (self.end, self.is_first_wave, self.fill) {
            (End::Head, true, _) => cast.direction = Direction::Down,
            (End::Tail, true, Fill::Full | Fill::NearlyFull) => {
                cast = Cast::new(Direction::Up, size / 2);
            }
            (End::Tail, false, Fill::Full | Fill::NearlyFull) => cast.distance = size / 2,
            _ => {}
        }
        let last_hit = cast.hits().last().unwrap_or(0);
        let reach = if self.is_first_wave && self.end == End::Tail { 3 } else { 2 * size };
        let length = match self.fill {
            Fill::Full => full,
            Fill::NearlyFull => full - rng.between(1, 3),
            Fill::Partial => (last_hit + 1 + rng.between(1, reach)).min(full - 1),
        };
        let mut cells = vec![0; length];
        let nest = Nest { most_layers: rng.between(1, 2 * size), two_colours: false };
        lines::plant(rng, &mut cells, cast, nest);
        lines::fill(rng, &mut cells, CLUMPED);
        Puzzle { size, rules: shape.rules, cells, casts: vec![cast] }
    }

    /// If the first cast reaches the boundary: the marble that explodes there, and those that
    /// outlast the cascade.
    fn explosion(self, puzzle: &Puzzle) -> Option<(u8, Vec<u8>)> {
        let (mut length, mut exploded, mut cells) = (puzzle.cells.len(), None, Vec::new());
        for phase in Phases::new(puzzle, puzzle.line(), puzzle.casts[0]) {
            let mut runs = phase.spans.iter();
            match phase.kind {
                Kind::Slide => length -= runs.map(|gap| gap.length).sum::<usize>().min(length),
                Kind::Explode if self.is_first_wave == (phase.wave == 1) => {
                    exploded = exploded.or(runs
                        .find(|run| match self.end {
                            End::Head => run.start == 0,
                            End::Tail => run.range().end == length,
                        })
                        .copied());
                }
                Kind::Transform => {
                    runs.for_each(|run| cells.resize(run.range().end, run.marble));
                }
                _ => {}
            }
        }
        Some((exploded?.marble, cells))
    }

    /// Adds casts, up to `count` in all, and says whether the slip changes their score.
    fn reveal(
        self,
        puzzle: &mut Puzzle,
        marble: u8,
        mut cells: Vec<u8>,
        count: usize,
        rng: &mut Rng,
    ) -> bool {
        match (self.slip, self.end) {
            (Slip::PairsGap, _) => {
                let gap = (spiral::capacity(puzzle.size) - puzzle.cells.len()).clamp(1, 3);
                return casts::add_revealing_extra(puzzle, gap as u8, count, rng);
            }
            (Slip::PairsLongGap, _) => {
                let has_room = 2 * runs(&cells).count() < spiral::capacity(puzzle.size);
                casts::add_scoring(puzzle, 2, rng);
                return has_room && casts::add_revealing_extra(puzzle, 1, count, rng);
            }
            (Slip::LeavesOne, End::Head) => cells.insert(0, marble),
            (Slip::LeavesOne, End::Tail) => cells.push(marble),
            (_, _) if cells.is_empty() => return false,
            (Slip::TakesNeighbour, End::Head) => _ = cells.remove(0),
            (Slip::TakesNeighbour, End::Tail) => _ = cells.pop(),
            (Slip::Shifts, End::Head) => cells[0] = marble,
            (Slip::Shifts, End::Tail) => _ = cells.splice(cells.len() - 1.., [marble]),
        }
        // A cast that hits nothing finishes the turn: the stray marble may explode at once.
        let mut wrong = Line::new(&cells);
        let points = puzzle.engine().cast(&mut wrong, Cast::new(Direction::Up, 0)).points();
        points > 0 || casts::add_revealing(puzzle, wrong, count, rng)
    }
}
