//! Follows a solution's debug prints through the true phases, to the first that fits none.

mod boards;
mod lists;
mod truth;

use blizzard_core::{phase::Moment, puzzle::Puzzle};
use truth::Truth;

use crate::{
    check::diagnosis::divergence,
    mistake::Mistake,
    plain::{Boards, Cell, flat_list},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    Grid,
    PaddedGrid,
    Line,
    LineWithShark,
}

#[derive(Clone, Debug)]
pub struct Print {
    /// Of its first row, from 1.
    pub line: usize,
    pub form: Form,
    /// In spiral order, up to the last marble.
    pub cells: Vec<i64>,
}

#[derive(Debug)]
pub struct Difference {
    pub print: Print,
    /// The nearest true state at or after the last one matched, and how many phases lead to it.
    pub right: Moment,
    pub position: usize,
    /// Indexes of the line.
    pub cells: Vec<usize>,
}

#[derive(Debug)]
pub struct Comparison {
    /// How many boards were read in each form that occurred.
    pub forms: Vec<(Form, usize)>,
    /// Grids and lists that are plainly not marbles.
    pub skipped: usize,
    pub agreeing: usize,
    /// The cast of the last board that agrees.
    pub reached: usize,
    pub difference: Option<Difference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NoBoards,
    RunTooLong,
}

pub fn compare(puzzle: &Puzzle, text: &str) -> Result<Comparison, Refusal> {
    let truth = Truth::of(puzzle).ok_or(Refusal::RunTooLong)?;
    let boards::Found { prints, skipped } = boards::find(&lists::find(text, puzzle.size), &truth);
    if prints.is_empty() {
        return Err(Refusal::NoBoards);
    }
    let forms = [Form::Grid, Form::PaddedGrid, Form::Line, Form::LineWithShark]
        .map(|form| (form, prints.iter().filter(|print| print.form == form).count()));
    let forms = forms.into_iter().filter(|&(_, count)| count > 0).collect();

    let (mut matched, mut agreeing, mut difference) = (0, 0, None);
    let forgives_uncut = !keeps_overflow(puzzle, &prints, &truth);
    for print in prints {
        let found = truth.first_match(&print.cells, matched);
        let uncut = || truth.uncut_match(&print.cells, matched).filter(|_| forgives_uncut);
        let Some(position) = found.or_else(uncut) else {
            let position = phase_of_known_mistake(puzzle, &print).filter(|&it| it > matched);
            let position = position.unwrap_or_else(|| truth.nearest(&print.cells, matched));
            let right = truth.moments[position].clone();
            let cells = truth::differing(&right.cells, &print.cells).collect();
            difference = Some(Difference { print, right, position, cells });
            break;
        };
        (matched, agreeing) = (position, agreeing + 1);
    }
    Ok(Comparison { forms, skipped, agreeing, reached: truth.moments[matched].at.cast, difference })
}

/// Right programs print the new line before cutting it, too. It is a bug if the excess stays.
fn keeps_overflow(puzzle: &Puzzle, prints: &[Print], truth: &Truth) -> bool {
    let mut boards = Boards::default();
    // A run that stops has still shown its boards up to there.
    let _ = flat_list::solve(puzzle, &[Mistake::OverflowKept], &mut boards);
    let stray =
        prints.iter().find(|it| !truth.has(&it.cells) && truth.uncut_match(&it.cells, 0).is_none());
    stray.is_some_and(|print| boards.0.iter().any(|(_, cells, _)| print.shows(cells)))
}

impl Print {
    fn shows(&self, cells: &[Cell]) -> bool {
        cells.iter().map(|&cell| i64::from(cell)).eq(self.cells.iter().copied())
    }
}

/// The phase at which a known mistake makes just this board. A wrong transform can leave a board
/// that is nearer to some other phase than to its own.
fn phase_of_known_mistake(puzzle: &Puzzle, print: &Print) -> Option<usize> {
    let mut divergences = Mistake::ALL.iter().filter_map(|&mistake| divergence(puzzle, &[mistake]));
    divergences
        .find(|it| print.shows(&it.mistaken.1) && !print.shows(&it.right.1))
        .map(|it| it.position)
}
