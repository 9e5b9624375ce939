//! Follows a solution's debug prints through the true phases, to the first that fits none.

mod boards;
mod lists;
mod truth;

use blizzard_core::{phase::Moment, puzzle::Puzzle};
use truth::Truth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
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
    for print in prints {
        let Some(position) = truth.first_match(&print.cells, matched) else {
            let position = truth.nearest(&print.cells, matched).0;
            let right = truth.moments[position].clone();
            let cells = truth::differing(&right.cells, &print.cells).collect();
            difference = Some(Difference { print, right, position, cells });
            break;
        };
        (matched, agreeing) = (position, agreeing + 1);
    }
    Ok(Comparison { forms, skipped, agreeing, difference })
}
