//! Finds the variables that hold the board, whatever their names and shapes.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use blizzard_core::spiral;

use super::{
    TracedRun,
    recording::{Place, Time, Value, Variable},
    view::{Shape, View},
};
use crate::{
    diagnosis::situation::Played,
    step::{Cells, Step, marbles, pairs, waves},
};

/// A shorter line could be matched by chance.
pub const SHORTEST_SURE_LINE: usize = 5;
const FEWEST_PROBES: usize = 2;
/// The first are the ordinary ones, with long lines.
const MOST_PROBES: usize = 12;

/// A variable, and the way to read it as the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub variable: Variable,
    pub view: View,
    /// For an array with a length: that variable, and what to add to it.
    pub length: Option<(Variable, i32)>,
}

/// A holder's cells from `time` on. `None` while it does not exist, or has another shape.
pub struct State {
    pub time: Time,
    pub place: Place,
    pub cells: Option<Vec<i32>>,
}

pub struct Timeline(pub Vec<State>);

impl Timeline {
    pub fn until(&self, time: Time) -> &[State] {
        &self.0[..self.0.partition_point(|state| state.time <= time)]
    }

    pub fn at(&self, time: Time) -> Option<&Vec<i32>> {
        self.until(time).last()?.cells.as_ref()
    }

    pub fn last(&self) -> Option<&Vec<i32>> {
        self.0.iter().rev().find_map(|state| state.cells.as_ref())
    }

    /// The changes in `after < time <= until`.
    pub fn between(&self, after: Time, until: Time) -> &[State] {
        let all = self.until(until);
        &all[all.partition_point(|state| state.time <= after)..]
    }
}

impl Holder {
    /// Whether it leaves out items that could be marbles.
    pub fn hides(&self) -> bool {
        self.length.is_some() || self.view.ends_at_zero || self.view.is_cut
    }

    /// Whether the view cuts off marbles, which the program may go on to use.
    pub fn has_surplus(&self, run: &TracedRun, time: Time) -> bool {
        let cells =
            |view: View| view.cells(run.recording.value_at(&self.variable, time)?, run.puzzle.size);
        self.view.is_cut && cells(self.view) != cells(View { is_cut: false, ..self.view })
    }

    /// In spiral order, with all that the view hides.
    pub fn items(&self, run: &TracedRun, time: Time) -> Option<Vec<i32>> {
        self.view.shape.items(run.recording.value_at(&self.variable, time)?, run.puzzle.size)
    }

    /// Whether it has negative numbers. We read them as gaps, and the program may take them for marbles.
    pub fn has_marks(&self, run: &TracedRun, time: Time) -> bool {
        let items = self.items(run, time);
        // What lies past the line's end may be any leftovers.
        let mut cells = items.into_iter().flatten().take(spiral::capacity(run.puzzle.size));
        !self.hides() && cells.any(|it| it < 0)
    }

    pub fn timeline(&self, run: &TracedRun) -> Timeline {
        let (recording, size) = (&run.recording, run.puzzle.size);
        let lengths = self.length.iter().flat_map(|(length, _)| recording.history(length));
        let mut writes: Vec<_> = recording.history(&self.variable).iter().chain(lengths).collect();
        writes.sort_by_key(|write| write.time);
        let cells_at = |time| {
            let mut cells = self.view.cells(recording.value_at(&self.variable, time)?, size)?;
            if let Some((length, extra)) = &self.length {
                let &Value::Number(length) = recording.value_at(length, time)? else { return None };
                cells.truncate(length.saturating_add(*extra).max(0) as usize);
                spiral::trim(&mut cells);
            }
            Some(cells)
        };
        let states = writes.iter().map(|it| State {
            time: it.time,
            place: it.place,
            cells: cells_at(it.time),
        });
        let mut states: Vec<State> = states.collect();
        states.dedup_by(|later, earlier| later.cells == earlier.cells);
        Timeline(states)
    }
}

/// A run, with the lines of marbles that a holder should show in it.
type Probe<'a> = (&'a TracedRun, HashSet<Cells>);

