//! Makes a failing input easier to work by hand, in steps that each keep it valid.

use blizzard_core::{Board, Cast, constraints, puzzle::Puzzle, spiral};

/// A long line or list of casts is cut into at most this many pieces at a time.
const MOST_PIECES: usize = 32;

/// Lower is easier to work by hand.
pub fn weight(puzzle: &Puzzle) -> (usize, usize, usize) {
    let reach = puzzle.casts.iter().map(|cast| cast.distance).sum();
    (puzzle.size, puzzle.cells.len() + 2 * puzzle.casts.len(), reach)
}

/// The valid, lighter inputs one step away, the boldest first.
pub fn steps(puzzle: &Puzzle) -> Vec<Puzzle> {
    let Puzzle { size, cells, casts, .. } = puzzle;
    let with_casts = |casts| Puzzle { casts, ..puzzle.clone() };
    let mut steps = Vec::new();

    let powers = || (0..7).map(|power| 1 << power).filter(|&count| count < casts.len());
    steps.extend(powers().map(|count| with_casts(casts[..count].to_vec())));
    // Starting from the right board of a later turn keeps a bug that strikes late.
    let mut board = Board::new(puzzle.clone());
    for turn in powers().map(|count| casts.len() - count).chain([1]) {
        if board.seek(turn).is_ok() {
            steps.push(Puzzle {
                cells: board.line().to_vec(),
                ..with_casts(casts[turn..].to_vec())
            });
        }
    }
    steps.extend([3, 5, 7, (size / 2) | 1, size - 2].map(|size| resized(puzzle, size.max(3))));
    steps.extend(without_pieces(casts).map(with_casts));
    steps.extend(without_pieces(cells).map(|cells| Puzzle { cells, ..puzzle.clone() }));
    for (turn, cast) in casts.iter().enumerate().take(MOST_PIECES) {
        steps.extend([1, cast.distance - 1].map(|distance| {
            let mut shorter = puzzle.clone();
            shorter.casts[turn].distance = distance;
            shorter
        }));
    }
    steps.retain(|step| weight(step) < weight(puzzle) && constraints::breaches(step).is_empty());
    steps.dedup();
    steps
}

/// Takes steps for as long as one still fails.
pub fn locally(mut puzzle: Puzzle, fails: impl Fn(&Puzzle) -> bool) -> Puzzle {
    while let Some(lighter) = steps(&puzzle).into_iter().find(&fails) {
        puzzle = lighter;
    }
    puzzle
}

fn resized(puzzle: &Puzzle, size: usize) -> Puzzle {
    let within = |cast: &Cast| Cast::new(cast.direction, cast.distance.min(size / 2));
    Puzzle {
        size,
        rules: puzzle.rules,
        cells: puzzle.cells.iter().copied().take(spiral::capacity(size)).collect(),
        casts: puzzle.casts.iter().map(within).collect(),
    }
}

/// `items` without all of it, without a half, a quarter and so on, from the end.
fn without_pieces<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    std::iter::successors(Some(items.len().max(1)), halved).flat_map(move |length| {
        let ends = (1..=items.len()).rev().step_by(length).take(MOST_PIECES);
        ends.map(move |end| [&items[..end.saturating_sub(length)], &items[end..]].concat())
    })
}
