//! Why input was refused, and where.

use std::{fmt, ops::Range};

/// A stretch of the input text. Lines and columns count characters, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    pub bytes: Range<usize>,
}

/// The variants' names are the `code`s that programs rely on: add to them, never rename.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    #[error("no board found: expected N and M, then N rows of N numbers, then M casts")]
    NoBoard,
    #[error("the text is larger than the limit of 16 MiB")]
    TextTooLarge,
    #[error("letters were lost here, as when a file is not in UTF-8: save the file as UTF-8")]
    LostLetters,
    #[error("N must be at least 3")]
    SizeTooSmall,
    #[error("N is above the limit of {most}")]
    SizeTooLarge { most: usize },
    #[error("N must be odd, not {size}")]
    EvenSize { size: usize },
    #[error("M cannot be negative")]
    NegativeCastCount,
    #[error("too many casts: the limit is {most} when N is {size}")]
    TooManyCasts { size: usize, most: usize },
    #[error("this row has {found} numbers, not {size}")]
    RowLength { found: usize, size: usize },
    #[error("the grid has {found} rows, not {size}")]
    RowCount { found: usize, size: usize },
    #[error("input on one line needs exactly {expected} numbers, and this has {found}")]
    NumberCount { found: usize, expected: usize },
    #[error("the line has {found} cells, and the board only {most}")]
    LineTooLong { found: usize, most: usize },
    #[error("{found:?} is not a number")]
    NotANumber { found: String },
    #[error("a marble is 1, 2 or 3 (0 is an empty cell), not {found}")]
    BadMarble { found: String },
    #[error("a cast is two numbers, direction and distance; this line has {found}")]
    CastLength { found: usize },
    #[error("this could be a cast or a label: leave just the two numbers, or remove the line")]
    AmbiguousCast,
    #[error(
        "this line among the casts holds digits and is no cast: write it as `2 3`, or remove it"
    )]
    UnreadLine,
    #[error(
        "this looks like a line of marbles, not a grid; to make a board of it, paste it into the \
         playground under Edit, \"The line\""
    )]
    FlatLine,
    #[error("direction {found} is not one of {first} to {last}")]
    BadDirection { found: String, first: i32, last: i32 },
    #[error("direction 0 does not exist under the Baekjoon rules; try the CodeTree rules")]
    CodetreeDirection,
    #[error("direction 4 does not exist under the CodeTree rules; try the Baekjoon rules")]
    BojDirection,
    #[error("the distance is at most {most} on this board and never negative, not {found}")]
    BadDistance { found: String, most: usize },
    #[error("this link is cut short or altered; ask for the whole link")]
    DamagedLink,
    #[error("this link was made by a newer release, or is altered")]
    NewerLink,
    #[error("there is no such case: the text has {cases}")]
    NoSuchCase { cases: usize },
    #[error("there is no such turn: the board has {casts} casts")]
    NoSuchTurn { casts: usize },
    #[error("{name} must be {expected}")]
    BadArgument { name: &'static str, expected: &'static str },
}

/// Input that cannot be played. Its `Display` names the cause in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    #[doc(hidden)]
    pub fault: Fault,
    #[doc(hidden)]
    pub position: Option<Position>,
}

impl Error {
    /// A stable name for the cause, such as `row-length`.
    pub fn code(&self) -> &'static str {
        (&self.fault).into()
    }

    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.position.as_ref().map(|position| position.line)
    }

    /// The column of the text at fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.position.as_ref().map(|position| position.column)
    }
}

#[doc(hidden)]
impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error { fault, position: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column, .. }) = self.position {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.fault.fmt(out)
    }
}

impl std::error::Error for Error {}
