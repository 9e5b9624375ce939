//! The cast in which a score goes wrong beside right boards, or else the answer that is printed.

use std::{collections::BTreeSet, ops::Range};

use super::{Cause, Fault, USUAL_WRITER};
use crate::{
    step::Step,
    steps::{Study, casts::Followed, ranking::Evidence, recording::Time, score},
};

impl Study<'_> {
    pub(super) fn wrong_score(&self, run: usize) -> Option<Fault> {
        let followed = &self.runs[run];
        let recording = &followed.run.recording;
        let scored = self.scored.iter().find(|it| it.run == run)?;
        let keeper = score::find_keeper(&self.runs, &self.scored);
        let miscounted = keeper.as_ref().and_then(|keeper| {
            let points_at = |time| keeper.points_at(followed, time).unwrap_or(0);
            // Under rules that score the hit marbles, a cast has two parts that add points.
            let parts = followed.casts.iter().zip(&scored.points).enumerate().flat_map(
                |(turn, (cast, &points))| {
                    let blizzard = self
                        .examples_of(Step::Blizzard)
                        .find(|it| (it.run, it.turn) == (run, turn));
                    let hit =
                        blizzard.filter(|_| followed.run.puzzle.rules.scores_hits()).map(|it| {
                            (
                                it.after.time,
                                i64::from(
                                    it.own[0].iter().sum::<i32>() - it.own[1].iter().sum::<i32>(),
                                ),
                            )
                        });
                    let is_right = |times: &Range<Time>, points| {
                        points_at(times.end) - points_at(times.start) == points
                    };
                    let whole = (cast.times.clone(), points);
                    let halves = hit.map(|(time, hit)| {
                        [(cast.times.start..time, hit), (time..cast.times.end, points - hit)]
                    });
                    let half = halves
                        .filter(|halves| {
                            halves.iter().any(|(times, points)| is_right(times, *points))
                        })
                        .into_iter()
                        .flatten();
                    let wrong = half
                        .chain([whole.clone()])
                        .find(|(times, points)| !is_right(times, *points));
                    wrong
                        .filter(|_| !is_right(&whole.0, points))
                        .map(|(times, points)| (turn, times, points))
                },
            );
            let (turn, during, expected) = parts.into_iter().next()?;
            let added = points_at(during.end) - points_at(during.start);
            Some((keeper, turn, during, added, expected))
        });
        let fault = match miscounted {
            Some((keeper, turn, during, added, expected)) => {
                let writers = |it: &Followed, times: Range<Time>| {
                    let writes = it.run.recording.history(&keeper.variable).iter();
                    writes
                        .filter(|it| times.start < it.time && it.time <= times.end)
                        .map(|it| (it.place.line, it.time))
                        .collect::<Vec<_>>()
                };
                let own = writers(followed, during.clone());
                let usual = self.runs.iter().flat_map(|it| {
                    it.casts.iter().flat_map(|cast| writers(it, cast.times.clone()))
                });
                let seeds = usual
                    .map(|it| (it.0, USUAL_WRITER))
                    .chain(own.iter().map(|it| (it.0, 1.0)))
                    .collect();
                let named: Vec<usize> =
                    own.iter().map(|it| it.0).collect::<BTreeSet<_>>().into_iter().collect();
                let cause = Cause::Points {
                    name: keeper.variable.name.clone(),
                    lines: named.clone(),
                    added,
                    expected,
                };
                let moment =
                    |line| recording.visits_of(line, during.start..own.last()?.1).next_back();
                let evidence = Evidence {
                    floor: 0.0,
                    named,
                    ..self.evidence(followed, during.clone(), None, seeds)
                };
                Fault { turn: Some(turn), ..self.with_lines(cause, evidence, moment) }
            }
            None => {
                let mut visits = recording.visits.iter().rev().map(|it| it.place.line);
                let print = visits.find(|&line| self.layout.listing.prints(line));
                // A keeper that is right clears the casts.
                let start =
                    followed.casts.last().filter(|_| keeper.is_some()).map_or(0, |it| it.times.end);
                let mut evidence = self.evidence(
                    followed,
                    start..recording.end(),
                    None,
                    print.map(|it| (it, 1.0)).into_iter().collect(),
                );
                evidence.floor = 0.0;
                evidence.cleared.extend(
                    keeper
                        .as_ref()
                        .and_then(|it| recording.writes.keys().find(|key| **key == it.variable)),
                );
                let cause = Cause::Answer {
                    answer: followed.run.answer,
                    expected: scored.total(),
                    keeper: keeper.as_ref().map(|it| it.variable.name.clone()),
                };
                self.with_lines(cause, evidence, |_| None)
            }
        };
        Some(Fault { situations: scored.situations, ..fault })
    }
}
