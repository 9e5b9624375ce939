//! How a changed text differs from the one before, line by line.

use serde::Serialize;
use similar::{DiffOp, DiffTag, TextDiff};

/// Lines that are replaced by others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Hunk {
    /// The number of the first removed line, or of the line that the added ones come before.
    pub line: usize,
    pub removed: Vec<String>,
    pub added: Vec<String>,
}

pub fn hunks(old: &str, new: &str) -> Vec<Hunk> {
    let diff = TextDiff::from_lines(old, new);
    let owned = |lines: &[&str]| lines.iter().map(|it| it.trim_end().to_owned()).collect();
    let hunk = |it: &DiffOp| Hunk {
        line: it.old_range().start + 1,
        removed: owned(&diff.old_slices()[it.old_range()]),
        added: owned(&diff.new_slices()[it.new_range()]),
    };
    diff.ops().iter().filter(|it| it.tag() != DiffTag::Equal).map(hunk).collect()
}

/// `new`, which has plain line ends, with those that `old` has.
pub fn with_line_ends_of(old: &str, new: &str) -> String {
    let new = if old.ends_with('\n') { new } else { new.strip_suffix('\n').unwrap_or(new) };
    if old.contains("\r\n") { new.replace('\n', "\r\n") } else { new.to_owned() }
}

/// As `patch` and `git apply` take it.
pub fn unified_diff(name: &str, old: &str, new: &str) -> String {
    TextDiff::from_lines(old, new).unified_diff().header(name, name).to_string()
}

#[test]
fn a_changed_text_keeps_its_line_ends() {
    let new = "a\nB\nc\nd\n";
    let hunks = hunks("a\nb\nc\n", new);
    assert_eq!(hunks.iter().map(|it| it.line).collect::<Vec<_>>(), [2, 4]);
    assert_eq!(with_line_ends_of("a\nb\nc\n", new), "a\nB\nc\nd\n");
    assert_eq!(with_line_ends_of("a\r\nb\r\nc", new), "a\r\nB\r\nc\r\nd");
}
