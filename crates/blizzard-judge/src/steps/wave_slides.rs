//! An explosion slides after each wave. This tells a fault of that slide from one of the explosion.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Study,
    alignment::Reading,
    example::{self, Example, Result},
    recording::Time,
};
use crate::step::{Step, marbles, waves};

impl Study {
    /// Programs slide with the same code after the blizzard and after a wave. If a wave was right and
    /// that code then fails, the fault is the slide's.
    pub(super) fn blame_slides_after_waves(&self, all: &mut [Example]) {
        let slide = all.iter().find(|it| it.together == [Step::Slide] && it.has_acted());
        let calls: Vec<_> = slide.into_iter().flat_map(|it| self.calls_in(it)).collect();
        // It must be one call, and what that calls.
        let Some((entry, _)) =
            calls.first().filter(|first| calls.iter().all(|it| it.1.end <= first.1.end))
        else {
            return;
        };
        let is_known = all.iter().any(|it| it.step == Step::Slide && it.has_failed());
        for example in all.iter_mut().filter(|it| it.together == [Step::Explode] && it.has_failed())
        {
            if let Some(slide) = self.failed_slide(example, *entry, is_known) {
                *example = slide;
            }
        }
    }

    /// Beside a wrong slide, an explosion that runs the slide's lines is judged only up to there.
    pub(super) fn excuse_inner_slides(&self, all: &mut [Example]) {
        let slides = all.iter().filter(|it| it.together == [Step::Slide] && it.has_failed());
        let sliding =
            BTreeSet::from_iter(slides.flat_map(|it| self.writers_in(it, 0..self.holders.len())));
        let may_be_slides = |example: &Example| {
            let visits = &self.run(example.run).recording.visits;
            let mut times = example.before.time..example.after.time;
            let slid = times.find(|&it| sliding.contains(&visits[it].place.line));
            slid.is_some_and(|it| self.fails_after_first_wave(example, it))
        };
        let failing = all.iter_mut().filter(|it| it.together == [Step::Explode] && it.has_failed());
        failing.filter(|it| may_be_slides(it)).for_each(|it| it.result = Result::Unclear);
    }

    /// Some variable shows its first wave, if it has one, by the time `until`. And it does not merely
    /// end too soon, on a board that has slid.
    fn fails_after_first_wave(&self, explosion: &Example, until: Time) -> bool {
        let Example { run, turn, before, after, result, .. } = explosion;
        let waves = &waves(&before.cells)[1..];
        let shown = |wave| self.runs[*run].casts[*turn].first_shown(wave, before.time, true);
        waves.first().is_none_or(|it| shown(it).is_some_and(|it| it <= until))
            && (*result == Result::Stopped || !waves.contains(&after.cells))
    }

    /// A slide that is right after the blizzard can still fail after a wave, or leave a padded list
    /// too short for a later step.
    pub(super) fn may_slide_spoil_later_step(&self) -> bool {
        let mut failing = self.examples_of(Step::Explode).filter(|it| it.has_failed());
        let is_late =
            |it: &Example| it.has_work() && self.fails_after_first_wave(it, it.after.time);
        let length = |run: usize, at: &Reading| {
            Some(self.holders[at.holder].items(self.run(run), at.time)?.len())
        };
        let shortens = |Example { run, before, after, .. }: &Example| {
            let [given, left] = [before, after].map(|it| length(*run, it));
            // One empty item at the end can be the blizzard's gap.
            let is_padded = left > Some(after.cells.len()) || given > Some(before.cells.len() + 1);
            before.holder == after.holder && is_padded && left < given
        };
        let [explosion_fails, transform_fails] = [Step::Explode, Step::Transform]
            .map(|step| self.examples_of(step).any(Example::has_failed) && !self.is_missing(step));
        ((explosion_fails || transform_fails) && self.examples_of(Step::Slide).any(shortens))
            || (explosion_fails && failing.any(is_late))
    }

    /// The first line and the times of each call that the step makes, up to where the caller has stored its result.
    fn calls_in(&self, example: &Example) -> impl Iterator<Item = (usize, Range<Time>)> {
        let visits = &self.run(example.run).recording.visits;
        let end = example.after.time;
        let entries = (example.before.time + 1..end)
            .filter(|&time| visits[time].depth > visits[time - 1].depth);
        entries.map(move |start| {
            let returned = (start..end).find(|&time| visits[time].depth < visits[start].depth);
            (visits[start].place.line, start..returned.map_or(end, |time| time + 1))
        })
    }

    /// A call that changes nothing counts only if the slide `is_known` to fail.
    fn failed_slide(&self, explosion: &Example, entry: usize, is_known: bool) -> Option<Example> {
        let Example { run, turn, before, after, .. } = explosion;
        let followed = &self.runs[*run];
        let read = |time| {
            Some(Reading {
                time,
                cells: followed.timelines[before.holder].at(time)?.clone(),
                ..*before
            })
        };
        let right_waves = &waves(&before.cells)[1..];
        self.calls_in(explosion).filter(|it| it.0 == entry).find_map(|(_, times)| {
            let start = read(times.start).filter(|it| right_waves.contains(&marbles(&it.cells)))?;
            let is_stopped = times.end == after.time && explosion.result == Result::Stopped;
            let end = read(times.end).filter(|it| {
                is_stopped
                    || ((is_known || it.cells != start.cells) && it.cells != marbles(&start.cells))
            })?;
            let slide =
                example::compare(followed, *run, *turn, &[Step::Slide], [start, end], is_stopped)
                    .pop()?;
            Some(if is_stopped { slide } else { Example { result: Result::Wrong, ..slide } })
        })
    }
}
