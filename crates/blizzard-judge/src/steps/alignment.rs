//! Finds where, in a program's cast, each step ends and which variable then holds the board.
//!
//! Each step is compared with what the rules make of the program's own board before it. The places
//! are those under which the steps agree most often, so a step that is always wrong is pinned down
//! by its neighbours.

use std::collections::BTreeMap;

use super::{
    casts::Followed,
    holder::Holder,
    recording::{Site, Time},
};
use crate::step::{Cells, Step, marbles};

// What one cast adds to the fit of a stretch between two places.
const DIFFERS: f64 = -1.0;
/// For steps that have no place between them, and for a variable that holds no board there.
const DIFFERS_VAGUELY: f64 = -1.25;
/// For an explosion that has nothing to explode and only gaps to close. That is the slide's work.
const DIFFERS_AS_A_SLIDE: f64 = -3.0;
/// For each step that agrees and had something to do. Doing nothing agrees too easily.
const WORKS: f64 = 0.25;
const WORKS_MERGED: f64 = 0.2;
/// Copying a result back to the board, and returning it, still belong to the step that made it.
const ON_THE_BOARD: f64 = 0.07;
const IN_THE_LOOP: f64 = 0.04;
/// A view that hides marbles could hide a fault, so it must earn its place.
const HIDING: f64 = -0.06;

/// A variable at the first visit of a site in a cast, or at the cast's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    site: Option<Site>,
    pub holder: usize,
    /// In the function of the loop over the casts, and not in one that it calls.
    pub is_in_loop: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub time: Time,
    pub holder: usize,
    pub cells: Cells,
}

impl Place {
    /// A cast that skips the site, as by `continue`, is read at its end.
    pub fn time_in(self, followed: &Followed, turn: usize) -> Option<Time> {
        let cast = followed.casts.get(turn)?;
        let visit = self.site.and_then(|site| cast.first_visits.get(&site).copied());
        visit.or(cast.is_complete.then_some(cast.times.end))
    }

    pub fn read(self, followed: &Followed, turn: usize) -> Option<Reading> {
        let time = self.time_in(followed, turn)?;
        let timeline = &followed.timelines[self.holder];
        // The variables of `main` are gone at the very end.
        let last =
            || timeline.at(time.saturating_sub(1)).filter(|_| time == followed.run.recording.end());
        Some(Reading { time, holder: self.holder, cells: timeline.at(time).or_else(last)?.clone() })
    }

    pub fn at_end(self) -> Place {
        Place { site: None, ..self }
    }
}

/// Steps that follow each other with no place between them, and the place where they begin. They end
/// where the next stretch begins; for the transform, that is in the next cast.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub steps: &'static [Step],
    pub start: Place,
}

pub type Alignment = Vec<Stretch>;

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

struct Candidate {
    place: Place,
    /// How far into a cast its site comes.
    rank: usize,
    bonus: f64,
    /// For each cast of each run. The outer `None` is for a place that the run did not reach.
    boards: Vec<Option<Option<Cells>>>,
    /// The same variable when the cast is over.
    at_end: Vec<Option<Option<Cells>>>,
}

type Casts<'a> = [(&'a Followed<'a>, usize)];

/// The sites that most casts pass, in order, and whether each is in the loop's own function.
fn usual_sites(casts: &Casts) -> Vec<(Option<Site>, bool)> {
    let all = || casts.iter().map(|&(followed, turn)| (followed, &followed.casts[turn]));
    let has_complete = all().filter(|(_, cast)| cast.is_complete).count() > 2;
    let telling: Vec<_> = all().filter(|(_, cast)| cast.is_complete || !has_complete).collect();
    let mut sites: BTreeMap<Site, (usize, bool)> = BTreeMap::new();
    for (followed, cast) in &telling {
        let depth = |time: Time| followed.run.recording.visits[time].depth;
        for (&site, &time) in &cast.first_visits {
            sites.entry(site).or_insert((0, depth(time) <= depth(cast.times.start))).0 += 1;
        }
    }
    sites.retain(|_, (count, _)| 10 * *count >= 7 * telling.len());
    // A site's rank is how many of the others usually come before it.
    let rank = |site: &Site| {
        let is_after = |other: &&Site| {
            let times = telling
                .iter()
                .filter_map(|(_, it)| it.first_visits.get(site).zip(it.first_visits.get(other)));
            times.map(|(own, other)| own.cmp(other) as i32).sum::<i32>() > 0
        };
        sites.keys().filter(is_after).count()
    };
    let mut ordered: Vec<Site> = sites.keys().copied().collect();
    ordered.sort_by_cached_key(rank);
    ordered.into_iter().map(|site| (Some(site), sites[&site].1)).chain([(None, true)]).collect()
}

