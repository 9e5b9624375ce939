//! Finds bugs in other people's solutions, without I/O or a clock.
//!
//! Internal to this project: nothing here is promised to stay as it is.

// Each module imports only those that are listed before it. `tests/layers.rs` sees to that.
#[macro_use]
pub mod words;

pub mod adaptation;
pub mod finding;
pub mod run;
pub mod step;
pub mod tiny;
pub mod trace;

pub mod plain;

pub mod mistake;

#[cfg(feature = "check")]
pub mod prints;
#[cfg(feature = "check")]
pub mod source;
pub mod testing;

#[cfg(feature = "check")]
pub mod diagnosis;
#[cfg(feature = "check")]
pub mod steps;

#[cfg(feature = "check")]
pub mod job;

#[cfg(feature = "check")]
pub mod changes;

#[cfg(feature = "check")]
pub mod check;

#[cfg(feature = "check")]
pub mod fix;
