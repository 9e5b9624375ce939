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

/// `old` with the `hunks` in it. Its other lines keep their ends, and the new ones take after them.
pub fn with_hunks(old: &str, hunks: &[Hunk]) -> String {
    let end = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let is_open = !old.ends_with('\n');
    let closed = format!("{old}{}", if is_open { end } else { "" });
    let mut lines: Vec<String> = closed.split_inclusive('\n').map(str::to_owned).collect();
    for Hunk { line, removed, added } in hunks.iter().rev() {
        let range = (line - 1).min(lines.len())..(line - 1 + removed.len()).min(lines.len());
        lines.splice(range, added.iter().map(|it| format!("{it}{end}")));
    }
    let new = lines.concat();
    new.strip_suffix(end).filter(|_| is_open).unwrap_or(&new).to_owned()
}

/// As `patch` and `git apply` take it.
pub fn unified_diff(name: &str, old: &str, new: &str) -> String {
    TextDiff::from_lines(old, new).unified_diff().header(name, name).to_string()
}

#[test]
fn a_changed_text_keeps_its_line_ends() {
    let hunks = hunks("a\nb\nc\n", "a\nB\nc\nd\n");
    assert_eq!(hunks.iter().map(|it| it.line).collect::<Vec<_>>(), [2, 4]);
    assert_eq!(with_hunks("a\nb\nc\n", &hunks), "a\nB\nc\nd\n");
    assert_eq!(with_hunks("a\r\nb\r\nc", &hunks), "a\r\nB\r\nc\r\nd");
}
