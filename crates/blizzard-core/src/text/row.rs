//! One row of text, and which of its numbers could be input.

use std::ops::Range;

use super::{is_lost, lexer::digit};

/// What stands before a token, from the weakest separation to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Space,
    /// Sets words apart from numbers.
    Bracket,
    /// A comment mark, colon or arrow: sets numbers apart from each other, too.
    Divider,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub start: u32,
    pub end: u32,
    /// `None` for a word.
    pub number: Option<i32>,
    pub gap: Gap,
}

impl Token {
    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn text(self, text: &str) -> &str {
        &text[self.bytes()]
    }

    /// One token for each character, for a row typed without spaces.
    pub fn split(self, text: &str) -> impl Iterator<Item = Token> {
        self.text(text).char_indices().map(move |(offset, character)| {
            let start = self.start + offset as u32;
            let end = start + character.len_utf8() as u32;
            Token { start, end, number: digit(character), gap: Gap::Space }
        })
    }
}

pub struct Row<'a> {
    text: &'a str,
    pub start: usize,
    pub tokens: Vec<Token>,
    dropped: usize,
    /// The stretch of `tokens` most likely to be input.
    pub chosen: Range<usize>,
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, start: usize, tokens: Vec<Token>, dropped: usize) -> Row<'a> {
        let mut row = Row { text, start, tokens, dropped, chosen: 0..0 };
        let mut end = 0;
        for stretch in row.tokens.chunk_by(joins) {
            end += stretch.len();
            if stretch[0].number.is_none() {
                continue;
            }
            let range = end - stretch.len()..end;
            if range.len() >= 2 && row.phrase_of(range.clone(), 1) == range {
                row.chosen = range;
                break;
            } else if range.len() > row.chosen.len() {
                row.chosen = range;
            }
        }
        row
    }

    pub fn numbers(&self) -> &[Token] {
        &self.tokens[self.chosen.clone()]
    }

    pub fn count(&self) -> usize {
        self.chosen.len() + self.dropped
    }

    pub fn pair(&self) -> Option<[Token; 2]> {
        self.numbers().try_into().ok()
    }

    /// The numbers, with any words that nothing sets apart from them.
    pub fn phrase(&self) -> &[Token] {
        &self.tokens[self.phrase_of(self.chosen.clone(), usize::MAX)]
    }

    fn phrase_of(&self, numbers: Range<usize>, reach: usize) -> Range<usize> {
        let is_spaced = |&index: &usize| self.tokens[index].gap == Gap::Space;
        let before = (1..=numbers.start).rev().take(reach).take_while(is_spaced).count();
        let after = (numbers.end..self.tokens.len()).take(reach).take_while(is_spaced).count();
        numbers.start - before..numbers.end + after
    }

    /// Whether the numbers stand apart from any words.
    pub fn is_set_apart(&self) -> bool {
        !self.chosen.is_empty() && self.phrase().len() == self.chosen.len()
    }

    /// Whether the numbers stand apart and come first.
    pub fn is_bare(&self) -> bool {
        self.chosen.start == 0 && self.is_set_apart()
    }

    /// What comes before the numbers: a comment mark, a label, or nothing.
    pub fn lead(&self) -> &'a str {
        let first = self.tokens.get(self.chosen.start).map_or(self.start, |it| it.start as usize);
        self.text[self.start..first].trim()
    }

    /// Whether it is two numbers after a known comment word, such as `REM`.
    pub fn is_pair_after(&self, lead: &str) -> bool {
        self.count() == 2 && self.chosen.start > 0 && self.lead() == lead
    }

    pub fn is_commented(&self) -> bool {
        ["#", "//", "--", "%", ";"].iter().any(|mark| self.lead().starts_with(mark))
    }

    /// The one token of a row like `00112`.
    pub fn joined_digits(&self) -> Option<Token> {
        let token = match self.numbers() {
            [token] if self.is_set_apart() => *token,
            [] if self.tokens.len() == 1 => self.tokens[0],
            _ => return None,
        };
        let (length, marbles) = count_marbles(token.split(self.text));
        let is_decimal = token.text(self.text).contains(['.', '-']);
        (length >= 3 && marbles * 2 > length && !is_decimal).then_some(token)
    }

    /// How many cells it has, if it looks like a row of some grid, even a mistyped one.
    pub fn grid_width(&self) -> Option<usize> {
        if let Some(token) = self.joined_digits() {
            return Some(token.split(self.text).count());
        }
        let cells = if self.count() >= 3 { self.numbers() } else { self.phrase() };
        let (length, marbles) = count_marbles(cells.iter().copied());
        let is_labelled_pair = self.count() == 2 && cells[0].number.is_none() && {
            cells[0].text(self.text).len() > 1
        };
        (length >= 3 && marbles * 2 > length && !is_labelled_pair).then_some(length)
    }

    /// Whether it could be a header, a row of a grid or a cast.
    pub fn is_data(&self) -> bool {
        self.count() >= 3
            || (self.count() == 2 && self.is_set_apart())
            || self.grid_width().is_some()
    }

    pub fn bytes(&self) -> Range<usize> {
        span(&self.tokens)
    }

    pub fn text(&self) -> &'a str {
        &self.text[self.bytes()]
    }

    pub fn text_of(&self, token: Token) -> &'a str {
        token.text(self.text)
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().filter(|token| token.number.is_none()).map(|&word| self.text_of(word))
    }

    pub fn has_lost_letters(&self) -> bool {
        self.words().any(|word| word.contains(is_lost))
    }

    pub fn has_digits(&self) -> bool {
        self.count() > 0 || self.words().any(|word| word.chars().next().and_then(digit).is_some())
    }

    pub fn is_lone_number(&self) -> bool {
        self.tokens.len() == 1 && self.count() == 1
    }

    pub fn has_arrow(&self) -> bool {
        self.count() == 1 && self.lead().ends_with(['↑', '↓', '←', '→'])
    }

    /// Whether its numbers are the first in a list of lists.
    pub fn opens_list(&self) -> bool {
        self.lead().matches(['[', '(', '{']).count() >= 2
    }

    pub fn gap_before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(self.start, |it| self.tokens[it].end as usize);
        &self.text[start..self.tokens[index].start as usize]
    }

    /// The index of the first token after a comment mark of source code.
    pub fn comment_start(&self) -> usize {
        let is_comment = |&index: &usize| {
            self.tokens[index].gap == Gap::Divider
                && ["#", "//"].iter().any(|mark| self.gap_before(index).contains(mark))
        };
        (0..self.tokens.len()).find(is_comment).unwrap_or(self.tokens.len())
    }

    /// How many tokens belong to `prefix`, if the row starts with it.
    pub fn tokens_within(&self, prefix: &str) -> usize {
        let rest = self.text[self.start..].trim_start().strip_prefix(prefix);
        let end = rest.map_or(0, |rest| self.text.len() - rest.len());
        self.tokens.iter().take_while(|token| token.end as usize <= end).count()
    }
}

/// Whether two neighbouring tokens belong to one stretch of numbers.
pub fn joins(before: &Token, after: &Token) -> bool {
    before.number.is_some() && after.number.is_some() && after.gap != Gap::Divider
}

pub fn span(tokens: &[Token]) -> Range<usize> {
    tokens[0].start as usize..tokens[tokens.len() - 1].end as usize
}

fn count_marbles(tokens: impl Iterator<Item = Token>) -> (usize, usize) {
    tokens.fold((0, 0), |(all, marbles), token| {
        (all + 1, marbles + usize::from(matches!(token.number, Some(0..=3))))
    })
}
