//! The transform, 32 marbles at a time. It is the twin of the one in `phase.rs`, for scoring.
//!
//! Comparing each marble with the one before gives a bit that says "a run starts here". After
//! the waves no run is longer than 3, so eight such bits and the two before them fix both where
//! the runs end and how long they are. A table turns those ten bits into one shuffle.

use fearless_simd::{prelude::*, u8x16, u64x2};

use super::line::{BLOCK, FRONT, Line};

const LANES: usize = 16;
const HALF: usize = 8;
/// Turns an index of `SHUFFLES` into an offset. One shift then serves a whole block.
const ENTRY_SHIFT: u32 = LANES.ilog2();
/// What follows eight marbles in a shuffle, once for each half of a vector.
const LENGTHS: [u8; LANES] = [0, 1, 2, 3, 0, 0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0];

/// Keeps each entry within one line of the cache.
#[repr(align(16))]
struct Aligned([[u8; LANES]; 1 << 10]);

/// Each picks (length, number) pairs from eight marbles followed by the bytes 0, 1, 2, 3.
static SHUFFLES: Aligned = {
    let mut table = [[0; LANES]; 1 << 10];
    let mut starts = 0;
    while starts < table.len() {
        let (mut lane, mut written) = (0, 0);
        while lane < HALF {
            if starts >> lane & 0b100 != 0 {
                let length = [3, 2, 1, 1][starts >> lane & 0b11];
                table[starts][written] = HALF as u8 + length;
                table[starts][written + 1] = lane as u8;
                written += 2;
            }
            lane += 1;
        }
        starts += 1;
    }
    Aligned(table)
};

/// Writes the transform of `slid`, which `Line::gather` made, into `next`. That must have room
/// for `capacity` marbles.
#[inline(always)]
pub fn transform<S: Simd>(simd: S, slid: &Line, next: &mut Line, capacity: usize) {
    // Hidden from the optimiser, or V8 would build this constant afresh for every block.
    let lengths = u8x16::from_slice(simd, std::hint::black_box(&LENGTHS)).bitcast();
    // The first marble "ends" a run of nothing, whose pair lands in the margin. A block needs
    // room for two cells a marble, so the room runs out just when the line is full.
    let mut room = &mut next.buffer[FRONT - 2..FRONT + capacity + 2 * BLOCK - 1];
    // The empty cell after the marbles ends the last run like any other.
    let (blocks, _) = slid.buffer[FRONT..FRONT + slid.length + 2 * BLOCK].as_chunks();

    // Each block is read a turn early, since its stores must wait for its `starts`.
    let mut block = Block::read(u8x16::splat(simd, 0), &blocks[0]);
    let mut bits = 0;
    for marbles in &blocks[1..] {
        let Some(pairs) = room.first_chunk_mut() else { break };
        let following = Block::read(block.last, marbles);
        bits = u64::from(block.starts) << (2 + ENTRY_SHIFT) | bits >> BLOCK;
        block.write_pairs(bits, lengths, pairs);
        room = &mut room[2 * block.starts.count_ones() as usize..];
        block = following;
    }
    next.length = (capacity + 2 * BLOCK - 1).saturating_sub(room.len()).min(capacity);
}

struct Block<S: Simd> {
    /// A bit for each marble that differs from the one before.
    starts: u32,
    /// The marble before each one.
    before: [u8x16<S>; 2],
    /// Its last lane is the last marble.
    last: u8x16<S>,
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    fn read(earlier: u8x16<S>, marbles: &[u8; BLOCK]) -> Block<S> {
        let first = u8x16::from_slice(earlier.simd, &marbles[..LANES]);
        let last = u8x16::from_slice(earlier.simd, &marbles[LANES..]);
        let before = [earlier.slide::<15>(first), first.slide::<15>(last)];
        let repeats = first.simd_eq(before[0]).to_bitmask() as u32
            | (last.simd_eq(before[1]).to_bitmask() as u32) << LANES;
        Block { starts: !repeats, before, last }
    }

    /// Writes a pair for each run that the block ends. `bits` is `starts` after the two bits
    /// before it, shifted by `ENTRY_SHIFT`.
    #[inline(always)]
    fn write_pairs(&self, bits: u64, lengths: u64x2<S>, pairs: &mut [u8; 2 * BLOCK]) {
        for at in (0..BLOCK).step_by(HALF) {
            let before: u64x2<S> = self.before[at / LANES].bitcast();
            let half =
                if at % LANES == 0 { before.zip_low(lengths) } else { before.zip_high(lengths) };
            let entry = (bits >> at) as usize & (SHUFFLES.0.len() - 1) << ENTRY_SHIFT;
            let shuffle =
                u8x16::from_slice(half.simd, &SHUFFLES.0.as_flattened()[entry..][..LANES]);
            let written = 2 * (self.starts & ((1 << at) - 1)).count_ones() as usize;
            let made = half.bitcast::<u8x16<S>>().swizzle_dyn_within_blocks(shuffle);
            made.store_slice(&mut pairs[written..][..LANES]);
        }
    }
}
