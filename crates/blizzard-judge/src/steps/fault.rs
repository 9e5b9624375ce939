//! What went wrong in one run of a wrong step, and the lines to look at.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    Study,
    casts::Followed,
    example::{Example, Result},
    ranking::{self, Evidence},
    recording::{Recording, Time},
    score, spiral_table,
    values::{self, Access},
};
use crate::step::{Cells, Step, marbles, pairs, waves};

/// The suspicion of a line that changes the board in other casts.
const USUAL_WRITER: f64 = 0.8;

pub struct Fault {
    /// From 0. `None` outside the casts.
    pub turn: Option<usize>,
    pub cause: Cause,
    /// The likeliest first, each with the values that it read at the wrong moment.
    pub lines: Vec<(usize, String)>,
    pub situations: crate::diagnosis::situation::Situations,
    /// When the step ran.
    pub(super) during: Range<Time>,
    pub(super) holder: Option<usize>,
}

pub enum Cause {
    Board {
        name: String,
        found: Cells,
        expected: Cells,
        /// The first cell that differs, and what the program calls it, as `line[6]`.
        index: usize,
        item: Option<String>,
        writer: Option<usize>,
        /// A condition that was false for that cell, and the line that it kept from running.
        skipped: Option<(usize, usize)>,
    },
    /// The table puts the cell of this index at `stray`, or nowhere on the board.
    Spiral {
        name: String,
        index: usize,
        stray: Option<usize>,
        order: Vec<Option<usize>>,
    },
    Points {
        name: String,
        lines: Vec<usize>,
        added: i64,
        expected: i64,
    },
    /// The points of its own explosions, and the variable that has them right, if one does.
    Answer {
        answer: Option<i64>,
        expected: i64,
        keeper: Option<String>,
    },
    Stop {
        out_of_range: Option<Access>,
    },
}

