//! Cuts a run into its casts, by a line that the program passes once at the start of each.

use std::{collections::BTreeMap, ops::Range};

use super::{
    TracedRun,
    expected::marbles,
    holder::{Holder, Timeline},
    recording::{Site, Time},
};

/// When each site is passed.
pub type Visits = BTreeMap<Site, Vec<Time>>;

fn visits(run: &TracedRun, times: Range<Time>) -> Visits {
    let mut visits = Visits::new();
    for time in times {
        visits.entry(run.recording.steps[time].site).or_default().push(time);
    }
    visits
}

pub fn find_marker(probes: &[TracedRun], holders: &[Holder]) -> Option<Site> {
    let finished: Vec<&TracedRun> = probes.iter().filter(|run| run.has_finished).collect();
    // A program that always crashes may do so after its last cast, or before its second.
    let starts_casts = |&marker: &Site| {
        probes.iter().any(|run| Followed::new(run, holders, Some(marker), true).enters_right(1))
    };
    marker_of(&finished)
        .or_else(|| marker_of(&probes.iter().collect::<Vec<_>>()).filter(starts_casts))
}

/// Sites that are passed M times belong to the loop over the casts, or to the one that reads them.
/// The first is by far the longer.
fn marker_of(finished: &[&TracedRun]) -> Option<Site> {
    // For each site: in how many probes it is passed M times, over how long, and how early.
    let mut found: BTreeMap<Site, (usize, usize, usize)> = BTreeMap::new();
    for run in finished {
        let all = visits(run, 0..run.recording.end());
        for (site, times) in all.iter().filter(|(_, times)| times.len() == run.expected.casts.len())
        {
            let (probes, span, start) = found.entry(*site).or_default();
            (*probes, *span, *start) =
                (*probes + 1, *span + times[times.len() - 1] - times[0], *start + times[0]);
        }
    }
    found.retain(|_, (probes, ..)| *probes >= 2 && 4 * *probes >= 3 * finished.len());
    let longest = found.values().map(|(probes, span, _)| span / probes).max()?;
    let in_loop = found.iter().filter(|(_, (probes, span, _))| 2 * span / probes >= longest);
    let most = in_loop.clone().map(|(_, (probes, ..))| *probes).max()?;
    in_loop
        .filter(|(_, (probes, ..))| *probes == most)
        .min_by_key(|(_, (.., start))| *start)
        .map(|(site, _)| *site)
}

pub struct Cast {
    /// Up to the next cast's start. The last cast takes in the rest of the run.
    pub times: Range<Time>,
    pub visits: Visits,
}

/// A run with what was learned applied to it.
pub struct Followed<'a> {
    pub run: &'a TracedRun,
    /// One for each holder.
    pub timelines: Vec<Timeline>,
    pub casts: Vec<Cast>,
    /// False for a program that has no loop over the casts yet.
    pub has_loop: bool,
    /// Whether the program is ever seen to hold the line after a blizzard.
    pub holds_hit_line: bool,
}

impl<'a> Followed<'a> {
    pub fn new(
        run: &'a TracedRun,
        holders: &[Holder],
        marker: Option<Site>,
        holds_hit_line: bool,
    ) -> Followed<'a> {
        let timelines: Vec<Timeline> = holders.iter().map(|holder| holder.timeline(run)).collect();
        let steps = run.recording.steps.iter().enumerate();
        let mut starts: Vec<Time> =
            steps.filter(|(_, step)| Some(step.site) == marker).map(|(time, _)| time).collect();
        if marker.is_none() {
            // A program without the loop yet makes one cast, once it has read its board.
            let start = run.expected.casts.first().map(|cast| &cast.start);
            let states = timelines.iter().flat_map(|timeline| &timeline.0);
            starts.extend(
                states
                    .filter(|it| it.cells.as_deref().map(marbles).as_ref() == start)
                    .map(|it| it.time)
                    .min(),
            );
        }
        starts.truncate(run.expected.casts.len());
        let ends = starts.iter().skip(1).copied().chain([run.recording.end()]);
        let casts = starts
            .iter()
            .zip(ends)
            .map(|(&start, end)| Cast { times: start..end, visits: visits(run, start..end) });
        Followed {
            run,
            casts: casts.collect(),
            timelines,
            has_loop: marker.is_some(),
            holds_hit_line,
        }
    }

    /// When the loop over the casts begins, if the program has one and gets that far.
    pub fn loop_start(&self) -> Option<Time> {
        self.casts.first().filter(|_| self.has_loop).map(|it| it.times.start)
    }

    /// Whether some variable arrives at this line during a cast.
    pub fn shows(&self, turn: usize, line: &[i32]) -> bool {
        let Some(Cast { times, .. }) = self.casts.get(turn) else { return false };
        self.timelines
            .iter()
            .flat_map(|it| it.lines(times.start, times.end))
            .any(|(_, shown)| shown == line)
    }

    /// Whether the program is seen to begin this cast with the right board: from there, it makes
    /// the right one. A transform can hide what was wrong, so that counts only for a program which
    /// never holds the line after a blizzard.
    pub fn enters_right(&self, turn: usize) -> bool {
        let casts = &self.run.expected.casts;
        let Some(cast) = casts.get(turn).filter(|_| turn < self.casts.len()) else { return false };
        turn == 0
            || self
                .shows(turn, if self.holds_hit_line { &cast.waves[0] } else { &cast.transformed })
    }
}
