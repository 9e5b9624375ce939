//! The JavaScript bindings. The functions in this file are promised to keep working; the exports
//! named `internal_…` serve our own page and may change at any time.

mod arguments;
mod inputs;
mod playback;
mod problems;
mod reading;
mod types;

use blizzard_core::{constraints, error::Fault, note::Note, phase::Playhead, text::Case};
use problems::Thrown;
use tsify::Ts;
use types::{Phase, Snapshot, export};
use wasm_bindgen::prelude::*;

/// A board with its recorded casts. `free()` releases its memory early.
#[wasm_bindgen]
pub struct Board {
    board: blizzard_core::Board,
    notes: Vec<Note>,
    cases: usize,
    shared_at: Option<Playhead>,
}

impl Board {
    fn of(mut case: Case, cases: usize) -> Board {
        let board = blizzard_core::Board::new(case.puzzle.clone());
        case.compare_answer(board.totals()[board.casts().len()].points());
        Board { board, notes: case.notes, cases, shared_at: case.playhead }
    }
}

#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Reads input text or a share link, and stands before the first cast.
#[wasm_bindgen]
pub fn new_board(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Result<Board, Thrown> {
    let (case, cases) = arguments::case(&text, &options)?;
    Ok(Board::of(case, cases))
}

/// Casts at the current turn, in place of any later casts, and returns the phases.
#[wasm_bindgen]
pub fn cast(
    board: &mut Board,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] distance: JsValue,
) -> Result<Vec<Ts<Phase>>, Thrown> {
    let cast = arguments::cast(&direction, &distance, board.board.size())?;
    let phases = board.board.phases(cast);
    board.board.cast(cast)?;

    board.notes.retain(|note| !note.remark.is_about_casts() && !note.remark.is_about_answer());
    let breaches = constraints::breaches(board.board.puzzle());
    board.notes.extend(breaches.into_iter().filter(|note| note.remark.is_about_casts()));
    phases.map(|phase| export(&Phase::from(&phase))).collect()
}

/// Plays the next recorded cast and returns its phases, or `undefined` at the end.
#[wasm_bindgen]
pub fn step(board: &mut Board) -> Result<Option<Vec<Ts<Phase>>>, Thrown> {
    let Some(&cast) = board.board.casts().get(board.board.turn()) else { return Ok(None) };
    let phases = board.board.phases(cast);
    board.board.step();
    phases.map(|phase| export(&Phase::from(&phase))).collect::<Result<_, _>>().map(Some)
}

/// Goes to just after cast `turn`; 0 is the start.
#[wasm_bindgen]
pub fn seek(
    board: &mut Board,
    #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
) -> Result<(), Thrown> {
    let casts = board.board.casts().len();
    let turn = arguments::count(&turn, "turn")?.ok_or(Fault::NoSuchTurn { casts })?;
    Ok(board.board.seek(turn)?)
}

/// The board as it stands at the current turn.
#[wasm_bindgen]
pub fn snapshot(board: &Board) -> Result<Ts<Snapshot>, Thrown> {
    export(&Snapshot::of(&board.board, &board.notes))
}

/// The score after the last cast.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Result<f64, Thrown> {
    let mut case = arguments::case(&text, &options)?.0;
    let score = case.puzzle.score();
    case.compare_answer(score);
    // A number has no room for warnings.
    for note in case.notes.iter().filter(|note| note.remark.is_doubt()) {
        problems::warn(&note.remark.to_string());
    }
    Ok(score as f64)
}
