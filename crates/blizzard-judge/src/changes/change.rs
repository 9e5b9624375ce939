//! One small change to a program: its kind, its edits, and the sentence that says what it does.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{
    source::{Edit, splice},
    words::Sentence,
};

/// A tool has one function for each kind that it knows, in its `expressions` or `statements`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Surplus,
    Comparison,
    Constant,
    Operator,
    Size,
    Swap,
    Condition,
    Offset,
    Value,
    Factor,
    Guard,
    Rename,
    Clear,
    Cut,
    Move,
    Remove,
    Repeat,
    Flush,
    Assignment,
    Call,
    Scope,
}

impl Kind {
    /// Lower is tried sooner. A kind that has few candidates and seldom passes by accident is low.
    pub fn cost(self) -> usize {
        use Kind::*;
        match self {
            Rename | Clear | Surplus | Scope => 0,
            // Early, since another sign where a table is used can make up for the table's order.
            Swap => 1,
            Comparison | Constant | Cut | Condition | Repeat => 2,
            Size => 3,
            Operator => 4,
            Offset | Remove | Flush => 5,
            Guard | Move | Factor | Call => 6,
            Assignment | Value => 8,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Change {
    pub kind: Kind,
    /// The offset of the statement that it is about.
    pub at: usize,
    /// The code that its sentence names, for a kind that adds some.
    pub subject: String,
    pub edits: Vec<Edit>,
}

/// All `changes` have offsets of `source`.
pub fn changed(source: &str, changes: &[Change]) -> String {
    splice(source, &changes.iter().flat_map(|it| it.edits.clone()).collect::<Vec<_>>())
}

pub fn line_at(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&it| it == b'\n').count()
}

impl Change {
    /// The line of `source` on which its first edit begins.
    pub fn line_in(&self, source: &str) -> usize {
        line_at(source, self.edits[0].from)
    }

    /// This change to a text that the `earlier` ones have made, as one to the text before them.
    /// `None` if it touches what they wrote: it would undo one of them, or make up for it.
    pub fn before(&self, earlier: &[Change]) -> Option<Change> {
        let mut made: Vec<&Edit> = earlier.iter().flat_map(|it| &it.edits).collect();
        made.sort_by_key(|it| (it.from, it.to));
        let moved_back = |from: usize, to: usize| {
            let (mut added, mut removed) = (0, 0);
            for edit in &made {
                let start = edit.from + added - removed;
                if to <= start {
                    break;
                } else if from < start + edit.text.len() {
                    return None;
                }
                added += edit.text.len();
                removed += edit.to - edit.from;
            }
            Some(from + removed - added..to + removed - added)
        };
        let edits =
            self.edits.iter().map(|it| Some(Edit::new(moved_back(it.from, it.to)?, &it.text)));
        let at = moved_back(self.at, self.at)?.start;
        Some(Change { at, edits: edits.collect::<Option<_>>()?, ..self.clone() })
    }

    /// The edits come from a program that has run the user's, so they are not taken on trust.
    pub fn fits(&self, source: &str) -> bool {
        !self.edits.is_empty() && self.edits.iter().all(|it| source.get(it.from..it.to).is_some())
    }

    /// Where, in the changed text, it may have put a condition. One that always has the same value
    /// only switches code off or on.
    pub fn written(&self) -> Range<usize> {
        let (last, others) = self.edits.split_last().expect("a change that fits has an edit");
        let earlier = others.iter().filter(|it| it.from < last.from);
        let start =
            earlier.fold(last.from, |at, it| (at + it.text.len()).saturating_sub(it.to - it.from));
        // A new name leaves every condition as it was.
        if self.kind == Kind::Rename { 0..0 } else { start..start + last.text.len() }
    }

    /// How many letters it adds or drops.
    pub fn growth(&self) -> usize {
        let added: usize = self.edits.iter().map(|it| it.text.len()).sum();
        added.abs_diff(self.edits.iter().map(|it| it.to - it.from).sum())
    }

    pub fn sentence(&self, source: &str) -> Sentence {
        let line = line_at(source, self.at);
        let first = &self.edits[0];
        let (old, new) = (&source[first.from..first.to], &first.text);
        let subject = &self.subject;
        match self.kind {
            Kind::Swap => say!(
                "On line {line}, `{old}` and `{new}` change places.",
                "{line}번째 줄에서 `{old}`, `{new}`의 순서를 바꿉니다."
            ),
            Kind::Guard => say!(
                "A test for `{subject}` now guards line {line}.",
                "{line}번째 줄을 실행하기 전에 `{subject}` 조건을 확인합니다."
            ),
            Kind::Rename => say!(
                "The loop on line {line} no longer overwrites `{subject}` of the loop round it.",
                "{line}번째 줄의 반복문이 바깥 반복문의 `{subject}` 값을 덮어쓰지 않게 합니다."
            ),
            Kind::Clear => say!(
                "The loop on line {line} no longer leaves old values in `{subject}`.",
                "{line}번째 줄의 반복문을 지난 뒤 `{subject}`에 이전 값이 남지 않게 합니다."
            ),
            Kind::Cut => say!(
                "After line {line}, `{subject}` is cut to the size of the board.",
                "{line}번째 줄 뒤에서 `{subject}`의 길이를 격자 크기에 맞게 자릅니다."
            ),
            Kind::Move => {
                say!("The statement on line {line} is moved.", "{line}번째 줄의 문장을 옮깁니다.")
            }
            Kind::Remove => {
                say!("The statement on line {line} is removed.", "{line}번째 줄의 문장을 지웁니다.")
            }
            Kind::Repeat => say!(
                "Line {line} repeats for as long as there is something to do.",
                "{line}번째 줄을 더 할 일이 없을 때까지 반복합니다."
            ),
            Kind::Flush => say!(
                "What line {line} does is done once more when its loop ends.",
                "{line}번째 줄의 처리를 반복문이 끝날 때 한 번 더 합니다."
            ),
            Kind::Assignment | Kind::Call | Kind::Scope => say!(
                "`{subject}` is added at line {line}.",
                "{line}번째 줄 자리에 `{subject}` 문장을 넣습니다."
            ),
            _ => say!(
                "On line {line}, `{old}` becomes `{new}`.",
                "{line}번째 줄을 고칩니다: `{old}` → `{new}`."
            ),
        }
    }
}

#[test]
fn a_later_change_is_moved_back_unless_it_touches_an_earlier_one() {
    let change = |range: Range<usize>, text: &str| Change {
        kind: Kind::Value,
        at: range.start,
        subject: String::new(),
        edits: vec![Edit::new(range, text)],
    };
    let earlier = [change(2..3, "long"), change(6..8, "")];
    assert_eq!(changed("a b c d e", &earlier), "a long c e");
    let then = |later: Change| {
        Some(changed("a b c d e", &[&earlier[..], &[later.before(&earlier)?]].concat()))
    };
    assert_eq!(then(change(0..1, "AA")).unwrap(), "AA long c e");
    assert_eq!(then(change(7..8, "C")).unwrap(), "a long C e");
    assert_eq!(then(change(9..10, "E")).unwrap(), "a long c E");
    assert_eq!(then(change(3..4, "x")), None);
    assert_eq!(then(change(7..10, "x")), None);
}
