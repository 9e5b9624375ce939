//! Finds where, in a program's cast, each step ends and which variable then holds the board.
//!
//! Each step is compared with what the rules make of the program's own board before it. The places
//! are those under which the steps do their work rightly most often, so a step that is always wrong is
//! pinned down by its neighbours. Where nothing confirms a place, the steps stay together.

use std::collections::BTreeMap;

use super::{
    casts::Followed,
    holder::{Holder, SHORTEST_SURE_LINE},
    recording::{Site, Time},
};
use crate::step::{Cells, Step, marbles, waves};

// What one cast adds to the fit of a stretch, for each step that has something to do.
const ENDS_RIGHT: f64 = 1.0;
const ENDS_RIGHT_TOGETHER: f64 = 0.8;
/// Some variable holds the step's result on the way, but the stretch ends wrong.
const SEEN_ON_THE_WAY: f64 = 0.5;
/// Doing nothing agrees too easily. It counts only for an explosion that tests the length of a run.
const FINDS_NO_RUN: f64 = 0.2;
/// The stretch begins inside a call or a loop that ends before its step begins: the step before is not over.
const BEGINS_TOO_SOON: f64 = -1.0;
/// It ends wrong inside a call that began after its work was seen: the next step has begun.
const ENDS_TOO_LATE: f64 = -1.0;
const READS_THE_BOARD: f64 = 0.4;

// What a place adds. It takes two casts to make up for the first of these.
const ANY_PLACE: f64 = -0.025;
const INSIDE_A_CALL: f64 = -0.005;
const BESIDE_THE_BOARD: f64 = -0.015;
/// A view that hides marbles could hide a fault, so it must earn its place.
const HIDING: f64 = -0.02;

/// A variable at the first visit of a site in a cast, or at the cast's end.
#[derive(Clone, Copy)]
pub struct Place {
    pub site: Option<Site>,
    pub holder: usize,
}

#[derive(Clone)]
pub struct Reading {
    pub time: Time,
    pub holder: usize,
    pub cells: Cells,
}

impl Place {
    /// A cast that skips the site, as by `continue`, is read at its end.
    pub fn time_in(self, followed: &Followed, turn: usize) -> Option<Time> {
        let cast = &followed.casts[turn];
        let visit = self.site.and_then(|site| Some(cast.visits.get(&site)?.0));
        visit.or(cast.is_complete.then_some(cast.times.end))
    }

    pub fn read(self, followed: &Followed, turn: usize) -> Option<Reading> {
        let time = self.time_in(followed, turn)?;
        // The variables of `main` are gone at the very end.
        let seen = time.min(followed.run.recording.end().saturating_sub(1));
        let timeline = &followed.timelines[self.holder];
        let cells = timeline.at(time).or(timeline.at(seen))?.clone();
        Some(Reading { time, holder: self.holder, cells })
    }
}

/// Steps that follow each other with no place between them.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub steps: &'static [Step],
    pub start: Place,
    pub end: Place,
    /// False if it ends in a spare variable: inside a function, or before that is copied back. The
    /// step may go on to spoil its result, which then looks like the next step's fault.
    pub is_end_sure: bool,
}

/// Gaps count only after the transform, since the blizzard hits the cells as they lie.
pub fn agrees(steps: &[Step], expected: &[i32], found: &[i32]) -> bool {
    match steps.last() {
        Some(Step::Transform) => expected == found,
        _ => expected.iter().filter(|&&it| it != 0).eq(found.iter().filter(|&&it| it != 0)),
    }
}

/// The board before each of the steps, and after the last.
pub fn play(steps: &[Step], before: &[i32], followed: &Followed, turn: usize) -> Vec<Cells> {
    let puzzle = &followed.run.puzzle;
    let mut boards = vec![before.to_vec()];
    for step in steps {
        boards.push(step.apply(&boards[boards.len() - 1], puzzle.casts[turn], puzzle.size));
    }
    boards
}

/// A cast, by its run and its index.
type Turn<'a> = (&'a Followed, usize);

/// When, after `since`, some variable first holds the step's result or its first wave. `None` if the
/// step has nothing to do, and `Time::MAX` if none ever does.
pub fn time_of_work(
    step: Step,
    boards: &[Cells],
    (followed, turn): Turn,
    since: Time,
) -> Option<Time> {
    let result = match step {
        Step::Explode => waves(&boards[0]).into_iter().nth(1)?,
        _ => (boards[0] != boards[1]).then(|| marbles(&boards[1]))?,
    };
    Some(followed.casts[turn].first_shown(&result, since, step != Step::Slide).unwrap_or(Time::MAX))
}

