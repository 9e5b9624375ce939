//! Where a board goes beyond what the puzzle's own tests may contain.

use crate::{
    note::{Note, Remark},
    phase::runs,
    puzzle::Puzzle,
    rules::EXPLODING_RUN,
};

pub const MOST_CASTS: usize = 100;
/// Enough to mark every cell of the puzzle's largest board.
const MOST_MARKED_CELLS: usize = 2400;

pub fn breaches(puzzle: &Puzzle) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut mark = |remark, is_wrong: fn(u8, usize) -> bool| {
        let wrong = runs(&puzzle.cells).filter(|run| is_wrong(run.marble, run.length));
        let cells = wrong.flat_map(|run| run.range()).take(MOST_MARKED_CELLS);
        let cells: Vec<u32> = cells.map(|index| index as u32 + 1).collect();
        if !cells.is_empty() {
            notes.push(Note { remark, position: None, cells });
        }
    };
    mark(Remark::Gaps, |marble, _| marble == 0);
    mark(Remark::LongRun, |marble, length| marble != 0 && length >= EXPLODING_RUN);

    let (size, most, found) = (puzzle.size, puzzle.rules.largest_size(), puzzle.casts.len());
    let others = [
        (size > most, Remark::LargeBoard { size, most }),
        (found == 0, Remark::NoCasts),
        (found > MOST_CASTS, Remark::ManyCasts { found, most: MOST_CASTS }),
        (puzzle.casts.iter().any(|cast| cast.distance == 0), Remark::ZeroDistance),
    ];
    notes.extend(others.into_iter().filter(|(applies, _)| *applies).map(|(_, it)| it.into()));
    notes
}
