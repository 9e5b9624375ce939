//! Inputs whose first cast works at an end of the line, and whose later casts turn a marble too
//! many or too few there into points.

use blizzard_core::{
    Cast, Direction, Line,
    phase::{Kind, Phases},
    puzzle::Puzzle,
    spiral,
};

use super::{
    Shape, casts,
    lines::{self, CLUMPED, Nest},
};
use crate::testing::rng::Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Head,
    Tail,
}

/// When the run at that end explodes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wave {
    First,
    Later,
    /// Nothing explodes, so no second slide tidies up after the first.
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    Full,
    /// Too few empty cells to explode, for a program that takes them for a run.
    NearlyFull,
    Partial,
}

/// What a program that is one cell off does there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    LeavesOne,
    TakesOneMore,
    /// Both of those.
    Shifts,
    /// The transform takes empty cells for a run, and writes its length.
    PairsGap,
    /// The same with a length that is no marble, which shows as a 1 after the next transform.
    PairsLongGap,
}

#[derive(Clone, Copy)]
pub struct Boundary {
    end: End,
    wave: Wave,
    fill: Fill,
    slip: Slip,
}

impl Boundary {
    pub fn all() -> Vec<Boundary> {
        use {End::*, Slip::*, Wave::*};
        let kinds: [(End, &[Wave], &[Slip]); 3] = [
            (Tail, &[First, Later, Never], &[LeavesOne, TakesOneMore, PairsGap]),
            (Tail, &[First, Later], &[Shifts, PairsLongGap]),
            // A wrong head moves every later marble, so it hides less well.
            (Head, &[First, Later], &[LeavesOne]),
        ];
        let mut all = Vec::new();
        for (end, waves, slips) in kinds {
            for &slip in slips {
                for fill in [Fill::Partial, Fill::Full, Fill::NearlyFull] {
                    all.extend(waves.iter().map(|&wave| Boundary { end, wave, fill, slip }));
                }
            }
        }
        all
    }

    /// One at which a run explodes.
    pub fn random(rng: &mut Rng, size: usize) -> Boundary {
        let mut boundaries = Boundary::all();
        boundaries.retain(|it| it.wave != Wave::Never && it.fits(size));
        rng.pick(&boundaries)
    }

    /// Whether a board of this size has room for it.
    pub fn fits(self, size: usize) -> bool {
        match (self.end, self.wave, self.fill) {
            // No cast ends nearer to the last cell than N/2 cells.
            (End::Tail, Wave::First, Fill::Full | Fill::NearlyFull) => size <= 7,
            // Chance must bring a later cascade to the tail.
            (_, Wave::Never, _) => size == 5,
            (_, wave, _) => wave == Wave::First || size > 3,
        }
    }

    /// Some shapes are too small to show the slip, and get an input that comes close.
    pub fn generate(self, shape: Shape, rng: &mut Rng) -> Puzzle {
        let mut best = self.opening(shape, rng);
        for _ in 0..shape.attempts() {
            let mut puzzle = self.opening(shape, rng);
            let Some((marble, survivors)) = self.reached(&puzzle) else { continue };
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
        match (self.end, self.wave, self.fill) {
            (End::Head, Wave::First, _) => cast.direction = Direction::Down,
            (End::Head, ..) | (.., Fill::Partial) => {}
            (_, Wave::First, _) => cast = Cast::new(Direction::Up, size / 2),
            _ => cast.distance = size / 2,
        }
        let last_hit = cast.hits().last().unwrap_or(0);
        let beyond = if (self.end, self.wave) == (End::Tail, Wave::First) { 3 } else { 2 * size };
        let length = match self.fill {
            Fill::Full => full,
            Fill::NearlyFull => full - rng.between(1, 3),
            Fill::Partial => (last_hit + 1 + rng.between(1, beyond)).min(full - 1),
        };
        let mut cells = vec![0; length];
        if self.wave != Wave::Never {
            let nest = Nest { most_layers: rng.between(1, 2 * size), two_colours: false };
            lines::plant(rng, &mut cells, cast, nest);
        }
        lines::fill(rng, &mut cells, CLUMPED);
        Puzzle { size, rules: shape.rules, cells, casts: vec![cast] }
    }

    /// If the first cast reaches the boundary: the marble of the run there, and the marbles that
    /// outlast the cascade.
    fn reached(self, puzzle: &Puzzle) -> Option<(u8, Vec<u8>)> {
        let (mut length, mut survivors) = (puzzle.cells.len(), Vec::new());
        let mut marble = puzzle.cells.last().copied().filter(|_| self.wave == Wave::Never);
        for phase in Phases::new(puzzle, puzzle.line(), puzzle.casts[0]) {
            for span in phase.spans {
                let is_at_end = match self.end {
                    End::Head => span.start == 0,
                    End::Tail => span.range().end == length,
                };
                let wave = if phase.wave == 1 { Wave::First } else { Wave::Later };
                match phase.kind {
                    Kind::Slide => length -= span.length,
                    Kind::Explode if self.wave == Wave::Never => return None,
                    Kind::Explode if is_at_end && wave == self.wave => marble = Some(span.marble),
                    Kind::Transform => survivors.resize(span.range().end, span.marble),
                    _ => {}
                }
            }
        }
        Some((marble?, survivors))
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
        let room = spiral::capacity(puzzle.size);
        match (self.slip, self.end) {
            (Slip::PairsGap, _) => {
                let gap = (room - puzzle.cells.len()).clamp(1, 3);
                return casts::add_revealing_extra(puzzle, gap as u8, count, rng);
            }
            (Slip::PairsLongGap, _) => {
                let is_kept = casts::line_after(puzzle).cells().len() < room;
                casts::add_scoring(puzzle, 2, rng);
                return is_kept && casts::add_revealing_extra(puzzle, 1, count, rng);
            }
            (Slip::LeavesOne, End::Head) => cells.insert(0, marble),
            (Slip::LeavesOne, End::Tail) => cells.push(marble),
            (Slip::TakesOneMore | Slip::Shifts, _) => {
                cells.pop();
                cells.extend((self.slip == Slip::Shifts).then_some(marble));
            }
        }
        // A cast that hits nothing finishes the turn, in which a stray marble may yet explode.
        let mut wrong = Line::new(&cells);
        let points = puzzle.engine().cast(&mut wrong, Cast::new(Direction::Up, 0)).points();
        points > 0 || casts::add_revealing(puzzle, wrong, count, rng)
    }
}
