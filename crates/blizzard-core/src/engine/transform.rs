//! The transform, 16 marbles at a time. It is the twin of the one in `phase.rs`, for scoring.
//!
//! After the waves no run is longer than 3, so the three marbles before any cell say all about
//! the run that ends there. Each cell offers that run's (length, number) pair, and a table keeps
//! the pairs of the cells where a new run starts.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use super::line::{BACK, FRONT, Line};

const LANES: usize = 16;
const LOOKBACK: usize = 3;

/// For each choice among eight pairs, the shuffle that packs the chosen ones to the front.
static PACKINGS: [[u8; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut choice = 0;
    while choice < 256 {
        let (mut byte, mut kept) = (0, 0);
        while byte < LANES {
            if choice >> (byte / 2) & 1 == 1 {
                table[choice][kept] = byte as u8;
                kept += 1;
            }
            byte += 1;
        }
        choice += 1;
    }
    table
};

/// Transforms the `stretches` of `line` as one line, without sliding them together first.
/// `line` is spoilt. `next` must have room for `capacity` marbles.
#[inline(always)]
pub fn transform<S: Simd>(
    simd: S,
    line: &mut Line,
    stretches: impl Iterator<Item = Range<usize>>,
    next: &mut Line,
    capacity: usize,
) {
    let (input, output) = (&mut line.buffer[..], &mut next.buffer[..FRONT + capacity + BACK]);
    // An empty cell after the last marble ends the last run like any other.
    input[FRONT + line.length] = 0;
    // The first marble "ends" a run of the empty cells before it. That pair lands in the margin.
    let mut written = FRONT - 2;
    let mut last_marbles = [0; LOOKBACK];

    'line: for stretch in stretches {
        let end = FRONT + stretch.end + usize::from(stretch.end == line.length);
        let mut at = FRONT + stretch.start;
        // The gap before a stretch is overwritten with the marbles that would slide up to it.
        input[at - LOOKBACK..at].copy_from_slice(&last_marbles);
        last_marbles.copy_from_slice(&input[end - LOOKBACK..end]);
        while at < end {
            if written >= FRONT + capacity {
                break 'line;
            }
            let within = (1u32 << (end - at).min(LANES)) - 1;
            let window = &input[at - LOOKBACK..at + LANES];
            written += block(simd, window, within, &mut output[written..written + 2 * LANES]);
            at += LANES;
        }
    }
    next.length = written.clamp(FRONT, FRONT + capacity) - FRONT;
}

/// Writes a pair for each run that ends just before one of the lanes `within`, and counts the
/// marbles written.
#[inline(always)]
fn block<S: Simd>(simd: S, window: &[u8], within: u32, output: &mut [u8]) -> usize {
    let third = u8x16::from_slice(simd, &window[..LANES]);
    let second = u8x16::from_slice(simd, &window[1..LANES + 1]);
    let marble = u8x16::from_slice(simd, &window[2..LANES + 2]);
    let following = u8x16::from_slice(simd, &window[3..LANES + 3]);

    let ends = !(marble.simd_eq(following).to_bitmask() as u32) & within;
    let longer = marble.simd_eq(third).select(u8x16::splat(simd, 3), u8x16::splat(simd, 2));
    let length = marble.simd_eq(second).select(longer, u8x16::splat(simd, 1));

    let (low, high) = (ends as u8, (ends >> 8) as u8);
    let middle = 2 * low.count_ones() as usize;
    let packing = u8x16::from_slice(simd, &PACKINGS[usize::from(low)]);
    length.zip_low(marble).swizzle_dyn_within_blocks(packing).store_slice(&mut output[..LANES]);
    let packing = u8x16::from_slice(simd, &PACKINGS[usize::from(high)]);
    length.zip_high(marble).swizzle_dyn_within_blocks(packing).store_slice(&mut output[middle..middle + LANES]);
    2 * ends.count_ones() as usize
}
