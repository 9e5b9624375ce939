//! The marbles between two casts, with room on both sides for vectors to overhang.

use crate::{phase::runs, rules::EXPLODING_RUN};

/// Empty cells before the first marble.
pub const FRONT: usize = 4;
/// Spare cells after the last one.
pub const BACK: usize = 48;

#[derive(Clone, Debug)]
pub struct Line {
    pub(super) buffer: Vec<u8>,
    pub(super) length: usize,
    /// It has a gap or a run of 4, which only a starting board can: a transform leaves neither.
    pub(super) untidy: bool,
}

impl Line {
    pub fn new(cells: &[u8]) -> Line {
        let buffer = [&[0; FRONT], cells, &[0; BACK]].concat();
        let untidy = runs(cells).any(|run| run.marble == 0 || run.length >= EXPLODING_RUN);
        Line { buffer, length: cells.len(), untidy }
    }

    /// In spiral order, up to the last marble.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.buffer[FRONT..FRONT + self.length]
    }
}
