//! The first wrong cell of a board, and when the step began to go wrong.

use std::{collections::BTreeSet, ops::Range};

use blizzard_core::spiral;

use super::{Cause, Fault, USUAL_WRITER};
use crate::{
    step::{Cells, Step, marbles, pairs, waves},
    steps::{
        Study,
        example::Example,
        ranking::{self, Evidence},
        recording::{Time, Value},
    },
};

impl Study {
    pub(super) fn wrong_board(&self, example: &Example) -> Fault {
        let Example { before, after, expected, step, .. } = example;
        // Gaps that are left say more than what the explosion then misses.
        let has_only_gaps = *step == Step::Slide && marbles(&after.cells) == example.own[1];
        let expected = if has_only_gaps { &example.own[1] } else { expected };
        let followed = &self.runs[example.run];
        let recording = &followed.run.recording;
        let listing = &self.listing;
        let holder = &self.holders[after.holder];
        let is_idle = before.time == after.time
            || self.examples_of(*step).chain([example]).all(|it| it.before.cells == it.after.cells);
        let during = before.time..if is_idle {
            after.time.max(self.end_of_idle(example))
        } else {
            after.time
        };
        let index = first_difference(&after.cells, expected, *step);
        let item = recording
            .value_at(&holder.variable, after.time)
            .and_then(|it| holder.view.shape.subscripts(index, it, followed.run.puzzle.size));

        let (going_wrong, next_change) = self.going_wrong(example, during.end);
        let timeline = &followed.timelines[after.holder];
        let cell_at =
            |time| timeline.at(time).and_then(|cells| cells.get(index).copied()).unwrap_or(0);
        let write = timeline
            .between(during.start, during.end)
            .iter()
            .rfind(|it| cell_at(it.time) != cell_at(it.time - 1));
        let usual = self.writers(example, 0..self.holders.len());
        let writer = write.map(|it| it.place.line);
        let wrong_writes = writer
            .map(|line| (line, USUAL_WRITER))
            .into_iter()
            .chain(next_change.map(|line| (line, 1.0)));
        let seeds = usual.iter().map(|&line| (line, USUAL_WRITER)).chain(wrong_writes).collect();

        // The visit at which a line is about the wrong cell: its variables then hold the cell's subscripts.
        let about_cell = |line: usize| {
            let holds = |time, wanted: &usize| {
                let named = listing.words(line).filter_map(|name| {
                    recording.value_at(recording.variable_named(name, time)?, time)
                });
                named.into_iter().any(|it| *it == Value::Number(*wanted as i32))
            };
            recording.visits_of(line, during.clone()).rfind(|&time| {
                item.as_ref().is_some_and(|it| it.iter().all(|wanted| holds(time, wanted)))
            })
        };
        let evidence = self.evidence(followed, during.clone(), Some(*step), seeds);
        let lacks_wave =
            *step == Step::Explode && self.stops_after_a_wave(example, &evidence.proven);
        let board_writers = self.writers(example, after.holder..after.holder + 1);
        let skipped =
            board_writers.iter().filter(|_| write.is_none() && !lacks_wave).find_map(|&line| {
                let guard = listing.guard(line).filter(|&it| {
                    listing.starts_with(it, &["if"]) && listing.body(it).contains(&line)
                })?;
                let next = recording.visits.get(about_cell(guard)? + 1)?;
                (!listing.body(guard).contains(&next.place.line)
                    && next.depth <= recording.visits[about_cell(guard)?].depth)
                    .then_some((guard, line))
            });
        let moment = |line| match write {
            Some(write) => recording.visits_of(line, during.start..write.time).next_back(),
            None => about_cell(line),
        };
        let name = &holder.variable.name;
        let cause = Cause::Board {
            name: name.clone(),
            found: after.cells.clone(),
            expected: expected.clone(),
            index,
            item: item.as_ref().map(|subscripts| {
                subscripts.iter().fold(name.clone(), |text, it| format!("{text}[{it}]"))
            }),
            writer,
            skipped,
        };
        let named = skipped.into_iter().flat_map(|(guard, line)| [guard, line]).collect();
        let mut evidence = Evidence { going_wrong, named, writer, ..evidence };
        if [Step::Blizzard, Step::Slide].contains(step) && is_idle {
            evidence.named = self.idle_lines(*step, recording.lines_in_order(during.clone()), name);
        } else if let Some(write) =
            write.filter(|_| index >= spiral::capacity(followed.run.puzzle.size))
        {
            // Where the line should have been cut, which can be in the function that gives it back.
            let last = recording.visits[..write.time].iter().rev().take(2).map(|it| it.place.line);
            let giving = last.into_iter().find(|&it| listing.starts_with(it, &["return"]));
            evidence.named = vec![giving.unwrap_or(write.place.line)];
        } else if write.is_none() && *step == Step::Transform && index >= expected.len() {
            // An old marble is left behind the new ones. The loop that writes those should clear it.
            let last = timeline.between(during.start, during.end).last();
            evidence.named.extend(
                last.and_then(|it| listing.guard(it.place.line))
                    .filter(|&it| Some(it) != evidence.cast_loop && skipped.is_none()),
            );
        }
        if lacks_wave {
            let tests = recording.lines_in(during.clone());
            let tests = listing.length_tests.intersection(&tests);
            let repeaters = tests.map(|&it| ranking::repeaters(it, &evidence, listing));
            evidence.named = repeaters.max_by_key(Vec::len).unwrap_or_default();
            evidence.seeds.extend(evidence.named.iter().map(|&line| (line, 1.0)));
        }
        Fault {
            turn: Some(example.turn),
            holder: Some(after.holder),
            situations: example.situations,
            ..self.with_lines(cause, evidence, moment)
        }
    }

