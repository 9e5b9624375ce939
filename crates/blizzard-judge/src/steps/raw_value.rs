//! A value as a tracer reports it, and the integers that it stands for in any language.
//! `www/src/runtimes/trace-writer.ts` says how it is written.

use super::recording::Value;

/// The tags and limits of `trace-format.json`.
const NOTHING: i32 = 0;
const OTHER: i32 = 1;
const NUMBER: i32 = 2;
const TEXT: i32 = 3;
const LIST: i32 = 4;
const RECORD: i32 = 5;
const MAP: i32 = 6;
const MOST_DEPTH: usize = 2;
const MOST_ITEMS: usize = 256;
const SIDE: usize = 13;
const NARROW_ROW: usize = 4;

#[derive(Clone, Debug)]
pub enum RawValue {
    /// `None`, `null`, or a hole in an array.
    Nothing,
    Other,
    Number(i32),
    Text(String),
    List(Vec<RawValue>),
    /// The fields of an object or a struct, in the order of their declaration.
    Record(Vec<RawValue>),
    Map(Vec<(RawValue, RawValue)>),
}

use RawValue::*;

impl RawValue {
    /// `None` if the words are not well formed. The traced program could have written them.
    pub fn read(words: &mut impl Iterator<Item = i32>, depth: usize) -> Option<RawValue> {
        Some(match words.next()? {
            NOTHING => Nothing,
            OTHER => Other,
            NUMBER => Number(words.next()?),
            TEXT => {
                let letter = |code| char::from_u32(code as u32).unwrap_or('?');
                Text((0..words.next()?).map(|_| words.next().map(letter)).collect::<Option<_>>()?)
            }
            LIST => List(read_items(words, depth)?),
            RECORD => Record(read_items(words, depth)?),
            MAP => {
                let mut list = || words.next().and_then(|_| read_items(words, depth));
                Map(list()?.into_iter().zip(list()?).collect())
            }
            _ => return None,
        })
    }

    /// `None` if it cannot hold a board, a score or a spiral.
    pub fn meaning(&self) -> Option<Value> {
        match self {
            List(items) => list_or_table(items),
            Record(_) => integers(&self.row()?).map(Value::List),
            Map(entries) => match by_index(entries) {
                Some(items) => list_or_table(&items),
                None => {
                    entries.iter().map(cell_and_number).collect::<Option<_>>().map(Value::Table)
                }
            },
            // A line of marbles, for a program that works with regular expressions.
            Text(text) if text.len() != 1 => {
                let digits = text.chars().map(|it| Some(it.to_digit(10)? as i32));
                digits.collect::<Option<_>>().map(Value::List)
            }
            _ => self.integer().map(Value::Number),
        }
    }

    /// Programs often leave the marbles as the digits that they read.
    fn integer(&self) -> Option<i32> {
        match self {
            Number(number) => Some(*number),
            Text(text) if text.len() == 1 => text.parse().ok(),
            _ => None,
        }
    }

    /// Its cells, as a row of a table. Those of a record are its integer fields.
    fn row(&self) -> Option<Vec<RawValue>> {
        let numbers = |fields: &mut dyn Iterator<Item = &RawValue>| {
            let row: Vec<_> = fields.filter_map(RawValue::integer).map(Number).collect();
            Some(row).filter(|row| !row.is_empty())
        };
        match self {
            List(items) => Some(items.clone()),
            Record(fields) => numbers(&mut fields.iter()),
            Map(entries) => by_index(entries).or(numbers(&mut entries.iter().map(|it| &it.1))),
            _ => None,
        }
    }
}

fn read_items(words: &mut impl Iterator<Item = i32>, depth: usize) -> Option<Vec<RawValue>> {
    match words.next().filter(|_| depth < MOST_DEPTH)? {
        count @ 0.. => (0..count).map(|_| RawValue::read(words, depth + 1)).collect(),
        packed => (packed..0).map(|_| words.next().map(Number)).collect(),
    }
}

/// With 0 for an item that is no integer. `None` if it holds only other things, such as flags.
fn integers(items: &[RawValue]) -> Option<Vec<i32>> {
    let is_empty = || items.iter().all(|it| matches!(it, Nothing));
    let has_integer = items.iter().any(|it| it.integer().is_some());
    (has_integer || is_empty()).then(|| items.iter().map(|it| it.integer().unwrap_or(0)).collect())
}

