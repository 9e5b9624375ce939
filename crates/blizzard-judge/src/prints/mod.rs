//! Follows a solution's debug prints through the true phases, to the first that fits none.

mod boards;
mod labels;
mod lists;
mod truth;

use blizzard_core::{
    phase::{Moment, Playhead},
    puzzle::Puzzle,
};
use truth::Truth;

use crate::{
    mistake::{
        catalogue::{self, overflow_kept},
        model,
    },
    trace::{self, Trace, TracedBoard, differing, unchanged_until},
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
    pub last_line: usize,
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
    /// The print is labelled as the phase of `right`, and shows the board from before it.
    pub is_unfinished: bool,
}

/// A print that is a true board.
#[derive(Debug)]
pub struct Match {
    pub line: usize,
    pub position: usize,
    pub at: Playhead,
    /// It is of the same phase as the print before it.
    pub repeats: bool,
    /// How many boards of the right run since the print before it were not printed.
    pub skips: usize,
}

/// The number that ends the prints, which is taken for the program's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinalNumber {
    pub line: usize,
    pub value: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Conclusion {
    /// The boards agree to the end of the run, and so does the final number.
    Agrees,
    /// The boards agree, but the last is not the end of the run.
    StopsEarly,
    /// The boards agree to the end of the run, and no number follows.
    NoScore,
    WrongScore,
    WrongBoard,
}

#[derive(Debug)]
pub struct Comparison {
    /// How many boards were read in each form that occurred.
    pub forms: Vec<(Form, usize)>,
    /// Grids and lists that are plainly not marbles.
    pub skipped: usize,
    /// The prints before the difference.
    pub matches: Vec<Match>,
    /// The first line of a grid in which the output ends. That grid is not compared.
    pub cut_line: Option<usize>,
    pub final_number: Option<FinalNumber>,
    pub right_score: u64,
    pub conclusion: Conclusion,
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
    let last_line = text.trim_end().lines().count();
    let boards::Found { prints, skipped, mut cut_line } =
        boards::find(&lists::find(text, puzzle.size), last_line, &truth);
    if prints.is_empty() {
        return Err(Refusal::NoBoards);
    }
    let forms = [Form::Grid, Form::PaddedGrid, Form::Line, Form::LineWithShark]
        .map(|form| (form, prints.iter().filter(|print| print.form == form).count()));
    let forms = forms.into_iter().filter(|&(_, count)| count > 0).collect();

    let moments = &truth.moments;
    let mut alignment = trace_of(puzzle, text, &prints, &truth).align(moments);
    let reached = unchanged_until(moments, alignment.positions.last().copied().unwrap_or(0));
    let (is_at_end, end) = (reached + 1 == moments.len(), &moments[moments.len() - 1]);
    let last_print = &prints[prints.len() - 1];
    let final_number = labels::final_number(text, last_print);
    // Where grids are still to come, a lone cell may be all that is left of the next.
    let is_first_cell = |&(line, value): &(usize, i64)| {
        matches!(last_print.form, Form::Grid | Form::PaddedGrid)
            && !is_at_end
            && (-1..=3).contains(&value)
            && text.lines().nth(line - 1).is_some_and(|it| it.trim() == value.to_string())
            && (!text.ends_with('\n') || alignment.doubt.is_none())
    };
    cut_line = cut_line.or(final_number.filter(is_first_cell).map(|(line, _)| line));
    let final_number = final_number
        .filter(|_| cut_line.is_none())
        .map(|(line, value)| FinalNumber { line, value })
        .filter(|it| {
            // Prints that are cut short may end with the score so far, or a line of one marble.
            let is_so_far = it.value == moments[reached].score as i64 || truth.has(&[it.value]);
            let is_stuck = alignment.doubt.is_some() && moments[reached].at.cast == end.at.cast;
            is_at_end || is_stuck || !is_so_far || it.value == end.score as i64
        });
    let is_score_wrong = final_number.is_some_and(|it| it.value != end.score as i64);
    if let Some(doubt) = alignment.doubt.take()
        && is_score_wrong
        && moments[doubt.position].at.cast == end.at.cast
    {
        alignment.blame(doubt);
    }

    let matches = matches(&prints, &alignment.positions, moments);
    let matched = matches.last().map_or(0, |it| it.position);
    let difference = alignment.difference.map(|found| {
        let trace::Difference { board, position, is_unfinished, .. } = found;
        let print = prints[board].clone();
        let known = (!is_unfinished).then(|| phase_of_known_mistake(puzzle, &print, moments));
        let position = known.flatten().filter(|&it| it > matched).unwrap_or(position);
        let right = moments[position].clone();
        let cells = differing(&right.cells, &print.cells).collect();
        Difference { print, right, position, cells, is_unfinished }
    });
    let conclusion = match final_number {
        _ if difference.is_some() => Conclusion::WrongBoard,
        _ if is_score_wrong => Conclusion::WrongScore,
        _ if !is_at_end => Conclusion::StopsEarly,
        None => Conclusion::NoScore,
        Some(_) => Conclusion::Agrees,
    };
    let right_score = end.score;
    Ok(Comparison {
        forms,
        skipped,
        matches,
        cut_line,
        final_number,
        right_score,
        conclusion,
        difference,
    })
}

fn trace_of(puzzle: &Puzzle, text: &str, prints: &[Print], truth: &Truth) -> Trace {
    let first_is_start = differing(&puzzle.cells, &prints[0].cells).next().is_none();
    let placements = labels::placements(text, prints, first_is_start);
    let forgives_uncut = !keeps_overflow(puzzle, prints, truth);
    let boards = prints.iter().zip(placements).map(|(print, placement)| TracedBoard {
        cells: truth.cut(&print.cells).filter(|_| forgives_uncut).unwrap_or(&print.cells).to_vec(),
        placement,
        ..TracedBoard::default()
    });
    Trace(boards.collect())
}

fn matches(prints: &[Print], positions: &[usize], moments: &[Moment]) -> Vec<Match> {
    let describe = |(index, (print, &position)): (usize, (&Print, &usize))| {
        let previous = positions[..index].last().copied();
        let between = moments[previous.unwrap_or(0)..=position].windows(2);
        let changes = between.filter(|pair| pair[0].cells != pair[1].cells).count();
        Match {
            line: print.line,
            position,
            at: moments[position].at,
            repeats: previous == Some(position),
            skips: changes.saturating_sub(1),
        }
    };
    prints.iter().zip(positions).enumerate().map(describe).collect()
}

/// Right programs print the new line before cutting it, too. It is a bug if the excess stays.
fn keeps_overflow(puzzle: &Puzzle, prints: &[Print], truth: &Truth) -> bool {
    let stray = prints.iter().find(|it| !truth.has(&it.cells) && truth.cut(&it.cells).is_none());
    stray.is_some_and(|print| {
        let Trace(boards) = model::boards(puzzle, &[&overflow_kept::MISTAKE]).trace();
        boards.iter().any(|board| board.cells == print.cells)
    })
}

/// The phase at which a known mistake makes just this board. A wrong transform can leave a board
/// that is nearer to some other phase than to its own.
fn phase_of_known_mistake(puzzle: &Puzzle, print: &Print, moments: &[Moment]) -> Option<usize> {
    catalogue::ALL.iter().find_map(|&mistake| {
        let trace = model::boards(puzzle, &[mistake]).trace();
        let found = trace.first_difference(moments)?;
        (!found.cells.is_empty() && trace.0[found.board].cells == print.cells)
            .then_some(found.position)
    })
}
