//! Compares a program's table of the spiral with the true one.

use std::{collections::BTreeSet, ops::Range};

use blizzard_core::spiral;

use super::{
    TracedRun,
    listing::Listing,
    recording::{Time, Value, Variable},
};

/// A table that agrees for fewer cells than this is taken for something else, unless it is a path.
const FEWEST_AGREEING: usize = 4;

/// The row and column that a table gives each cell. They can be outside the board.
type Places = Vec<(i32, i32)>;
/// One way to take a table: its places, and whether they were taken from the last entry to the first.
type Taken = (Places, bool);

/// A program without a table walks the spiral with two variables, whose values serve as one.
pub struct SpiralTable {
    pub name: String,
    pub variables: Vec<Variable>,
    pub built: Range<Time>,
    /// For each entry, the index of its place on the true spiral. Negative ones wrap round, as in Python.
    pub order: Vec<Option<usize>>,
    /// How many cells from the shark outward are where they belong.
    pub agreeing: usize,
    pub is_walk: bool,
    pub is_right: bool,
    /// Its entries run from the rim to the shark.
    pub is_inward: bool,
    /// All that it has is one end of the true spiral, as while it is being built.
    pub is_partial: bool,
}

impl SpiralTable {
    /// The best of the `readings`, if that is like a spiral or the variable `is_sure` to be meant for one.
    fn of(
        variables: Vec<Variable>,
        built: Range<Time>,
        readings: Vec<Taken>,
        size: usize,
        is_sure: bool,
    ) -> Option<SpiralTable> {
        let right: Places = spiral::places(size).map(|at| place_of(at as i32, size)).collect();
        let wrapped = |index: i32| if index < 0 { index + size as i32 } else { index };
        let index_of = |&(row, column): &(i32, i32)| {
            right.iter().position(|&it| it == (wrapped(row), wrapped(column)))
        };
        let long = readings.into_iter().filter(|it| 4 * it.0.len() > right.len());
        let rated = long.map(|(places, is_inward)| {
            let agreeing = right.iter().zip(&places).take_while(|(a, b)| a == b).count();
            (agreeing, is_path(&places, size), places, is_inward)
        });
        let (agreeing, is_path, mut places, is_inward) =
            rated.rev().max_by_key(|it| (it.0, it.1))?;
        // The rest of an array that is larger than it need be.
        if let Some([first, rest @ ..]) = places.get(right.len()..)
            && !rest.is_empty()
            && rest.iter().all(|it| it == first)
        {
            places.truncate(right.len());
        }
        (agreeing >= FEWEST_AGREEING || is_path || is_sure).then(|| SpiralTable {
            name: Vec::from_iter(variables.iter().map(|it| it.name.as_str())).join(", "),
            variables,
            built,
            order: places.iter().map(index_of).collect(),
            agreeing,
            is_walk: false,
            is_right: agreeing == right.len(),
            is_inward,
            is_partial: is_partial(&places, &right),
        })
    }

    /// For an inward table that the program takes from its start.
    pub fn turn_round(&mut self) {
        self.order.reverse();
        (self.agreeing, self.is_right, self.is_partial) = (0, false, false);
    }

    /// The index of the first cell that it reads wrongly, or twice.
    pub fn flaw(&self) -> Option<usize> {
        let later = self.order[self.agreeing..].iter().flatten().copied();
        later.chain((!self.is_right).then_some(self.agreeing)).min()
    }
}

