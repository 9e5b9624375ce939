//! One variable's board, write by write, with the true phase that each belongs to.

use super::{
    boards::{board_of, widen},
    casts::Followed,
    checkpoint::Reading,
    recording::Time,
};
use crate::trace::{TracedBoard, differing};

pub struct PlaybackStep {
    pub time: Time,
    /// During a phase, its position is that of the phase's end.
    pub board: TracedBoard,
    /// The program has finished a phase here, so its board can be compared.
    pub ends_phase: bool,
}

/// Wrong readings before `fault` did no harm, and are passed over.
pub fn steps(
    followed: &Followed,
    holder: usize,
    readings: &[Reading],
    fault: Option<&Reading>,
) -> Vec<PlaybackStep> {
    let (moments, states) = (&followed.run.expected.moments, &followed.timelines[holder].0);
    let counts = |it: &&Reading| {
        it.checkpoint.holder == holder
            && (it.is_right || fault.is_some_and(|fault| it.time >= fault.time))
    };
    let mut ends: Vec<PlaybackStep> = Vec::new();
    // The fault may have been traced back to a time between two readings.
    let mut readings: Vec<&Reading> = fault.into_iter().chain(readings).filter(counts).collect();
    readings.sort_by_key(|it| it.time);
    for reading in readings {
        let board = board_of(reading, followed);
        if ends.last().is_none_or(|last| {
            last.board.position < board.position
                || (last.board.position == board.position && last.board.cells != board.cells)
        }) {
            ends.push(PlaybackStep { time: reading.time, board, ends_phase: true });
        }
    }

    let (mut steps, mut ends) = (Vec::new(), ends.into_iter().peekable());
    // The first position that the board has not reached.
    let mut next = 0;
    for state in states {
        while let Some(end) = ends.next_if(|end| end.time < state.time) {
            next = add_end(&mut steps, end);
        }
        let Some(cells) = state.cells.as_deref().map(widen) else { continue };
        let turn = followed.casts.partition_point(|cast| cast.times.start < state.time);
        let cast_end =
            followed.run.expected.casts.get(turn).map_or(moments.len() - 1, |cast| cast.position);
        let last = ends.peek().map_or(cast_end, |end| end.board.position.min(cast_end));
        // Between checkpoints, a board that is exactly the next true one has finished that phase.
        let is_true = |&position: &usize| {
            !cells.is_empty() && differing(&moments[position].cells, &cells).next().is_none()
        };
        let reached = (next..=last).find(is_true);
        let position = reached.unwrap_or(next.min(last));
        next = reached.map_or(next, |position| position + 1);
        let board =
            TracedBoard { cells, position, line: Some(state.place.line), ..TracedBoard::default() };
        steps.push(PlaybackStep { time: state.time, board, ends_phase: reached.is_some() });
    }
    for end in ends {
        add_end(&mut steps, end);
    }
    steps
}

/// Adds the end of a phase, unless the last write was that already. Gives the next position.
fn add_end(steps: &mut Vec<PlaybackStep>, end: PlaybackStep) -> usize {
    let position = end.board.position;
    // The writes since the last end were on their way here.
    for step in steps.iter_mut().rev().take_while(|step| !step.ends_phase) {
        step.board.position = position;
    }
    let is_known = steps.last().is_some_and(|last| {
        last.ends_phase && last.board.position >= position && last.board.cells == end.board.cells
    });
    if !is_known {
        steps.push(end);
    }
    position + 1
}
