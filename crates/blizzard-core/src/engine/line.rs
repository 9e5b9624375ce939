//! The marbles between two casts, with room on both sides for vectors to overhang.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use fearless_simd::{prelude::*, u8x64};

/// How many marbles the transform reads at a time.
pub const BLOCK: usize = 32;
/// Spare cells before the first marble.
pub const FRONT: usize = 4;
/// Spare cells after the last one.
pub const BACK: usize = 2 * BLOCK;
/// Up to this many marbles are copied sooner by vectors than by a call of `memcpy`.
const SHORT_STRETCH: usize = 256;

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
        // Without an early exit, the compiler makes vectors of this.
        let fours = buffer.array_windows().skip(FRONT).take(cells.len());
        let untidy = fours
            .fold(false, |found, [a, b, c, d]| found | (*a == 0) | (a == b) & (a == c) & (a == d));
        Line { buffer, length: cells.len(), untidy }
    }

    /// Whether taking the marble at `index` leaves four equal ones in a row, or might. Most hits
    /// do not, and this says so without a branch for the processor to mispredict.
    #[inline]
    pub(super) fn may_burst_without(&self, index: usize) -> bool {
        let around = self.buffer[FRONT + index - 3..].first_chunk().copied().unwrap_or_default();
        let around = u64::from_le_bytes(around);
        let closed = (around & 0xff_ffff) | (around >> 32 << 24);
        // A byte is 0 where a marble equals the next; three in a row make a run of four.
        let steps = closed ^ (closed >> 8);
        let unequal = steps | steps >> 8 | steps >> 16;
        (unequal | unequal >> 1) & 0x01_0101 != 0x01_0101
    }

    /// Becomes the `stretches` of `line` slid together, with a block of empty cells after them.
    #[inline(always)]
    pub(super) fn gather<S: Simd>(
        &mut self,
        simd: S,
        line: &Line,
        stretches: impl Iterator<Item = Range<usize>>,
    ) {
        let (cells, slid) = (&line.buffer[FRONT..], &mut self.buffer[FRONT..]);
        let mut length = 0;
        for stretch in stretches {
            let (from, to) = (&cells[stretch.start..], &mut slid[length..]);
            let count = stretch.end - stretch.start;
            if count > SHORT_STRETCH {
                to[..count].copy_from_slice(&from[..count]);
            } else {
                // The last vector overhangs, and the next stretch covers that.
                for at in (0..count).step_by(BACK) {
                    u8x64::from_slice(simd, &from[at..at + BACK])
                        .store_slice(&mut to[at..at + BACK]);
                }
            }
            length += count;
        }
        slid[length..][..BLOCK].fill(0);
        self.length = length;
    }

    /// In spiral order, up to the last marble.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.buffer[FRONT..FRONT + self.length]
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Line) -> bool {
        self.cells() == other.cells()
    }
}

impl Eq for Line {}

impl Hash for Line {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.cells().hash(hasher);
    }
}
