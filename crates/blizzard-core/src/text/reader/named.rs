//! Reads data that has names, as in JSON or source code, in any order.

use std::ops::Range;

use super::{Reader, cast_line::Line};
use crate::{
    Rules,
    error::Fault,
    text::{
        Case,
        draft::LocatedFault,
        header::Header,
        lexer::Rows,
        lists::{self, List},
        locator::Locator,
        names::{Meaning, meaning, words_in},
        row::Row,
        start::is_exact,
    },
};

/// `None` unless every grid of the text is a list of lists, and it is clear what belongs to each.
pub fn read(text: &str, rules: Rules) -> Option<Result<Vec<Case>, LocatedFault>> {
    let lists = lists::find(text)?;
    let grids: Vec<&List> = lists.iter().filter(|list| is_grid(text, list)).collect();
    let mut starts = vec![0];
    for pair in grids.windows(2) {
        starts.push(pair[1].object.filter(|&object| object >= pair[0].end)?);
    }
    if grids.is_empty() || has_other_grid(text, &lists) {
        return None;
    }
    let ends = starts[1..].iter().copied().chain([text.len()]);
    let mut locator = Locator::new(text);
    let cases = grids.iter().zip(starts.iter().zip(ends)).map(|(grid, (&start, end))| {
        let [from, to] = [start, end].map(|at| lists.partition_point(|list| list.end <= at));
        let mut reader = Reader::new(text, rules);
        reader.named_case(grid, &lists[from..to], start..end)?;
        Ok(reader.draft.finish(&mut locator))
    });
    Some(cases.collect())
}

/// All the tokens in `bytes` as one row, less those in comments.
fn row_of<'a>(text: &'a str, bytes: &Range<usize>) -> Row<'a> {
    let rows = Rows { text: &text[..bytes.end], at: bytes.start };
    let tokens = rows.flat_map(|row| row.tokens[..row.comment_start()].to_vec());
    Row::new(text, bytes.start, tokens.collect(), 0)
}

fn is_grid(text: &str, list: &List) -> bool {
    let is_wide = |bytes: &Range<usize>| row_of(text, bytes).grid_width().is_some();
    matches!(&list.rows[..], [first, _, .., last] if is_wide(first) && is_wide(last))
}

/// The stretches of `bytes` before each list, and after the last.
fn gaps(lists: &[List], bytes: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let starts = [bytes.start].into_iter().chain(lists.iter().map(|list| list.end));
    let ends = lists.iter().map(|list| list.name.start).chain([bytes.end]);
    starts.zip(ends).map(|(start, end)| start..end.max(start))
}

fn rows_in(text: &str, bytes: Range<usize>) -> Rows<'_> {
    Rows { text: &text[..bytes.end], at: bytes.start }
}

fn has_other_grid(text: &str, lists: &[List]) -> bool {
    gaps(lists, 0..text.len()).any(|gap| {
        let mut last = None;
        rows_in(text, gap).any(|row| {
            let width = row.grid_width().filter(|width| width % 2 == 1);
            is_exact(&row) || (std::mem::replace(&mut last, width) == width && width.is_some())
        })
    })
}