    /// The lines that change these holders, in any cast of the example's step.
    fn writers(&self, example: &Example, holders: Range<usize>) -> BTreeSet<usize> {
        let examples = self.examples_of(example.step).chain([example]);
        examples.flat_map(|it| self.writers_in(it, holders.clone())).collect()
    }

    /// A wave was right, and the lines that found it did not go over what it left. The
    /// `shared` lines run in other steps too, so they are no sign of a scan.
    fn stops_after_a_wave(&self, example: &Example, shared: &BTreeSet<usize>) -> bool {
        let Example { run, turn, before, after, own, .. } = example;
        let (followed, left) = (&self.runs[*run], marbles(&after.cells));
        let [exploded, slid] = [true, false].map(|allows_gaps| {
            let shown = followed.casts[*turn].first_shown(&left, before.time, allows_gaps);
            shown.map_or(after.time, |it| it.min(after.time))
        });
        let recording = &followed.run.recording;
        let scan = &recording.lines_in(before.time..exploded) - shared;
        let rest = &recording.visits[slid..after.time];
        waves(&own[0])[1..].contains(&left)
            && rest.iter().filter(|it| scan.contains(&it.place.line)).count() < left.len()
    }

    /// For a step that changes nothing: where it begins, and the first condition that keeps the `board`
    /// from being written. Without one, a blizzard's write belongs at the end of its loop.
    fn idle_lines(&self, step: Step, ran: Vec<usize>, board: &str) -> Vec<usize> {
        let listing = &self.listing;
        let head = ran.iter().find(|&&it| step == Step::Blizzard && listing.loops(it));
        let last = head.and_then(|&it| listing.body(it).rfind(|it| ran.contains(it)));
        let is_unreached_write =
            |line| !ran.contains(&line) && listing.targets(line).any(|it| it == board);
        let is_barring = |line: usize| {
            listing.starts_with(line, &["if"]) && listing.body(line).any(is_unreached_write)
        };
        let end = ran.iter().skip(1).find(|&&it| is_barring(it) || Some(it) == last);
        ran.first().into_iter().chain(end).copied().collect()
    }

    /// From when the board was last seen to be right until its next change, and the line that makes that.
    fn going_wrong(&self, example: &Example, end: Time) -> (Range<Time>, Option<usize>) {
        let last_right = self.last_right(example);
        let states =
            self.runs[example.run].timelines.iter().flat_map(|it| it.between(last_right, end));
        let next = states
            .filter(|it| it.cells.as_ref().is_some_and(|it| !it.is_empty()))
            .min_by_key(|it| it.time);
        let start = last_right.saturating_sub(1).max(example.before.time);
        (start..next.map_or(end, |it| it.time), next.map(|it| it.place.line))
    }

