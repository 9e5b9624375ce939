//! Finds bugs in other people's solutions, without I/O or a clock.
//!
//! Internal to this project: nothing here is promised to stay as it is.

pub mod baseline;
pub mod check;
pub mod diagnosis;
pub mod finding;
pub mod generate;
pub mod locate;
pub mod mistake;
pub mod pack;
pub mod plain;
pub mod prints;
pub mod rng;
pub mod samples;
pub mod source;
pub mod trace;
pub mod verdict_link;