fn list_or_table(items: &[RawValue]) -> Option<Value> {
    let mut rows: Vec<_> = items.iter().map(RawValue::row).collect();
    let Some(width) = rows.iter().flatten().map(Vec::len).next() else {
        return integers(items).map(Value::List);
    };
    if rows.iter().flatten().any(|row| row.len() > NARROW_ROW) {
        rows.truncate(SIDE);
    }
    let numbers = |row: Option<Vec<RawValue>>| match row {
        Some(row) => integers(&row[..row.len().min(SIDE)]),
        None => Some(vec![0; width.min(SIDE)]),
    };
    rows.into_iter().map(numbers).collect::<Option<_>>().map(Value::Table)
}

/// The values of a map whose keys are integers, each at its key.
fn by_index(entries: &[(RawValue, RawValue)]) -> Option<Vec<RawValue>> {
    let mut items = Vec::new();
    for (key, value) in entries {
        let key = if let Text(text) = key { text.parse().ok()? } else { key.integer()? };
        if let Some(index) = usize::try_from(key).ok().filter(|&it| it < MOST_ITEMS) {
            items.resize(items.len().max(index + 1), Nothing);
            items[index] = value.clone();
        }
    }
    Some(items)
}

/// A row, a column and a number, for an entry whose key is like `(2, 3)` or `"2,3"`.
fn cell_and_number((key, value): &(RawValue, RawValue)) -> Option<Vec<i32>> {
    let cell: Vec<i32> = match key {
        Text(text) => {
            text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
        }
        _ => integers(&key.row()?)?,
    };
    let [row, column] = cell[..] else { return None };
    Some(vec![row, column, value.integer()?])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list<const N: usize>(numbers: [i32; N]) -> RawValue {
        List(numbers.map(Number).to_vec())
    }

    #[test]
    fn values_have_one_meaning_in_every_language() {
        let text = |it: &str| Text(it.into());
        let flat = |items: &[i32]| Some(Value::List(items.to_vec()));
        let table =
            |rows: &[&[i32]]| Some(Value::Table(rows.iter().map(|it| it.to_vec()).collect()));
        let run = Record(vec![Number(1), Other, Number(3)]);
        for (raw, meaning) in [
            (text("7"), Some(Value::Number(7))),
            (text("word"), None),
            (text("3102"), flat(&[3, 1, 0, 2])),
            (text(""), flat(&[])),
            (text("3 1"), None),
            (List(vec![text("7"), Nothing, Number(2)]), flat(&[7, 0, 2])),
            (List(vec![Nothing]), flat(&[0])),
            (List(vec![List(vec![Other])]), None),
            (List(vec![list([1]), list([])]), table(&[&[1], &[]])),
            (List(vec![Nothing, run.clone()]), table(&[&[0, 0], &[1, 3]])),
            (List(vec![Map(vec![(text("r"), Number(4))])]), table(&[&[4]])),
            (List(vec![list([1; 4]); 20]), table(&[&[1; 4][..]; 20])),
            (List(vec![list([1; 5]); 20]), table(&[&[1; 5][..]; 13])),
            (run.clone(), flat(&[1, 3])),
            (Map(vec![(Number(2), Number(5)), (Number(-1), Number(6))]), flat(&[0, 0, 5])),
            (Map(vec![(text("1"), list([3, 4]))]), table(&[&[0, 0], &[3, 4]])),
            (
                Map(vec![(run, Number(5)), (text("10,2"), Number(6))]),
                table(&[&[1, 3, 5], &[10, 2, 6]]),
            ),
            (Map(vec![(text("up"), Number(1))]), None),
        ] {
            assert_eq!(raw.meaning(), meaning, "{raw:?}");
        }
    }

    #[test]
    fn words_are_read_only_if_well_formed() {
        let read = |words: &[i32]| RawValue::read(&mut words.iter().copied(), 0);
        let map = [MAP, LIST, 1, TEXT, 1, '0' as i32, LIST, 1, RECORD, -2, 8, 9];
        assert_eq!(read(&map).unwrap().meaning(), Some(Value::Table(vec![vec![8, 9]])));
        assert!(read(&map[..map.len() - 1]).is_none());
        assert!(read(&[LIST, 1, LIST, 1, LIST, 0]).is_none());
    }
}
