//! Cuts a run into its casts, by a line that the program passes once at the start of each.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::Range,
};

use super::{
    TracedRun,
    holder::{Holder, Timeline},
    listing::Listing,
    recording::{Site, Time},
    spiral_table::{self, SpiralTable},
};
use crate::step::{Cells, Step, marbles};

/// A cast with no more lines than this only calls empty functions.
pub const LONGEST_STUB: usize = 14;

/// How a program makes its casts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casting {
    /// `last` comes before `first` in each later turn. They are the same for a loop's head.
    Loop { first: Site, last: Site },
    /// Only one so far, once it has read its board.
    Single,
    /// It stops before the first.
    Never,
    /// They work on something that we cannot read, such as a linked list.
    Unseen,
}

impl Casting {
    pub fn of(
        runs: &[TracedRun],
        holders: &[Holder],
        without_casts: Option<&TracedRun>,
    ) -> Casting {
        // In a program that makes only one cast so far, the loop just reads the casts.
        let changes_board = |&casting: &Casting| {
            runs.iter().any(|run| {
                let timelines: Vec<_> = holders.iter().map(|it| it.timeline(run)).collect();
                cut(run, &timelines, casting).iter().any(|(times, _)| {
                    timelines.iter().any(|it| !it.between(times.start, times.end).is_empty())
                })
            })
        };
        // A run that stops does so in a cast, at the loop's head, or after all the casts.
        let holds_stops = |&casting: &Casting| {
            runs.iter().filter(|run| run.has_stopped()).all(|run| {
                let casts = cut(run, &[], casting);
                let is_unfinished = |(times, is_complete): &(Range<Time>, bool)| {
                    !is_complete || times.end + 1 == run.recording.end()
                };
                casts.len() == run.puzzle.casts.len() || casts.last().is_none_or(is_unfinished)
            })
        };
        // If most runs stop, a loop inside the cast can turn as often as there are casts.
        let begins_in_time = |&casting: &Casting| {
            let is_late = |run: &TracedRun| {
                let first = cut(run, &[], casting).first().map(|it| it.0.start);
                has_cast(run, holders, first.unwrap_or(run.recording.end()))
            };
            let telling = Vec::from_iter(runs.iter().filter_map(is_late));
            2 * telling.iter().filter(|&&it| it).count() <= telling.len()
        };
        let is_written = |casting: Casting| {
            runs.iter().any(|run| {
                let mut casts = cut(run, &[], casting).into_iter().filter(|it| it.1);
                casts.any(|(times, _)| run.recording.lines_in(times).len() > LONGEST_STUB)
            })
        };
        let found = match find_loop(runs) {
            Some(it) if changes_board(&it) => Some(it).filter(holds_stops).filter(begins_in_time),
            Some(it) if is_written(it) => Some(Casting::Unseen),
            _ => None,
        };
        found.or_else(|| by_stop(runs, without_casts?)).unwrap_or(Casting::Single)
    }
}

/// Whether some variable has held what the first blizzard leaves, by this `time`. `None` if that cannot be told.
fn has_cast(run: &TracedRun, holders: &[Holder], time: Time) -> Option<bool> {
    let (start, size) = (run.start(), run.puzzle.size);
    let left = run.puzzle.casts.first().map(|&it| marbles(&Step::Blizzard.apply(&start, it, size)));
    // A list holds each beginning of the line while it is being read.
    let left = left.filter(|it| !start.starts_with(it))?;
    let mut states = holders.iter().flat_map(|it| it.timeline(run).0);
    Some(states.any(|it| it.time < time && it.cells.is_some_and(|cells| marbles(&cells) == left)))
}

fn visits(run: &TracedRun, site: Site) -> impl Iterator<Item = Time> {
    let visits = run.recording.visits.iter().enumerate();
    visits.filter(move |(_, visit)| visit.site == site).map(|(time, _)| time)
}

