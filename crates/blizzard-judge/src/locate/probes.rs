//! Small inputs from whose traces we learn where a program keeps its board.

use blizzard_core::{Cast, Direction, Rules, puzzle::Puzzle, spiral};

use super::expected::{Expected, ExpectedCast};
use crate::rng::Rng;

/// What a probe's first cast does. Most bugs lie at the ends of the line, so most probes keep away
/// from those; the rest show which variables are right in the odd cases too.
#[derive(Clone, Copy)]
enum Kind {
    /// This many waves, in the middle of a line that grows and still fits.
    Mild(usize),
    Overflows,
    Shrinks,
    ExplodesAtTail,
}

/// N, M and the kind. M varies, so that lines which run once a cast can be told.
const PROBES: [(usize, usize, Kind); 12] = [
    (5, 2, Kind::Mild(1)),
    (5, 3, Kind::Mild(2)),
    (5, 2, Kind::Mild(0)),
    (5, 3, Kind::Mild(1)),
    (7, 2, Kind::Mild(2)),
    (5, 2, Kind::Mild(2)),
    (5, 4, Kind::Mild(1)),
    (5, 2, Kind::Overflows),
    (5, 3, Kind::Shrinks),
    (5, 2, Kind::ExplodesAtTail),
    (5, 3, Kind::Overflows),
    (5, 2, Kind::Shrinks),
];

pub fn probes(rules: Rules) -> Vec<Puzzle> {
    let mut rng = Rng::new(21611);
    let mut probe = |(index, &(size, casts, kind)): (usize, &(usize, usize, Kind))| loop {
        let puzzle = candidate(&mut rng, rules, size, casts, kind, Direction::ALL[index % 4]);
        // Scoring alone is far quicker than keeping every phase.
        let first = Puzzle { casts: puzzle.casts[..1].to_vec(), ..puzzle.clone() };
        if matches!(kind, Kind::Mild(0)) || first.score() >= 4 {
            let expected = Expected::of(puzzle);
            let is_lively = |cast: &ExpectedCast| {
                cast.waves[0].len() < cast.start.len() && cast.transformed.len() >= 6
            };
            if fits(kind, &expected.casts[0], expected.capacity())
                && expected.casts.iter().all(is_lively)
            {
                break expected.puzzle;
            }
        }
    };
    PROBES.iter().enumerate().map(&mut probe).collect()
}

fn candidate(
    rng: &mut Rng,
    rules: Rules,
    size: usize,
    casts: usize,
    kind: Kind,
    first: Direction,
) -> Puzzle {
    let capacity = spiral::capacity(size);
    let (length, run_lengths): (usize, &[usize]) = match kind {
        Kind::Overflows => (capacity, &[1, 1, 1, 1, 1, 2, 3]),
        Kind::Shrinks => (rng.between(capacity * 2 / 3, capacity - 2), &[2, 3, 3, 3]),
        _ => (rng.between(capacity * 2 / 3, capacity - 2), &[1, 1, 1, 2, 2, 3]),
    };
    let mut cells: Vec<u8> = Vec::new();
    while cells.len() < length {
        let marble = (cells.last().unwrap_or(&0) + rng.between(0, 1) as u8) % 3 + 1;
        cells.extend(std::iter::repeat_n(marble, rng.pick(run_lengths)));
    }
    cells.truncate(length);
    let cast = |turn| {
        Cast::new(
            if turn == 0 { first } else { rng.pick(&Direction::ALL) },
            rng.between(1, size / 2),
        )
    };
    Puzzle { size, rules, cells, casts: (0..casts).map(cast).collect() }
}

fn fits(kind: Kind, cast: &ExpectedCast, capacity: usize) -> bool {
    let (start, settled) = (&cast.start, &cast.waves[cast.wave_count()]);
    let keeps_tail = settled.len() >= 5 && start.ends_with(&settled[settled.len() - 3..]);
    match kind {
        Kind::Mild(waves) => {
            let grows = (start.len()..capacity).contains(&cast.uncut.len());
            cast.wave_count() == waves
                && keeps_tail
                && (grows
                    || (waves > 1
                        && cast.uncut.len() > settled.len()
                        && cast.uncut.len() < capacity))
        }
        Kind::Overflows => cast.wave_count() > 0 && cast.uncut.len() > capacity + 2,
        Kind::Shrinks => cast.wave_count() > 0 && cast.uncut.len() + 2 < settled.len(),
        Kind::ExplodesAtTail => cast.wave_count() > 0 && cast.waves[0].starts_with(&cast.waves[1]),
    }
}
