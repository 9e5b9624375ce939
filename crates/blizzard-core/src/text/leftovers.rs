//! The text round a case that is not input: it is reported, and searched for a stated answer.

use std::ops::Range;

use super::{
    draft::{Draft, excerpt},
    row::{Row, Token, joins, span},
};
use crate::note::Remark;

const ANSWER_WORDS: [&str; 4] = ["ans", "expect", "정답", "답"];
/// These may as well announce what a wrong program printed.
const OUTPUT_WORDS: [&str; 6] = ["output", "result", "score", "출력", "결과", "점수"];
const MOST_MARKS: usize = 8;

/// How a number was presented as the answer, from the least sure to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// `answer 27`, which could as well be the heading `Output 1`.
    AfterWord,
    /// `27`
    Alone,
    /// `output: 27` or `=> 27`
    Pointed,
    /// `answer: 27`
    Declared,
}

#[derive(Default)]
pub struct Leftovers {
    lines: usize,
    first: Option<Range<usize>>,
    pub answer: Option<(Sign, Token)>,
}

impl Leftovers {
    /// Takes a row of which nothing was used.
    pub fn skip(&mut self, text: &str, row: &Row) {
        let is_alone = row.count() == 1 && row.is_bare();
        let answer = find_answer(text, row, 0).or(is_alone.then(|| (Sign::Alone, row.tokens[0])));
        self.add(row.bytes(), answer);
    }

    /// Takes what stands beside the numbers of a row that was used.
    pub fn skip_around(&mut self, text: &str, row: &Row) {
        let (before, after) = (&row.tokens[..row.chosen.start], &row.tokens[row.chosen.end..]);
        if let Some(unused) = [before, after].into_iter().find(|tokens| !tokens.is_empty()) {
            self.add(span(unused), find_answer(text, row, row.chosen.end));
        }
    }

    /// Takes a row that is known to hold no answer.
    pub fn skip_label(&mut self, bytes: Range<usize>) {
        self.add(bytes, None);
    }

    /// For a row that was used.
    pub fn look_for_answer(&mut self, text: &str, row: &Row) {
        self.answer = self.answer.or(find_answer(text, row, 0));
    }

    fn add(&mut self, bytes: Range<usize>, answer: Option<(Sign, Token)>) {
        self.lines += 1;
        self.first.get_or_insert(bytes);
        // Of several numbers alone, as when all answers follow the last case, the last is its own.
        let [new, old] = [answer, self.answer].map(|it| it.map(|(sign, _)| sign));
        if new > old || (new == old && new == Some(Sign::Alone)) {
            self.answer = answer;
        }
    }

    /// Takes over what was skipped after this, but not its answer.
    pub fn extend(&mut self, later: Leftovers) {
        self.lines += later.lines;
        self.first = self.first.take().or(later.first);
    }

    /// Tells `draft` what was skipped in the stretch `bytes` of the text.
    pub fn report(self, draft: &mut Draft, bytes: Range<usize>) {
        let text = draft.text;
        let answer = self.answer.map(|(_, token)| token);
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

/// A lone number, from token `from` on, that follows an arrow or a word for "answer".
fn find_answer(text: &str, row: &Row, from: usize) -> Option<(Sign, Token)> {
    let mut gap_start = if from == 0 { row.start } else { row.tokens[from - 1].end as usize };
    let (mut announced, mut found) = (None, None);
    for stretch in row.tokens[from..].chunk_by(joins) {
        let gap = &text[gap_start..stretch[0].start as usize];
        gap_start = span(stretch).end;
        match *stretch {
            [word @ Token { number: None, .. }] => {
                let word = word.text(text).to_ascii_lowercase();
                let is_among = |words: &[&str]| words.iter().any(|known| word.starts_with(known));
                announced = announced.max(is_among(&OUTPUT_WORDS).then_some(Sign::Pointed));
                announced = announced.max(is_among(&ANSWER_WORDS).then_some(Sign::Declared));
            }
            [token @ Token { number: Some(0..), .. }] => {
                let has_arrow = ["=>", "->", "→"].iter().any(|arrow| gap.contains(arrow));
                if has_arrow || (announced.is_some() && gap.contains([':', '=', '：'])) {
                    return Some((announced.unwrap_or(Sign::Pointed), token));
                }
                found = found.or(announced.map(|_| (Sign::AfterWord, token)));
            }
            _ => {}
        }
    }
    found
}
