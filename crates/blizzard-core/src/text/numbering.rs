//! Finds line numbers, and the row and column headings of a spreadsheet or a data frame.

use std::ops::Range;

use super::{
    lexer::Rows,
    row::{Row, Token, span},
};

const SHORTEST_RUN: usize = 3;

pub struct Unnumbered {
    /// The text with spaces in their place, so that every other byte stays where it was.
    pub text: String,
    pub first: Range<usize>,
    /// A grid had them. Its rows are then of even length, which no board's are.
    pub is_certain: bool,
}

/// Rows whose first numbers go up by one.
#[derive(Default)]
struct Run {
    numbers: Vec<Token>,
    heading: Option<Range<usize>>,
    grid_rows: usize,
    width: usize,
    /// Rows that are a pair after their number: casts, or the header.
    pairs: usize,
}

pub fn remove(text: &str) -> Option<Unnumbered> {
    let (mut found, mut is_certain) = (Vec::new(), false);
    let mut end_run = |run: Run, found: &mut Vec<Range<usize>>| {
        is_certain |= run.grid_rows >= SHORTEST_RUN;
        if run.grid_rows >= SHORTEST_RUN || run.pairs >= 2 {
            found.extend(run.heading.into_iter().chain(run.numbers.iter().map(|it| it.bytes())));
        }
    };
    let (mut run, mut heading) = (Run::default(), None);
    for row in (Rows { text, at: 0 }) {
        let last = run.numbers.last().and_then(|token| token.number);
        let number = row.tokens[0].number;
        // The cast "4 1" after the rows 1 to 3 is not a fourth.
        let is_after_grid = run.grid_rows > 0 && run.grid_rows == run.width && run.pairs == 0;
        let is_cast = is_after_grid && row.tokens.len() == row.count() && row.count() % 2 == 0;
        if last.zip(number).is_none_or(|(last, it)| it.checked_sub(last) != Some(1)) || is_cast {
            end_run(std::mem::take(&mut run), &mut found);
            run.heading = heading;
        }
        heading = column_heading(&row);
        match (&heading, number) {
            // With a 4 in it, it is no row of marbles, whether or not the rows have numbers.
            (Some(bytes), _) if row.count() >= 5 => found.push(bytes.clone()),
            (Some(_), _) if run.numbers.is_empty() && row.count() <= 3 => {}
            (_, Some(_)) => {
                run.numbers.push(row.tokens[0]);
                if row.count() >= 4 && row.count() % 2 == 0 {
                    (run.grid_rows, run.width) = (run.grid_rows + 1, row.count() - 1);
                }
                run.pairs += usize::from(row.count() == 3);
            }
            (_, None) => {}
        }
    }
    end_run(run, &mut found);

    let first = found.iter().min_by_key(|bytes| bytes.start)?.clone();
    let mut bytes = text.as_bytes().to_vec();
    found.into_iter().for_each(|range| bytes[range].fill(b' '));
    Some(Unnumbered { text: String::from_utf8(bytes).ok()?, first, is_certain })
}

/// `0 1 2 …` or `1 2 3 …`.
fn column_heading(row: &Row) -> Option<Range<usize>> {
    let first = row.numbers().first()?.number.filter(|first| (0..=1).contains(first))?;
    let counts = row.numbers().iter().zip(first..).all(|(token, it)| token.number == Some(it));
    // Over two columns, "1 2" would as likely be a cast.
    (counts && row.count() >= 2 + first as usize).then(|| span(row.numbers()))
}
