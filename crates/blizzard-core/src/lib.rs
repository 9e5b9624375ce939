//! Marbles on a spiral are hit by a blizzard, slide, explode in waves and transform.
//!
//! ```
//! use blizzard_core::{Board, Cast, Direction, Rules, solve};
//!
//! let text = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";
//! assert_eq!(solve(text, Rules::Boj)?, 4);
//!
//! let mut board = Board::from_text(text, Rules::Boj)?;
//! board.cast(Cast { direction: Direction::Left, distance: 1 })?;
//! assert_eq!(board.line(), [1, 1, 1, 2, 2, 1]);
//! # Ok::<(), blizzard_core::Error>(())
//! ```
//!
//! What is documented here keeps working in later releases. The hidden modules and methods serve
//! this project's other crates and may change at any time.

mod board;
mod engine;
mod rules;

#[doc(hidden)]
pub mod constraints;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod limits;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod note;
#[doc(hidden)]
pub mod phase;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod spiral;
#[doc(hidden)]
pub mod text;

pub use board::Board;
#[doc(hidden)]
pub use engine::{Engine, Line, Tally};
pub use error::Error;
pub use rules::{Cast, Direction, Rules};

/// The final score of the first case in `text`.
pub fn solve(text: &str, rules: Rules) -> Result<u64, Error> {
    Ok(text::read(text, Some(rules))?[0].puzzle.score())
}