/// The true lines of marbles, and the program's own. After a misread board or a wrong blizzard no line
/// is true, but one list may still be what the rules make of another.
fn sure_lines(run: &TracedRun) -> HashSet<Cells> {
    let size = run.puzzle.size;
    let values = run.recording.writes.values().flatten().filter_map(|it| it.value.as_ref());
    let shapes = [
        Shape::List { skipped: 0, is_reversed: false },
        Shape::Grid { padding: 0, is_transposed: false },
    ];
    let boards = values.flat_map(|it| shapes.map(|shape| View::plain(shape).cells(it, size)));
    let lines = boards.flatten().map(|it| marbles(&it)).filter(|it| it.iter().all(|&it| it <= 3));
    let seen: HashSet<Cells> = lines.filter(|it| it.len() >= SHORTEST_SURE_LINE).collect();
    let own = seen.iter().flat_map(|line| {
        let made = waves(line).into_iter().skip(1).take(1).chain([pairs(line)]);
        made.filter_map(|it| seen.get(&it)).flat_map(move |made| [line, made])
    });
    let casts = Played::casts_of(&run.puzzle);
    let cut = |line: &Cells| line.iter().copied().take(spiral::capacity(size)).collect();
    let lines =
        own.chain(casts.iter().flat_map(Played::boards)).flat_map(|line| [line.clone(), cut(line)]);
    lines.filter(|line| line.len() >= SHORTEST_SURE_LINE).collect()
}

/// How many true lines the holder ever shows, and how many of those without a gap.
fn evidence(holder: &Holder, probes: &[Probe]) -> (usize, usize) {
    let (mut shown, mut packed, mut agreeing) = (0, 0, 0);
    for (run, lines) in probes {
        let timeline = holder.timeline(run);
        let all = || timeline.0.iter().filter_map(|state| state.cells.as_ref());
        let matched: HashSet<Vec<i32>> =
            all().map(|it| marbles(it)).filter(|it| lines.contains(it)).collect();
        shown += matched.len();
        packed += all().filter(|it| lines.contains(*it)).collect::<HashSet<_>>().len();
        agreeing += usize::from(!matched.is_empty());
    }
    if agreeing >= FEWEST_PROBES { (shown, packed) } else { (0, 0) }
}

/// Whether it mostly shows just the gaps that the first blizzard leaves.
fn is_hit_rightly(holder: &Holder, probes: &[Probe]) -> bool {
    let shows = |(run, _): &&Probe| {
        let hit = Step::Blizzard.apply(&run.start(), run.puzzle.casts[0], run.puzzle.size);
        hit.contains(&0) && holder.timeline(run).0.iter().any(|it| it.cells.as_ref() == Some(&hit))
    };
    !holder.view.shape.is_grid() && 2 * probes.iter().filter(shows).count() > probes.len()
}

pub fn find(runs: &[TracedRun]) -> Vec<Holder> {
    let runs = &runs[..runs.len().min(MOST_PROBES)];
    let probes: Vec<Probe> = runs.iter().map(|run| (run, sure_lines(run))).collect();
    let mut shapes: BTreeMap<&Variable, Vec<Shape>> = BTreeMap::new();
    for (variable, history) in runs.iter().flat_map(|run| &run.recording.writes) {
        let known = shapes.entry(variable).or_default();
        let values = history.iter().filter_map(|write| write.value.as_ref());
        for shape in values.clone().take(1).chain(values.rev().take(1)).flat_map(Shape::all_for) {
            if !known.contains(&shape) {
                known.push(shape);
            }
        }
    }
    shapes.into_iter().flat_map(|(variable, shapes)| views_of(variable, &shapes, &probes)).collect()
}

