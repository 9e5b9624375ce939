//! The lines that could have made a fault.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    casts::Followed,
    checkpoint::Reading,
    expected::Stage,
    holder::{Holder, State},
    recording::{Place, Recording, Time, Value, Variable, Write},
};

/// More marked lines than this help nobody, so those furthest from the writes are left out.
const MOST_LINES: usize = 30;
/// A wrong score is blamed on the lines that add to it, and on those this near to them.
const NEAR: usize = 3;

#[derive(Default)]
pub struct Suspects {
    pub lines: BTreeSet<usize>,
    /// Where most of them are. Empty for the top level.
    pub function: String,
}

/// What a right reading proves. Without a wave, the slide and the explosions end at one position.
pub fn fact(reading: &Reading) -> (usize, bool) {
    (reading.position, reading.checkpoint.stage == Stage::Settled)
}

pub struct Context<'a> {
    pub followed: &'a Followed<'a>,
    pub holders: &'a [Holder],
    pub source: &'a str,
}

impl Context<'_> {
    fn recording(&self) -> &Recording {
        &self.followed.run.recording
    }

    fn places(&self, times: Range<Time>) -> impl Iterator<Item = Place> {
        self.recording().steps.get(times).into_iter().flatten().map(|step| step.place)
    }

    /// The variables whose names stand on these lines.
    fn named_on(&self, lines: &BTreeSet<usize>) -> Vec<&Variable> {
        let texts = self.source.lines().zip(1..).filter(|(_, line)| lines.contains(line));
        let words: BTreeSet<&str> = texts
            .flat_map(|(text, _)| text.split(|it: char| !it.is_alphanumeric() && it != '_'))
            .collect();
        let is_board = |variable: &Variable| self.holders.iter().any(|it| it.variable == *variable);
        self.recording()
            .writes
            .keys()
            .filter(|it| words.contains(it.name.as_str()) && !is_board(it))
            .collect()
    }

    /// The lines that fill the tables which these lines use, such as the directions.
    fn tables_of(&self, lines: &BTreeSet<usize>, before: Time) -> BTreeSet<usize> {
        let histories =
            self.named_on(lines).into_iter().map(|variable| self.recording().history(variable));
        let is_fixed = |history: &&[Write]| {
            history
                .iter()
                .all(|it| it.time <= before && !matches!(it.value, Some(Value::Number(_))))
        };
        histories.filter(is_fixed).flatten().map(|write| write.place.line).collect()
    }

    fn suspects(&self, places: impl Iterator<Item = Place>, writes: &[Place]) -> Suspects {
        let functions: BTreeMap<usize, usize> =
            places.map(|place| (place.line, place.function)).collect();
        let mut lines: Vec<usize> =
            functions.keys().copied().filter(|&line| self.has_code(line)).collect();
        lines.sort_by_key(|&line| writes.iter().map(|write| write.line.abs_diff(line)).min());
        lines.truncate(MOST_LINES);
        let share =
            |function: &usize| lines.iter().filter(|line| functions[line] == *function).count();
        let function = functions.values().copied().max_by_key(share).unwrap_or(0);
        Suspects {
            function: self.recording().functions[function].clone(),
            lines: lines.into_iter().collect(),
        }
    }

    /// A line of braces alone is passed too, and cannot be at fault.
    fn has_code(&self, line: usize) -> bool {
        line > 0
            && self
                .source
                .lines()
                .nth(line - 1)
                .is_some_and(|text| text.chars().any(char::is_alphanumeric))
    }

    /// The lines that ran between the last board that was right and this wrong one. `write` is the
    /// change that made its first wrong cell.
    pub fn of_board(
        &self,
        readings: &[Reading],
        fault: &Reading,
        write: Option<&State>,
    ) -> Suspects {
        let since = self.last_right(readings, fault, write);
        let changes = self.followed.timelines[fault.checkpoint.holder].between(since, fault.time);
        let writes: Vec<Place> =
            write.map_or_else(|| changes.iter().map(|it| it.place).collect(), |it| vec![it.place]);
        let mut suspects = self.suspects(self.places(since..fault.time), &writes);
        if matches!(fault.checkpoint.stage, Stage::Start | Stage::Hit) && !fault.has_right_marbles {
            let tables = self.tables_of(&suspects.lines, self.followed.casts[0].times.start);
            suspects.lines.extend(tables.into_iter().filter(|&line| self.has_code(line)));
        }
        if write.is_none() {
            suspects.lines.extend(self.clearing(fault));
        }
        suspects
    }

    /// When a variable was last seen to arrive at a true board, before the fault was made.
    fn last_right(&self, readings: &[Reading], fault: &Reading, write: Option<&State>) -> Time {
        let mut seen = BTreeSet::new();
        let earlier = readings.iter().filter(|it| it.is_right && it.time < fault.time);
        let mut arrivals: Vec<&Reading> =
            earlier.filter(|it| seen.insert((it.checkpoint.holder, fact(it)))).collect();
        arrivals.retain(|it| write.is_none_or(|write| it.time < write.time));
        // If the waves stop too early, nothing is wrong in the last lines: the wave before decided that.
        let stops_early =
            fault.checkpoint.stage == Stage::Settled && write.is_none() && !fault.has_right_marbles;
        if let Some(last) = arrivals
            .last()
            .filter(|it| stops_early && matches!(it.checkpoint.stage, Stage::Wave(_)))
        {
            let expected = &self.followed.run.expected.casts[fault.turn];
            let wave = (last.position - expected.position - 1) / 2;
            let scans = readings
                .iter()
                .filter(|it| it.checkpoint == last.checkpoint && it.turn == fault.turn)
                .count();
            if wave > 0 && scans <= last.visit + 1 {
                arrivals.retain(|it| it.position < expected.position(Stage::Wave(wave), 0, false));
            }
        }
        arrivals.last().map_or(0, |it| it.time)
    }

    /// If a wrong cell is left over from an earlier cast, the lines that should have emptied it.
    fn clearing(&self, fault: &Reading) -> BTreeSet<usize> {
        let timeline = &self.followed.timelines[fault.checkpoint.holder];
        let start = self.followed.casts[fault.turn].times.start;
        let expected = &self.followed.run.expected.casts[fault.turn];
        let is_buffer = timeline.at(start).is_some_and(|cells| *cells != expected.start);
        let count = |state: &State| {
            state.cells.as_ref().map_or(0, |it| it.iter().filter(|&&cell| cell != 0).count())
        };
        let changes = timeline.until(start).windows(2).filter(|_| is_buffer);
        changes
            .filter(|pair| count(&pair[1]) < count(&pair[0]))
            .map(|pair| pair[1].place.line)
            .collect()
    }

    /// The lines that built a table, and those that fill the tables which they use.
    pub fn of_table(&self, variable: &Variable, built: Time) -> Suspects {
        let history = self.recording().history(variable);
        let filling: Vec<_> = history.iter().filter(|it| it.value.is_some()).collect();
        // The first value is the empty table, which may be made long before.
        let start = filling.get(1).or(filling.first()).map_or(0, |it| it.time.saturating_sub(1));
        let writes: Vec<Place> = filling.iter().map(|it| it.place).collect();
        let mut suspects = self.suspects(self.places(start..built), &writes);
        let named = self.named_on(&suspects.lines).into_iter().filter(|it| *it != variable);
        let starts = named.filter_map(|it| {
            self.recording()
                .history(it)
                .iter()
                .rfind(|write| write.time <= start && write.value.is_some())
        });
        suspects.lines.extend(
            starts
                .map(|write| write.place.line)
                .filter(|&line| self.has_code(line))
                .collect::<Vec<_>>(),
        );
        suspects
    }

    /// The lines round those that change the score in `times`, and that make what they add.
    /// `usual` are the lines that change it in other runs.
    pub fn of_score(&self, variable: &Variable, times: Range<Time>, usual: &[Place]) -> Suspects {
        let changes = |variable: &Variable| {
            let history = self.recording().history(variable).iter();
            history
                .filter(|it| it.value.is_some() && it.time > times.start && it.time <= times.end)
                .map(|it| it.place)
                .collect::<Vec<_>>()
        };
        let mut writes = changes(variable);
        writes.extend(usual);
        let lines: BTreeSet<usize> = writes.iter().map(|place| place.line).collect();
        let added: Vec<Place> = self.named_on(&lines).into_iter().flat_map(changes).collect();
        let is_near = |place: &Place| {
            writes
                .iter()
                .any(|it| it.function == place.function && it.line.abs_diff(place.line) <= NEAR)
        };
        self.suspects(
            self.places(times.clone()).filter(is_near).chain(writes.iter().copied()).chain(added),
            &writes,
        )
    }

    /// The lines after the last cast's last board, and those that count what they add up.
    pub fn of_answer(&self, since: Time) -> Suspects {
        let end = self.recording().end();
        let in_casts: BTreeSet<usize> = self.places(0..since).map(|place| place.line).collect();
        let last: Vec<Place> =
            self.places(since..end).filter(|it| !in_casts.contains(&it.line)).collect();
        let named = self.named_on(&last.iter().map(|place| place.line).collect());
        let start = self.followed.casts.first().map_or(0, |cast| cast.times.start);
        let counting = named
            .into_iter()
            .flat_map(|it| self.recording().history(it))
            .filter(|it| it.time > start && it.value.is_some());
        self.suspects(last.iter().copied().chain(counting.map(|it| it.place)), &last)
    }
}
