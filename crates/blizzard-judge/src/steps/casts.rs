//! Cuts a run into its casts, by a line that the program passes once at the start of each.

use std::{collections::BTreeMap, ops::Range};

use super::{
    TracedRun,
    holder::{Holder, Timeline},
    recording::{Site, Time},
};
use crate::step::marbles;

/// The loop over the casts.
#[derive(Clone, Copy, Debug)]
pub struct CastLoop {
    first: Site,
    /// The line before `first` in each later turn, which is usually the loop's head.
    last: Site,
}

fn visits(run: &TracedRun, site: Site) -> impl Iterator<Item = Time> {
    let visits = run.recording.visits.iter().enumerate();
    visits.filter(move |(_, visit)| visit.site == site).map(|(time, _)| time)
}

/// Sites that are passed M times belong to the loop over the casts, or to the one that reads them.
/// The first is by far the longer.
pub fn find_loop(runs: &[TracedRun]) -> Option<CastLoop> {
    let several = || runs.iter().filter(|run| run.puzzle.casts.len() > 1);
    let mut telling: Vec<&TracedRun> = several().filter(|run| run.stopped.is_none()).collect();
    if telling.len() < 3 {
        // A program that always crashes may do so after its last cast.
        telling = several().collect();
    }
    // For each site: in how many runs it is passed M times, over how long, and how early.
    let mut found: BTreeMap<Site, (usize, usize, usize)> = BTreeMap::new();
    for run in &telling {
        let mut all: BTreeMap<Site, Vec<Time>> = BTreeMap::new();
        for (time, visit) in run.recording.visits.iter().enumerate() {
            all.entry(visit.site).or_default().push(time);
        }
        for (site, times) in all.iter().filter(|(_, times)| times.len() == run.puzzle.casts.len()) {
            let (runs, span, start) = found.entry(*site).or_default();
            *runs += 1;
            *span += times[times.len() - 1] - times[0];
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
    let first = *usual.min_by_key(|(_, (.., start))| *start)?.0;
    let before = |run: &&TracedRun| Some(run.recording.visits[visits(run, first).nth(1)? - 1].site);
    Some(CastLoop { first, last: telling.iter().find_map(before)? })
}

pub struct Cast {
    pub times: Range<Time>,
    /// When each site is first passed.
    pub first_visits: BTreeMap<Site, Time>,
    /// False if the run stopped in it.
    pub is_complete: bool,
}

/// A run, with its casts and what each holder held.
pub struct Followed<'a> {
    pub run: &'a TracedRun,
    pub timelines: Vec<Timeline>,
    pub casts: Vec<Cast>,
    pub has_loop: bool,
}

impl<'a> Followed<'a> {
    /// A program without the loop makes one cast, once it has read its board.
    pub fn new(
        run: &'a TracedRun,
        holders: &[Holder],
        cast_loop: Option<CastLoop>,
    ) -> Followed<'a> {
        let timelines: Vec<Timeline> = holders.iter().map(|holder| holder.timeline(run)).collect();
        let recording = &run.recording;
        let starts: Vec<Time> = match cast_loop {
            Some(CastLoop { first, .. }) => {
                visits(run, first).take(run.puzzle.casts.len()).collect()
            }
            None => {
                let states = timelines.iter().flat_map(|timeline| &timeline.0);
                let read =
                    states.filter(|it| it.cells.as_deref().map(marbles) == Some(run.start()));
                read.map(|it| it.time)
                    .min()
                    .filter(|_| !run.start().is_empty())
                    .into_iter()
                    .collect()
            }
        };
        let cast = |(turn, &start): (usize, &Time)| {
            let closing = || visits(run, cast_loop?.last).find(|&time| time > start);
            let end = starts.get(turn + 1).map(|next| next - 1).or_else(closing);
            let times = start..end.unwrap_or(recording.end());
            let first_visits = times.clone().rev().map(|time| (recording.visits[time].site, time));
            Cast {
                first_visits: first_visits.collect(),
                times,
                is_complete: end.is_some() || run.stopped.is_none(),
            }
        };
        Followed {
            run,
            casts: starts.iter().enumerate().map(cast).collect(),
            timelines,
            has_loop: cast_loop.is_some(),
        }
    }
}