fn candidates(casts: &Casts, holders: &[Holder]) -> Vec<Candidate> {
    let mut all: Vec<Candidate> = Vec::new();
    for (rank, (site, is_in_loop)) in usual_sites(casts).into_iter().enumerate() {
        for (holder, how) in holders.iter().enumerate() {
            let place = Place { site, holder, is_in_loop };
            let boards_at = |place: Place| -> Vec<_> {
                let board = |&(followed, turn): &(&Followed, usize)| {
                    place
                        .time_in(followed, turn)
                        .map(|_| place.read(followed, turn).map(|it| it.cells))
                };
                casts.iter().map(board).collect()
            };
            let boards = boards_at(place);
            let bonus = f64::from(is_in_loop) * IN_THE_LOOP + f64::from(how.hides()) * HIDING;
            // Of places that show the same, the earliest is kept: a step begins with its set-up.
            let is_known = all
                .iter()
                .any(|it| it.place.holder == holder && it.bonus >= bonus && it.boards == boards);
            let unread = boards.iter().filter(|it| **it == Some(None)).count();
            if !is_known && 2 * unread < boards.len() {
                all.push(Candidate {
                    place,
                    rank,
                    bonus,
                    boards,
                    at_end: boards_at(place.at_end()),
                });
            }
        }
    }
    all
}

/// What the rules make of a board.
struct Prediction {
    cells: Cells,
    /// How many of the steps have something to do.
    busy: usize,
    only_closes_gaps: bool,
}

fn predict(steps: &[Step], from: &Candidate, casts: &Casts) -> Vec<Option<Prediction>> {
    let predict = |(board, &(followed, turn)): (&Option<Option<Cells>>, &(&Followed, usize))| {
        let mut boards = play(steps, board.as_ref()?.as_ref()?, followed, turn);
        let busy = boards.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let cells = boards.pop()?;
        Some(Prediction { only_closes_gaps: busy > 0 && marbles(&boards[0]) == cells, cells, busy })
    };
    from.boards.iter().zip(casts).map(predict).collect()
}

fn fit(steps: &[Step], predicted: &[Option<Prediction>], to: &Candidate, casts: &Casts) -> f64 {
    let is_merged = steps.len() > 1;
    let one = |(index, predicted): (usize, &Option<Prediction>)| {
        let (followed, turn) = casts[index];
        let is_next_cast = steps.ends_with(&[Step::Transform]);
        let is_last = is_next_cast && turn + 1 == followed.casts.len();
        // A right program need not finish its last transform, but no earlier step may hide behind that.
        let found = match is_last {
            true => to.at_end[index].as_ref().filter(|_| is_merged),
            false => to.boards[index + usize::from(is_next_cast)].as_ref(),
        };
        match (predicted, found) {
            (_, None) => 0.0,
            (Some(Prediction { cells: expected, busy, .. }), Some(Some(found)))
                if agrees(steps, expected, found) =>
            {
                let has_not_slid = steps.contains(&Step::Slide) && found.contains(&0);
                busy.saturating_sub(has_not_slid.into()) as f64
                    * if is_merged { WORKS_MERGED } else { WORKS }
            }
            (Some(it), Some(Some(_))) if it.only_closes_gaps && steps == [Step::Explode] => {
                DIFFERS_AS_A_SLIDE
            }
            (Some(_), Some(Some(_))) if !is_merged => DIFFERS,
            _ => DIFFERS_VAGUELY,
        }
    };
    // The transform is seen in fewer casts than the other steps, and must weigh as much.
    let first_casts = || casts.iter().filter(|(_, turn)| *turn == 0);
    let followed_by_another =
        first_casts().filter(|(followed, _)| followed.casts.len() > 1).count();
    let weight = if steps == [Step::Transform] {
        first_casts().count() as f64 / followed_by_another.max(1) as f64
    } else {
        1.0
    };
    weight * predicted.iter().enumerate().map(one).sum::<f64>()
}

