//! The catalogue of known mistakes, each shown on its own small input.

use blizzard_core::{phase::Kind, puzzle::Puzzle};
use serde::Serialize;

use super::{Input, TitledBoard, failure::divergent_boards};
use crate::{
    diagnosis,
    mistake::{Mistake, catalogue, model},
    run::Verdict,
    words::{self, Sentence},
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GalleryEntry {
    pub id: &'static str,
    pub what: Sentence,
    pub look: Sentence,
    pub input: Input,
    /// The right answer and the mistaken one.
    pub answers: [Sentence; 2],
    /// The true board and the mistaken one, where they first differ.
    pub boards: [TitledBoard; 2],
}

pub fn gallery() -> Vec<GalleryEntry> {
    catalogue::ALL.iter().map(|mistake| entry(mistake)).collect()
}

fn entry(mistake: &Mistake) -> GalleryEntry {
    let Mistake { finding, witness, .. } = mistake;
    let puzzle = witness.puzzle();
    let wrong = witness.wrong.map_or(Verdict::Crash.name(), Sentence::plain);
    GalleryEntry {
        id: finding.id,
        what: finding.what(),
        look: finding.look(),
        input: Input::of(&puzzle),
        answers: [Sentence::plain(witness.right), wrong],
        boards: diagnosis::divergence(&puzzle, &[mistake])
            .map_or_else(|| boards_at_crash(&puzzle, mistake), divergent_boards),
    }
}

/// The board that the rules make next, and the last board before the crash.
fn boards_at_crash(puzzle: &Puzzle, mistake: &Mistake) -> [TitledBoard; 2] {
    let mut reached = model::boards(puzzle, &[mistake]).0;
    let (next, right, _) = model::boards(puzzle, &[]).0.swap_remove(reached.len());
    let (last, cells, _) = reached.pop().expect("no mistake crashes before the first blizzard");
    let [next, last] = [next, last].map(|kind: Kind| words::phase(kind, 0));
    [
        TitledBoard {
            title: say!("Right: after the {next}", "정답: {next} 후"; next),
            cells: right,
        },
        TitledBoard {
            title: say!("With this mistake: a crash after the {last}", "이 실수를 하면: {last} 후 런타임 에러"; last),
            cells,
        },
    ]
}
