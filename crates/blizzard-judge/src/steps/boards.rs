//! Sets a program's board beside the true one, although it may slide earlier, later or never.

use blizzard_core::phase::{Kind, Playhead};

use super::{
    casts::Followed,
    checkpoint::Reading,
    expected::{Stage, marbles},
};
use crate::trace::{TracedBoard, differing};

pub fn widen(cells: &[i32]) -> Vec<i64> {
    cells.iter().map(|&cell| cell.into()).collect()
}

/// A reading's board in the form, and at the position, in which it differs least from the true one.
pub fn board_of(reading: &Reading, followed: &Followed) -> TracedBoard {
    let (expected, checkpoint) = (&followed.run.expected, reading.checkpoint);
    let mut cells =
        followed.timelines[checkpoint.holder].at(reading.time).cloned().unwrap_or_default();
    if checkpoint.stage == Stage::Uncut {
        cells = marbles(&cells);
        cells.truncate(expected.capacity());
    }
    let position =
        |has_slid| expected.casts[reading.turn].position(checkpoint.stage, reading.visit, has_slid);
    let mut forms = vec![(widen(&cells), reading.position)];
    if !checkpoint.is_packed {
        forms.extend([(widen(&cells), position(true)), (widen(&marbles(&cells)), position(true))]);
    } else if !reading.has_right_marbles && cells.contains(&0) {
        forms.push((widen(&cells), position(false)));
    }
    // The marbles are packed for the comparison only where the program's own cells compare far worse.
    let distance = |(index, (cells, position)): &(usize, (Vec<i64>, usize))| {
        let count = differing(&expected.moments[*position].cells, cells).count();
        if *index == 2 && count > 0 { count + 2 } else { count }
    };
    let (_, (cells, position)) =
        forms.into_iter().enumerate().min_by_key(distance).unwrap_or_default();
    TracedBoard {
        cells,
        position,
        line: Some(followed.run.recording.steps[reading.time].place.line),
        ..TracedBoard::default()
    }
}

/// The phase that a wrong reading blames. An explosion's wave is 0 if the trace does not show it.
pub fn phase_of(fault: &Reading, readings: &[Reading], followed: &Followed) -> Playhead {
    let expected = &followed.run.expected;
    let (cast, at) = (&expected.casts[fault.turn], expected.moments[fault.position].at);
    let earlier = || {
        readings.iter().filter(|it| it.is_right && it.turn == fault.turn && it.time < fault.time)
    };
    let waves = match fault.checkpoint.stage {
        Stage::Start | Stage::Uncut | Stage::Transformed => return at,
        Stage::Hit => 0,
        Stage::Wave(first) => first + fault.visit,
        Stage::Settled => cast.wave_count().max(1),
    };
    let was_right_before_slide =
        waves <= cast.wave_count() && earlier().any(|it| it.position + 1 == fault.position);
    if at.kind == Kind::Slide && (fault.has_right_marbles || was_right_before_slide) {
        return at;
    }
    if waves == 0 {
        return Playhead { kind: Kind::Blizzard, wave: 0, ..at };
    }
    let reached =
        cast.waves[1..].iter().take_while(|line| followed.shows(fault.turn, line)).count();
    let is_known =
        fault.checkpoint.stage != Stage::Settled || reached > 0 || cast.wave_count() == 1;
    let wave = if fault.checkpoint.stage == Stage::Settled { reached + 1 } else { waves };
    Playhead {
        kind: Kind::Explode,
        wave: if is_known && wave <= cast.wave_count() { wave } else { 0 },
        ..at
    }
}