struct Candidate {
    place: Place,
    /// How far into a cast its site comes.
    rank: usize,
    /// In calls, from the loop over the casts.
    depth: usize,
    /// For each cast: when it is reached, what it holds, when the call round it began, and when that
    /// call or a loop round it ends.
    times: Vec<Time>,
    boards: Vec<Option<Cells>>,
    openings: Vec<Option<Time>>,
    closings: Vec<Time>,
}

/// The sites that most casts pass, in order, each with its depth.
fn usual_sites(turns: &[Turn]) -> Vec<(Option<Site>, usize)> {
    let all = || turns.iter().map(|(it, turn)| (&it.run.recording.visits, &it.casts[*turn]));
    let has_complete = all().filter(|(_, cast)| cast.is_complete).count() > 2;
    let telling: Vec<_> = all().filter(|(_, cast)| cast.is_complete || !has_complete).collect();
    let mut sites: BTreeMap<Site, (usize, Vec<Option<Time>>)> = BTreeMap::new();
    for (index, (visits, cast)) in telling.iter().enumerate() {
        for (&site, &(time, _)) in &cast.visits {
            let depth = visits[time].depth.saturating_sub(visits[cast.times.start].depth);
            sites.entry(site).or_insert_with(|| (depth, vec![None; telling.len()])).1[index] =
                Some(time);
        }
    }
    // Casts that stop may do so in several places.
    let least = telling.len() as f64 * if has_complete { 0.7 } else { 0.35 };
    sites.retain(|_, (_, times)| times.iter().flatten().count() as f64 >= least);
    // A site's rank is how many of the others usually come before it.
    let is_after = |own: &[Option<Time>], other: &[Option<Time>]| {
        let both = own.iter().zip(other).filter_map(|(own, other)| own.zip(*other));
        both.map(|(own, other)| own.cmp(&other) as i32).sum::<i32>() > 0
    };
    let mut ordered: Vec<_> = sites.iter().collect();
    ordered
        .sort_by_cached_key(|(_, own)| sites.values().filter(|it| is_after(&own.1, &it.1)).count());
    ordered.into_iter().map(|(&site, it)| (Some(site), it.0)).chain([(None, 0)]).collect()
}

fn candidates(turns: &[Turn], holders: usize) -> Vec<Candidate> {
    let mut all: Vec<Candidate> = Vec::new();
    // How much a place is enclosed, and how many tests of a run's length come before it.
    let open = |it: &Candidate| it.closings.iter().filter(|&&it| it < Time::MAX).count();
    let tests = |it: &Candidate| {
        let is_past = |((followed, turn), time): &(&Turn, &Time)| {
            followed.casts[*turn].tests.first().is_some_and(|it| it < time)
        };
        2 * turns.iter().zip(&it.times).filter(is_past).count() > turns.len()
    };
    for (rank, (site, depth)) in usual_sites(turns).into_iter().enumerate() {
        let time = |&(followed, turn): &Turn| Place { site, holder: 0 }.time_in(followed, turn);
        let times: Vec<Time> = turns.iter().map(|it| time(it).unwrap_or(Time::MAX)).collect();
        let (openings, closings): (Vec<_>, Vec<_>) = turns
            .iter()
            .zip(&times)
            .map(|(&(it, turn), &time)| (it.opening(turn, time), it.closing(turn, time)))
            .unzip();
        for holder in 0..holders {
            let place = Place { site, holder };
            let boards = turns.iter().map(|it| Some(place.read(it.0, it.1)?.cells)).collect();
            let own = Candidate {
                place,
                rank,
                depth,
                times: times.clone(),
                boards,
                openings: openings.clone(),
                closings: closings.clone(),
            };
            // Of places that show the same, the earliest is kept: a step begins with its set-up.
            let is_known = all.iter().any(|it| {
                it.place.holder == holder
                    && it.depth <= depth
                    && it.boards == own.boards
                    && open(it) <= open(&own)
                    && tests(it) == tests(&own)
            });
            // In `line = slide(line)`, the call's return is no place: its result is yet to be stored.
            let is_storing =
                |((followed, _), &time): (&Turn, &Time)| followed.stores_result(holder, time);
            let is_place = !is_known && !turns.iter().zip(&times).any(is_storing);
            let reached = times.iter().filter(|&&it| it < Time::MAX).count();
            if site.is_none() || (is_place && 2 * own.boards.iter().flatten().count() > reached) {
                all.push(own);
            }
        }
    }
    all
}

/// What the rules make of the board at a stretch's start in one cast.
struct Prediction {
    cells: Cells,
    /// For each step that has something to do, when it is seen to do it.
    works: Vec<(Step, Time)>,
    /// The next test of a run's length, if the stretch has the explosion.
    test: Option<Time>,
    /// The cast's last, if the explosion is to follow the stretch.
    last_test: Option<Time>,
    /// Set if the call or the loop round the start ends before there is a sign of the first step.
    closing: Option<Time>,
}