/// Sites that are passed M times belong to the loop over the casts, or to the one that reads them.
/// The first is by far the longer.
fn find_loop(runs: &[TracedRun]) -> Option<Casting> {
    let several = || runs.iter().filter(|run| run.puzzle.casts.len() > 1);
    let mut telling: Vec<&TracedRun> = several().filter(|run| !run.has_stopped()).collect();
    if telling.len() < 3 {
        // A program that always crashes may do so after its last cast.
        telling = several().collect();
    }
    // For each site, and whether it is a loop's head, which is passed once more: in how many runs it is
    // passed so often, over how long, and how early.
    let mut found: BTreeMap<(Site, bool), (usize, usize, usize)> = BTreeMap::new();
    for run in &telling {
        let count = run.puzzle.casts.len();
        let mut all: BTreeMap<Site, Vec<Time>> = BTreeMap::new();
        for (time, visit) in run.recording.visits.iter().enumerate() {
            all.entry(visit.site).or_default().push(time);
        }
        for (&site, times) in
            all.iter().filter(|(_, times)| (count..=count + 1).contains(&times.len()))
        {
            let (runs, span, start) = found.entry((site, times.len() > count)).or_default();
            *runs += 1;
            *span += times[count - 1] - times[0];
            *start += times[0];
        }
    }
    // Many a line runs twice by chance.
    let has_longer = telling.iter().any(|run| run.puzzle.casts.len() > 2);
    found.retain(|_, (runs, ..)| {
        *runs >= if has_longer { 3 } else { 4 } && 3 * *runs >= 2 * telling.len()
    });
    let longest = found.values().map(|(runs, span, _)| span / runs).max()?;
    found.retain(|_, (runs, span, _)| 2 * *span / *runs >= longest);
    let most = found.values().map(|(runs, ..)| *runs).max()?;
    let usual = found.iter().filter(|(_, (runs, ..))| *runs == most);
    let (first, is_head) = *usual.min_by_key(|(_, (.., start))| *start)?.0;
    let before = |run: &&TracedRun| Some(run.recording.visits[visits(run, first).nth(1)? - 1].site);
    Some(Casting::Loop {
        first,
        last: if is_head { first } else { telling.iter().find_map(before)? },
    })
}

/// The cast in which a run stops began where the run last left the sites that need no cast.
fn by_stop(runs: &[TracedRun], without_casts: &TracedRun) -> Option<Casting> {
    let visits = &runs.iter().find(|it| it.has_stopped())?.recording.visits;
    let known: BTreeSet<Site> = without_casts.recording.visits.iter().map(|it| it.site).collect();
    let last = visits.iter().rposition(|it| known.contains(&it.site))?;
    match visits.get(last + 1) {
        Some(first) => Some(Casting::Loop { first: first.site, last: visits[last].site }),
        None => without_casts.has_stopped().then_some(Casting::Never),
    }
}

pub struct Cast {
    pub times: Range<Time>,
    /// False if the run stopped in it.
    pub is_complete: bool,
    /// When each site is first and last passed.
    pub visits: BTreeMap<Site, (Time, Time)>,
    /// When the length of a run is tested.
    pub tests: Vec<Time>,
    /// For each line of marbles: when a variable comes to hold it, and whether with gaps.
    shown: HashMap<Cells, Vec<(Time, bool)>>,
}

impl Cast {
    /// When a variable first comes to hold this line of marbles, after `since`.
    pub fn first_shown(&self, line: &[i32], since: Time, allows_gaps: bool) -> Option<Time> {
        let shown = self.shown.get(line)?.iter();
        let later = shown.filter(|&&(time, has_gaps)| time > since && (allows_gaps || !has_gaps));
        later.map(|&(time, _)| time).min()
    }
}

