//! Decides which lists are grids, which are flat lines, and which are neither.

use std::collections::BTreeMap;

use blizzard_core::spiral;

use super::{Form, Print, lists::List, truth::Truth};

/// A list this short could be anything, unless it is printed like a line that fits.
const SHORTEST_SURE_LINE: usize = 5;

#[derive(Default)]
pub struct Found {
    pub prints: Vec<Print>,
    pub skipped: usize,
    /// Where the grid starts in which the output ends.
    pub cut_line: Option<usize>,
}

/// Where the N×N cells lie in a printed grid that has spare rows or columns.
#[derive(Clone, Copy)]
struct Layout {
    height: usize,
    top: usize,
    left: usize,
}

/// `last_line` is that of the whole output.
pub fn find(lists: &[List], last_line: usize, truth: &Truth) -> Found {
    let mut found = Found::default();
    let mut flat: Vec<&List> = Vec::new();
    let mut layouts: BTreeMap<(usize, usize), Layout> = BTreeMap::new();
    // Some programs leave a blank line after every row.
    let is_tight = |pair: &[List]| {
        pair[1].order <= pair[0].order + 1 && pair.iter().all(|it| it.values.len() >= truth.size)
    };
    let spacing = if lists.windows(2).any(is_tight) { 1 } else { 2 };
    let is_same_block = |above: &List, below: &List| {
        below.order <= above.order + spacing && above.values.len() == below.values.len()
    };
    let is_line = |list: &List| {
        list.values.iter().any(|&it| it > 0)
            && (truth.has(&as_cells(&list.values)) || truth.has(&as_cells(&list.values[1..])))
    };
    for block in lists.chunk_by(is_same_block) {
        let width = block[0].values.len();
        let has_grid_width = (truth.size..=truth.size + 2).contains(&width);
        // The line after the block may be the start of one more row.
        let ends_output = last_line <= block[block.len() - 1].line + spacing;
        let earlier = layouts.iter().find(|((it, _), _)| *it == width).map(|(_, it)| *it);
        // The rows of a 3×3 grid can each be a true line by chance.
        let is_true_grid = || {
            let plain = Layout { height: truth.size, top: 0, left: 0 };
            block.len() % truth.size == 0
                && block
                    .chunks(truth.size)
                    .all(|rows| truth.has(&read_grid(rows, plain, truth.size)))
        };
        let is_grid = has_grid_width
            && block.len() >= truth.size
            && (!block.iter().all(is_line) || is_true_grid());
        if !is_grid {
            let has_only_grids = !layouts.is_empty() && flat.iter().all(|it| !is_line(it));
            let is_part_of_row = block[0].line == last_line && width < truth.size + 2;
            let are_first_rows = has_grid_width && block.len() > 1 && !block.iter().any(is_line);
            let is_cut_grid = match has_only_grids {
                true => earlier.is_some() || (is_part_of_row && !is_line(&block[0])),
                false => are_first_rows && flat.iter().all(|it| !is_line(it)),
            };
            match ends_output && (is_cut_grid || found.cut_line.is_some()) {
                true => found.cut_line = found.cut_line.or(Some(block[0].line)),
                false => flat.extend(block),
            }
            continue;
        }
        // One program prints all its boards alike, and its early ones are the most likely right.
        let is_marbles = is_marbles(block.iter().flat_map(|row| &row.values));
        let best = || {
            earlier
                .filter(|_| ends_output)
                .unwrap_or_else(|| best_layout(block, ends_output, truth))
        };
        let layout = match is_marbles {
            true => *layouts.entry((width, block.len())).or_insert_with(best),
            false => best(),
        };
        let left_over = block.chunks_exact(layout.height).remainder();
        found.cut_line = left_over.first().filter(|_| ends_output).map(|row| row.line);
        for rows in block.chunks_exact(layout.height) {
            let cells = read_grid(rows, layout, truth.size);
            let form = if width > truth.size || layout.height > truth.size {
                Form::PaddedGrid
            } else {
                Form::Grid
            };
            found.add(Print {
                line: rows[0].line,
                last_line: rows[rows.len() - 1].line,
                form,
                cells,
            });
        }
    }
    add_lines(&mut found, &flat, truth, SHORTEST_SURE_LINE);
    // On a tiny board, every line may be short and wrong.
    if found.prints.is_empty() && found.skipped == 0 {
        add_lines(&mut found, &flat, truth, 3);
    }
    found.prints.sort_by_key(|print| print.line);
    found
}

