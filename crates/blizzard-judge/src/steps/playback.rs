//! A program's own board, write by write, beside what the rules make of each step.

use serde::Serialize;

use super::{
    Study,
    example::Result,
    fault::{Cause, Fault},
    values,
};
use crate::{step::marbles, words::Sentence};

/// The user chooses among this many variables at most.
const MOST_BOARDS: usize = 6;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Playback {
    pub size: usize,
    pub phases: Vec<PlayedPhase>,
    /// One for each variable that holds the board, the most telling first.
    pub boards: Vec<PlayedBoard>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlayedPhase {
    pub label: Sentence,
    /// In spiral order: what the rules make of the program's board before this phase.
    pub expected: Vec<i32>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayedBoard {
    pub name: String,
    pub function: String,
    /// For a list, which is drawn as one: the program's index of its first cell. `None` for a grid.
    pub first_index: Option<usize>,
    pub frames: Vec<Frame>,
    /// The frame at which the fault shows.
    pub fault_frame: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// In spiral order. There can be more than the board holds.
    pub cells: Vec<i32>,
    /// The line that made this frame, or 0.
    pub line: usize,
    /// An index of the phases.
    pub phase: usize,
    pub ends_phase: bool,
    /// Indexes of `cells`. Only the end of a phase is compared.
    pub differing: Vec<usize>,
    /// Each suspect line, with what it read when it last ran. Empty outside the wrong step.
    pub values: Vec<(usize, String)>,
}

fn differing(found: &[i32], expected: &[i32]) -> Vec<usize> {
    let cell = |cells: &[i32], index: usize| cells.get(index).copied().unwrap_or(0);
    (0..found.len().max(expected.len()))
        .filter(|&it| cell(found, it) != cell(expected, it))
        .collect()
}

impl Study {
    pub fn playback(&self, run: usize, fault: Option<&Fault>) -> Option<Playback> {
        let followed = &self.runs[run];
        let recording = &followed.run.recording;
        let size = followed.run.puzzle.size;
        if let Some(Cause::Spiral { name, order, .. }) = fault.map(|it| &it.cause) {
            return Some(numbering(name, order, size));
        }
        // Each stretch once, with its end, its variable and whether it differs.
        let mut examples: Vec<_> = self.examples.iter().filter(|it| it.run == run).collect();
        examples.dedup_by(|later, earlier| {
            let is_same = (later.turn, later.together) == (earlier.turn, earlier.together);
            *earlier = if is_same && later.has_failed() { *later } else { *earlier };
            is_same
        });
        let read = &examples.first()?.before;
        let mut phases = vec![PlayedPhase {
            label: say!("Reading the input", "입력 읽기"),
            expected: followed.run.start(),
        }];
        let mut ends = vec![(read, read.cells != followed.run.start())];
        for example in &examples {
            let cast = example.turn + 1;
            let steps = Sentence::join(example.together.iter().map(|it| it.noun()), " + ");
            phases.push(PlayedPhase {
                label: say!("Cast {cast}: {steps}", "{cast}번째 마법: {steps}"; steps),
                expected: example.expected.clone(),
            });
            ends.push((&example.after, example.result == Result::Wrong));
        }

        let values_at = |time: usize| {
            let Some(fault) = fault.filter(|it| it.during.start < time && time <= it.during.end)
            else {
                return Vec::new();
            };
            let value = |(line, at_fault): &(usize, String)| match time == fault.during.end {
                true => at_fault.clone(),
                false => {
                    let visit = recording.visits_of(*line, fault.during.start..time).next_back();
                    visit
                        .map(|it| values::shown(*line, it, recording, &self.listing))
                        .unwrap_or_default()
                }
            };
            fault.lines.iter().map(|it| (it.0, value(it))).collect()
        };
        let board = |holder: usize| {
            let phase_at =
                |time| ends.iter().position(|(end, _)| time <= end.time).unwrap_or(ends.len() - 1);
            let writes = followed.timelines[holder]
                .0
                .iter()
                .filter_map(|it| Some((it.time, phase_at(it.time), false, it.cells.as_ref()?)));
            let own_ends = ends.iter().enumerate().filter(|(_, (end, _))| end.holder == holder);
            let mut moments: Vec<_> = writes
                .chain(own_ends.map(|(phase, (end, _))| (end.time, phase, true, &end.cells)))
                .collect();
            moments.sort_by_key(|&(time, phase, ends_phase, _)| (time, phase, ends_phase));
            let frame = |&(time, phase, ends_phase, cells): &(usize, usize, bool, &Vec<i32>)| {
                let expected = &phases[phase].expected;
                let differs = ends_phase && ends[phase].1;
                let is_shifted = marbles(cells) == *expected && !differs;
                Frame {
                    cells: cells.iter().map(|&cell| cell.min(999)).collect(),
                    // The end of a phase is named after the line that last changed the board in it.
                    line: followed.timelines[holder]
                        .until(time)
                        .last()
                        .filter(|it| phase_at(it.time) == phase)
                        .map_or(0, |it| it.place.line),
                    phase,
                    ends_phase,
                    differing: if differs && !is_shifted {
                        differing(cells, expected)
                    } else {
                        Vec::new()
                    },
                    values: values_at(time),
                }
            };
            let how = &self.holders[holder];
            PlayedBoard {
                name: how.variable.name.clone(),
                function: how.variable.function.clone(),
                first_index: how.view.shape.first_index(),
                fault_frame: fault.and_then(|fault| {
                    moments.iter().rposition(|&(time, phase, ..)| {
                        time <= fault.during.end && phase <= phase_at(fault.during.end)
                    })
                }),
                frames: moments.iter().map(frame).collect(),
            }
        };
        let aligned = ends.iter().map(|(end, _)| end.holder);
        let mut holders: Vec<usize> = fault
            .and_then(|it| it.holder)
            .into_iter()
            .chain(aligned)
            .chain(0..self.holders.len())
            .collect();
        let mut seen = std::collections::BTreeSet::new();
        holders.retain(|&holder| seen.insert(&self.holders[holder].variable));
        let boards = holders
            .into_iter()
            .map(board)
            .filter(|it| !it.frames.is_empty())
            .take(MOST_BOARDS)
            .collect();
        Some(Playback { size, boards, phases })
    }
}

/// The number that the program's table gives each cell, beside the true numbers.
fn numbering(name: &str, order: &[Option<usize>], size: usize) -> Playback {
    let expected: Vec<i32> = (1..(size * size) as i32).collect();
    let number =
        |index| order.iter().rposition(|&it| it == Some(index)).map_or(0, |it| it as i32 + 1);
    let cells: Vec<i32> = (0..expected.len()).map(number).collect();
    let frame = Frame {
        differing: differing(&cells, &expected),
        cells,
        line: 0,
        phase: 0,
        ends_phase: true,
        values: Vec::new(),
    };
    let board = PlayedBoard {
        name: name.to_owned(),
        function: String::new(),
        first_index: None,
        frames: vec![frame],
        fault_frame: Some(0),
    };
    Playback {
        size,
        phases: vec![PlayedPhase { label: say!("The cells' numbers", "칸 번호"), expected }],
        boards: vec![board],
    }
}
