//! A case while it is being read: checks each value, and remembers where it stood.

use std::ops::Range;

use super::{
    Case,
    locator::Locator,
    row::{Row, Token, span},
};
use crate::{
    Cast, Direction, Rules, constraints,
    error::Fault,
    limits,
    note::{Note, Remark},
    puzzle::Puzzle,
    spiral,
};

/// A fault and the bytes of the text that show it.
pub type LocatedFault = (Fault, Range<usize>);

/// How a cast's direction is given.
#[derive(Clone, Copy)]
pub enum Way {
    Code(Token),
    Word(Direction),
}

/// A cast's direction and distance, not yet checked.
pub type CastTokens = (Way, Token);

pub struct Draft<'a> {
    pub text: &'a str,
    pub rules: Rules,
    pub size: usize,
    /// M, if there was a header.
    pub announced: Option<usize>,
    pub casts: Vec<Cast>,
    pub answer: Option<Token>,
    pub remarks: Vec<(Remark, Range<usize>)>,
    pub header: Range<usize>,
    /// A number after the casts that may be the answer, or a cast without its space.
    pub doubtful_answer: Option<Range<usize>>,
    /// From the first number that was used to the last.
    bytes: Option<Range<usize>>,
    grid: Vec<u8>,
    cell_starts: Vec<u32>,
    first_zero_distance: Option<Range<usize>>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, rules: Rules) -> Draft<'a> {
        Draft {
            text,
            rules,
            size: 0,
            announced: None,
            casts: Vec::new(),
            answer: None,
            remarks: Vec::new(),
            header: 0..0,
            doubtful_answer: None,
            bytes: None,
            grid: Vec::new(),
            cell_starts: Vec::new(),
            first_zero_distance: None,
        }
    }

    pub fn set_header(&mut self, [size, casts]: [Token; 2]) -> Result<(), LocatedFault> {
        let [n, m] = [size, casts].map(|token| i64::from(token.number.unwrap_or(0)));
        limits::check_size(n).map_err(|fault| (fault, size.bytes()))?;
        limits::check(n, m).map_err(|fault| (fault, casts.bytes()))?;
        (self.size, self.announced) = (n as usize, Some(m as usize));
        self.header = size.start.min(casts.start) as usize..size.end.max(casts.end) as usize;
        self.cover(self.header.clone());
        Ok(())
    }

    /// For an M that stands apart from N.
    pub fn announce(&mut self, count: Token) -> Result<(), LocatedFault> {
        let casts = i64::from(count.number.unwrap_or(0));
        limits::check(self.size as i64, casts).map_err(|fault| (fault, count.bytes()))?;
        (self.announced, self.header) = (Some(casts as usize), count.bytes());
        self.cover(count.bytes());
        Ok(())
    }

    /// Counts these bytes as a part of the case.
    pub fn cover(&mut self, bytes: Range<usize>) {
        let known = self.bytes.get_or_insert(bytes.clone());
        *known = known.start.min(bytes.start)..known.end.max(bytes.end);
    }

    pub fn infer_size(&mut self, size: usize, first: &Row) -> Result<(), LocatedFault> {
        limits::check_size(size as i64).map_err(|fault| (fault, first.bytes()))?;
        (self.size, self.header) = (size, first.bytes());
        self.remark(Remark::InferredSize { size }, first.bytes());
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.grid.len() / self.size
    }

    pub fn add_cells(&mut self, tokens: &[Token]) -> Result<(), LocatedFault> {
        let centre = self.size * self.size / 2;
        for token in tokens {
            let marble = match token.number {
                Some(0) => 0,
                _ if self.grid.len() == centre => {
                    self.remark(Remark::MarkedCentre, token.bytes());
                    0
                }
                Some(marble @ 1..=3) => marble as u8,
                Some(_) => return Err(self.refuse(*token, |found| Fault::BadMarble { found })),
                None => return Err(self.refuse(*token, |found| Fault::NotANumber { found })),
            };
            self.grid.push(marble);
            self.cell_starts.push(token.start);
        }
        self.cover(span(tokens));
        Ok(())
    }

    pub fn wants_casts(&self) -> bool {
        self.announced.is_none_or(|announced| self.casts.len() < announced)
    }

    pub fn parse_cast(&self, (way, distance): CastTokens) -> Result<Cast, LocatedFault> {
        let most = self.size / 2;
        let reach = distance.number.and_then(|reach| usize::try_from(reach).ok());
        let direction = match way {
            _ if reach == Some(0) => Direction::Up,
            Way::Word(direction) => direction,
            Way::Code(code) => self.parse_code(code)?,
        };
        match reach {
            Some(reach) if reach <= most => Ok(Cast::new(direction, reach)),
            _ => Err(self.refuse(distance, |found| Fault::BadDistance { found, most })),
        }
    }

    fn parse_code(&self, code: Token) -> Result<Direction, LocatedFault> {
        let (number, first) = (code.number.unwrap_or(0), i32::from(self.rules == Rules::Boj));
        self.rules.direction(number).ok_or_else(|| match number {
            0 => (Fault::CodetreeDirection, code.bytes()),
            4 => (Fault::BojDirection, code.bytes()),
            _ => self.refuse(code, |found| Fault::BadDirection { found, first, last: first + 3 }),
        })
    }

    pub fn add_cast(&mut self, tokens @ (_, distance): CastTokens) -> Result<(), LocatedFault> {
        let cast = self.parse_cast(tokens)?;
        limits::check(self.size as i64, self.casts.len() as i64 + 1)
            .map_err(|fault| (fault, distance.bytes()))?;
        if cast.distance == 0 {
            self.first_zero_distance.get_or_insert(distance.bytes());
        }
        self.casts.push(cast);
        self.cover(distance.bytes());
        Ok(())
    }

    pub fn add_casts(&mut self, tokens: &[Token]) -> Result<(), LocatedFault> {
        tokens
            .as_chunks()
            .0
            .iter()
            .try_for_each(|&[code, distance]| self.add_cast((Way::Code(code), distance)))
    }

    /// Keeps the first of each kind.
    pub fn remark(&mut self, remark: Remark, bytes: Range<usize>) {
        if !self.remarks.iter().any(|(known, _)| *known == remark) {
            self.remarks.push((remark, bytes));
        }
    }

    pub fn warn_of_skipping(&mut self, bytes: Range<usize>) {
        self.remark(Remark::SkippedCast { text: excerpt(&self.text[bytes.clone()]) }, bytes);
    }

    pub fn warn_of_guessing(&mut self, bytes: Range<usize>) {
        self.remark(Remark::GuessedCast { text: excerpt(&self.text[bytes.clone()]) }, bytes);
    }

    pub fn refuse(&self, token: Token, fault: impl FnOnce(String) -> Fault) -> LocatedFault {
        (fault(excerpt(token.text(self.text))), token.bytes())
    }

    pub fn finish(self, locator: &mut Locator) -> Case {
        let cells = spiral::unroll(self.size, &self.grid);
        let puzzle = Puzzle { size: self.size, rules: self.rules, cells, casts: self.casts };
        let mut notes: Vec<(Note, Range<usize>)> = Vec::new();
        for note in constraints::breaches(&puzzle) {
            let place = |&cell: &u32| spiral::places(self.size).nth(cell as usize - 1);
            let cell = note.cells.first().and_then(place).map(|it| self.cell_starts[it] as usize);
            let bytes = match (cell, &self.first_zero_distance) {
                (Some(start), _) => start..self.text.ceil_char_boundary(start + 1),
                (_, Some(bytes)) if note.remark == Remark::ZeroDistance => bytes.clone(),
                _ => self.header.clone(),
            };
            notes.push((note, bytes));
        }
        notes.extend(self.remarks.into_iter().map(|(remark, bytes)| {
            let cells = if remark == Remark::MarkedCentre { vec![0] } else { Vec::new() };
            (Note { remark, position: None, cells }, bytes)
        }));

        let mut located = Vec::with_capacity(notes.len());
        while let Some(first) = (0..notes.len()).min_by_key(|&index| notes[index].1.start) {
            let (note, bytes) = notes.remove(first);
            located.push(Note { position: Some(locator.locate(bytes)), ..note });
        }
        Case {
            puzzle,
            notes: located,
            stated_answer: self.answer.and_then(|token| token.text(self.text).parse().ok()),
            playhead: None,
            bytes: self.bytes.unwrap_or_default(),
            answer_bytes: self.answer.map(Token::bytes),
        }
    }
}

/// Enough of the user's text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
