//! Boards in order, from any source, and the search for the first that breaks the rules.

use blizzard_core::phase::Moment;

#[derive(Clone, Debug, Default)]
pub struct TracedBoard {
    /// In spiral order, up to the last marble, with 0 for a hole.
    pub cells: Vec<i64>,
    pub score: Option<u64>,
    pub variable: Option<String>,
    pub line: Option<usize>,
    /// How many phases of the right run it stands after.
    pub position: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Trace(pub Vec<TracedBoard>);

#[derive(Clone, Debug)]
pub struct Difference {
    /// An index of the trace.
    pub board: usize,
    pub position: usize,
    /// Indexes of the line. Empty if only the score differs.
    pub cells: Vec<usize>,
}

/// The indexes at which two lines differ.
pub fn differing(right: &[u8], found: &[i64]) -> impl Iterator<Item = usize> {
    (0..right.len().max(found.len())).filter(|&index| {
        right.get(index).map_or(0, |&marble| i64::from(marble))
            != found.get(index).copied().unwrap_or(0)
    })
}

impl Trace {
    /// `moments` is the right run, by position.
    pub fn first_difference(&self, moments: &[Moment]) -> Option<Difference> {
        self.0.iter().enumerate().find_map(|(board, TracedBoard { cells, score, position, .. })| {
            let right = &moments[*position];
            let cells: Vec<usize> = differing(&right.cells, cells).collect();
            let is_right = cells.is_empty() && score.is_none_or(|score| score == right.score);
            (!is_right).then_some(Difference { board, position: *position, cells })
        })
    }
}
