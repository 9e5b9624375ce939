//! The ways in which a variable can be read as the line of marbles.

use blizzard_core::spiral;

use super::recording::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// The board starts `padding` rows and columns in.
    Grid {
        padding: usize,
        is_transposed: bool,
    },
    /// The rows one after another.
    FlatGrid,
    /// The first `skipped` items are not cells: the shark, or an unused index 0.
    List {
        skipped: usize,
        is_reversed: bool,
    },
    /// A row for each cell, such as (row, column, marble).
    Column {
        column: usize,
        skipped: usize,
    },
    Runs {
        is_length_first: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct View {
    pub shape: Shape,
    /// Some programs mark a hole with 5 or 9. In others such a number is a wrong marble.
    pub hole: Option<i32>,
    /// What lies past the first empty cell is left over, and never read.
    pub ends_at_zero: bool,
    /// So is what lies past the last cell.
    pub is_cut: bool,
}

const LONGEST_RUN: i32 = 99;

impl Shape {
    /// The plainest first, since of those that fit equally well the first is taken.
    pub fn all_for(value: &Value) -> Vec<Shape> {
        let both = [false, true];
        match value {
            Value::Number(_) => Vec::new(),
            Value::List(_) => {
                let lists = both.into_iter().flat_map(|is_reversed| {
                    [0, 1].map(|skipped| Shape::List { skipped, is_reversed })
                });
                lists.chain([Shape::FlatGrid]).collect()
            }
            Value::Table(_) => {
                let grids = both.into_iter().flat_map(|is_transposed| {
                    [0, 1, 2].map(|padding| Shape::Grid { padding, is_transposed })
                });
                let columns = (0..4)
                    .flat_map(|column| [0, 1].map(|skipped| Shape::Column { column, skipped }));
                grids
                    .chain(both.map(|is_length_first| Shape::Runs { is_length_first }))
                    .chain(columns)
                    .collect()
            }
        }
    }

    pub fn is_grid(self) -> bool {
        matches!(self, Shape::Grid { .. } | Shape::FlatGrid)
    }

    /// The program's index of the first cell, where its indexes count up along the spiral.
    pub fn first_index(self) -> Option<usize> {
        match self {
            Shape::List { skipped, is_reversed: false } | Shape::Column { skipped, .. } => {
                Some(skipped)
            }
            _ => None,
        }
    }

    /// How the program addresses the cell of this index, if it has an item for it.
    pub fn subscripts(self, index: usize, value: &Value, size: usize) -> Option<Vec<usize>> {
        let place = spiral::places(size).nth(index);
        Some(match (self, value) {
            (Shape::Grid { padding, is_transposed }, _) => {
                let mut subscripts = vec![place? / size + padding, place? % size + padding];
                subscripts.rotate_left(is_transposed.into());
                subscripts
            }
            (Shape::FlatGrid, _) => vec![place?],
            (Shape::List { skipped, is_reversed: true }, Value::List(items)) => {
                vec![items.len().checked_sub(index + skipped + 1)?]
            }
            _ => vec![index + self.first_index()?],
        })
    }

    pub fn items(self, value: &Value, size: usize) -> Option<Vec<i32>> {
        match (self, value) {
            (Shape::Grid { padding, is_transposed }, Value::Table(rows)) => spiral::places(size)
                .map(|place| {
                    let (row, column) = (place / size + padding, place % size + padding);
                    let (row, column) = if is_transposed { (column, row) } else { (row, column) };
                    rows.get(row)?.get(column).copied()
                })
                .collect(),
            (Shape::FlatGrid, Value::List(items)) => {
                spiral::places(size).map(|place| items.get(place).copied()).collect()
            }
            (Shape::List { skipped, is_reversed: false }, Value::List(items)) => {
                Some(items.iter().skip(skipped).copied().collect())
            }
            (Shape::List { skipped, .. }, Value::List(items)) => {
                Some(items.iter().rev().skip(skipped).copied().collect())
            }
            // A text of one digit is read as a number.
            (Shape::List { skipped, .. }, &Value::Number(marble)) => {
                Some([marble][skipped..].to_vec())
            }
            (Shape::Column { column, skipped }, Value::Table(rows)) => {
                rows.iter().skip(skipped).map(|row| row.get(column).copied()).collect()
            }
            (Shape::Runs { is_length_first }, Value::Table(rows)) => {
                let run = |row: &Vec<i32>| {
                    let (length, marble) = match (row.as_slice(), is_length_first) {
                        (&[length, marble], true) | (&[marble, length], false) => (length, marble),
                        _ => return None,
                    };
                    (length <= LONGEST_RUN).then(|| vec![marble; length.max(0) as usize])
                };
                Some(rows.iter().map(run).collect::<Option<Vec<_>>>()?.concat())
            }
            // An empty list does not show what its items would be.
            (Shape::Column { .. } | Shape::Runs { .. }, Value::List(items)) if items.is_empty() => {
                Some(Vec::new())
            }
            _ => None,
        }
    }
}

impl View {
    pub fn plain(shape: Shape) -> View {
        View { shape, hole: None, ends_at_zero: false, is_cut: false }
    }

    /// The cells in spiral order up to the last marble, with 0 for a hole.
    pub fn cells(self, value: &Value, size: usize) -> Option<Vec<i32>> {
        let mut cells = self.shape.items(value, size)?;
        if self.is_cut {
            cells.truncate(spiral::capacity(size));
        }
        if self.ends_at_zero {
            cells.truncate(cells.iter().position(|&cell| cell == 0).unwrap_or(cells.len()));
        }
        for cell in cells.iter_mut().filter(|cell| **cell < 0 || Some(**cell) == self.hole) {
            *cell = 0;
        }
        spiral::trim(&mut cells);
        Some(cells)
    }
}
