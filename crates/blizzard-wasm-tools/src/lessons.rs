//! The plain methods, recorded step by step for the lessons, and the gallery of mistakes.

use blizzard_core::spiral;
use blizzard_judge::{
    check::description::{GalleryEntry, gallery},
    mistake::{catalogue::stack_greedy, model},
    plain::{self, Cell, Watcher, flat_list, grid_walk},
};
use blizzard_typescript::string_union;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{BoardSnapshot, Direction, Result, puzzle};

string_union!(StepAction = plain::Action);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cursor {
    cell: usize,
    heading: Direction,
    leg_length: usize,
    walked: usize,
}

#[derive(Serialize, Tsify)]
pub struct MethodStep {
    action: StepAction,
    /// The grid, in spiral order.
    cells: Vec<Cell>,
    cursor: Option<Cursor>,
    list: Vec<Cell>,
    marked: (usize, usize),
    second: Vec<Cell>,
    score: f64,
}

struct Recording {
    size: usize,
    steps: Vec<MethodStep>,
}

impl Watcher for Recording {
    fn step<'a>(&mut self, step: impl FnOnce() -> plain::Step<'a>) {
        let plain::Step { action, grid, walker, list, marked, second, score } = step();
        self.steps.push(MethodStep {
            action: action.into(),
            cells: spiral::unroll(self.size, grid),
            cursor: walker.map(|it| Cursor {
                cell: it.cell,
                heading: it.heading.into(),
                leg_length: it.leg_length,
                walked: it.walked,
            }),
            list: list.to_vec(),
            marked: (marked.start, marked.end),
            second: second.to_vec(),
            score: score as f64,
        });
    }
}

#[wasm_bindgen]
pub fn internal_method_steps(input: &str, walks_the_grid: bool) -> Result<Vec<Ts<MethodStep>>> {
    let puzzle = puzzle(input, "boj")?;
    let mut recording = Recording { size: puzzle.size, steps: Vec::new() };
    if walks_the_grid {
        grid_walk::solve(&puzzle, &mut recording);
    } else {
        flat_list::solve(&puzzle, &mut recording);
    }
    recording.steps.into_iter().map(|step| Ok(step.into_ts()?)).collect()
}

/// The board after every phase, with runs exploding all at once or one at a time.
#[wasm_bindgen]
pub fn internal_phases(input: &str, one_at_a_time: bool) -> Result<Vec<Ts<BoardSnapshot>>> {
    let mistake = one_at_a_time.then_some(&stack_greedy::MISTAKE);
    let boards = model::boards(&puzzle(input, "boj")?, mistake.as_slice());
    boards.0.into_iter().map(|board| Ok(BoardSnapshot::from(board).into_ts()?)).collect()
}

#[wasm_bindgen]
pub fn internal_gallery() -> Result<Vec<Ts<GalleryEntry>>> {
    gallery().iter().map(|entry| Ok(entry.into_ts()?)).collect()
}
