//! Compares a program's table of the spiral with the true one.

use blizzard_core::spiral;

use super::{
    casts::Followed,
    recording::{Time, Value, Variable},
};

/// A table that agrees for fewer cells than this is taken for something else, unless it is a path.
const FEWEST_AGREEING: usize = 4;

/// Where a table puts each cell, as `row * size + column`. `None` is outside the board.
type Places = Vec<Option<usize>>;

pub struct SpiralTable {
    pub variable: Variable,
    /// When its last entry was written.
    pub built: Time,
    /// How many cells from the shark outward are where they belong.
    pub agreeing: usize,
    pub is_right: bool,
    /// Where it has the first cell that differs, if that is on the board.
    pub stray: Option<usize>,
}

/// The program's tables of the spiral, right or not.
pub fn find(followed: &Followed) -> Vec<SpiralTable> {
    let (recording, size) = (&followed.run.recording, followed.run.expected.puzzle.size);
    let right: Vec<usize> = spiral::places(size).collect();
    let before_casts = followed
        .casts
        .first()
        .filter(|_| followed.has_loop)
        .map_or(recording.end(), |it| it.times.start);
    let tables = recording.writes.iter().filter_map(|(variable, history)| {
        // A list that casts change holds marbles or runs, whatever it looks like at first.
        let last = history.iter().rfind(|write| write.value.is_some())?;
        let value = last.value.as_ref().filter(|_| last.time <= before_casts)?;
        let rated = readings(value, size)
            .into_iter()
            .filter(|places| 2 * places.len() > right.len())
            .map(|places| {
                let agreeing = right
                    .iter()
                    .zip(&places)
                    .take_while(|(right, found)| Some(**right) == **found)
                    .count();
                (agreeing, is_path(&places, size), places.get(agreeing).copied().flatten())
            });
        let (agreeing, is_path, stray) =
            rated.rev().max_by_key(|&(agreeing, is_path, _)| (agreeing, is_path))?;
        (agreeing >= FEWEST_AGREEING || is_path).then(|| SpiralTable {
            variable: variable.clone(),
            built: last.time,
            agreeing,
            is_right: agreeing == right.len(),
            stray,
        })
    });
    tables.collect()
}

/// Whether its first cells lead away from the shark, each beside the last.
fn is_path(places: &Places, size: usize) -> bool {
    let start = std::iter::once(Some(size * size / 2))
        .chain(places.iter().copied())
        .take(FEWEST_AGREEING + 1);
    let Some(start) = start.collect::<Option<Vec<usize>>>() else { return false };
    let is_beside = |pair: &[usize]| {
        (pair[0] / size).abs_diff(pair[1] / size) + (pair[0] % size).abs_diff(pair[1] % size) == 1
    };
    start.windows(2).all(is_beside) && start.windows(3).all(|it| it[0] != it[2])
}

/// Each way in which a value could say where the cells are.
fn readings(value: &Value, size: usize) -> Vec<Places> {
    let place = |row: i32, column: i32| {
        let within = |index: i32| usize::try_from(index).ok().filter(|&index| index < size);
        Some(within(row)? * size + within(column)?)
    };
    // Cell numbers count from the shark's 0, or from 0 or 2 at the first cell.
    let by_number = |numbered: Vec<(i32, Option<usize>)>| {
        [1, 0, 2].map(|first| {
            let others = numbered.iter().filter(|(_, place)| *place != Some(size * size / 2));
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
                    place(row[first].saturating_sub(padding), row[second].saturating_sub(padding))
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
                    Some((*rows.get(at / size + padding)?.get(at % size + padding)?, Some(at)))
                });
                all.extend(by_number(cells.collect()));
            }
        }
        Value::List(items) => all.extend(in_order(
            items.iter().map(|&at| place(at / size as i32, at % size as i32)).collect(),
        )),
        Value::Number(_) => {}
    }
    all
}
