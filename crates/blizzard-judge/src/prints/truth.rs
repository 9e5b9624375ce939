//! The correct boards that debug prints are compared with.

use std::collections::BTreeSet;

use blizzard_core::{
    Board,
    phase::{Kind, Moment, moments},
    puzzle::Puzzle,
    spiral,
};

use crate::trace::differing;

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
        self.moments
            .iter()
            .any(|it| it.cells.len() == cells.len() && differing(&it.cells, cells).next().is_none())
    }

    /// The cells that fit on the board, if there are more and a transform gives just those.
    pub fn cut<'a>(&self, cells: &'a [i64]) -> Option<&'a [i64]> {
        let (kept, excess) = cells.split_at_checked(spiral::capacity(self.size))?;
        let gives = |it: &Moment| {
            it.at.kind == Kind::Transform && differing(&it.cells, kept).next().is_none()
        };
        (!excess.is_empty() && self.moments[1..].iter().any(gives)).then_some(kept)
    }

    pub fn least_distance(&self, cells: &[i64]) -> usize {
        self.moments.iter().map(|it| differing(&it.cells, cells).count()).min().unwrap_or(0)
    }
}
