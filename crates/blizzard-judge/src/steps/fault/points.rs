//! The cast in which a score goes wrong beside right boards, or else the answer that is printed.

use std::{collections::BTreeSet, ops::Range};

use super::{Cause, Fault, USUAL_WRITER};
use crate::steps::{Study, ranking::Evidence, recording::Time, score::Keeper};

impl Study {
    pub(super) fn wrong_score(&self, run: usize) -> Option<Fault> {
        let scored = self.scored.iter().find(|it| it.run == run)?;
        let keeper = self.keeper();
        let miscounted = keeper.as_ref().and_then(|keeper| {
            let points_at = |time| keeper.points_at(&self.run(run).recording, time);
            let added = |times: &Range<Time>| points_at(times.end) - points_at(times.start);
            let whole = |parts: &[(usize, Range<Time>, i64)]| {
                (
                    parts[0].0,
                    parts[0].1.start..parts[parts.len() - 1].1.end,
                    parts.iter().map(|it| it.2).sum(),
                )
            };
            let is_wrong = |(_, times, points): &(usize, Range<Time>, i64)| added(times) != *points;
            let cast = scored.parts.chunk_by(|a, b| a.0 == b.0).find(|it| is_wrong(&whole(it)))?;
            // Under rules that score the hit marbles, a cast has two parts that add points.
            let wrong: Vec<_> = cast.iter().filter(|it| is_wrong(it)).cloned().collect();
            let (turn, during, expected) = whole(&wrong);
            Some(self.miscount(run, keeper, turn, (added(&during), expected), during))
        });
        let fault = miscounted.unwrap_or_else(|| self.misprint(run, keeper, scored.total()));
        Some(Fault { situations: scored.situations, ..fault })
    }

    fn miscount(
        &self,
        run: usize,
        keeper: &Keeper,
        turn: usize,
        (added, expected): (i64, i64),
        during: Range<Time>,
    ) -> Fault {
        let writes = |run: usize, times: Range<Time>| {
            let all = self.run(run).recording.history(keeper.variable).iter();
            all.filter(move |it| times.start < it.time && it.time <= times.end)
        };
        let usual = self
            .scored
            .iter()
            .flat_map(|it| it.parts.iter().flat_map(|part| writes(it.run, part.1.clone())));
        let own: BTreeSet<usize> = writes(run, during.clone()).map(|it| it.place.line).collect();
        let seeds =
            usual.map(|it| (it.place.line, USUAL_WRITER)).chain(own.iter().map(|&it| (it, 1.0)));
        let named = Vec::from_iter(own.clone());
        let cause = Cause::Points {
            name: keeper.variable.name.clone(),
            lines: named.clone(),
            added,
            expected,
        };
        let last = writes(run, during.clone()).next_back();
        let moment =
            |line| self.run(run).recording.visits_of(line, during.start..last?.time).next_back();
        let mut evidence = self.evidence(&self.runs[run], during.clone(), None, seeds.collect());
        // The points before these were right.
        evidence.cleared.push(keeper.variable);
        Fault {
            turn: Some(turn),
            ..self.with_lines(cause, Evidence { is_score: true, named, ..evidence }, moment)
        }
    }

    fn misprint(&self, run: usize, keeper: Option<Keeper>, expected: i64) -> Fault {
        let followed = &self.runs[run];
        let recording = &followed.run.recording;
        let print = recording
            .visits
            .iter()
            .rev()
            .map(|it| it.place.line)
            .find(|&it| self.listing.prints(it));
        // A keeper that is right clears the casts.
        let keeper = keeper.filter(|it| it.points_at(recording, recording.end()) == expected);
        let start = followed.casts.last().filter(|_| keeper.is_some()).map_or(0, |it| it.times.end);
        let mut evidence = self.evidence(
            followed,
            start..recording.end(),
            None,
            Vec::from_iter(print.map(|it| (it, 1.0))),
        );
        evidence.is_score = true;
        evidence.cleared.extend(keeper.as_ref().map(|it| it.variable));
        let keeper = keeper.map(|it| it.variable.name.clone());
        self.with_lines(
            Cause::Answer { answer: followed.run.answer(), expected, keeper },
            evidence,
            |_| None,
        )
    }
}