/// The best plain view, and those that show true lines which it does not, or not without gaps.
fn views_of(variable: &Variable, shapes: &[Shape], probes: &[Probe]) -> Vec<Holder> {
    let rated = |view, length| {
        let holder = Holder { variable: variable.clone(), view, length };
        (evidence(&holder, probes), holder)
    };
    let plain = shapes.iter().rev().map(|&shape| rated(View::plain(shape), None));
    // Gaps tell where a list begins. One step that begins it too early must not outvote the others.
    let fit =
        |((shown, packed), holder): &(_, Holder)| (is_hit_rightly(holder, probes), *packed, *shown);
    let Some((mut best, mut whole)) = plain.max_by_key(fit) else {
        return Vec::new();
    };
    if let Some(hole) = commonest_large(&whole, probes).filter(|_| best.0 > 0) {
        let marked = rated(View { hole: Some(hole), ..whole.view }, None);
        if marked.0.0 > best.0 + probes.len() {
            (best, whole) = marked;
        }
    }

    let mut found = Vec::from_iter((best.0 > 0).then(|| whole.clone()));
    let is_list = |shape: &Shape| matches!(shape, Shape::List { is_reversed: false, .. });
    for &shape in
        shapes.iter().filter(|&it| is_list(it) && (best.1 == 0 || *it == whole.view.shape))
    {
        let view = View { shape, ..whole.view };
        let ended = rated(View { ends_at_zero: true, ..view }, None);
        let cut =
            lengths_of(variable, view, probes).into_iter().map(|length| rated(view, Some(length)));
        found.extend(
            cut.chain([ended])
                .filter(|(evidence, _)| evidence.0 > best.0 || evidence.1 > best.1)
                .map(|(_, holder)| holder),
        );
    }
    let overflows = |(run, _): &Probe| {
        let capacity = spiral::capacity(run.puzzle.size);
        whole
            .timeline(run)
            .0
            .iter()
            .any(|it| it.cells.as_ref().is_some_and(|it| it.len() > capacity))
    };
    if best.0 > 0 && probes.iter().any(overflows) {
        found.push(Holder { view: View { is_cut: true, ..whole.view }, ..whole });
    }
    found
}

/// The number above 3 that stands in the variable in the most probes.
fn commonest_large(holder: &Holder, probes: &[Probe]) -> Option<i32> {
    let mut counts: BTreeMap<i32, usize> = BTreeMap::new();
    for (run, _) in probes {
        let cells = holder.timeline(run).0.into_iter().filter_map(|state| state.cells).flatten();
        for large in cells.filter(|&cell| cell > 3).collect::<BTreeSet<i32>>() {
            *counts.entry(large).or_default() += 1;
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(large, _)| large)
}

/// The two numbers that most often say how much of an array is a true line.
fn lengths_of(variable: &Variable, view: View, probes: &[Probe]) -> Vec<(Variable, i32)> {
    let mut steps: BTreeMap<(&Variable, i32), usize> = BTreeMap::new();
    for (run, lines) in probes {
        let recording = &run.recording;
        let timeline = Holder { variable: variable.clone(), view, length: None }.timeline(run);
        let ends = timeline.0.iter().skip(1).map(|next| next.time).chain([recording.end()]);
        for (state, end) in timeline.0.iter().zip(ends) {
            let Some(cells) = &state.cells else { continue };
            let lengths: BTreeSet<i32> = lines
                .iter()
                .filter(|line| cells.starts_with(line))
                .map(|line| line.len() as i32)
                .collect();
            // Every fourth step is enough to tell a length from a loop's index.
            for time in (state.time..end).step_by(4).filter(|_| !lengths.is_empty()) {
                for name in recording.writes.keys() {
                    let Some(&Value::Number(number)) = recording.value_at(name, time) else {
                        continue;
                    };
                    for extra in
                        (-1..=1).filter(|&extra| lengths.contains(&number.saturating_add(extra)))
                    {
                        *steps.entry((name, extra)).or_default() += 1;
                    }
                }
            }
        }
    }
    let mut ranked: Vec<_> = steps.into_iter().collect();
    ranked.sort_by_key(|&(_, steps)| std::cmp::Reverse(steps));
    ranked.into_iter().take(2).map(|((name, extra), _)| (name.clone(), extra)).collect()
}