/// The times of each cast, and whether it is complete.
fn cut(run: &TracedRun, timelines: &[Timeline], casting: Casting) -> Vec<(Range<Time>, bool)> {
    let (starts, last): (Vec<Time>, _) = match casting {
        Casting::Loop { first, last } => {
            let starts = visits(run, first).map(|time| time + usize::from(first == last));
            (
                starts
                    .filter(|&it| it < run.recording.end())
                    .take(run.puzzle.casts.len())
                    .collect(),
                Some(last),
            )
        }
        Casting::Single if !run.start().is_empty() => {
            let states = timelines.iter().flat_map(|timeline| &timeline.0);
            let read = states.filter(|it| it.cells.as_deref().map(marbles) == Some(run.start()));
            (Vec::from_iter(read.map(|it| it.time).min()), None)
        }
        _ => return Vec::new(),
    };
    let cast = |(turn, &start): (usize, &Time)| {
        let closing = || visits(run, last?).find(|&time| time > start);
        let end = starts.get(turn + 1).map(|next| next - 1).or_else(closing);
        (start..end.unwrap_or(run.recording.end()), end.is_some() || !run.has_stopped())
    };
    starts.iter().enumerate().map(cast).collect()
}

/// A run, with its casts, its tables of the spiral and what each holder held.
pub struct Followed {
    pub run: TracedRun,
    pub timelines: Vec<Timeline>,
    pub casts: Vec<Cast>,
    pub has_loop: bool,
    pub tables: Vec<SpiralTable>,
}

impl Followed {
    pub fn new(
        run: TracedRun,
        holders: &[Holder],
        casting: Casting,
        listing: &Listing,
    ) -> Followed {
        let timelines: Vec<Timeline> = holders.iter().map(|holder| holder.timeline(&run)).collect();
        let cast = |(times, is_complete): (Range<Time>, bool)| {
            let (mut visits, mut tests, mut shown) =
                <(BTreeMap<_, _>, Vec<_>, HashMap<_, Vec<_>>)>::default();
            for (time, visit) in times.clone().zip(&run.recording.visits[times.clone()]) {
                visits.entry(visit.site).or_insert((time, time)).1 = time;
                tests.extend(listing.length_tests.contains(&visit.place.line).then_some(time));
            }
            let states = timelines.iter().flat_map(|it| it.between(times.start, times.end));
            for (time, cells) in states.filter_map(|it| Some((it.time, it.cells.as_ref()?))) {
                shown.entry(marbles(cells)).or_default().push((time, cells.contains(&0)));
            }
            Cast { times, is_complete, visits, tests, shown }
        };
        let casts: Vec<Cast> = cut(&run, &timelines, casting).into_iter().map(cast).collect();
        let has_loop = matches!(casting, Casting::Loop { .. });
        let set_up = casts.first().filter(|_| has_loop).map(|it| it.times.start);
        let tables = spiral_table::find(&run, set_up.unwrap_or(run.recording.end()), listing);
        Followed { run, timelines, casts, has_loop, tables }
    }

    pub fn changes(&self, holder: usize, turn: usize) -> bool {
        self.changes_in(holder, &self.casts[turn].times)
    }

    fn changes_in(&self, holder: usize, times: &Range<Time>) -> bool {
        self.timelines[holder].between(times.start, times.end).iter().any(|it| it.cells.is_some())
    }

    /// Whether a call has returned at `time`, and the rest of its line changes the holder.
    pub fn stores_result(&self, holder: usize, time: Time) -> bool {
        let pair = self.run.recording.visits.get(time.saturating_sub(1)..time.saturating_add(1));
        matches!(pair, Some([callee, caller]) if callee.depth > caller.depth)
            && self.changes_in(holder, &(time..time + 1))
    }

    /// When the call began that is under way at `time` of a cast, if it began in that cast.
    pub fn opening(&self, turn: usize, time: Time) -> Option<Time> {
        let (times, visits) = (&self.casts[turn].times, &self.run.recording.visits);
        let depth = visits.get(time).filter(|_| times.contains(&time))?.depth;
        (times.start..time).rfind(|&it| visits[it].depth < depth)
    }

    /// When the call or the loop ends that is under way at `time` of a cast. `Time::MAX` if there is none.
    pub fn closing(&self, turn: usize, time: Time) -> Time {
        let (cast, visits) = (&self.casts[turn], &self.run.recording.visits);
        let returning = (time..cast.times.end).find(|&it| visits[it].depth < visits[time].depth);
        let repeating = cast.visits.values().filter(|(first, last)| *first < time && time < *last);
        returning.into_iter().chain(repeating.map(|it| it.1).max()).min().unwrap_or(Time::MAX)
    }
}