impl Study<'_> {
    /// `stated` are the lines that the runtime named for a crash or a hang in this run.
    pub fn fault(&self, step: Step, run: usize, stated: &[usize]) -> Option<Fault> {
        let followed = &self.runs[run];
        let recording = &followed.run.recording;
        let end = recording.end();
        let failed = self.examples_of(step).find(|it| it.run == run && it.has_failed());
        let table = self.wrong_table.as_ref().and_then(|it| it.get(&run));
        Some(match (step, failed, table) {
            (_, Some(example), _) if example.result == Result::Wrong => self.wrong_board(example),
            (_, Some(example), _) => {
                self.stop(followed, example.before.time..end, Some(example), stated)
            }
            (Step::Spiral, _, Some(table)) => {
                let writers =
                    recording.history(&table.variable).iter().map(|it| (it.place.line, 1.0));
                let first = recording.history(&table.variable)[0].time.saturating_sub(1);
                let evidence = self.evidence(followed, first..table.built, None, writers.collect());
                let cause = Cause::Spiral {
                    name: table.variable.name.clone(),
                    index: table.agreeing,
                    stray: table.stray(),
                    order: table.order.clone(),
                };
                self.with_lines(cause, Evidence { cleared: Vec::new(), ..evidence }, |_| None)
            }
            (Step::Spiral, ..) if let Some(first) = self.misread(run) => {
                let before =
                    super::alignment::Reading { time: 0, cells: Vec::new(), ..first.before };
                let reading = Example {
                    step,
                    before,
                    after: first.before.clone(),
                    expected: followed.run.start(),
                    ..first.clone()
                };
                Fault { turn: None, ..self.wrong_board(&reading) }
            }
            (Step::Score, ..) if followed.run.stopped.is_none() => self.wrong_score(run)?,
            (Step::Score, ..) => {
                self.stop(followed, followed.casts.last()?.times.end..end, None, stated)
            }
            (Step::Spiral, ..) => self.stop(followed, 0..end, None, stated),
            _ => return None,
        })
    }

    fn evidence<'a>(
        &'a self,
        followed: &'a Followed,
        during: Range<Time>,
        step: Option<Step>,
        seeds: Vec<(usize, f64)>,
    ) -> Evidence<'a> {
        let recording = &followed.run.recording;
        let examples = self
            .examples
            .iter()
            .filter(|it| Some(it.step) == step && (it.result == Result::Right || it.has_failed()));
        let mut callers = BTreeMap::new();
        add_callers(recording, during.clone(), &mut callers);
        for example in examples.clone() {
            add_callers(
                &self.runs[example.run].run.recording,
                example.before.time..example.after.time,
                &mut callers,
            );
        }
        let right_tables: Vec<_> = spiral_table::find(followed)
            .into_iter()
            .filter(|it| it.is_right)
            .map(|it| it.variable)
            .collect();
        let is_cleared = |it: &&_| {
            right_tables.contains(*it)
                || self.layout.holders.iter().any(|holder| holder.variable == **it)
        };
        Evidence {
            recording,
            going_wrong: during.clone(),
            during,
            set_up: followed.casts.first().map_or(0, |it| it.times.start),
            cast_loop: followed.casts.first().filter(|_| followed.has_loop).and_then(|it| {
                self.layout.listing.guard(recording.visits[it.times.start].place.line)
            }),
            seeds,
            named: Vec::new(),
            floor: ranking::FLOOR,
            cleared: recording.writes.keys().filter(is_cleared).collect(),
            casts: examples.map(|it| (it.lines(&self.runs[it.run]), it.has_failed())).collect(),
            callers,
            proven: self
                .examples
                .iter()
                .filter(|it| {
                    step.is_some_and(|step| !it.together.contains(&step))
                        && it.result == Result::Right
                        && it.has_work()
                        && it.before.cells != it.after.cells
                })
                .flat_map(|it| it.lines(&self.runs[it.run]))
                .collect(),
        }
    }

    /// `moment` can choose the visit of a line whose values are shown. Otherwise it is the last.
    fn with_lines(
        &self,
        cause: Cause,
        evidence: Evidence,
        moment: impl Fn(usize) -> Option<Time>,
    ) -> Fault {
        let lines = ranking::rank(&evidence, &self.layout.listing).into_iter();
        let lines = lines.map(|line| {
            (line, self.values(evidence.recording, line, &evidence.during, moment(line)))
        });
        Fault {
            turn: None,
            cause,
            lines: lines.collect(),
            situations: Default::default(),
            during: evidence.during,
            holder: None,
        }
    }

    fn values(
        &self,
        recording: &Recording,
        line: usize,
        during: &Range<Time>,
        moment: Option<Time>,
    ) -> String {
        let time = moment.or_else(|| recording.visits_of(line, during.clone()).next_back());
        time.map(|time| values::shown(line, time, recording, &self.layout.listing))
            .unwrap_or_default()
    }

    fn stop(
        &self,
        followed: &Followed,
        during: Range<Time>,
        example: Option<&Example>,
        stated: &[usize],
    ) -> Fault {
        let recording = &followed.run.recording;
        let last = recording.visits[..during.end].iter().rev().map(|it| it.place.line).next();
        let stated: Vec<usize> =
            if stated.is_empty() { last.into_iter().collect() } else { stated.to_vec() };
        let accesses = stated.first().and_then(|&line| {
            let time = recording.visits_of(line, during.clone()).next_back()?;
            Some(values::accesses(line, time, recording, &self.layout.listing))
        });
        // Python counts a negative index from the end, so only one beyond that is sure to be wrong.
        let is_out = |it: &Access| {
            it.length.is_some_and(|length| it.index >= length as i64 || it.index < -(length as i64))
        };
        let is_index_error = ["index", "bounds", "range"].iter().any(|sign| {
            let run = &followed.run.plain;
            format!("{} {:?}", run.stderr.lines().rev().take(8).collect::<String>(), run.cause)
                .to_lowercase()
                .replace("in range(", "")
                .contains(sign)
        });
        let mut out: Vec<Access> =
            accesses.into_iter().flatten().filter(|it| is_index_error && is_out(it)).collect();
        let out_of_range = (!out.is_empty()).then(|| out.remove(0));
        let mut evidence = self.evidence(
            followed,
            during,
            example.map(|it| it.step),
            stated.iter().map(|&line| (line, 1.0)).collect(),
        );
        // The right marbles can be in a list of the wrong length.
        evidence
            .cleared
            .retain(|it| out_of_range.as_ref().is_none_or(|access| access.list != it.name));
        let fault = self.with_lines(
            Cause::Stop { out_of_range },
            Evidence { named: stated, ..evidence },
            |_| None,
        );
        Fault {
            turn: example.map(|it| it.turn),
            holder: example.map(|it| it.before.holder),
            situations: example.map(|it| it.situations).unwrap_or_default(),
            ..fault
        }
    }

    fn wrong_board(&self, example: &Example) -> Fault {
        let Example { before, after, expected, step, .. } = example;
        let followed = &self.runs[example.run];
        let recording = &followed.run.recording;
        let listing = &self.layout.listing;
        let holder = &self.layout.holders[after.holder];
        let is_idle = self.examples_of(*step).all(|it| it.before.cells == it.after.cells);
        let during = before.time..if is_idle {
            after.time.max(self.end_of_idle(example))
        } else {
            after.time
        };
        let index = first_difference(&after.cells, expected);
        let item = recording
            .value_at(&holder.variable, after.time)
            .and_then(|it| holder.view.shape.subscripts(index, it, followed.run.puzzle.size));

        let last_right = self.last_right(example);
        let timeline = &followed.timelines[after.holder];
        let cell_at =
            |time| timeline.at(time).and_then(|cells| cells.get(index).copied()).unwrap_or(0);
        let write = timeline
            .between(during.start, during.end)
            .iter()
            .rfind(|it| cell_at(it.time) != cell_at(it.time - 1));
        let next_change = followed
            .timelines
            .iter()
            .filter_map(|it| {
                it.between(last_right, during.end)
                    .iter()
                    .find(|it| it.cells.as_ref().is_some_and(|it| !it.is_empty()))
            })
            .min_by_key(|it| it.time);
        let usual = self.examples_of(*step).flat_map(|it| {
            self.runs[it.run]
                .timelines
                .iter()
                .flat_map(|timeline| timeline.between(it.before.time, it.after.time))
                .filter(|it| it.cells.is_some())
        });
        let usual: BTreeSet<usize> = usual.map(|it| it.place.line).collect();
        let wrong_writes = write
            .map(|it| (it.place.line, USUAL_WRITER))
            .into_iter()
            .chain(next_change.map(|it| (it.place.line, 1.0)));
        let seeds = usual.iter().map(|&line| (line, USUAL_WRITER)).chain(wrong_writes).collect();

        // The visit at which a line is about the wrong cell: its variables then hold the cell's subscripts.
        let about_cell = |line: usize| {
            let holds = |time, wanted: &usize| {
                let named = listing.words(line).filter_map(|name| {
                    recording.value_at(recording.variable_named(name, time)?, time)
                });
                named.into_iter().any(|it| *it == super::recording::Value::Number(*wanted as i32))
            };
            recording.visits_of(line, during.clone()).rfind(|&time| {
                item.as_ref().is_some_and(|it| it.iter().all(|wanted| holds(time, wanted)))
            })
        };
        let skipped = usual.iter().filter(|_| write.is_none()).find_map(|&line| {
            let guard = listing
                .guard(line)
                .filter(|&it| listing.starts_with(it, &["if"]) && listing.is_within(line, it))?;
            let next = recording.visits.get(about_cell(guard)? + 1)?;
            (!listing.is_within(next.place.line, guard)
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
            writer: write.map(|it| it.place.line),
            skipped,
        };
        let going_wrong = last_right.saturating_sub(1).max(during.start)
            ..next_change.map_or(during.end, |it| it.time);
        let named = skipped.into_iter().flat_map(|(guard, line)| [guard, line]).collect();
        let evidence = Evidence {
            going_wrong,
            named,
            ..self.evidence(followed, during.clone(), Some(*step), seeds)
        };
        Fault {
            turn: Some(example.turn),
            holder: Some(after.holder),
            situations: example.situations,
            ..self.with_lines(cause, evidence, moment)
        }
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
        let plain = timelines.filter(|&(holder, _)| {
            !self.layout.holders[holder].view.is_cut || holder == after.holder
        });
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

    fn wrong_score(&self, run: usize) -> Option<Fault> {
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

/// A program that has gaps where the rules have none is compared marble by marble.
fn first_difference(found: &[i32], expected: &[i32]) -> usize {
    let skips_gaps = !expected.contains(&0) && marbles(found) != expected;
    let mut right = expected.iter();
    let mut cells = found.iter().enumerate().filter(|(_, cell)| !skips_gaps || **cell != 0);
    let differing =
        cells.find(|(_, cell)| right.next().unwrap_or(&0) != *cell).map(|(index, _)| index);
    differing
        .unwrap_or_else(|| (found.len()..).find(|&at| expected.get(at) != Some(&0)).unwrap_or(0))
}

fn add_callers(
    recording: &Recording,
    during: Range<Time>,
    callers: &mut BTreeMap<usize, BTreeSet<usize>>,
) {
    // The line that is running at each depth of calls.
    let mut stack: BTreeMap<usize, usize> = BTreeMap::new();
    for visit in &recording.visits[during] {
        stack.insert(visit.depth, visit.place.line);
        callers.entry(visit.place.line).or_default().extend(stack.get(&(visit.depth - 1)));
    }
}
