//! How long a run may take, and how much a check may spend on its search.
//!
//! A clock says different things on a busy machine. So budgets count runs, and on tiny boards the
//! turns of a program's loops are counted where the host can do that.

use blizzard_core::puzzle::Puzzle;

use super::record::Record;
use crate::{
    run::{MOST_MEMORY_MEGABYTES, Run},
    source::Language,
};

/// On a board up to this size, any program that ends at all ends at once.
pub const LARGEST_TINY: usize = 9;
/// A trace is limited by its lines. This is for a program that hangs between two of them.
pub const TRACING_STRETCH: f64 = 15.0;

/// In milliseconds.
const LONGEST_FILLING: f64 = 30_000.0;
/// A language's runtime may take this much by itself.
const RUNTIME_MEGABYTES: f64 = 80.0;

/// A stage ends when its stopped runs have cost this much. Each costs about what it makes us wait.
pub const MOST_WAITING: usize = 64;
pub const WAIT_AT_FULL_LIMIT: usize = 32;
pub const WAIT_AT_SHORT_LIMIT: usize = 4;
pub const WAIT_AT_SHORT_COUNT: usize = 2;

/// Before any run has ended. A program with this many turns on a sample has no hope on the largest board.
const FIRST_PYTHON_TURNS: f64 = 1e6;
const FIRST_OTHER_TURNS: f64 = 1e8;
/// The verdict is known by then, and dozens of runs may hang while its cause is looked for.
const MOST_TURNS_AFTER_A_HANG: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    Full,
    /// For tiny boards, once a failure is known. No time-out is reported on this alone.
    Short,
}

/// In milliseconds: the user's own limit, or else one that is there to find endless loops.
pub fn time(puzzle: &Puzzle, patience: Patience, chosen: Option<f64>, record: &Record) -> f64 {
    let share = (puzzle.size as f64 / 49.0).min(1.0);
    let full = chosen.unwrap_or(1000.0 + 19_000.0 * share * share);
    if patience == Patience::Full || record.usual_turns.is_some() {
        return full;
    }
    record.usual_milliseconds().map_or(1000.0, |usual| 250.0 + 10.0 * usual).min(full)
}

/// In milliseconds: how long a run that the clock stopped would need to fill the memory, with some
/// to spare. Nothing if that is too long to wait for.
pub fn time_to_fill_memory(run: &Run) -> Option<f64> {
    let held = run.megabytes.filter(|&it| it > RUNTIME_MEGABYTES)?;
    let time = 2.0 * run.milliseconds * MOST_MEMORY_MEGABYTES as f64 / held;
    (time <= LONGEST_FILLING).then_some(time)
}

/// How many cells a program goes through: once to read the board, and once for each cast.
pub fn work(puzzle: &Puzzle) -> f64 {
    (puzzle.size * puzzle.size * (puzzle.casts.len() + 1)) as f64
}

/// A multiple of what the program needed for as much work in the runs that ended.
pub fn turns(
    puzzle: &Puzzle,
    patience: Patience,
    language: Option<Language>,
    record: &Record,
) -> Option<u32> {
    let casts = puzzle.casts.len().max(1) as f64;
    // A slide that bubbles takes this long on a board that is worse than any seen so far.
    let bubbling = 2.0 * (puzzle.size as f64).powi(4);
    let first =
        if language == Some(Language::Python) { FIRST_PYTHON_TURNS } else { FIRST_OTHER_TURNS };
    let most = match (record.usual_turns, patience) {
        // The first part lets a loop reach the end of a large array, or of the memory, and crash there.
        (Some(usual), Patience::Full) => {
            first / 5.0 + casts * bubbling + 100.0 * usual * work(puzzle)
        }
        (Some(usual), Patience::Short) => 2e3 + 8.0 * usual * work(puzzle),
        (None, Patience::Full) => first,
        (None, Patience::Short) if record.observations.iter().any(|it| it.reply.is_limit()) => {
            MOST_TURNS_AFTER_A_HANG.min(first / 10.0)
        }
        (None, Patience::Short) => first / 10.0,
    };
    (puzzle.size <= LARGEST_TINY).then_some(most.min(f64::from(i32::MAX)) as u32)
}

/// How many runs of a budget this input takes: 1 for a small one, and 13 for the largest.
pub fn cost(puzzle: &Puzzle) -> usize {
    1 + puzzle.size * puzzle.size * puzzle.casts.len() / 20_000
}
