//! Recognises where a case starts: only where a grid follows, or the count of numbers is exact.

use super::{
    lexer::Rows,
    row::{Row, Token},
};

/// N, M and a 3×3 grid.
pub const SHORTEST_INPUT: usize = 11;

pub enum Start {
    Header([Token; 2]),
    /// The first row of a grid this wide, without a header.
    Grid(usize),
    OneLine,
}

/// With `could_be_cast`, two numbers count as a header only if the grid after them has that size.
pub fn recognise(row: &Row, later: &Rows, could_be_cast: bool) -> Option<Start> {
    let mut later = later.clone().filter(|next| next.is_data() || next.is_pair_after(row.lead()));
    if let Some(pair) = row.pair() {
        let size = pair[0].number.and_then(|size| usize::try_from(size).ok());
        let next = later.next()?;
        // Only a grid 3 wide can start with a pair: its first row lacks a number.
        let is_short_row = size == Some(3) && next.pair().is_some_and(|it| it[0].number != Some(3));
        if next.grid_width().is_none() && !is_short_row {
            return None;
        }
        let widths = widths(next, later);
        let fitting = widths.iter().filter(|width| width.is_some() && **width == size).count();
        let misfits = row.is_set_apart() && !could_be_cast && widths[0].and(widths[1]).is_some();
        return (fitting >= 2 || misfits).then_some(Start::Header(pair));
    }

    let is_long = row.count() >= SHORTEST_INPUT;
    let Some(width) = row.grid_width() else { return is_long.then_some(Start::OneLine) };
    let is_alike = |next: &Row| {
        next.grid_width().is_some()
            && next.joined_digits().is_some() == row.joined_digits().is_some()
    };
    match later.next() {
        Some(next) if is_alike(&next) && !(is_exact(row) && is_whole(&next, width)) => {
            // One odd row should be blamed, and not the rest.
            let [second, third, _] = widths(next, later);
            Some(Start::Grid(second.filter(|_| second == third).unwrap_or(width)))
        }
        _ => is_long.then_some(Start::OneLine),
    }
}

/// The widths of this row and the next two.
fn widths<'a>(first: Row<'a>, later: impl Iterator<Item = Row<'a>>) -> [Option<usize>; 3] {
    // An answer such as 120 is no row of a grid whose other rows have spaces.
    let is_joined = first.joined_digits().is_some();
    let mut rows = std::iter::once(first).chain(later);
    std::array::from_fn(|_| {
        rows.next().filter(|row| row.joined_digits().is_some() == is_joined)?.grid_width()
    })
}

/// Whether the row after an exact one-line input is something other than more of the same grid.
fn is_whole(next: &Row, width: usize) -> bool {
    next.count() != width || is_exact(next)
}

fn is_exact(row: &Row) -> bool {
    let number = |index: usize| i64::from(row.numbers()[index].number.unwrap_or(0));
    row.count() >= SHORTEST_INPUT
        && number(0) % 2 == 1
        && number(0) >= 3
        && row.count() as i64 == 2 + number(0) * number(0) + 2 * number(1)
}