/// The program's tables of the spiral, right or not. `set_up` is when its casts begin.
pub fn find(run: &TracedRun, set_up: Time, listing: &Listing) -> Vec<SpiralTable> {
    let size = run.puzzle.size;
    // A list that casts change holds marbles or runs, whatever it looks like at first.
    let constants = run.recording.writes.iter().filter_map(|(variable, history)| {
        let last =
            history.iter().rfind(|write| write.value.is_some()).filter(|it| it.time <= set_up)?;
        Some((variable, history[0].time.saturating_sub(1)..last.time, last.value.as_ref()?))
    });
    let singles = constants.clone().filter_map(|(variable, built, value)| {
        // A long list of pairs that is made before the casts can hardly be anything else.
        let is_pairs = matches!(value, Value::Table(rows) if rows.len() > 2 * size && rows.iter().all(|row| row.len() == 2));
        SpiralTable::of(vec![variable.clone()], built, readings(value, size), size, is_pairs)
    });
    // One list of rows and one of columns, as in `grid[rows[i]][columns[i]]`.
    let named = |text: &str| {
        constants.clone().find(|it| text.split_once('[').is_some_and(|(name, _)| it.0.name == name))
    };
    let pairs = listing.subscript_pairs.iter().filter_map(|[rows, columns]| {
        let ((rows, built, Value::List(down)), (columns, later, Value::List(across))) =
            named(rows).zip(named(columns))?
        else {
            return None;
        };
        let places = down.iter().zip(across).map(|(&row, &column)| vec![row, column]);
        let readings = readings(&Value::Table(places.collect()), size);
        SpiralTable::of(
            vec![rows.clone(), columns.clone()],
            built.start..later.end.max(built.end),
            readings,
            size,
            down.len() > 2 * size,
        )
    });
    let mut tables: Vec<SpiralTable> = singles.chain(pairs).collect();
    if tables.is_empty() {
        tables.extend(walks(run, listing).max_by_key(|it| it.agreeing));
    }
    // Beside a right table, one that is wrong from the start is a list of something else.
    let has_right = tables.iter().any(|it| it.is_right);
    tables.retain(|it| !has_right || it.agreeing >= FEWEST_AGREEING);
    tables.sort_by_key(|it| it.built.end);
    tables
}

/// The places that two variables, as in `grid[row][column]`, go through in their function's first call.
fn walks(run: &TracedRun, listing: &Listing) -> impl Iterator<Item = SpiralTable> {
    let (recording, size) = (&run.recording, run.puzzle.size);
    let named = listing.subscript_pairs.iter().flat_map(|[row, column]| {
        let rows = recording.writes.keys().filter(move |it| it.name == *row);
        rows.map(move |row| [row.clone(), Variable { name: column.clone(), ..row.clone() }])
    });
    named.filter_map(move |variables| {
        let writes = variables
            .iter()
            .flat_map(|it| recording.history(it).iter().take_while(|it| it.value.is_some()));
        let times: BTreeSet<Time> = writes.map(|it| it.time).collect();
        let place = |&time| match variables.each_ref().map(|it| recording.value_at(it, time)) {
            [Some(&Value::Number(row)), Some(&Value::Number(column))] => Some((row, column)),
            _ => None,
        };
        let places: Places = times.iter().filter_map(place).collect();
        let moved = |padding: i32| {
            let moved = places
                .iter()
                .map(|it| (it.0.saturating_sub(padding), it.1.saturating_sub(padding)));
            // A walk may come back to the shark for another, and may step off the board at its end.
            let mut walk: Places = moved
                .skip_while(|&it| it == centre(size))
                .take_while(|&it| it != centre(size))
                .collect();
            walk.truncate(spiral::capacity(size));
            walk
        };
        let readings = vec![(moved(0), false), (moved(1), false)];
        let leaves_shark = places.first().is_some_and(|&(row, column)| {
            row.abs_diff(centre(size).0) + column.abs_diff(centre(size).1) <= 2
        });
        // Reading the input from index 1 begins near the shark of a small board too.
        let is_by_rows = places.starts_with(&[(1, 1), (1, 2), (1, 3)]);
        let is_long = readings[0].0.len() > size && leaves_shark && !is_by_rows && size > 3;
        let built = times.first()?.saturating_sub(1)..*times.last()?;
        // It may end where the marbles do.
        let is_telling = |it: &SpiralTable| {
            it.is_right || it.agreeing < it.order.len() || it.agreeing + 1 < run.puzzle.cells.len()
        };
        SpiralTable::of(variables.to_vec(), built, readings, size, is_long)
            .filter(is_telling)
            .map(|it| SpiralTable { is_walk: true, ..it })
    })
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
fn readings(value: &Value, size: usize) -> Vec<Taken> {
    // Cell numbers count from the shark's 0, or from 0 or 2 at the first cell.
    let by_number = |numbered: Vec<(i32, (i32, i32))>| {
        [1, 0, 2].map(|first| {
            let others = numbered.iter().filter(|(_, place)| *place != centre(size));
            let places = (first..first + spiral::capacity(size) as i32).map_while(|cell| {
                others.clone().find(|(number, _)| *number == cell).map(|(_, place)| *place)
            });
            (places.collect(), false)
        })
    };
    let in_order = |places: Places| {
        let inward: Places = places.iter().take(size * size).rev().copied().collect();
        [(places, false), (inward, true)].into_iter().flat_map(|(it, is_inward)| {
            [(it.clone(), is_inward), (it.into_iter().skip(1).collect(), is_inward)]
        })
    };
    let mut all: Vec<Taken> = Vec::new();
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