fn predict(steps: &[Step], start: &Candidate, index: usize, turn: Turn) -> Option<Prediction> {
    let before = start.boards[index].as_ref().filter(|it| !it.is_empty())?;
    let since = start.times[index];
    let mut boards = play(steps, before, turn.0, turn.1);
    let work = |(&step, pair): (&Step, _)| Some((step, time_of_work(step, pair, turn, since)?));
    let works: Vec<_> = steps.iter().zip(boards.windows(2)).filter_map(work).collect();
    let mut tests = turn.0.casts[turn.1].tests.iter().copied();
    let test = tests.find(|&it| it >= since).filter(|_| steps.contains(&Step::Explode));
    let last_test =
        turn.0.casts[turn.1].tests.last().copied().filter(|_| steps.ends_with(&[Step::Slide]));
    let sign = works.iter().map(|it| it.1).chain(test).min();
    let closing = Some(start.closings[index]).filter(|&it| sign > Some(it));
    Some(Prediction { cells: boards.pop()?, works, test, last_test, closing })
}

fn fit(
    steps: &[Step],
    predicted: &Prediction,
    found: Option<&[i32]>,
    opening: Option<Time>,
    until: Time,
) -> f64 {
    let is_right = found.is_some_and(|it| agrees(steps, &predicted.cells, it));
    if predicted.last_test.is_some_and(|it| it < until) {
        return 0.0;
    }
    let has_gaps = found.is_some_and(|it| it.contains(&0));
    let is_telling = predicted.cells.len() >= SHORTEST_SURE_LINE;
    let credit = |&(step, time): &(Step, Time)| match is_right && !(has_gaps && step == Step::Slide)
    {
        // Only an explosion can close the gaps with no sign of a slide.
        true if step == Step::Slide && time > until && !steps.ends_with(&[Step::Explode]) => 0.0,
        true if steps.len() == 1 => ENDS_RIGHT,
        true => ENDS_RIGHT_TOGETHER,
        false => f64::from(time <= until && time < Time::MAX && is_telling) * SEEN_ON_THE_WAY,
    };
    let is_idle = predicted.works.iter().all(|it| it.0 != Step::Explode);
    let finds_no_run = is_right && is_idle && predicted.test.is_some_and(|it| it < until);
    // Any other step can end with the call, once the calling line has stored the result.
    let is_too_soon =
        predicted.closing.is_some_and(|it| steps[0] == Step::Explode || it + 2 < until);
    let last_sign = predicted.works.iter().map(|it| it.1).chain(predicted.test).max();
    let is_too_late = !is_right && last_sign.is_some() && last_sign <= opening;
    predicted.works.iter().map(credit).sum::<f64>()
        + f64::from(finds_no_run) * FINDS_NO_RUN
        + f64::from(is_too_soon) * BEGINS_TOO_SOON
        + f64::from(is_too_late) * ENDS_TOO_LATE
}

/// The mean fit of the steps from `start` to each of the candidates that can end them.
fn fits(steps: &[Step], start: &Candidate, all: &[Candidate], turns: &[Turn]) -> Vec<Option<f64>> {
    let predict = |(index, &turn)| Some((index, turn, predict(steps, start, index, turn)?));
    let predictions: Vec<_> = turns.iter().enumerate().filter_map(predict).collect();
    let ends_cast = steps.contains(&Step::Transform);
    let to = |end: &Candidate| {
        let in_order = predictions.iter().filter(|it| start.times[it.0] <= end.times[it.0]);
        let each = in_order.map(|(index, (followed, turn), predicted)| {
            // Only a later cast shows whether marbles past the last cell count.
            let is_last = ends_cast && turn + 1 == followed.casts.len();
            let cut = if is_last { followed.run.puzzle.size.pow(2) - 1 } else { usize::MAX };
            let found = end.boards[*index].as_ref().map(|it| &it[..it.len().min(cut)]);
            fit(steps, predicted, found, end.openings[*index], end.times[*index])
        });
        let is_possible = end.rank >= start.rank && (!ends_cast || end.place.site.is_none());
        is_possible.then(|| each.sum::<f64>() / turns.len() as f64)
    };
    all.iter().map(to).collect()
}

