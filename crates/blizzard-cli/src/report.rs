//! How a command ends, and what it says on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use blizzard_core::error::Position;

/// Of a very long line, this many bytes on each side of the fault are quoted.
const QUOTED_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success,
    Rejected,
}

pub enum Failure {
    /// Bad input or usage, ready to print.
    Refused(String),
    /// Whoever reads the output has seen enough, as with `| head`.
    ClosedPipe,
    Interrupted,
}

pub type Result<T = Status> = std::result::Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => refuse(error),
        }
    }
}

/// A verdict stands even if nobody read it to the end.
pub fn conclude(status: Status, written: io::Result<()>) -> Result {
    match written.map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

pub fn refuse(message: impl Display) -> Failure {
    Failure::Refused(render(
        Level::ERROR.with_name(tr!("error", "오류")),
        &message.to_string(),
        None,
    ))
}

/// A message, and under it the line that it is about with a caret.
pub fn render(level: Level, message: &str, quote: Option<(&str, &Position)>) -> String {
    let mut group = Group::with_title(level.primary_title(message));
    if let Some((text, Position { line, bytes, .. })) = quote {
        let start = text.floor_char_boundary(bytes.start.saturating_sub(QUOTED_BYTES));
        let end = text.floor_char_boundary(bytes.start + QUOTED_BYTES);
        let start = text[start..bytes.start].rfind(['\n', '\r']).map_or(start, |at| start + at + 1);
        let end = text[bytes.start..end].find(['\n', '\r']).map_or(end, |at| bytes.start + at);
        let caret = AnnotationKind::Primary.span(bytes.start - start..bytes.end.min(end) - start);
        group =
            group.element(Snippet::source(&text[start..end]).line_start(*line).annotation(caret));
    }
    Renderer::styled().render(&[group])
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub fn say(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
