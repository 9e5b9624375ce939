//! The most that this tool takes on, far beyond the puzzle's own constraints.

use crate::error::Fault;

pub const SIZE: usize = 1001;
pub const CASTS: usize = 100_000;
/// N²·M, which bounds the time of a whole run.
pub const WORK: u64 = 2_000_000_000;
pub const TEXT_BYTES: usize = 16 << 20;

pub fn most_casts(size: usize) -> usize {
    CASTS.min((WORK / (size * size) as u64) as usize)
}

/// Accepts the N and M of a header, before anything is allocated for them.
pub fn check(size: i64, casts: i64) -> Result<(), Fault> {
    check_size(size)?;
    let most = most_casts(size as usize);
    match casts {
        ..0 => Err(Fault::NegativeCastCount),
        _ if casts > most as i64 => Err(Fault::TooManyCasts { size: size as usize, most }),
        _ => Ok(()),
    }
}

pub fn check_size(size: i64) -> Result<(), Fault> {
    match size {
        ..3 => Err(Fault::SizeTooSmall),
        _ if size > SIZE as i64 => Err(Fault::SizeTooLarge { most: SIZE }),
        _ if size % 2 == 0 => Err(Fault::EvenSize { size: size as usize }),
        _ => Ok(()),
    }
}
