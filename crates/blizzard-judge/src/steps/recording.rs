//! One traced run of a program: the lines that ran, and each variable's values over time.
//! `www/src/runtimes/trace-writer.ts` writes the events, and says what they are.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{DefaultHasher, Hash, Hasher},
    ops::Range,
};

use serde::Deserialize;

use super::raw_value::RawValue;

const CALL: i32 = -1;
const RETURN: i32 = -2;
const SET: i32 = -3;
/// In the later half of a trace that was cut off. The loop over the casts turns less often.
const FEWEST_ENDLESS_TURNS: usize = 4;

/// An index of `Recording::visits`: the moment just before that visit.
pub type Time = usize;
/// A line, or a function's end, with the calls that led there.
pub type Site = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i32),
    List(Vec<i32>),
    Table(Vec<Vec<i32>>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable {
    pub name: String,
    /// Empty for a global.
    pub function: String,
}

impl Variable {
    /// A line can name a field without its object.
    pub fn is_named(&self, word: &str) -> bool {
        self.name.rsplit(['.', ':']).next() == Some(word)
    }
}

/// A line of the source, in one of `Recording::functions`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub function: usize,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub site: Site,
    pub place: Place,
    /// How many calls are under way.
    pub depth: usize,
}

pub struct Write {
    /// The first moment at which the value shows.
    pub time: Time,
    pub place: Place,
    /// `None` once the variable's function has returned, or it holds something that we cannot read.
    pub value: Option<Value>,
}

/// What a tracer writes.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RawTrace {
    pub names: TraceNames,
    /// Hosts set these apart from the rest, since they are many.
    #[serde(skip)]
    pub events: Vec<i32>,
    /// It reached a limit, and the run was stopped there.
    pub is_cut: bool,
}

/// The names that the events refer to by index.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TraceNames {
    pub functions: Vec<String>,
    pub variables: Vec<Declaration>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Declaration {
    pub name: String,
    pub function: usize,
    /// For a global that has its first value before any line runs.
    #[serde(default)]
    pub line: Option<usize>,
}

#[derive(Default)]
pub struct Recording {
    /// The first is the top level, and has no name.
    pub functions: Vec<String>,
    pub visits: Vec<Visit>,
    pub writes: BTreeMap<Variable, Vec<Write>>,
}

