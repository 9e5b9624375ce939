//! Picks, among a run's readings, the one where the program went wrong for good.

use super::{
    casts::Followed,
    checkpoint::{Checkpoint, Reading, arrivals},
    expected::Stage,
    score::WrongScore,
};

/// A board can differ and do no harm: a buffer that is not read again, or a stray marble that the
/// next blizzard hits. So a wrong reading counts only if no later phase is seen to be right,
/// or if it can explain a wrong answer. It cannot in a program whose answers are never right.
pub fn first_lasting(
    readings: &[Reading],
    followed: &Followed,
    wrong_score: Option<&WrongScore>,
    is_ever_right: bool,
) -> Option<Reading> {
    // Once the score is wrong, boards that agree again prove nothing.
    let readings = &readings
        [..readings.partition_point(|it| wrong_score.is_none_or(|score| it.turn <= score.turn))];
    let first_wrong = readings.iter().find(|it| !it.is_right)?;
    let is_proof = |reading: &&Reading| {
        let line = followed.run.expected.casts[reading.turn]
            .marbles(reading.checkpoint.stage, reading.visit);
        reading.is_right && (!line.is_empty() || reading.time < first_wrong.time)
    };
    let furthest = readings.iter().filter(is_proof).rev().max_by_key(|it| it.position);
    let is_later = |it: &Reading| {
        furthest.is_none_or(|last| (it.position, it.time) > (last.position, last.time))
    };
    // The pairs before their cut are often kept beside the line that was cut from them.
    let is_uncut = |line: Vec<i32>| {
        followed
            .run
            .expected
            .casts
            .iter()
            .any(|cast| cast.uncut == line && cast.transformed != line)
    };
    let is_left_over = |it: &Reading| {
        let is_cut = |other: &Reading| {
            other.is_right
                && other.position == it.position
                && other.checkpoint.stage != Stage::Uncut
        };
        followed.timelines[it.checkpoint.holder].marbles_at(it.time).is_some_and(is_uncut)
            && readings.iter().any(is_cut)
    };
    let wrong = || readings.iter().filter(|it| !it.is_right && !is_left_over(it));
    let healed = || wrong().filter(|_| is_ever_right);
    let found = wrong().find(|it| is_later(it)).or_else(|| match wrong_score {
        // The board has healed, and the points that it cost have not.
        Some(score) => healed().find(|it| it.turn == score.turn),
        None if followed.run.is_right() => None,
        None => healed().next(),
    })?;
    // The same variable may have been wrong for some time.
    let own = readings
        .iter()
        .filter(|it| it.checkpoint.holder == found.checkpoint.holder && it.time <= found.time);
    own.rev().take_while(|it| !it.is_right).last().copied()
}

/// Wrong marbles are often made in one variable, and then only slid or copied into the one that is
/// read. This is the reading at the place where they were first complete.
pub fn origin(wrong: Reading, readings: &[Reading], followed: &Followed) -> Reading {
    let line_at = |holder: usize, time| followed.timelines[holder].marbles_at(time);
    let (Some(line), Some(last)) =
        (line_at(wrong.checkpoint.holder, wrong.time), arrivals(readings, wrong.time).pop())
    else {
        return wrong;
    };
    // A true line at the wrong time is no wrong line: some step after it was left out.
    let cast = &followed.run.expected.casts[wrong.turn];
    let is_unchanged = cast.start == line || cast.waves.contains(&line);
    if wrong.has_right_marbles
        || is_unchanged
        || line.is_empty()
        || wrong.checkpoint.stage == Stage::Start
    {
        return wrong;
    }
    let firsts = followed.timelines.iter().enumerate().filter_map(|(holder, timeline)| {
        Some((timeline.lines(last.time, wrong.time).find(|(_, shown)| *shown == line)?.0, holder))
    });
    let Some((made, holder)) = firsts.min() else { return wrong };
    // The lines up to the next change of any board still belong to it: they could have mended it.
    let changes = followed.timelines.iter().filter_map(|it| it.between(made, wrong.time).first());
    let time = changes.map(|next| next.time - 1).min().unwrap_or(wrong.time);
    if line_at(holder, time) != Some(line) {
        return wrong;
    }
    Reading { time, checkpoint: Checkpoint { holder, ..wrong.checkpoint }, ..wrong }
}
