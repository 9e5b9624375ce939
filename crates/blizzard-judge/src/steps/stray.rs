//! Finds the moment at which a walk of the spiral takes its first wrong step. This needs no table, so
//! it also serves a walk that crashes or never ends.

use std::ops::Range;

use blizzard_core::spiral;

use super::{
    TracedRun,
    listing::Listing,
    recording::{Time, Value},
};

type Cell = (i32, i32);

/// From the last right cell to the first wrong one, for the line that follows the spiral furthest.
/// `None` if no line goes through cells, or one follows the spiral to its end.
pub fn find(run: &TracedRun, during: Range<Time>, listing: &Listing) -> Option<Range<Time>> {
    let (recording, size) = (&run.recording, run.puzzle.size);
    let cell = |at: usize| ((at / size) as i32, (at % size) as i32);
    let outward =
        Vec::from_iter([size * size / 2].into_iter().chain(spiral::places(size)).map(cell));
    let inward = Vec::from_iter(outward.iter().rev().copied());
    // Reading the input begins like a walk inward.
    let by_rows = Vec::from_iter((0..=size).map(cell));

    let number = |name, time| match recording.value_at(recording.variable_named(name, time)?, time)
    {
        Some(&Value::Number(it)) => Some(it),
        _ => None,
    };
    let lines = recording.lines_in(during.clone()).into_iter();
    let named = lines.flat_map(|line| listing.cells(line).map(move |names| (line, names)));
    let walks = named.filter_map(|(line, [row, column])| {
        let visit = |time| Some((time, (number(row, time)?, number(column, time)?)));
        let (times, cells): (Vec<Time>, Vec<Cell>) =
            recording.visits_of(line, during.clone()).filter_map(visit).unzip();
        let orders = [&outward[..], &outward[1..], &inward[..], &inward[1..]];
        let right = orders.map(|order| shared_start(&cells, order)).into_iter().max()?;
        (cells.len() > 1 && shared_start(&cells, &by_rows) < by_rows.len())
            .then_some((right, times))
    });
    let (right, times) = walks.max_by_key(|(right, times)| (*right, times.len()))?;
    let start = right.checked_sub(1).map_or(during.start, |it| times[it]);
    (right < spiral::capacity(size))
        .then(|| start..times.get(right).map_or(during.end, |it| it + 1))
}

/// How many cells are the same from the start, with the row or the column first, counted from 0 or 1.
fn shared_start(cells: &[Cell], order: &[Cell]) -> usize {
    let count = |(is_swapped, first): (bool, i32)| {
        let written = order.iter().map(|&(row, column)| (row + first, column + first));
        let written = written.map(|it| if is_swapped { (it.1, it.0) } else { it });
        written.zip(cells).take_while(|(right, own)| right == *own).count()
    };
    [(false, 0), (false, 1), (true, 0), (true, 1)].map(count).into_iter().max().unwrap_or(0)
}
