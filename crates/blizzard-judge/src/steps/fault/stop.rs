//! The lines behind a crash or a hang.

use std::{iter::successors, ops::Range};

use super::{Cause, Fault};
use crate::steps::{
    Study,
    casts::Followed,
    example::Example,
    ranking::Evidence,
    recording::{Recording, Time, Visit},
    values::{self, Access},
};

impl Study {
    /// For a crash that no step is blamed for: the lines that made its index and its list.
    pub fn bad_index(&self, run: usize, stated: &[usize]) -> Option<Fault> {
        let followed = &self.runs[run];
        let start = followed.casts.last().map_or(0, |it| it.times.start);
        let fault = self.stop(followed, start..followed.run.recording.end(), None, stated);
        let is_seen = matches!(fault.cause, Cause::Stop { out_of_range: Some(_) });
        (is_seen && !self.holders.is_empty()).then_some(fault)
    }

    pub(super) fn stop(
        &self,
        followed: &Followed,
        during: Range<Time>,
        example: Option<&Example>,
        stated: &[usize],
    ) -> Fault {
        let (recording, listing) = (&followed.run.recording, &self.listing);
        let run = &followed.run.plain;
        let error =
            format!("{} {:?}", run.stderr.lines().rev().take(8).collect::<String>(), run.cause);
        let says = |signs: &[&str]| {
            signs.iter().any(|it| error.to_lowercase().replace("in range(", "").contains(it))
        };
        let last = recording.visits[..during.end].last().map(|it| it.place.line);
        let is_hang = run.reply().0.is_limit();
        let line =
            is_hang.then(|| self.endless_loop(&recording.visits[during.clone()], stated)).flatten();
        let line = line.or(stated.first().copied()).or(last);
        let out_of_range = line
            .filter(|_| says(&["index", "bounds", "range"]))
            .and_then(|line| self.out_of_range(recording, line, &during));
        // A variable that was never set needs its value before the loop that uses it.
        let outermost = successors(line, |&it| listing.guard(it)).skip(1).last();
        let outermost = outermost.filter(|_| says(&["not defined", "unboundlocal"]));

        let seeds = Vec::from_iter(line.map(|it| (it, 1.0)));
        let mut evidence = self.evidence(followed, during, example.map(|it| it.step), seeds);
        evidence.named = line.into_iter().chain(outermost).collect();
        // The right marbles can be in a list of the wrong length.
        evidence
            .cleared
            .retain(|it| out_of_range.as_ref().is_none_or(|access| access.list != it.name));
        Fault {
            turn: example.map(|it| it.turn),
            holder: example.map(|it| it.before.holder),
            situations: example.map(|it| it.situations).unwrap_or_default(),
            ..self.with_lines(
                Cause::Stop { out_of_range },
                Evidence { is_hang, ..evidence },
                |_| None,
            )
        }
    }

    /// The head of the outermost loop among the lines that were still `repeating`.
    fn endless_loop(&self, visits: &[Visit], repeating: &[usize]) -> Option<usize> {
        let own = visits.iter().filter(|it| repeating.contains(&it.place.line));
        let (_, first) = own.map(|it| (it.depth, it.place.line)).min()?;
        successors(Some(first), |&it| self.listing.guard(it)).find(|&it| self.listing.loops(it))
    }

    fn out_of_range(
        &self,
        recording: &Recording,
        line: usize,
        during: &Range<Time>,
    ) -> Option<Access> {
        let time = recording.visits_of(line, during.clone()).next_back()?;
        // Python counts a negative index from the end, so only one beyond that is sure to be wrong.
        values::accesses(line, time, recording, &self.listing).into_iter().find(|it| {
            it.length.is_some_and(|length| it.index >= length as i64 || it.index < -(length as i64))
        })
    }
}