/// How well a cast begins at a candidate, if it can.
fn fit_as_first(start: &Candidate, turns: &[Turn]) -> Option<f64> {
    let given = turns.iter().zip(&start.boards).filter(|(turn, _)| turn.1 == 0);
    let share = |test: fn(&Cells, Cells) -> bool| {
        let passes = |(turn, it): &(&Turn, &Option<Cells>)| {
            it.as_ref().is_some_and(|it| test(it, turn.0.run.start()))
        };
        given.clone().filter(passes).count() as f64 / given.clone().count() as f64
    };
    let read = share(|found, given| marbles(found) == given);
    // In a loop, the board is whatever one cast leaves for the next, even if it was misread.
    let can_start = match turns.first()?.0.has_loop {
        true => start.rank == 0 && share(|found, _| !found.is_empty()) > 0.5,
        false => read > 0.5,
    };
    can_start.then_some(read * READS_THE_BOARD)
}

/// The best stretches, in order. `None` if no variable holds a board when the first cast begins.
pub fn find(runs: &[Followed], holders: &[Holder]) -> Option<Vec<Stretch>> {
    let turns: Vec<Turn> =
        runs.iter().flat_map(|it| (0..it.casts.len()).map(move |turn| (it, turn))).collect();
    let all = candidates(&turns, holders.len());
    let variable = |it: &Candidate| &holders[it.place.holder].variable;
    // By the number of steps done before and after a stretch, and then by its two candidates.
    let spans = (0..4).flat_map(|from| (from + 1..=4).map(move |to| (from, to)));
    let table = |(from, to)| {
        Vec::from_iter(all.iter().map(|it| fits(&Step::OF_A_CAST[from..to], it, &all, &turns)))
    };
    let tables: BTreeMap<_, _> = spans.map(|span| (span, table(span))).collect();

    // The grid that was read is left behind by a program that goes on with a list.
    let changes =
        |holder: usize| turns.iter().any(|&(followed, turn)| followed.changes(holder, turn));
    let is_left_behind = |it: &Candidate| {
        !changes(it.place.holder)
            && (0..holders.len()).any(changes)
            && turns.iter().filter(|it| it.0.casts[it.1].is_complete).count() > turns.len() / 2
    };
    let left_behind = Vec::from_iter(all.iter().map(is_left_behind));
    let best_from = |(first, board): (usize, &Candidate)| {
        // For each number of steps done: the candidates that can be reached, with the best way there.
        let mut ways: [Vec<(usize, f64, Vec<Stretch>)>; 5] = Default::default();
        ways[0].push((
            first,
            fit_as_first(board, &turns).filter(|_| !left_behind[first])?,
            Vec::new(),
        ));
        for (to, (index, end)) in
            (1..=4).flat_map(|to| all.iter().enumerate().map(move |it| (to, it)))
        {
            if left_behind[index] {
                continue;
            }
            let earlier = (0..to).flat_map(|from| ways[from].iter().map(move |way| (from, way)));
            let rated = earlier.filter_map(|(from, way)| {
                Some((way.1 + tables[&(from, to)][way.0][index]?, from, way))
            });
            // The board is read in one way throughout.
            let is_board = end.place.holder == board.place.holder;
            let best = rated.rev().max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((fit, from, way)) =
                best.filter(|_| is_board || (to < 4 && variable(end) != variable(board)))
            {
                let start = &all[way.0];
                let is_end_sure = end.depth <= start.depth || variable(end) == variable(start);
                let stretch = Stretch {
                    steps: &Step::OF_A_CAST[from..to],
                    start: start.place,
                    end: end.place,
                    is_end_sure,
                };
                let bonus = ANY_PLACE
                    + end.depth as f64 * INSIDE_A_CALL
                    + f64::from(!is_board) * BESIDE_THE_BOARD
                    + f64::from(holders[end.place.holder].hides()) * HIDING;
                let way = [&way.2, &[stretch][..]].concat();
                ways[to].push((index, fit + bonus, way));
            }
        }
        ways[4].pop()
    };
    let best =
        all.iter().enumerate().filter_map(best_from).rev().max_by(|a, b| a.1.total_cmp(&b.1));
    let (.., mut way) = best?;
    // A slide into a spare list is not over until it has copied that back.
    for at in 1..way.len() {
        let [from, through, to] =
            [way[at - 1].start, way[at].start, way[at].end].map(|it| &holders[it.holder].variable);
        if way[at].steps == [Step::Explode] && from != through && from == to {
            way[at - 1].is_end_sure = false;
        }
    }
    // Clearing the board to write the slid line back is no explosion.
    let boards = |place: Place| turns.iter().map(move |it| Some(place.read(it.0, it.1)?.cells));
    if let [.., Stretch { steps: [Step::Explode], start, end, .. }, last] = way[..]
        && boards(start).eq(boards(last.end))
        && boards(start).ne(boards(end))
    {
        way.truncate(way.len() - 2);
        way.push(Stretch { steps: &[Step::Explode, Step::Transform], start, ..last });
    }
    Some(way)
}
