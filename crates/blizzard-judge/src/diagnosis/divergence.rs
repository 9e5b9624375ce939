//! The first phase after which a mistaken solution's board or score is not the right one.

use blizzard_core::{
    phase::{Kind, Moment, moments},
    puzzle::Puzzle,
};

use crate::{
    mistake::{Mistake, model},
    plain::Cell,
};

pub struct Divergence {
    /// How many phases of the right run lead here.
    pub position: usize,
    pub right: (Kind, Vec<Cell>, u64),
    pub mistaken: (Kind, Vec<Cell>, u64),
}

pub fn divergence(puzzle: &Puzzle, mistakes: &[&Mistake]) -> Option<Divergence> {
    let right: Vec<Moment> = moments(puzzle).collect();
    let mut boards = model::boards(puzzle, mistakes);
    let difference = boards.trace().first_difference(&right)?;
    let Moment { at, cells, score, .. } = &right[difference.position];
    Some(Divergence {
        position: difference.position,
        right: (at.kind, cells.iter().map(|&cell| cell.into()).collect(), *score),
        mistaken: boards.0.swap_remove(difference.board),
    })
}