impl<'a> Reader<'a> {
    fn named_case(
        &mut self,
        grid: &List,
        lists: &[List],
        bytes: Range<usize>,
    ) -> Result<(), LocatedFault> {
        let (text, first) = (self.text, row_of(self.text, &grid.rows[0]));
        let width = first
            .grid_width()
            .filter(|_| grid.rows.len().is_multiple_of(2))
            .unwrap_or(grid.rows.len());
        let mut header = Header::default();
        for gap in gaps(lists, bytes.clone()) {
            let is_before_grid = gap.end <= grid.name.start;
            for row in rows_in(text, gap) {
                let plain = row.pair().filter(|_| is_before_grid && row.is_set_apart());
                let plain = plain.filter(|[size, _]| size.number == Some(width as i32));
                let plain = Header { size: plain.map(|it| it[0]), count: plain.map(|it| it[1]) };
                header = header.or(Header::named_in(&row)).or(plain);
            }
        }
        match header {
            Header { size: Some(size), count: Some(count) } => {
                self.draft.set_header([size, count])?
            }
            Header { size, count } => {
                let stated = size.and_then(|it| usize::try_from(it.number?).ok());
                self.draft.infer_size(stated.unwrap_or(width), &first)?;
                self.draft.remarks.retain(|_| stated.is_none());
                count.into_iter().try_for_each(|count| self.draft.announce(count))?;
            }
        }
        self.named_grid(grid)?;

        let others = lists.iter().filter(|list| list.end != grid.end && list.is_nested);
        let best = others.clone().map(|list| self.likeness_to_casts(list)).max();
        // Beside a list that is named as the casts, nothing else is one.
        let is_named = best.is_some_and(|(is_named, _)| is_named);
        let mut likeliest = others.filter(|&list| Some(self.likeness_to_casts(list)) == best);
        if let (Some(first), Some(_)) = (likeliest.next(), likeliest.next()) {
            return Err((Fault::AmbiguousCast, first.rows[0].clone()));
        }
        for (index, gap) in gaps(lists, bytes.clone()).enumerate() {
            self.rows = rows_in(text, gap);
            while let Some(row) = self.rows.next() {
                self.named_row(&row, header, is_named)?;
            }
            let Some(list) = lists.get(index).filter(|list| list.end != grid.end) else { continue };
            let name = &text[list.name.clone()];
            // The only list of pairs is taken whatever its name suggests, with a warning.
            let is_guess = list.is_nested && !is_named && words_in(name).next().is_some();
            let name = if is_guess { "unknown" } else { name };
            let is_other = match list.is_nested {
                true => Some(self.likeness_to_casts(list)) < best,
                false => is_named,
            };
            for row in
                list.rows.iter().map(|bytes| row_of(text, bytes)).filter(|it| !it.tokens.is_empty())
            {
                let line = if is_other { Line::Other } else { self.classify(&row, name) };
                self.take(&row, line)?;
            }
        }
        self.finish_casts()?;
        std::mem::take(&mut self.leftovers).report(&mut self.draft, bytes);
        Ok(())
    }

    fn named_row(
        &mut self,
        row: &Row<'a>,
        header: Header,
        has_casts: bool,
    ) -> Result<(), LocatedFault> {
        let starts = [header.size, header.count].map(|it| it.map(|token| token.start));
        let is_header = row.tokens.iter().any(|token| starts.contains(&Some(token.start)));
        if is_header {
            self.leftovers.answer.read_from(row, 0);
            return Ok(());
        }
        let line = if has_casts { Line::Other } else { self.classify(row, "") };
        self.take(row, line)
    }

    fn named_grid(&mut self, grid: &List) -> Result<(), LocatedFault> {
        let size = self.draft.size;
        for bytes in grid.rows.iter().take(size) {
            let row = row_of(self.text, bytes);
            if row.tokens.len() != size {
                return Err((Fault::RowLength { found: row.tokens.len(), size }, bytes.clone()));
            }
            self.draft.add_cells(&row.tokens)?;
        }
        match &grid.rows[..] {
            [.., last] if grid.rows.len() != size => {
                Err((Fault::RowCount { found: grid.rows.len(), size }, last.clone()))
            }
            _ => Ok(()),
        }
    }

    /// Whether its name says so, and whether every row of it is a valid cast.
    fn likeness_to_casts(&self, list: &List) -> (bool, bool) {
        let is_valid = |bytes| match self.classify(&row_of(self.text, bytes), "") {
            Line::Casts(casts) | Line::MaybeCasts(casts, _) => self.are_valid(&casts),
            _ => false,
        };
        let mut words = words_in(&self.text[list.name.clone()]);
        (words.any(|word| meaning(word) == Some(Meaning::Cast)), list.rows.iter().all(is_valid))
    }
}
