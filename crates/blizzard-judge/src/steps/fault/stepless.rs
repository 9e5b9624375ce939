//! What can still be shown of a failure that no step is blamed for.

use std::collections::BTreeSet;

use super::{Cause, Fault};
use crate::{
    run::Verdict,
    steps::{Study, casts::Followed, ranking::Evidence, verdict::StepState},
};

/// Beside a loop that is never entered, these lines made what its head reads.
const BOUND_MAKERS: usize = 2;

impl Study {
    /// `stated` are the lines that the runtime named for a crash in this run.
    pub fn stepless_fault(&self, run: usize, stated: &[usize]) -> Option<Fault> {
        let followed = &self.runs[run];
        let (recording, end) = (&followed.run.recording, followed.run.recording.end());
        let (cause, evidence) = match followed.run.plain.stopped {
            Some(Verdict::Crash) => {
                let start = followed.casts.last().map_or(0, |it| it.times.start);
                let (culprit, evidence) = self.stop_evidence(followed, start..end, None, stated);
                // An exit with a status has no line, and nothing leads to it.
                if culprit.is_none() && stated.is_empty() {
                    return None;
                }
                (Cause::Stop(culprit), evidence)
            }
            Some(_) => return None,
            // Where some step is seen to work, such a loop may be a spare one.
            None if self.judge().iter().any(|it| it.state() != StepState::Unknown) => return None,
            None => {
                let head = self.skipped_loop(followed)?;
                let reached = recording.visits_of(head, 0..end).next()?;
                let evidence = Evidence {
                    named: vec![head],
                    nearest: BOUND_MAKERS,
                    marks_suspects: false,
                    ..self.evidence(followed, 0..reached + 1, None, vec![(head, 1.0)])
                };
                (Cause::SkippedLoop(head), evidence)
            }
        };
        // With no step to confine the search, that a line merely ran says nothing.
        Some(self.with_lines(cause, Evidence { floor: 0.0, ..evidence }, |_| None))
    }

    /// The head of the first loop that this run gets past, and that no run enters. A head that calls
    /// a function, as `while explode()` does, only passes on what goes wrong there.
    pub(super) fn skipped_loop(&self, followed: &Followed) -> Option<usize> {
        let all = || self.runs().map(|it| &it.recording.visits);
        let ran = BTreeSet::from_iter(all().flatten().map(|it| it.place.line));
        let calls = all().flat_map(|it| it.windows(2)).filter(|pair| pair[1].depth > pair[0].depth);
        let calling = BTreeSet::from_iter(calls.map(|pair| pair[0].place.line));
        let is_skipped = |head: &usize| {
            let body = self.listing.loop_body(*head).filter(|_| !calling.contains(head));
            body.is_some_and(|body| ran.range(body).next().is_none())
        };
        let recording = &followed.run.recording;
        recording.lines_in_order(0..recording.end().saturating_sub(1)).into_iter().find(is_skipped)
    }
}
