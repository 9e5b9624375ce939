//! Share links: a puzzle and a playhead packed into a URL's fragment. See `docs/formats.md`.

use base64::{Engine as _, engine::general_purpose::URL_SAFE_NO_PAD};

use crate::{
    Cast, Direction, Rules,
    error::Fault,
    limits,
    phase::{Kind, Playhead},
    puzzle::Puzzle,
    spiral,
};

const VERSION: u32 = 1;
/// Longer addresses are cut by chat programs and refused by some browsers.
const LONGEST: usize = 8000;
const KINDS: [Kind; 4] = [Kind::Blizzard, Kind::Slide, Kind::Explode, Kind::Transform];

/// The part of a link after the `#`.
pub fn encode(puzzle: &Puzzle, playhead: Playhead) -> String {
    let has_gaps = puzzle.cells.contains(&0);
    let mut bits = BitWriter::default();
    bits.put(usize::from(puzzle.rules == Rules::Codetree), 1);
    bits.put(usize::from(has_gaps), 1);
    bits.put(puzzle.size / 2, 9);
    bits.put(puzzle.cells.len(), width(spiral::capacity(puzzle.size)));
    bits.put(puzzle.casts.len(), 17);
    bits.put(playhead.cast, width(puzzle.casts.len()));
    bits.put(playhead.kind as usize, 2);
    bits.put(playhead.wave, width(spiral::capacity(puzzle.size)));

    let Packing { lowest, base, per_byte } = Packing::new(has_gaps);
    for group in puzzle.cells.chunks(per_byte) {
        bits.put(group.iter().rfold(0, |byte, cell| byte * base + usize::from(cell - lowest)), 8);
    }
    for cast in &puzzle.casts {
        bits.put(cast.direction as usize, 2);
        bits.put(cast.distance, width(puzzle.size / 2));
    }

    let mut bytes = bits.bytes;
    bytes.extend(checksum(&bytes).to_le_bytes());
    format!("v{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The same, unless it would be too long to share.
pub fn encode_if_short(puzzle: &Puzzle, playhead: Playhead) -> Option<String> {
    // No character holds four marbles, so a huge board need not be packed to find out.
    let could_fit = puzzle.cells.len() <= 4 * LONGEST;
    could_fit.then(|| encode(puzzle, playhead)).filter(|fragment| fragment.len() <= LONGEST)
}

pub fn decode(fragment: &str) -> Result<(Puzzle, Playhead), Fault> {
    let (version, body) = split_version(fragment).ok_or(Fault::DamagedLink)?;
    match version {
        VERSION => unpack(body).or_else(|| unpack_mended(body)).ok_or(Fault::DamagedLink),
        0 => Err(Fault::DamagedLink),
        _ => Err(Fault::NewerLink),
    }
}

/// The fragment of a link that stands anywhere in `text`, whichever host it names.
pub fn find(text: &str) -> Option<&str> {
    let is_link_char = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
    text.split('#').skip(1).chain([text.trim()]).find_map(|rest| {
        let (_, body) = split_version(rest)?;
        Some(&rest[..rest.len() - body.trim_start_matches(is_link_char).len()])
    })
}

/// CRC-32. A table would make it faster, and the page's first load larger.
pub fn checksum(bytes: &[u8]) -> u32 {
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes)
}

fn split_version(fragment: &str) -> Option<(u32, &str)> {
    let (version, body) = fragment.strip_prefix('v')?.split_once('.')?;
    Some((version.parse().ok()?, body))
}

/// Markdown takes underscores at the end of a link for emphasis: it drops a link's own, and leaves
/// those round it. The checksum tells which ending is right.
fn unpack_mended(body: &str) -> Option<(Puzzle, Playhead)> {
    let shortened = (1..=2).filter_map(|cut| body.split_at_checked(body.len().checked_sub(cut)?));
    let mut shortened = shortened.filter(|(_, end)| end.bytes().all(|it| b"_-".contains(&it)));
    let mut lengthened = ["_", "__", "___"].into_iter();
    (shortened.find_map(|(start, _)| unpack(start)))
        .or_else(|| lengthened.find_map(|end| unpack(&[body, end].concat())))
}

fn unpack(body: &str) -> Option<(Puzzle, Playhead)> {
    let bytes = URL_SAFE_NO_PAD.decode(body).ok()?;
    let (bytes, sum) = bytes.split_last_chunk()?;
    if checksum(bytes) != u32::from_le_bytes(*sum) {
        return None;
    }

    let mut bits = BitReader { bytes, at: 0 };
    let rules = [Rules::Boj, Rules::Codetree][bits.take(1)?];
    let Packing { lowest, base, per_byte } = Packing::new(bits.take(1)? == 1);
    let size = bits.take(9)? * 2 + 1;
    let cell_count = bits.take(width(spiral::capacity(size)))?;
    let cast_count = bits.take(17)?;
    limits::check(size as i64, cast_count as i64).ok()?;
    let playhead = Playhead {
        cast: bits.take(width(cast_count))?,
        kind: KINDS[bits.take(2)?],
        wave: bits.take(width(spiral::capacity(size)))?,
    };

    let mut puzzle = Puzzle { size, rules, cells: Vec::new(), casts: Vec::new() };
    while puzzle.cells.len() < cell_count {
        let mut byte = bits.take(8)?;
        for _ in 0..per_byte.min(cell_count - puzzle.cells.len()) {
            puzzle.cells.push((byte % base) as u8 + lowest);
            byte /= base;
        }
    }
    spiral::trim(&mut puzzle.cells);
    for _ in 0..cast_count {
        let direction = Direction::ALL[bits.take(2)?];
        puzzle.casts.push(Cast::new(direction, bits.take(width(size / 2))?));
    }
    let is_whole = bits.at.div_ceil(8) == bytes.len() && playhead.cast <= cast_count;
    (is_whole && puzzle.validate().is_ok()).then_some((puzzle, playhead))
}

/// Without gaps a cell has three values, and five cells fit a byte.
struct Packing {
    lowest: u8,
    base: usize,
    per_byte: usize,
}

impl Packing {
    fn new(has_gaps: bool) -> Packing {
        let (lowest, base, per_byte) = if has_gaps { (0, 4, 4) } else { (1, 3, 5) };
        Packing { lowest, base, per_byte }
    }
}

/// The bits needed for the numbers from 0 to `most`.
fn width(most: usize) -> u32 {
    usize::BITS - most.leading_zeros()
}

#[derive(Default)]
struct BitWriter {
    bytes: Vec<u8>,
    at: usize,
}

impl BitWriter {
    fn put(&mut self, value: usize, width: u32) {
        for bit in 0..width {
            self.bytes.resize(self.at / 8 + 1, 0);
            self.bytes[self.at / 8] |= ((value >> bit & 1) as u8) << (self.at % 8);
            self.at += 1;
        }
    }
}

struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl BitReader<'_> {
    fn take(&mut self, width: u32) -> Option<usize> {
        let mut value = 0;
        for bit in 0..width {
            value |= usize::from(self.bytes.get(self.at / 8)? >> (self.at % 8) & 1) << bit;
            self.at += 1;
        }
        Some(value)
    }
}
