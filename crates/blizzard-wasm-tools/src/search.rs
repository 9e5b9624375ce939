//! The search for the best casts.

use blizzard_core::{Board, limits, puzzle::Puzzle, search};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::WorkerGlobalScope;

use crate::{Direction, Result, puzzle};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    casts: Vec<(Direction, usize)>,
    score: f64,
    is_proved: bool,
}

/// The best `count` casts after `turn`. With infinite `milliseconds`, memory is the only limit.
#[wasm_bindgen]
pub fn internal_plan(
    input: &str,
    rules: &str,
    turn: usize,
    count: usize,
    milliseconds: f64,
) -> Result<Ts<Plan>> {
    let mut board = Board::new(puzzle(input, rules)?);
    board.seek(turn)?;
    limits::check(board.size() as i64, turn as i64 + count as i64)?;
    let from_here = Puzzle { cells: board.line().to_vec(), ..board.puzzle().clone() };

    let clock = web_sys::js_sys::global().unchecked_into::<WorkerGlobalScope>().performance();
    let clock = clock.ok_or(JsError::new("there is no clock"))?;
    let start = clock.now();
    let plan = search::best(&from_here, count, || (clock.now() - start) / milliseconds);
    let casts = plan.casts.iter().map(|cast| (cast.direction.into(), cast.distance)).collect();
    Ok(Plan { casts, score: plan.score as f64, is_proved: plan.is_proved }.into_ts()?)
}
