//! The correct boards that debug prints are compared with.

use std::collections::BTreeSet;

use blizzard_core::{
    Board,
    phase::{Kind, Moment, moments},
    puzzle::Puzzle,
    spiral,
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

    /// A transform that gives these cells, but for those beyond the board.
    pub fn uncut_match(&self, cells: &[i64], from: usize) -> Option<usize> {
        let cut = cells.get(..spiral::capacity(self.size))?;
        let is_transform =
            |&index: &usize| index > 0 && self.moments[index].at.kind == Kind::Transform;
        (from..self.moments.len())
            .filter(is_transform)
            .find(|&index| differing(&self.moments[index].cells, cut).next().is_none())
    }

    pub fn least_distance(&self, cells: &[i64]) -> usize {
        self.moments.iter().map(|it| differing(&it.cells, cells).count()).min().unwrap_or(0)
    }

    /// The moment from `from` on that differs in the fewest cells. Each later cast counts as a row
    /// of them, since boards that have nothing to do with each other can look alike.
    pub fn nearest(&self, cells: &[i64], from: usize) -> usize {
        let next_cast = self.moments.get(from + 1).map_or(0, |it| it.at.cast);
        let rank = |&index: &usize| {
            let Moment { at, cells: right, .. } = &self.moments[index];
            let distance =
                differing(right, cells).count() + at.cast.saturating_sub(next_cast) * self.size;
            // Among equals, a phase that has work to do is the likeliest to have done it wrong.
            (distance, index == from || *right == self.moments[index - 1].cells, index == from)
        };
        (from..self.moments.len()).min_by_key(rank).unwrap_or(from)
    }
}

/// The indexes at which two lines differ.
pub fn differing(right: &[u8], printed: &[i64]) -> impl Iterator<Item = usize> {
    (0..right.len().max(printed.len())).filter(|&index| {
        right.get(index).map_or(0, |&marble| i64::from(marble))
            != printed.get(index).copied().unwrap_or(0)
    })
}
