//! A change to a source, and the one routine that makes such changes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Replaces a stretch of a source, or inserts if the stretch is empty. The offsets are the string's
/// own: bytes in Rust, and UTF-16 units in TypeScript.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Edit {
    pub from: usize,
    pub to: usize,
    pub text: String,
}

impl Edit {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { from: range.start, to: range.end, text: text.into() }
    }
}

/// Every offset is one of `source`. Insertions at one place keep their order, and an edit that
/// starts inside another is left out. The line ends that an edit removes are put back after it, so
/// a line moves only below an edit that adds lines.
pub fn apply(source: &str, edits: &[Edit]) -> String {
    rewrite(source, edits, true)
}

/// As `apply`, for a text that the user will keep: lines that are removed are gone.
pub fn splice(source: &str, edits: &[Edit]) -> String {
    rewrite(source, edits, false)
}

fn rewrite(source: &str, edits: &[Edit], keeps_lines: bool) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|edit| (edit.from, edit.to));
    let mut result = String::new();
    let mut done = 0;
    for Edit { from, to, text } in edits {
        if *from >= done {
            result.extend([&source[done..*from], text]);
            let lost_ends = source[*from..*to].matches('\n').skip(text.matches('\n').count());
            result.extend(lost_ends.filter(|_| keeps_lines));
            done = *to;
        }
    }
    result + &source[done..]
}
