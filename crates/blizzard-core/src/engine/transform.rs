//! The transform, 16 marbles at a time. It is the twin of the one in `phase.rs`, for scoring.
//!
//! Comparing each marble with the one before gives a bit that says "a run starts here". After
//! the waves no run is longer than 3, so eight such bits and the two before them fix both where
//! the runs end and how long they are. A table turns those ten bits into one shuffle.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16, u64x2};

use super::line::{FRONT, Line};

const LANES: usize = 16;
const HALF: usize = 8;

/// Each picks (length, number) pairs from eight marbles followed by the bytes 0, 1, 2, 3.
static SHUFFLES: [[u8; LANES]; 1 << 10] = {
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
    table
};

/// Transforms the `stretches` of `line` as one line, without sliding them together first.
/// `next` must have room for `capacity` marbles.
#[inline(always)]
pub fn transform<S: Simd>(
    simd: S,
    line: &Line,
    stretches: impl Iterator<Item = Range<usize>>,
    next: &mut Line,
    capacity: usize,
) {
    let mut writer = PairWriter {
        simd,
        // The first marble "ends" a run of nothing, whose pair lands in the margin. A block needs
        // room for 32 marbles, so the room runs out just when the line is full.
        room: &mut next.buffer[FRONT - 2..FRONT + capacity + 2 * LANES - 1],
        earlier: u8x16::splat(simd, 0),
        earlier_starts: 0,
        // Hidden from the optimiser, or V8 would build this constant afresh for every block.
        lengths: u64x2::splat(simd, std::hint::black_box(0x0302_0100)),
    };
    'line: for stretch in stretches.filter(|stretch| !stretch.is_empty()) {
        let (blocks, rest) = line.cells()[stretch.clone()].as_chunks();
        for block in blocks {
            if !writer.add(block, LANES) {
                break 'line;
            }
        }
        // The last block overhangs the stretch, into the gap or the line's spare cells.
        if let Some(block) = line.buffer[FRONT + stretch.end - rest.len()..].first_chunk() {
            writer.add(block, rest.len());
        }
        writer.earlier = u8x16::splat(simd, line.cells()[stretch.end - 1]);
    }
    // An empty cell ends the last run like any other.
    writer.add(&[0; LANES], 1);
    next.length = (capacity + 2 * LANES - 1).saturating_sub(writer.room.len()).min(capacity);
}

struct PairWriter<'a, S: Simd> {
    simd: S,
    room: &'a mut [u8],
    /// Its last lane is the marble before the next block.
    earlier: u8x16<S>,
    /// Whether runs started at the two marbles before the next block.
    earlier_starts: usize,
    lengths: u64x2<S>,
}

impl<S: Simd> PairWriter<'_, S> {
    /// Writes a pair for each run that the first `count` marbles end, and says if there was room.
    #[inline(always)]
    fn add(&mut self, block: &[u8; LANES], count: usize) -> bool {
        if self.room.len() < 2 * LANES {
            return false;
        }
        let marbles = u8x16::from_slice(self.simd, block);
        let before = self.earlier.slide::<15>(marbles);
        let starts = !(marbles.simd_eq(before).to_bitmask() as usize) & ((1 << count) - 1);
        let bits = starts << 2 | self.earlier_starts;
        (self.earlier, self.earlier_starts) = (marbles, bits >> count & 0b11);

        let (before, room): (u64x2<S>, _) = (before.bitcast(), std::mem::take(&mut self.room));
        let pairs = |half: u64x2<S>, bits: usize| {
            let shuffle = u8x16::from_slice(self.simd, &SHUFFLES[bits % SHUFFLES.len()]);
            half.bitcast::<u8x16<S>>().swizzle_dyn_within_blocks(shuffle)
        };
        let middle = 2 * (starts as u8).count_ones() as usize;
        pairs(before.zip_low(self.lengths), bits).store_slice(&mut room[..LANES]);
        pairs(before.zip_high(self.lengths), bits >> HALF)
            .store_slice(&mut room[middle..][..LANES]);
        self.room = &mut room[2 * (starts as u16).count_ones() as usize..];
        true
    }
}
