//! Picks, among a run's readings, the one where the program went wrong for good.

use super::{casts::Followed, checkpoint::Reading, score::WrongScore};

/// A board can differ and do no harm: a buffer that is not read again, or a stray marble that the
/// next blizzard hits. So a wrong reading counts only if no later phase is seen to be right.
pub fn first_lasting(
    readings: &[Reading],
    followed: &Followed,
    wrong_score: Option<&WrongScore>,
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
        furthest.is_none_or(|last| (it.position, it.time) >= (last.position, last.time))
    };
    let wrong = || readings.iter().filter(|it| !it.is_right);
    let found = wrong().find(|it| is_later(it)).or_else(|| match wrong_score {
        // The board has healed, and the points that it cost have not.
        Some(score) => wrong().find(|it| it.turn == score.turn),
        None if followed.run.is_right() => None,
        None => wrong().next(),
    })?;
    // The same variable may have been wrong for some time.
    let own = readings
        .iter()
        .filter(|it| it.checkpoint.holder == found.checkpoint.holder && it.time <= found.time);
    own.rev().take_while(|it| !it.is_right).last().copied()
}
