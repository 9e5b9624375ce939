//! Reads the cases of a text, row by row. A row never borrows numbers from another.

mod cast_line;
mod cast_list;
mod casts;
mod named;

use std::ops::Range;

use cast_list::CastList;

use super::{
    Case,
    answer::StatedAnswer,
    draft::{Draft, LocatedFault},
    leftovers::Leftovers,
    lexer::Rows,
    locator::Locator,
    names::Meaning,
    numbering,
    row::{Row, Token, span},
    start::{SHORTEST_INPUT, Start, Starts},
};
use crate::{
    Rules,
    error::Fault,
    note::{Note, Remark},
};

/// No cases means that nothing in the text looks like a board.
pub fn read(text: &str, rules: Rules) -> Result<Vec<Case>, LocatedFault> {
    let as_it_is =
        |text| named::read(text, rules).unwrap_or_else(|| Reader::new(text, rules).read());
    let outcome = as_it_is(text);
    if outcome.as_ref().is_ok_and(|cases| !cases.is_empty()) {
        return outcome;
    }
    if let Some(bytes) = flat_line(text) {
        return Err((Fault::FlatLine, bytes));
    }
    // Line numbers give rows lengths that no input has, so a text with them always gets here.
    let Some(unnumbered) = numbering::remove(text) else { return outcome };
    match as_it_is(&unnumbered.text) {
        Ok(mut cases) if !cases.is_empty() => {
            let position = Some(Locator::new(text).locate(unnumbered.first));
            cases[0].notes.insert(0, Note { position, ..Remark::Numbered.into() });
            Ok(cases)
        }
        Err(fault) if unnumbered.is_certain => Err(fault),
        _ => outcome,
    }
}

/// Where the text is one row of marbles and no other data, as a solution's list would be printed.
fn flat_line(text: &str) -> Option<Range<usize>> {
    let mut data = Rows { text, at: 0 }.filter(Row::is_data);
    let row = data.next().filter(|_| data.next().is_none())?;
    let cells: Vec<Option<i32>> = match row.joined_digits() {
        Some(token) => token.split(text).map(|it| it.number).collect(),
        None => row.numbers().iter().map(|it| it.number).collect(),
    };
    // Zeros stand only for the shark and for the empty end. A grid would have one in its middle.
    let marbles = cells.iter().skip(usize::from(cells.first() == Some(&Some(0))));
    let mut rest = marbles.skip_while(|it| matches!(it, Some(1..=3)));
    (cells.len() >= 3 && rest.all(|it| *it == Some(0))).then(|| row.bytes())
}

struct Reader<'a> {
    text: &'a str,
    rows: Rows<'a>,
    draft: Draft<'a>,
    leftovers: Leftovers,
    /// What preceded the numbers in the grid's last row, such as `#`. Two numbers after the same
    /// prefix are a cast and not a comment.
    grid_lead: &'a str,
    grid_is_commented: bool,
    starts: Starts,
    list: CastList<'a>,
    /// Directions without their distances yet, or the other way round.
    half: Option<(Meaning, Vec<Token>, Range<usize>)>,
}

/// The row that starts the next case.
type Opening<'a> = (Row<'a>, Start);

impl<'a> Reader<'a> {
    fn new(text: &'a str, rules: Rules) -> Reader<'a> {
        let (rows, draft) = (Rows { text, at: 0 }, Draft::new(text, rules));
        let (leftovers, grid_lead, grid_is_commented, starts, list, half) = Default::default();
        Reader { text, rows, draft, leftovers, grid_lead, grid_is_commented, starts, list, half }
    }

    fn read(mut self) -> Result<Vec<Case>, LocatedFault> {
        let mut locator = Locator::new(self.text);
        let (mut opening, case_count) = self.preamble();
        if opening.is_none() {
            let found = self.last_resort()?;
            return Ok(found.then(|| self.draft.finish(&mut locator)).into_iter().collect());
        }
        // People put the answers either all before their inputs or all after.
        let answers_lead = self.leftovers.answer.is_labelled();
        if !answers_lead {
            self.leftovers.answer = StatedAnswer::default();
        }

        let (mut cases, mut from) = (Vec::new(), 0);
        while let Some((row, start)) = opening {
            self.board(row, start)?;
            let mut leftovers = std::mem::take(&mut self.leftovers);
            opening = self.casts(cases.len() + 2)?;
            let trailing = std::mem::take(&mut self.leftovers);
            if answers_lead && cases.is_empty() && opening.is_none() {
                // With a single case, an answer above it and an answer below it both belong to it.
                leftovers.answer.extend(&trailing.answer);
            } else if answers_lead {
                self.leftovers.answer = trailing.answer;
            } else if trailing.answer.token().is_some() {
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
        let (mut count, mut is_first, mut cast) = (None, true, None);
        while let Some(row) = self.rows.next() {
            match self.starts.recognise(&row, &self.rows, false) {
                Some(start @ Start::Grid(_)) => {
                    if let Some(label) = &count {
                        self.leftovers.skip(label);
                    }
                    // With no M to count them by, nothing shows that the casts follow the grid.
                    cast.into_iter().for_each(|bytes| self.draft.warn_of_skipping(bytes));
                    return (Some((row, start)), None);
                }
                Some(start) => return (Some((row, start)), count.map(|row| row.tokens[0])),
                None if is_first && is_count(self.text, &row) => count = Some(row),
                None => {
                    let code = row.pair().filter(|_| row.is_data()).and_then(|it| it[0].number);
                    cast = cast.or(matches!(code, Some(0..=4)).then(|| row.bytes()));
                    self.leftovers.skip(&row);
                }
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
            rows.filter(|row| !row.is_bare()).for_each(|row| leftovers.skip(&row));
            leftovers.report(&mut self.draft, 0..self.text.len());
        }
        Ok(column.len() >= SHORTEST_INPUT)
    }

    fn board(&mut self, first: Row<'a>, start: Start) -> Result<(), LocatedFault> {
        match start {
            Start::Header(pair) => self.draft.set_header(pair)?,
            Start::TwoRows(pair) => {
                self.draft.set_header(pair)?;
                self.rows.next();
            }
            Start::Count(count, size) => {
                self.draft.infer_size(size, &first)?;
                self.draft.announce(count)?;
            }
            Start::OneLine => self.by_count(first.numbers(), first.count())?,
            Start::Grid(size) => {
                self.draft.infer_size(size, &first)?;
                self.rows.at = first.start;
                return self.grid();
            }
        }
        self.leftovers.skip_around(&first);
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
                self.leftovers.skip_around(&row);
            } else if row.phrase().len() == size && numbers_in_phrase * 2 > size {
                self.draft.add_cells(row.phrase())?;
            } else if let Some(token) = row.joined_digits() {
                let found = token.split(self.text).count();
                if found != size {
                    return Err((Fault::RowLength { found, size }, token.bytes()));
                }
                self.draft.remark(Remark::JoinedDigits, token.bytes());
                self.draft.add_cells(&token.split(self.text).collect::<Vec<_>>())?;
                self.leftovers.skip_around(&row);
            } else if !row.is_data() {
                self.leftovers.skip(&row);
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
