//! Turns byte offsets into lines and columns.

use std::ops::Range;

use crate::error::Position;

/// Carries on from the last offset asked for, so that asking in order takes one pass in all.
pub struct Locator<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Locator<'a> {
        let at = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        Locator { text, at, line: 1, column: 1 }
    }

    pub fn locate(&mut self, bytes: Range<usize>) -> Position {
        if bytes.start < self.at {
            *self = Locator::new(self.text);
        }
        let text = self.text.as_bytes();
        while self.at < bytes.start {
            match text[self.at] {
                b'\r' if text.get(self.at + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => (self.line, self.column) = (self.line + 1, 1),
                0x80..0xc0 => {} // The later bytes of a character.
                _ => self.column += 1,
            }
            self.at += 1;
        }
        Position { line: self.line, column: self.column, bytes }
    }
}
