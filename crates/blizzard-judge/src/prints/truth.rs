//! The right boards that prints are held against.

use std::collections::BTreeSet;

use blizzard_core::{
    Board,
    phase::{Moment, moments},
    puzzle::Puzzle,
};

/// All boards are kept at once. This is many times what the puzzle's largest input needs.
const MOST_CELLS: usize = 64 << 20;

pub struct Truth {
    pub size: usize,
    pub moments: Vec<Moment>,
    /// Short lists that people print between boards: casts, and counts of exploded marbles.
    asides: BTreeSet<Vec<i64>>,
}

impl Truth {
    /// `None` if the run is too long to keep.
    pub fn of(puzzle: &Puzzle) -> Option<Truth> {
        let board = Board::new(puzzle.clone());
        let phases = board.phases_before(puzzle.casts.len());
        phases.checked_mul(puzzle.size * puzzle.size).filter(|&cells| cells <= MOST_CELLS)?;

        let mut asides = BTreeSet::new();
        for (turn, cast) in (0..).zip(&puzzle.casts) {
            let (code, reach) =
                (i64::from(puzzle.rules.code(cast.direction)), cast.distance as i64);
            asides.extend([vec![code, reach], vec![code - 1, reach]]);
            asides.extend([vec![turn, code, reach], vec![turn + 1, code, reach]]);
        }
        for tally in board.totals() {
            let counts = tally.marbles.map(|count| count as i64);
            asides.extend([counts.to_vec(), [&[0], &counts[..]].concat()]);
        }
        Some(Truth { size: puzzle.size, moments: moments(puzzle).collect(), asides })
    }

    pub fn explains(&self, values: &[i64]) -> bool {
        self.asides.contains(values)
    }

    pub fn has(&self, cells: &[i64]) -> bool {
        self.first_match(cells, 0).is_some()
    }

    pub fn first_match(&self, cells: &[i64], from: usize) -> Option<usize> {
        (from..self.moments.len()).find(|&index| {
            let right = &self.moments[index].cells;
            right.len() == cells.len() && differing(right, cells).next().is_none()
        })
    }

    /// The moment from `from` on that differs in the fewest cells, and in how many.
    pub fn nearest(&self, cells: &[i64], from: usize) -> (usize, usize) {
        let distance = |index: usize| differing(&self.moments[index].cells, cells).count();
        // Among equals, a phase that has work to do is the likeliest to have done it wrong.
        let is_idle = |index: usize| {
            index == from || self.moments[index].cells == self.moments[index - 1].cells
        };
        let best =
            (from..self.moments.len()).min_by_key(|&it| (distance(it), is_idle(it), it == from));
        best.map_or((from, 0), |index| (index, distance(index)))
    }
}

/// The indexes at which two lines differ.
pub fn differing(right: &[u8], printed: &[i64]) -> impl Iterator<Item = usize> {
    (0..right.len().max(printed.len())).filter(|&index| {
        right.get(index).map_or(0, |&marble| i64::from(marble))
            != printed.get(index).copied().unwrap_or(0)
    })
}