/// The best alignment among the places that are `allowed`. `None` if no variable holds the board that was given.
pub fn find(
    runs: &[Followed],
    holders: &[Holder],
    allowed: impl Fn(Place) -> bool,
) -> Option<Alignment> {
    let casts: Vec<_> =
        runs.iter().flat_map(|it| (0..it.casts.len()).map(move |turn| (it, turn))).collect();
    let mut all = candidates(&casts, holders);
    all.retain(|it| allowed(it.place));
    let count = casts.len() as f64;
    let steps_of = |from: usize, to: usize| &Step::OF_A_CAST[from..to];
    // By the steps and the two candidates.
    let mut fits = BTreeMap::new();
    for (from, to) in (0..4).flat_map(|from| (from + 1..=4).map(move |to| (from, to))) {
        let between = |first: &Candidate| {
            let predicted = predict(steps_of(from, to), first, &casts);
            let fit = |second: &Candidate| match to == 4 || first.rank <= second.rank {
                true => fit(steps_of(from, to), &predicted, second, &casts),
                false => f64::NEG_INFINITY,
            };
            all.iter().map(fit).collect::<Vec<f64>>()
        };
        fits.insert((from, to), all.iter().map(between).collect::<Vec<_>>());
    }

    let from_start = |(start, candidate): (usize, &Candidate)| {
        let first_casts =
            || casts.iter().zip(&candidate.boards).filter(|((_, turn), _)| *turn == 0);
        let is_misread =
            |((followed, _), board): &(&(&Followed, usize), &Option<Option<Cells>>)| {
                board
                    .as_ref()
                    .is_some_and(|it| it.as_deref().map(marbles) != Some(followed.run.start()))
            };
        let misread = first_casts().filter(is_misread).count();
        let reached = first_casts().filter(|(_, board)| board.is_some()).count();
        if 2 * misread >= reached {
            return None;
        }
        // For each number of steps done: by candidate, the best way there.
        let mut ways: [Vec<(usize, f64, Alignment)>; 5] = Default::default();
        ways[0].push((start, misread as f64 * DIFFERS, Vec::new()));
        for to in 1..=4 {
            for end in if to == 4 { start..start + 1 } else { 0..all.len() } {
                let earlier =
                    (0..to).flat_map(|from| ways[from].iter().map(move |way| (from, way)));
                let rated = earlier.map(|(from, way)| {
                    let is_on_board = holders[all[end].place.holder].variable
                        == holders[candidate.place.holder].variable;
                    let bonus = all[end].bonus
                        + f64::from(is_on_board) * ON_THE_BOARD
                        + (to - from - 1) as f64 * HIDING / 3.0;
                    (way.1 + fits[&(from, to)][way.0][end] + bonus * count, from, way)
                });
                let (fit, from, way) = rated.rev().max_by(|a, b| a.0.total_cmp(&b.0))?;
                let stretch = Stretch { steps: steps_of(from, to), start: all[way.0].place };
                let alignment = [&way.2[..], &[stretch]].concat();
                ways[to].push((end, fit, alignment));
            }
        }
        ways[4].pop().map(|(_, fit, alignment)| (alignment, fit))
    };
    all.iter()
        .enumerate()
        .filter_map(from_start)
        .rev()
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(alignment, _)| alignment)
}
