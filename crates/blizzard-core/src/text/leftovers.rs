//! The text round a case that is not input: it is reported, and searched for a stated answer.

use std::ops::Range;

use super::{
    answer::StatedAnswer,
    draft::{Draft, excerpt},
    row::{Row, Token, span},
};
use crate::note::Remark;

const MOST_MARKS: usize = 8;

#[derive(Default)]
pub struct Leftovers {
    lines: usize,
    first: Option<Range<usize>>,
    pub answer: StatedAnswer,
}

impl Leftovers {
    /// Takes a row of which nothing was used.
    pub fn skip(&mut self, row: &Row) {
        self.answer.read_row(row);
        self.skip_label(row.bytes());
    }

    /// Takes what stands beside the numbers of a row that was used.
    pub fn skip_around(&mut self, row: &Row) {
        let (before, after) = (&row.tokens[..row.chosen.start], &row.tokens[row.chosen.end..]);
        if let Some(unused) = [before, after].into_iter().find(|tokens| !tokens.is_empty()) {
            self.answer.read_from(row, row.chosen.end);
            self.skip_label(span(unused));
        }
    }

    /// Takes a row that is known to hold no answer.
    pub fn skip_label(&mut self, bytes: Range<usize>) {
        self.lines += 1;
        self.first.get_or_insert(bytes);
    }

    /// Takes over what was skipped after this, but not its answer.
    pub fn extend(&mut self, later: Leftovers) {
        self.lines += later.lines;
        self.first = self.first.take().or(later.first);
    }

    /// Tells `draft` what was skipped in the stretch `bytes` of the text.
    pub fn report(self, draft: &mut Draft, bytes: Range<usize>) {
        let text = draft.text;
        let mut answer = self.answer.token();
        if let Some(token) = answer.take_if(|_| self.answer.is_ambiguous) {
            draft.remark(Remark::AmbiguousAnswer, token.bytes());
        }
        draft.answer = answer;
        // As the answer it is compared with the score. Otherwise it would be lost without a word.
        if let Some(bytes) =
            draft.doubtful_answer.take().filter(|it| answer.map(Token::bytes).as_ref() != Some(it))
        {
            draft.warn_of_skipping(bytes);
        }
        let is_just_answer = self.lines == 1 && self.first == answer.map(Token::bytes);
        if let Some(first) = self.first.filter(|_| !is_just_answer) {
            let (lines, text) = (self.lines, excerpt(&text[first.clone()]));
            draft.remark(Remark::SkippedText { lines, first: text }, first);
        }

        let (mut marks, mut first) = (String::new(), None);
        let found = text[bytes.clone()].bytes().zip(bytes);
        for (mark, at) in found.filter(|(byte, _)| byte.is_ascii_punctuation()) {
            first.get_or_insert(at);
            if marks.len() < 2 * MOST_MARKS && !marks.as_bytes().contains(&mark) {
                marks.extend([char::from(mark), ' ']);
            }
        }
        if let Some(at) = first {
            draft.remark(Remark::SkippedMarks { marks: marks.trim_end().to_owned() }, at..at + 1);
        }
    }
}