#[derive(Default)]
struct Frame {
    path: u64,
    place: Place,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// When the outermost loop that is still turning last begins a turn. The cut itself can fall on any
/// line, even in a function that is not at fault.
fn last_turn(visits: &[Visit]) -> Option<Time> {
    let mut times: BTreeMap<_, Vec<Time>> = BTreeMap::new();
    for (time, visit) in visits.iter().enumerate().skip(visits.len() / 2) {
        times.entry((visit.depth, visit.place.line, visit.site)).or_default().push(time);
    }
    let repeating = times.iter().filter(|(_, times)| times.len() >= FEWEST_ENDLESS_TURNS);
    repeating.min_by_key(|((depth, line, _), times)| (depth, line, times[0]))?.1.last().copied()
}

impl Recording {
    /// `None` if the events are not well formed. A run that `has_stopped` ends at its last line, and not
    /// with the calls that an exception then leaves. One that was cut off ends where it is stuck.
    pub fn read(trace: RawTrace, has_stopped: bool) -> Option<Recording> {
        let RawTrace { names, events, is_cut } = trace;
        let TraceNames { functions, variables: declared } = names;
        let mut visits: Vec<Visit> = Vec::new();
        let mut writes: Vec<Vec<Write>> = declared.iter().map(|_| Vec::new()).collect();
        let (mut stack, mut events) = (vec![Frame::default()], events.iter().copied());
        let mut last_line = 0;
        while let Some(event) = events.next() {
            let &Frame { path, place } = stack.last()?;
            match event {
                1.. => {
                    let place = Place { line: event as usize, ..place };
                    let site = hash((path, place.line));
                    stack.last_mut()?.place = place;
                    // A loop within one line is one visit, as it is in a language without such loops.
                    if visits.last().is_none_or(|last| last.site != site) {
                        visits.push(Visit { site, place, depth: stack.len() });
                    }
                    last_line = visits.len();
                }
                CALL => {
                    let function = events.next()? as usize;
                    let name = functions.get(function)?;
                    let outer = stack.iter().skip(1).find(|it| it.place.function == function);
                    let path = outer.map_or(hash((path, place.line, name)), |it| it.path);
                    stack.push(Frame { path, place: Place { line: 0, function } });
                }
                RETURN => {
                    if place.line > 0 {
                        visits.push(Visit { site: hash((path, 0)), place, depth: stack.len() });
                    }
                    stack.pop();
                    let &Frame { path, place: caller } = stack.last()?;
                    if stack.iter().all(|outer| outer.place.function != place.function) {
                        let own = declared
                            .iter()
                            .zip(&mut writes)
                            .filter(|(it, _)| it.function == place.function);
                        for (_, history) in own.filter(|(_, history)| {
                            history.last().is_some_and(|it| it.value.is_some())
                        }) {
                            history.push(Write { time: visits.len(), place, value: None });
                        }
                    }
                    // The rest of the calling line runs now.
                    if caller.line > 0 {
                        visits.push(Visit {
                            site: hash((path, caller.line, &functions[place.function])),
                            place: caller,
                            depth: stack.len(),
                        });
                    }
                }
                SET => {
                    let index = events.next()? as usize;
                    let raw = RawValue::read(&mut events, 0)?;
                    let value = raw.meaning();
                    let history = writes.get_mut(index)?;
                    // As when only a flag in one of its records has changed.
                    let is_same = history.last().and_then(|it| it.value.as_ref()) == value.as_ref();
                    // A stub returns `None`. The old value is kept, as if the step had done nothing.
                    if is_same || matches!(raw, RawValue::Nothing) {
                        continue;
                    }
                    // A parameter gets its value from the line that calls.
                    let running = stack.iter().rev().map(|it| it.place).find(|it| it.line > 0);
                    let first = declared[index].line.filter(|_| history.is_empty());
                    let place = first.map(|line| Place { line, function: 0 }).or(running);
                    history.push(Write {
                        time: visits.len(),
                        place: place.unwrap_or_default(),
                        value,
                    });
                }
                _ => return None,
            }
        }
        if has_stopped {
            visits.truncate(last_line);
            let end = is_cut.then(|| last_turn(&visits)).flatten().map_or(last_line, |it| it + 1);
            visits.truncate(end);
            writes.iter_mut().for_each(|history| history.retain(|it| it.time <= end));
        }
        let named =
            declared.iter().zip(writes).map(|(Declaration { name, function, .. }, history)| {
                Some((
                    Variable { name: name.clone(), function: functions.get(*function)?.clone() },
                    history,
                ))
            });
        Some(Recording { writes: named.collect::<Option<_>>()?, functions, visits })
    }

    pub fn end(&self) -> Time {
        self.visits.len()
    }

    pub fn lines_in(&self, times: Range<Time>) -> BTreeSet<usize> {
        self.visits[times].iter().map(|visit| visit.place.line).collect()
    }

    /// The lines that run at these times, each where it first comes.
    pub fn lines_in_order(&self, times: Range<Time>) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        times.map(|time| self.visits[time].place.line).filter(|&it| seen.insert(it)).collect()
    }

    /// Each line that runs, with the line after it.
    pub fn edges_in(&self, times: Range<Time>) -> BTreeSet<(usize, usize)> {
        let line = |time: Time| self.visits.get(time).map_or(0, |it| it.place.line);
        times.map(|time| (line(time), line(time + 1))).collect()
    }

    pub fn visits_of(
        &self,
        line: usize,
        times: Range<Time>,
    ) -> impl DoubleEndedIterator<Item = Time> {
        times.filter(move |&time| self.visits[time].place.line == line)
    }

    /// The variable that `name` means in the line that runs at `time`. It can be a field.
    pub fn variable_named(&self, name: &str, time: Time) -> Option<&Variable> {
        let function = &self.functions[self.visits.get(time)?.place.function];
        let named = self.writes.keys().filter(|it| it.is_named(name));
        let alive =
            named.filter(|it| it.function == *function || self.value_at(it, time).is_some());
        alive.min_by_key(|it| (it.function != *function, it.name != name, !it.function.is_empty()))
    }

    pub fn history(&self, variable: &Variable) -> &[Write] {
        self.writes.get(variable).map_or(&[], Vec::as_slice)
    }

    pub fn history_until(&self, variable: &Variable, time: Time) -> &[Write] {
        let history = self.history(variable);
        &history[..history.partition_point(|write| write.time <= time)]
    }

    pub fn value_at(&self, variable: &Variable, time: Time) -> Option<&Value> {
        self.history_until(variable, time).last()?.value.as_ref()
    }

    /// The last value up to `time`, even if its function has returned since.
    pub fn last_value(&self, variable: &Variable, time: Time) -> Option<&Value> {
        self.history_until(variable, time).iter().rev().find_map(|it| it.value.as_ref())
    }
}
