//! The lines that could have made a fault.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    casts::Followed,
    checkpoint::{Reading, arrivals},
    expected::Stage,
    holder::{Holder, State},
    recording::{Place, Recording, Site, Time, Value, Variable, Write},
};

/// Lines of less likely functions are added only while there are no more than this in all.
const FEW_LINES: usize = 15;
const FEWEST_LINES: usize = 3;
/// More marked lines than this help nobody, so those furthest from the writes are left out.
const MOST_LINES: usize = 25;
/// A wrong score is blamed on the lines that add to it, and on those this near to them.
const NEAR: usize = 3;

#[derive(Default)]
pub struct Suspects {
    pub lines: BTreeSet<usize>,
    /// Where most of them are. Empty for the top level.
    pub function: String,
    pub in_function: Vec<usize>,
}

pub struct Context<'a> {
    pub followed: &'a Followed<'a>,
    pub holders: &'a [Holder],
    pub source: &'a str,
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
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
        let words: BTreeSet<&str> = texts.flat_map(|(text, _)| words_of(text)).collect();
        let is_board = |variable: &Variable| self.holders.iter().any(|it| it.variable == *variable);
        self.recording()
            .writes
            .keys()
            .filter(|it| words.contains(it.name.as_str()) && !is_board(it))
            .collect()
    }

    /// For each table that these lines use and no cast changes, the lines that fill it.
    fn tables_of(&self, lines: &BTreeSet<usize>, before: Time) -> Vec<BTreeSet<usize>> {
        let histories = self.named_on(lines).into_iter().map(|it| self.recording().history(it));
        let is_fixed = |history: &&[Write]| {
            let mut values = history.iter().filter_map(|it| Some((it.time, it.value.as_ref()?)));
            values.all(|(time, value)| time <= before && !matches!(value, Value::Number(_)))
        };
        let filling = |history: &[Write]| {
            history
                .iter()
                .filter(|it| it.value.is_some() && self.has_code(it.place.line))
                .map(|it| it.place.line)
                .collect()
        };
        let mut tables: Vec<BTreeSet<usize>> = histories.filter(is_fixed).map(filling).collect();
        tables.sort_by_key(BTreeSet::len);
        tables
    }

    /// The lines that ran in `times`, by function, and how likely each function is: 0 for one that
    /// wrote or that only this phase calls, 1 for a helper that other phases rely on too, and 2 for
    /// the callers round them.
    fn functions_in(&self, times: Range<Time>, writes: &[Place]) -> Vec<(usize, Vec<Place>)> {
        let all = &self.recording().steps;
        let sites: BTreeSet<Site> = all[times.clone()].iter().map(|step| step.site).collect();
        let mut functions: BTreeMap<usize, (bool, Vec<Place>)> = BTreeMap::new();
        for time in times.clone() {
            let (is_called, places) = functions.entry(all[time].place.function).or_default();
            *is_called |= time > 0 && all[time].depth > all[time - 1].depth;
            if !places.contains(&all[time].place) {
                places.push(all[time].place);
            }
        }
        let longest = functions.values().map(|(_, places)| places.len()).max().unwrap_or(0);
        let mut ranked: Vec<(usize, Vec<Place>)> = functions
            .into_iter()
            .map(|(function, (is_called, places))| {
                let has_written = writes.iter().any(|write| write.function == function);
                let is_shared = || {
                    all[..times.start]
                        .iter()
                        .any(|it| places.contains(&it.place) && !sites.contains(&it.site))
                };
                let rank = match is_called {
                    _ if has_written || (writes.is_empty() && places.len() == longest) => 0,
                    true => usize::from(is_shared()),
                    false => 2,
                };
                (rank, places)
            })
            .collect();
        ranked.sort_by_key(|(rank, places)| (*rank, places.len()));
        ranked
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
            in_function: functions
                .iter()
                .filter(|(line, it)| **it == function && lines.contains(line))
                .map(|(line, _)| *line)
                .collect(),
            lines: lines.into_iter().collect(),
        }
    }

    /// Lines of braces alone, and those that only open a block, are passed too but do nothing.
    fn has_code(&self, line: usize) -> bool {
        let text = line.checked_sub(1).and_then(|index| self.source.lines().nth(index));
        let mut words = words_of(text.unwrap_or("")).peekable();
        !matches!(words.peek(), Some(&("def" | "function")))
            && words.any(|word| !["else", "do", "try", "while", "true", "True"].contains(&word))
    }

    /// The lines that ran between the last board that was right and this wrong one. `write` is the
    /// change that made its first wrong cell.
    pub fn of_board(
        &self,
        readings: &[Reading],
        fault: &Reading,
        write: Option<&State>,
    ) -> Suspects {
        let is_aimed = fault.checkpoint.stage == Stage::Hit || fault.position == 0;
        // A line or two only hand on what was worked out before, so then the search goes further back.
        let mut suspects = Suspects::default();
        for since in self.right_times(readings, fault, write).into_iter().rev() {
            suspects = self.since(since, fault, write);
            if suspects.lines.len() >= FEWEST_LINES || is_aimed {
                break;
            }
        }
        if is_aimed && !fault.has_right_marbles {
            for table in self.tables_of(&suspects.lines, self.followed.casts[0].times.start) {
                if table.len() == 1 || suspects.lines.len() + table.len() <= FEW_LINES {
                    suspects.lines.extend(table);
                }
            }
        }
        match write {
            None => suspects.lines.extend(self.clearing(fault)),
            Some(write) => {
                let sources = self.sources_of(write, self.followed.casts[fault.turn].times.start);
                if suspects.lines.union(&sources).count() <= FEW_LINES {
                    suspects.lines.extend(sources);
                }
            }
        }
        suspects
    }

    /// The lines that have filled, since `start`, the lists from which a write copies.
    fn sources_of(&self, write: &State, start: Time) -> BTreeSet<usize> {
        let named = self.named_on(&BTreeSet::from([write.place.line]));
        let changes = named.into_iter().flat_map(|it| self.recording().history(it));
        let fills_list = |it: &&Write| {
            it.time > start
                && it.time < write.time
                && it.value.as_ref().is_some_and(|value| !matches!(value, Value::Number(_)))
        };
        changes
            .filter(fills_list)
            .map(|it| it.place.line)
            .filter(|&line| self.has_code(line))
            .collect()
    }

    fn since(&self, since: Time, fault: &Reading, write: Option<&State>) -> Suspects {
        let changes = self.followed.timelines[fault.checkpoint.holder].between(since, fault.time);
        let writes: Vec<Place> =
            write.map_or_else(|| changes.iter().map(|it| it.place).collect(), |it| vec![it.place]);
        let mut places: Vec<Place> = Vec::new();
        for (rank, more) in self.functions_in(since..fault.time, &writes) {
            if rank == 0 || places.len() + more.len() <= FEW_LINES {
                places.extend(more);
            }
        }
        self.suspects(places.into_iter(), &writes)
    }

    /// The start, and each time that a variable arrived at a true board before the fault was made.
    fn right_times(
        &self,
        readings: &[Reading],
        fault: &Reading,
        write: Option<&State>,
    ) -> Vec<Time> {
        let mut arrivals = arrivals(readings, fault.time);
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
        std::iter::once(0).chain(arrivals.iter().map(|it| it.time)).collect()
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
