//! Compares a program's table of the spiral with the true one.

use blizzard_core::spiral;

use super::{
    casts::Followed,
    recording::{Time, Value, Variable},
};

/// A table that agrees for fewer cells than this is taken for something else, unless it is a path.
const FEWEST_AGREEING: usize = 4;

/// The row and column that a table gives each cell. They can be outside the board.
type Places = Vec<(i32, i32)>;

#[derive(Clone)]
pub struct SpiralTable {
    pub variable: Variable,
    /// When its last entry was written.
    pub built: Time,
    /// For each entry, the index of its place on the true spiral. Negative ones wrap round, as in Python.
    pub order: Vec<Option<usize>>,
    /// How many cells from the shark outward are where they belong.
    pub agreeing: usize,
    pub is_right: bool,
    /// All that it has is one end of the true spiral, as while it is being built.
    pub is_partial: bool,
}

impl SpiralTable {
    /// Where its first wrong or surplus entry lies on the true spiral.
    pub fn stray(&self) -> Option<usize> {
        *self.order.get(self.agreeing)?
    }

    /// The index of the first cell that it reads wrongly, or twice.
    pub fn flaw(&self) -> Option<usize> {
        if self.is_right {
            self.order[self.agreeing..].iter().flatten().min().copied()
        } else {
            Some(self.agreeing)
        }
    }
}

/// The program's tables of the spiral, right or not.
pub fn find(followed: &Followed) -> Vec<SpiralTable> {
    let recording = &followed.run.recording;
    let size = followed.run.puzzle.size;
    let right: Places = spiral::places(size).map(|at| place_of(at as i32, size)).collect();
    let wrapped = |index: i32| if index < 0 { index + size as i32 } else { index };
    let index_of = |&(row, column): &(i32, i32)| {
        right.iter().position(|&it| it == (wrapped(row), wrapped(column)))
    };
    let before_casts = followed
        .casts
        .first()
        .filter(|_| followed.has_loop)
        .map_or(recording.end(), |it| it.times.start);
    let tables = recording.writes.iter().filter_map(|(variable, history)| {
        // A list that casts change holds marbles or runs, whatever it looks like at first.
        let last = history.iter().rfind(|write| write.value.is_some())?;
        let value = last.value.as_ref().filter(|_| last.time <= before_casts)?;
        let long = readings(value, size).into_iter().filter(|places| 4 * places.len() > right.len());
        let rated = long.map(|places| {
            let agreeing = right.iter().zip(&places).take_while(|(a, b)| a == b).count();
            (agreeing, is_path(&places, size), places)
        });
        let (agreeing, is_path, places) = rated.rev().max_by_key(|&(agreeing, is_path, _)| (agreeing, is_path))?;
        // A long list of pairs that is made before the casts can hardly be anything else.
        let is_pairs = matches!(value, Value::Table(rows) if rows.len() > 2 * size && rows.iter().all(|row| row.len() == 2));
        (agreeing >= FEWEST_AGREEING || is_path || is_pairs).then(|| SpiralTable {
            variable: variable.clone(),
            built: last.time,
            order: places.iter().map(index_of).collect(),
            agreeing,
            is_right: agreeing == right.len(),
            is_partial: is_partial(&places, &right),
        })
    });
    let mut tables: Vec<SpiralTable> = tables.collect();
    // Beside a right table, one that is wrong from the start is a list of something else.
    let has_right = tables.iter().any(|it| it.is_right);
    tables.retain(|it| !has_right || it.agreeing >= FEWEST_AGREEING);
    tables
}

fn is_partial(places: &Places, right: &Places) -> bool {
    // Entries that are not yet written hold 0 or -1. The last cell looks like one of those.
    let written = |places: &Places| -> Places {
        places.iter().copied().filter(|&(row, column)| row > 0 || column > 0).collect()
    };
    let (places, right) = (written(places), written(right));
    right.starts_with(&places) || right.ends_with(&places)
}

fn place_of(at: i32, size: usize) -> (i32, i32) {
    (at / size as i32, at % size as i32)
}

fn centre(size: usize) -> (i32, i32) {
    (size as i32 / 2, size as i32 / 2)
}

/// Whether its first cells lead away from the shark, each beside the last.
fn is_path(places: &Places, size: usize) -> bool {
    let start: Places =
        std::iter::once(centre(size)).chain(places.iter().copied().take(FEWEST_AGREEING)).collect();
    let is_within = |index| (0..size as i32).contains(&index);
    let is_beside =
        |pair: &[(i32, i32)]| pair[0].0.abs_diff(pair[1].0) + pair[0].1.abs_diff(pair[1].1) == 1;
    start.iter().all(|&(row, column)| is_within(row) && is_within(column))
        && start.windows(2).all(is_beside)
        && start.windows(3).all(|it| it[0] != it[2])
}

/// Each way in which a value could say where the cells are.
fn readings(value: &Value, size: usize) -> Vec<Places> {
    // Cell numbers count from the shark's 0, or from 0 or 2 at the first cell.
    let by_number = |numbered: Vec<(i32, (i32, i32))>| {
        [1, 0, 2].map(|first| {
            let others = numbered.iter().filter(|(_, place)| *place != centre(size));
            (first..first + spiral::capacity(size) as i32)
                .map_while(|cell| {
                    others.clone().find(|(number, _)| *number == cell).map(|(_, place)| *place)
                })
                .collect()
        })
    };
    let in_order = |places: Places| {
        let inward: Places = places.iter().take(size * size).rev().copied().collect();
        [places, inward].into_iter().flat_map(|it| [it.clone(), it.into_iter().skip(1).collect()])
    };
    let mut all: Vec<Places> = Vec::new();
    match value {
        Value::Table(rows)
            if rows.iter().all(|row| row.len() == 2 || row.len() == 3) && rows.len() > size =>
        {
            for (padding, (first, second)) in
                [0, 1].into_iter().flat_map(|padding| [(padding, (0, 1)), (padding, (1, 0))])
            {
                let places = rows.iter().map(|row| {
                    (row[first].saturating_sub(padding), row[second].saturating_sub(padding))
                });
                all.extend(in_order(places.clone().collect()));
                all.extend(by_number(
                    rows.iter()
                        .zip(places)
                        .filter_map(|(row, place)| Some((*row.get(2)?, place)))
                        .collect(),
                ));
            }
        }
        Value::Table(rows) => {
            for padding in [0, 1] {
                let cells = (0..size * size).filter_map(|at| {
                    let number = *rows.get(at / size + padding)?.get(at % size + padding)?;
                    Some((number, place_of(at as i32, size)))
                });
                all.extend(by_number(cells.collect()));
            }
        }
        Value::List(items) => {
            all.extend(in_order(items.iter().map(|&at| place_of(at, size)).collect()))
        }
        Value::Number(_) => {}
    }
    all
}
