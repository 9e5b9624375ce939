//! Reads the cases of a text, row by row. A row never borrows numbers from another.

mod casts;

use super::{
    Case,
    draft::{Draft, LocatedFault},
    leftovers::{Leftovers, Sign},
    lexer::Rows,
    locator::Locator,
    row::{Row, Token, span},
    start::{self, SHORTEST_INPUT, Start},
};
use crate::{
    Rules,
    error::Fault,
    note::{Note, Remark},
};

pub struct Reader<'a> {
    text: &'a str,
    rows: Rows<'a>,
    draft: Draft<'a>,
    leftovers: Leftovers,
    /// What preceded the numbers in the grid's last row, such as `#`. Two numbers after the same
    /// prefix are a cast and not a comment.
    grid_lead: &'a str,
    grid_is_commented: bool,
}

/// The row that starts the next case.
type Opening<'a> = (Row<'a>, Start);

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, rules: Rules) -> Reader<'a> {
        let (rows, draft) = (Rows { text, at: 0 }, Draft::new(text, rules));
        let leftovers = Leftovers::default();
        Reader { text, rows, draft, leftovers, grid_lead: "", grid_is_commented: false }
    }

    /// No cases means that nothing in the text looks like a board.
    pub fn read(mut self) -> Result<Vec<Case>, LocatedFault> {
        let mut locator = Locator::new(self.text);
        let (mut opening, case_count) = self.preamble();
        if opening.is_none() {
            let found = self.last_resort()?;
            return Ok(found.then(|| self.draft.finish(&mut locator)).into_iter().collect());
        }
        // People put the answers either all before their inputs or all after.
        self.leftovers.answer.take_if(|(sign, _)| *sign == Sign::Alone);
        let answers_lead = self.leftovers.answer.is_some();

        let (mut cases, mut from) = (Vec::new(), 0);
        while let Some((row, start)) = opening {
            self.board(row, start)?;
            let mut leftovers = std::mem::take(&mut self.leftovers);
            opening = self.casts(cases.len() + 2)?;
            let trailing = std::mem::take(&mut self.leftovers);
            if answers_lead {
                self.leftovers.answer = trailing.answer;
            } else if trailing.answer.is_some() {
                leftovers.answer = trailing.answer;
            }
            leftovers.extend(trailing);
            let to = opening.as_ref().map_or(self.text.len(), |(row, _)| row.start);
            leftovers.report(&mut self.draft, from..to);
            let next = Draft::new(self.text, self.draft.rules);
            cases.push(std::mem::replace(&mut self.draft, next).finish(&mut locator));
            from = to;
        }
        if let Some(token) = case_count {
            let (announced, found) = (token.number.unwrap_or(0) as usize, cases.len());
            let differs = Remark::CaseCountDiffers { announced, found };
            let remark = if announced == found { Remark::CaseCount } else { differs };
            let position = Some(Locator::new(self.text).locate(token.bytes()));
            cases[0].notes.insert(0, Note { position, ..remark.into() });
        }
        Ok(cases)
    }

    /// Skips to the first case. A number alone on the very first row counts the cases.
    fn preamble(&mut self) -> (Option<Opening<'a>>, Option<Token>) {
        let (mut count, mut is_first) = (None, true);
        while let Some(row) = self.rows.next() {
            match start::recognise(&row, &self.rows, false) {
                Some(start @ Start::Grid(_)) => {
                    if let Some(label) = &count {
                        self.leftovers.skip(self.text, label);
                    }
                    return (Some((row, start)), None);
                }
                Some(start) => return (Some((row, start)), count.map(|row| row.tokens[0])),
                None if is_first && is_count(self.text, &row) => count = Some(row),
                None => self.leftovers.skip(self.text, &row),
            }
            is_first = false;
        }
        (None, None)
    }

    /// With no grid in sight: one number a line, or else the fault of the likeliest header.
    fn last_resort(&mut self) -> Result<bool, LocatedFault> {
        self.rows.at = 0;
        if let Some(header) = self.rows.find(|row| row.is_data() && row.is_set_apart()) {
            let start = header.pair().map(Start::Header).or(header.grid_width().map(Start::Grid));
            let Some(start) = start else { return Ok(false) };
            self.board(header, start)?;
            self.casts(2)?;
            return Ok(true);
        }
        let rows = Rows { text: self.text, at: 0 };
        let column: Vec<Token> = rows.filter(Row::is_bare).map(|row| row.tokens[0]).collect();
        if column.len() >= SHORTEST_INPUT {
            self.by_count(&column, column.len())?;
            let rows = Rows { text: self.text, at: 0 };
            let mut leftovers = Leftovers::default();
            rows.filter(|row| !row.is_bare()).for_each(|row| leftovers.skip(self.text, &row));
            leftovers.report(&mut self.draft, 0..self.text.len());
        }
        Ok(column.len() >= SHORTEST_INPUT)
    }

    fn board(&mut self, first: Row<'a>, start: Start) -> Result<(), LocatedFault> {
        match start {
            Start::Header(pair) => self.draft.set_header(pair)?,
            Start::OneLine => self.by_count(first.numbers(), first.count())?,
            Start::Grid(size) => {
                self.draft.infer_size(size, &first)?;
                self.rows.at = first.start;
                return self.grid();
            }
        }
        self.leftovers.skip_around(self.text, &first);
        self.grid()
    }

    fn by_count(&mut self, numbers: &[Token], found: usize) -> Result<(), LocatedFault> {
        self.draft.set_header([numbers[0], numbers[1]])?;
        let casts_start = 2 + self.draft.size * self.draft.size;
        let expected = casts_start + 2 * self.draft.announced.unwrap_or(0);
        if found != expected {
            return Err((Fault::NumberCount { found, expected }, span(numbers)));
        }
        self.draft.remark(Remark::SplitByCount, numbers[0].bytes());
        self.draft.add_cells(&numbers[2..casts_start])?;
        self.draft.add_casts(&numbers[casts_start..])
    }

    fn grid(&mut self) -> Result<(), LocatedFault> {
        let (size, mut last) = (self.draft.size, self.draft.header.clone());
        while self.draft.rows() < size {
            let row_count = Fault::RowCount { found: self.draft.rows(), size };
            let Some(row) = self.rows.next() else { return Err((row_count, last)) };
            let is_whole_grid = self.draft.rows() == 0 && row.count() == size * size;
            let numbers_in_phrase = row.phrase().iter().filter(|it| it.number.is_some()).count();
            if row.count() == size || is_whole_grid {
                if is_whole_grid {
                    self.draft.remark(Remark::SplitByCount, row.numbers()[0].bytes());
                }
                self.draft.add_cells(row.numbers())?;
                self.leftovers.skip_around(self.text, &row);
            } else if row.phrase().len() == size && numbers_in_phrase * 2 > size {
                self.draft.add_cells(row.phrase())?;
            } else if let Some(token) = row.joined_digits() {
                let found = token.split(self.text).count();
                if found != size {
                    return Err((Fault::RowLength { found, size }, token.bytes()));
                }
                self.draft.remark(Remark::JoinedDigits, token.bytes());
                self.draft.add_cells(&token.split(self.text).collect::<Vec<_>>())?;
                self.leftovers.skip_around(self.text, &row);
            } else if !row.is_data() {
                self.leftovers.skip(self.text, &row);
                continue;
            } else if row.count() == 2 && !self.grid_row_follows() {
                return Err((row_count, row.bytes()));
            } else {
                let found = row.count().max(numbers_in_phrase);
                return Err((Fault::RowLength { found, size }, span(row.phrase())));
            }
            (self.grid_lead, self.grid_is_commented) = (row.lead(), row.is_commented());
            last = row.bytes();
        }
        Ok(())
    }

    fn grid_row_follows(&self) -> bool {
        self.rows.clone().find(Row::is_data).is_some_and(|row| row.grid_width().is_some())
    }
}

fn is_count(text: &str, row: &Row) -> bool {
    let is_numbering = text[row.bytes().end..].starts_with(['.', ')', ':']);
    matches!(row.tokens[..], [Token { number: Some(1..), .. }])
        && row.lead().is_empty()
        && !is_numbering
}
