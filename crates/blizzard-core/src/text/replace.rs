//! Replaces one case of a text that has several, and leaves the others as they were typed.

use std::{fmt::Write, ops::Range};

use super::{Case, lexer::Rows, read};
use crate::{Error, error::Fault, note::Remark, puzzle::Puzzle};

/// Removing a stated answer can make the reader take another number for it. Each removal costs a
/// reading of the whole text, so there is a limit.
const MOST_STALE_ANSWERS: usize = 8;

/// `text` with `puzzle` as case `index`, from 0, read under that puzzle's rules. The other cases
/// keep their puzzles and stated answers; the replaced one loses its answer if it changed.
/// `cases` are those of `text`, and the new text comes with its own, so that neither is read twice.
pub fn replace_case(
    text: &str,
    mut cases: Vec<Case>,
    index: usize,
    puzzle: Puzzle,
) -> Result<(String, Vec<Case>), Error> {
    let rules = Some(puzzle.rules);
    let missing = Fault::NoSuchCase { cases: cases.len() };
    let case = cases.get_mut(index).ok_or(missing)?;
    if case.puzzle == puzzle {
        return Ok((text.to_owned(), cases));
    }
    let mut edited = with_rows_replaced(text, &case.bytes, &puzzle.to_string());
    (case.puzzle, case.stated_answer) = (puzzle, None);

    // How a row is read depends on its neighbours, so the edit counts only if it reads back.
    for _ in 0..=MOST_STALE_ANSWERS {
        let Ok(found) = read(&edited, rules) else { break };
        match found.get(index).and_then(|case| case.answer_bytes.as_ref()) {
            Some(stale) => edited = with_rows_replaced(&edited, stale, ""),
            None if found.iter().map(meaning).eq(cases.iter().map(meaning)) => {
                return Ok((edited, found));
            }
            None => break,
        }
    }
    let plain = plain_form(&cases);
    let found = read(&plain, rules)?;
    Ok((plain, found))
}

fn meaning(case: &Case) -> (&Puzzle, Option<u64>) {
    (&case.puzzle, case.stated_answer)
}

/// Replaces all of each row that `bytes` touches, so that no comment mark or quote is left over.
fn with_rows_replaced(text: &str, bytes: &Range<usize>, replacement: &str) -> String {
    let (mut rows, mut start) = (Rows { text, at: 0 }, 0);
    for row in rows.by_ref() {
        if row.start <= bytes.start {
            start = row.start;
        }
        if row.bytes().end >= bytes.end {
            break;
        }
    }
    // A row can end before its line does: at a closing bracket, or between "\r" and "\n".
    let (done, mut rest) = text.split_at(rows.at);
    if !done.ends_with('\n') {
        let marks =
            rest.bytes().take_while(|byte| matches!(byte, b' ' | b',' | b'+' | b'\r')).count();
        rest = rest[marks..].strip_prefix('\n').unwrap_or(rest);
    }
    format!("{}{replacement}{rest}", &text[..start])
}

fn plain_form(cases: &[Case]) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    if cases[0].notes.iter().any(|note| matches!(note.remark, Remark::CaseCount)) {
        let _ = writeln!(text, "{}", cases.len());
    }
    for case in cases {
        let _ = match case.stated_answer {
            Some(answer) => writeln!(text, "{}answer: {answer}\n", case.puzzle),
            None => writeln!(text, "{}", case.puzzle),
        };
    }
    text.pop();
    text
}
