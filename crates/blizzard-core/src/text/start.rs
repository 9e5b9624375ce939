//! Recognises where a case starts: only where a grid follows, or the count of numbers is exact.

use super::{
    header::{Header, labelled_numbers},
    lexer::Rows,
    row::{Row, Token},
};

/// N, M and a 3×3 grid.
pub const SHORTEST_INPUT: usize = 11;

pub enum Start {
    Header([Token; 2]),
    /// N and M on this row and the next.
    TwoRows([Token; 2]),
    /// M alone, before a grid this wide.
    Count(Token, usize),
    /// The first row of a grid this wide, without a header.
    Grid(usize),
    OneLine,
}

/// What the next rows of data look like.
#[derive(Clone, Copy, Default)]
struct Ahead {
    /// Where the first of them starts; past the end if there is none.
    start: usize,
    /// Of the first three, as far as they are rows of one grid.
    widths: [Option<usize>; 3],
    is_joined: bool,
    count: usize,
    is_exact: bool,
    first_number: Option<i32>,
}

/// Remembers what it saw ahead, so that a long stretch of other text is crossed only once.
#[derive(Default)]
pub struct Starts {
    /// Seen from this offset.
    ahead: Option<(usize, Ahead)>,
}

impl Starts {
    /// With `could_be_cast`, two numbers are a header only if the grid after them has that size.
    pub fn recognise(&mut self, row: &Row, later: &Rows, could_be_cast: bool) -> Option<Start> {
        match row.pair() {
            Some(pair) => self.pair(row, Header::named_in(row).order(pair), later, could_be_cast),
            None if row.is_data() => self.grid(row, later),
            None => self.labelled(row, later),
        }
    }

    fn pair(&mut self, row: &Row, pair: [Token; 2], later: &Rows, is_cast: bool) -> Option<Start> {
        let (size, ahead) = (size_of(pair[0]), self.ahead(later));
        // Under a comment word such as `REM`, another pair is as much data as this one.
        let is_alike = |next: &Row| next.is_pair_after(row.lead());
        let next_pair = match later.clone().next().filter(is_alike) {
            Some(next) => next.pair().map(|pair| pair[0].number),
            None => (ahead.count == 2).then_some(ahead.first_number),
        };
        // Only a grid 3 wide can start with a pair: its first row lacks a number.
        let is_short_row = size == Some(3) && next_pair.is_some_and(|first| first != Some(3));
        let is_last_pair = || {
            let between = later.clone().take_while(|next| next.start < ahead.start);
            !between.skip(usize::from(is_short_row)).any(|it| is_alike(&it))
        };
        let misfits = row.is_set_apart() && !is_cast && ahead.is_grid();
        let has_grid = is_short_row || ahead.widths[0].is_some();
        let is_header = has_grid && (ahead.fits(size) || misfits) && is_last_pair();
        is_header.then_some(Start::Header(pair))
    }

    fn grid(&mut self, row: &Row, later: &Rows) -> Option<Start> {
        let one_line = (row.count() >= SHORTEST_INPUT).then_some(Start::OneLine);
        let Some(width) = row.grid_width() else { return one_line };
        let Ahead { widths: [next, third, _], is_joined, count, is_exact: next_is_exact, .. } =
            self.ahead(later);
        let is_alike = next.is_some() && is_joined == row.joined_digits().is_some();
        // After an exact one-line input, the next row must be more of the same grid to count.
        if !is_alike || (is_exact(row) && (count != width || next_is_exact)) {
            return one_line;
        }
        // One odd row should be blamed, and not the rest.
        Some(Start::Grid(next.filter(|_| next == third).unwrap_or(width)))
    }

    /// N and M with words between them, or on two rows.
    fn labelled(&mut self, row: &Row, later: &Rows) -> Option<Start> {
        let ahead = Some(self.ahead(later)).filter(Ahead::is_grid)?;
        let (first, second) = labelled_numbers(row)?;
        let mut named = Header::named_in(row);
        let next = later.clone().next().filter(|next| next.start < ahead.start);
        let on_next_row = next.and_then(|next| match labelled_numbers(&next) {
            // An answer alone on its row must not pair up with a labelled N.
            Some((number, None)) if next.is_bare() == row.is_bare() && second.is_none() => {
                named = named.or(Header::named_in(&next));
                Some(number)
            }
            _ => None,
        });
        let Some(other) = second.or(on_next_row) else {
            return Some(Start::Count(named.count?, ahead.widths[1]?));
        };
        let pair = named.order([first, other]);
        let start = if second.is_some() { Start::Header(pair) } else { Start::TwoRows(pair) };
        (ahead.fits(size_of(pair[0])) || named.size.and(named.count).is_some()).then_some(start)
    }

    fn ahead(&mut self, later: &Rows) -> Ahead {
        match self.ahead {
            Some((from, ahead)) if (from..=ahead.start).contains(&later.at) => ahead,
            _ => self.ahead.insert((later.at, Ahead::of(later))).1,
        }
    }
}

impl Ahead {
    fn of(later: &Rows) -> Ahead {
        let mut rows = later.clone().filter(Row::is_data);
        let Some(first) = rows.next() else {
            return Ahead { start: usize::MAX, ..Ahead::default() };
        };
        // An answer such as 120 is no row of a grid whose other rows have spaces.
        let is_joined = first.joined_digits().is_some();
        let mut widths = [first.grid_width(), None, None];
        if widths[0].is_some() || first.count() == 2 {
            for (width, row) in widths[1..].iter_mut().zip(rows) {
                *width = row.grid_width().filter(|_| row.joined_digits().is_some() == is_joined);
                // Most pairs are casts, with no grid behind them.
                if width.is_none() && first.count() == 2 {
                    break;
                }
            }
        }
        let first_number = first.numbers().first().and_then(|token| token.number);
        let (start, count, is_exact) = (first.start, first.count(), is_exact(&first));
        Ahead { start, widths, is_joined, count, is_exact, first_number }
    }

    fn is_grid(&self) -> bool {
        self.widths[0].and(self.widths[1]).is_some()
    }

    fn fits(&self, size: Option<usize>) -> bool {
        self.widths.iter().filter(|width| width.is_some() && **width == size).count() >= 2
    }
}

fn size_of(token: Token) -> Option<usize> {
    usize::try_from(token.number?).ok()
}

/// Whether the row is a whole input.
pub fn is_exact(row: &Row) -> bool {
    let number = |index: usize| i64::from(row.numbers()[index].number.unwrap_or(0));
    row.count() >= SHORTEST_INPUT
        && number(0) % 2 == 1
        && number(0) >= 3
        && row.count() as i64 == 2 + number(0) * number(0) + 2 * number(1)
}