    /// A step that changes nothing has no end that can be seen. Its code runs before the next change
    /// that is no mere copy, and before the call that makes that change.
    fn end_of_idle(&self, Example { run, turn, before, .. }: &Example) -> Time {
        let followed = &self.runs[*run];
        let visits = &followed.run.recording.visits;
        let end = followed.casts[*turn].times.end;
        let start = marbles(&before.cells);
        let changes = followed.timelines.iter().enumerate().filter_map(|(holder, timeline)| {
            let is_change =
                |cells: &Cells| holder == before.holder || !start.starts_with(&marbles(cells));
            let mut states = timeline.between(before.time, end).iter();
            states.find(|it| {
                timeline.at(it.time - 1).is_some() && it.cells.as_ref().is_some_and(is_change)
            })
        });
        let Some(change) = changes.map(|it| it.time - 1).min() else { return end };
        let depth = visits[before.time].depth;
        let call =
            (before.time..=change).rfind(|&time| visits[time].depth <= depth).unwrap_or(change);
        let has_other_call = visits[before.time..call].iter().any(|it| it.depth > depth);
        if has_other_call { call } else { change + 1 }
    }

    /// The last moment at which some variable had got as far as any does along the right way.
    fn last_right(&self, example: &Example) -> Time {
        let Example { before, after, own, expected, step, .. } = example;
        // The lines that a right step passes through.
        let mut way = match step {
            Step::Explode => waves(&own[0]),
            Step::Transform => vec![marbles(&own[0]), pairs(&own[0])],
            _ => vec![marbles(&own[0])],
        };
        way.extend(Some(marbles(expected)).filter(|it| !way.contains(it)));
        let timelines = self.runs[example.run].timelines.iter().enumerate();
        let plain = timelines
            .filter(|&(holder, _)| !self.holders[holder].view.is_cut || holder == after.holder);
        let mut changes: Vec<(Time, Cells, bool)> = Vec::new();
        for (_, timeline) in plain {
            for state in timeline.between(before.time, after.time) {
                let Some(cells) = state.cells.as_deref().map(marbles) else { continue };
                let has_grown =
                    timeline.at(state.time - 1).is_none_or(|old| marbles(old).len() < cells.len());
                changes.push((state.time, cells, has_grown));
            }
        }
        changes.sort_by_key(|change| change.0);
        // How many of those lines are done, and how much of the next is built.
        let mut progress = (0, 0);
        let mut last_right = before.time;
        for (time, cells, has_grown) in changes.into_iter().filter(|it| !it.1.is_empty()) {
            let done =
                way.iter().skip(progress.0).position(|it| *it == cells).map(|it| progress.0 + it);
            let is_building = has_grown
                && way
                    .get(progress.0 + 1)
                    .is_some_and(|next| next.len() > cells.len() && next.starts_with(&cells));
            match done {
                _ if is_building && cells.len() > progress.1 => progress.1 = cells.len(),
                Some(done) if !is_building && (done > progress.0 || progress.1 == 0) => {
                    progress = (done, 0)
                }
                _ => continue,
            }
            last_right = time;
        }
        last_right
    }
}

/// A program that has gaps where the rules have none is compared marble by marble.
fn first_difference(found: &[i32], expected: &[i32], step: Step) -> usize {
    let skips_gaps =
        step != Step::Transform && !expected.contains(&0) && marbles(found) != expected;
    let mut right = expected.iter();
    let mut cells = found.iter().enumerate().filter(|(_, cell)| !skips_gaps || **cell != 0);
    let differing =
        cells.find(|(_, cell)| right.next().unwrap_or(&0) != *cell).map(|(index, _)| index);
    differing
        .unwrap_or_else(|| (found.len()..).find(|&at| expected.get(at) != Some(&0)).unwrap_or(0))
}