impl Found {
    fn add(&mut self, print: Print) {
        if is_marbles(&print.cells) { self.prints.push(print) } else { self.skipped += 1 }
    }
}

/// A mistaken transform can write a 4 or a 5; cell numbers are mostly larger.
fn is_marbles<'a>(cells: impl IntoIterator<Item = &'a i64>) -> bool {
    let (large, all) = cells
        .into_iter()
        .fold((0, 0), |(large, all), &it| (large + usize::from(it > 3), all + usize::from(it > 0)));
    large * 2 <= all
}

/// Holes are 0 or negative, and those at the end do not count.
fn as_cells(values: &[i64]) -> Vec<i64> {
    let mut cells: Vec<i64> = values.iter().map(|&value| value.max(0)).collect();
    spiral::trim(&mut cells);
    cells
}

fn read_grid(rows: &[List], Layout { top, left, .. }: Layout, size: usize) -> Vec<i64> {
    let grid = rows[top..top + size].iter().flat_map(|row| &row.values[left..left + size]);
    as_cells(&spiral::unroll(size, &grid.copied().collect::<Vec<i64>>()))
}

/// Padding comes first with 1-based indexes, last in a spare array, or on both sides as a wall.
fn best_layout(block: &[List], may_be_cut: bool, truth: &Truth) -> Layout {
    let (size, width) = (truth.size, block[0].values.len());
    let heights = size..=(size + 2).min(block.len());
    let layouts = heights.flat_map(|height| {
        let padded =
            Layout { height, top: usize::from(height > size), left: usize::from(width > size) };
        [padded, Layout { height, top: 0, left: 0 }]
    });
    let marbles = |cells: &[i64]| cells.iter().filter(|cell| (1..=3).contains(*cell)).count();
    let misfit = |layout: &Layout| {
        let first_grids = block.chunks_exact(layout.height).take(3);
        let (count, mismatches) = first_grids.fold((0, 0), |(count, mismatches), rows| {
            let cells = read_grid(rows, *layout, size);
            let left_out =
                rows.iter().map(|row| marbles(&row.values)).sum::<usize>() - marbles(&cells);
            (count + 1, mismatches + truth.least_distance(&cells) + 2 * left_out)
        });
        let has_rows_over = !block.len().is_multiple_of(layout.height);
        (
            has_rows_over && !(may_be_cut && mismatches == 0),
            6 * mismatches / count,
            has_rows_over,
            layout.height.abs_diff(width),
        )
    };
    layouts.min_by_key(misfit).unwrap_or(Layout { height: size, top: 0, left: 0 })
}

fn add_lines(found: &mut Found, lists: &[&List], truth: &Truth, sure_length: usize) {
    // For each way of printing: how many of its lists fit as they are, and without a first cell.
    let mut votes: BTreeMap<(&str, bool), (usize, usize)> = BTreeMap::new();
    let fits = |values: &[i64]| truth.has(&as_cells(values));
    for list in lists {
        let (plain, with_shark) = votes.entry((&list.label, list.is_bracketed)).or_default();
        if list.values.len() > 2 {
            *plain += usize::from(fits(&list.values));
            *with_shark += usize::from(fits(&list.values[1..]));
        }
    }

    for list in lists {
        let (values, (plain, with_shark)) =
            (&list.values, votes[&(list.label.as_str(), list.is_bracketed)]);
        let is_usual = plain + with_shark > 0;
        let is_sure =
            values.len() >= sure_length || (is_usual && (list.is_bracketed || values.len() > 2));
        let is_heading =
            values.len() > 3 && values.windows(2).all(|pair| pair[1] == pair[0].saturating_add(1));
        found.skipped += usize::from(is_heading);
        if is_heading || !is_sure || (values.len() < SHORTEST_SURE_LINE && truth.explains(values)) {
            continue;
        }
        let after_first = values.get(1..).unwrap_or(&[]);
        let has_shark = match values.first() {
            Some(1..=3) => with_shark > plain,
            Some(4..) => with_shark >= plain,
            // A hole in cell 1, or the shark.
            Some(_) if fits(values) != fits(after_first) => fits(after_first),
            _ => with_shark > plain || (!is_usual && values.len() == truth.size * truth.size),
        };
        let (form, cells) =
            if has_shark { (Form::LineWithShark, after_first) } else { (Form::Line, &values[..]) };
        found.add(Print { line: list.line, last_line: list.line, form, cells: as_cells(cells) });
    }
}
