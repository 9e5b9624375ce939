//! Chooses the casts that follow a built board. Random ones rarely show a wrong board in the score.

use blizzard_core::{Cast, Direction, Line, puzzle::Puzzle, spiral};

use crate::testing::rng::Rng;

/// How many casts are weighed for a turn that must tell two lines apart.
const TRIES: usize = 16;

pub fn random(rng: &mut Rng, size: usize) -> Cast {
    Cast::new(rng.pick(&Direction::ALL), rng.between(1, size / 2))
}

/// Makes the casts `count` in all. Each new one scores the most of a few.
pub fn add_scoring(puzzle: &mut Puzzle, count: usize, rng: &mut Rng) {
    puzzle.casts.truncate(count);
    let (mut engine, mut line) = (puzzle.engine(), puzzle.line());
    for turn in 0..count {
        if turn == puzzle.casts.len() {
            let tries = rng.pick(&[1, 8, 24]);
            let casts = (0..tries).map(|_| random(rng, puzzle.size));
            puzzle.casts.extend(casts.max_by_key(|&cast| engine.preview(&line, cast).points()));
        }
        engine.cast(&mut line, puzzle.casts[turn]);
    }
}

/// Adds casts, up to `count` in all, until one scores differently on the true line and on `wrong`,
/// which stands in its place after the casts so far. Says whether one did.
pub fn add_revealing(puzzle: &mut Puzzle, mut wrong: Line, count: usize, rng: &mut Rng) -> bool {
    let (mut engine, mut right) = (puzzle.engine(), line_after(puzzle));
    while puzzle.casts.len() < count && right != wrong {
        let revealing = (0..TRIES).map(|_| random(rng, puzzle.size)).find(|&cast| {
            engine.preview(&right, cast).points() != engine.preview(&wrong, cast).points()
        });
        let cast = revealing.unwrap_or_else(|| random(rng, puzzle.size));
        puzzle.casts.push(cast);
        if revealing.is_some() {
            return true;
        }
        engine.cast(&mut right, cast);
        engine.cast(&mut wrong, cast);
    }
    false
}

pub fn line_after(puzzle: &Puzzle) -> Line {
    let (mut engine, mut line) = (puzzle.engine(), puzzle.line());
    for &cast in &puzzle.casts {
        engine.cast(&mut line, cast);
    }
    line
}

/// Adds casts as `add_revealing` does, for a line that has one more `marble` at its tail.
pub fn add_revealing_extra(puzzle: &mut Puzzle, marble: u8, count: usize, rng: &mut Rng) -> bool {
    let cells = [line_after(puzzle).cells(), &[marble]].concat();
    cells.len() <= spiral::capacity(puzzle.size)
        && add_revealing(puzzle, Line::new(&cells), count, rng)
}
