//! The places at which a program's board should be the true one, and what they show in one run.
//!
//! Most states of a right program are no true board, so only these places are ever compared.

use std::collections::BTreeSet;

use super::{
    casts::{Cast, Followed},
    expected::{Stage, marbles},
    recording::{Site, Time},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    pub site: Site,
    /// An index of the holders.
    pub holder: usize,
    pub stage: Stage,
    /// Whether the marbles have slid there, leaving no gap.
    pub is_packed: bool,
    /// The site is in a loop, and only the loop's start counts.
    pub is_first_visit: bool,
}

impl Checkpoint {
    pub fn times_in<'a>(&self, cast: &'a Cast) -> &'a [Time] {
        match cast.visits.get(&self.site) {
            Some(times) if self.is_first_visit => &times[..1],
            Some(times) if times.len() == 1 || matches!(self.stage, Stage::Wave(_)) => times,
            _ => &[],
        }
    }
}

/// What one checkpoint showed at one visit.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub time: Time,
    pub turn: usize,
    pub visit: usize,
    pub checkpoint: Checkpoint,
    /// The true position that the board is compared with.
    pub position: usize,
    pub is_right: bool,
    /// The marbles are the right ones, whatever the gaps.
    pub has_right_marbles: bool,
}

/// In the order of time.
pub fn read(checkpoints: &[Checkpoint], followed: &Followed) -> Vec<Reading> {
    let mut readings = Vec::new();
    for (turn, (cast, expected)) in
        followed.casts.iter().zip(&followed.run.expected.casts).enumerate()
    {
        for &checkpoint in checkpoints {
            let Checkpoint { holder, stage, is_packed, .. } = checkpoint;
            for (visit, &time) in checkpoint.times_in(cast).iter().enumerate() {
                let Some(cells) = followed.timelines[holder].at(time) else { continue };
                let has_right_marbles = expected.agrees(stage, visit, &marbles(cells));
                let is_right = has_right_marbles && !(is_packed && cells.contains(&0));
                let position = expected.position(stage, visit, is_packed);
                readings.push(Reading {
                    time,
                    turn,
                    visit,
                    checkpoint,
                    position,
                    is_right,
                    has_right_marbles,
                });
            }
        }
    }
    readings.sort_by_key(|reading| reading.time);
    let finished = (0..readings.len()).filter(|&at| !is_unfinished(&readings[at..], followed));
    finished.map(|at| readings[at]).collect()
}

/// Whether the first reading is wrong in a phase that the program goes on with. The end of a scan
/// looks like a checkpoint in the probes, although the last run explodes only after it.
fn is_unfinished(readings: &[Reading], followed: &Followed) -> bool {
    let phase = |it: &Reading| (it.checkpoint.holder, it.turn, it.checkpoint.stage, it.visit);
    let line = |it: &Reading| followed.timelines[it.checkpoint.holder].marbles_at(it.time);
    let first = &readings[0];
    !first.is_right
        && readings.iter().any(|it| phase(it) == phase(first) && line(it) != line(first))
}

/// What a right reading proves. Without a wave, the slide and the explosions end at one position.
pub fn fact(reading: &Reading) -> (usize, bool) {
    (reading.position, reading.checkpoint.stage == Stage::Settled)
}

/// The readings before `time` at which a variable is first seen to hold each true board.
pub fn arrivals(readings: &[Reading], time: Time) -> Vec<&Reading> {
    let mut seen = BTreeSet::new();
    let earlier = readings.iter().filter(|it| it.is_right && it.time < time);
    earlier.filter(|it| seen.insert((it.checkpoint.holder, fact(it)))).collect()
}
