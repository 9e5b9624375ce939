//! The lines behind a crash or a hang.

use std::{iter::successors, ops::Range};

use super::{Cause, Culprit, Fault, unset};
use crate::{
    step::Step,
    steps::{
        Study,
        casts::Followed,
        example::Example,
        ranking::Evidence,
        recording::{Recording, Time},
        values::{self, Access},
    },
};

/// One line for the index, and one for the list.
const INDEX_MAKERS: usize = 2;

impl Study {
    pub(super) fn stop(
        &self,
        followed: &Followed,
        during: Range<Time>,
        example: Option<&Example>,
        stated: &[usize],
    ) -> Fault {
        let (culprit, evidence) =
            self.stop_evidence(followed, during, example.map(|it| it.step), stated);
        Fault {
            turn: example.map(|it| it.turn),
            holder: example.map(|it| it.before.holder),
            situations: example.map(|it| it.situations).unwrap_or_default(),
            ..self.with_lines(Cause::Stop(culprit), evidence, |_| None)
        }
    }

    pub(super) fn stop_evidence<'a>(
        &'a self,
        followed: &'a Followed,
        during: Range<Time>,
        step: Option<Step>,
        stated: &[usize],
    ) -> (Option<Culprit>, Evidence<'a>) {
        let (recording, run) = (&followed.run.recording, &followed.run.plain);
        let error =
            format!("{} {:?}", run.stderr.lines().rev().take(8).collect::<String>(), run.cause);
        let says = |signs: &[&str]| {
            signs.iter().any(|it| error.to_lowercase().replace("in range(", "").contains(it))
        };
        let last = recording.visits[..during.end].last().map(|it| it.place.line);
        let is_hang = run.reply().0.is_limit();
        let head = successors(last.filter(|_| is_hang), |&it| self.listing.guard(it))
            .find(|&it| self.listing.loops(it));
        let line = head.or(stated.first().copied()).or(last);
        if let Some(unset) = line.and_then(|it| unset::find(it, &followed.run, &self.listing)) {
            let evidence = self.evidence(followed, during, step, vec![(unset.lines[0], 1.0)]);
            let evidence = Evidence { named: unset.lines, marks_suspects: false, ..evidence };
            return (Some(unset.culprit), evidence);
        }
        let out_of_range = line
            .filter(|_| says(&["index", "bounds", "range"]))
            .and_then(|line| self.out_of_range(recording, line, &during));
        let mut evidence = Evidence {
            named: Vec::from_iter(line),
            is_hang,
            nearest: if out_of_range.is_some() { INDEX_MAKERS } else { 0 },
            ..self.evidence(followed, during, step, Vec::from_iter(line.map(|it| (it, 1.0))))
        };
        // An earlier step may have left the list too short.
        let resizing = out_of_range
            .as_ref()
            .and_then(|it| values::last_resizing(it, evidence.during.start, recording));
        let earlier = resizing.filter(|it| it.time > evidence.set_up);
        evidence.named.extend(earlier.map(|it| it.place.line).filter(|&it| Some(it) != line));
        // The right marbles can be in a list of the wrong length.
        evidence
            .cleared
            .retain(|it| out_of_range.as_ref().is_none_or(|access| access.list != it.name));
        (out_of_range.map(Culprit::OutOfRange), evidence)
    }

    fn out_of_range(
        &self,
        recording: &Recording,
        line: usize,
        during: &Range<Time>,
    ) -> Option<Access> {
        let time = recording.visits_of(line, during.clone()).next_back()?;
        values::accesses(line, time, recording, &self.listing).into_iter().find(|it| {
            let Some(length) = it.length.map(|it| it as i64) else { return false };
            it.index >= length || it.index < if self.listing.wraps_indexes { -length } else { 0 }
        })
    }
}
