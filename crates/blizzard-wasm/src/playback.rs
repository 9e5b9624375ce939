//! What the page needs to draw any moment of a run. A position counts phases from the start.

use blizzard_core::{
    Cast, Direction, link,
    phase::{Phases, Span},
    spiral,
};
use js_sys::{Float64Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Board, arguments,
    problems::{Thrown, Warning},
    types::{Phase, Rules, export},
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InternalOutline {
    size: usize,
    rules: Rules,
    /// Of up, down, left and right, under those rules.
    codes: [i32; 4],
    /// As `internal_compose` takes them. Making 100,000 objects here would be slow.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    casts: Uint32Array,
    /// The position after 0, 1, 2, … casts.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    positions: Uint32Array,
    /// The score after 0, 1, 2, … casts.
    #[serde(with = "preserve")]
    #[tsify(type = "Float64Array")]
    scores: Float64Array,
    warnings: Vec<Warning>,
    cases: usize,
    /// The position in a link; absent for typed input.
    shared_at: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InternalScene {
    phase: Phase,
    /// From 1.
    cast_number: usize,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array")]
    before: Uint8Array,
    /// Start, length and marble of each span that the phase changes.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    spans: Uint32Array,
    exploded_before: [f64; 3],
    exploded_after: [f64; 3],
}

#[wasm_bindgen]
pub fn internal_outline(handle: &Board) -> Result<Ts<InternalOutline>, Thrown> {
    let board = &handle.board;
    let casts = board.casts().iter().flat_map(|cast| [cast.direction as u32, cast.distance as u32]);
    let positions = (0..=board.casts().len()).map(|turn| board.phases_before(turn) as u32);
    let scores = board.totals().iter().map(|tally| tally.points() as f64);
    export(&InternalOutline {
        size: board.size(),
        rules: board.puzzle().rules.into(),
        codes: Direction::ALL.map(|direction| board.puzzle().rules.code(direction)),
        casts: casts.collect::<Vec<_>>()[..].into(),
        positions: positions.collect::<Vec<_>>()[..].into(),
        scores: scores.collect::<Vec<_>>()[..].into(),
        warnings: handle.notes.iter().map(Warning::from).collect(),
        cases: handle.cases,
        shared_at: handle.shared_at.map(|playhead| board.position_of(playhead)),
    })
}

/// The phase that ends at `position`, from 1.
#[wasm_bindgen]
pub fn internal_scene(handle: &mut Board, position: usize) -> Result<Ts<InternalScene>, Thrown> {
    let board = &mut handle.board;
    let missing = || arguments::refuse("position", "within the run");
    let (turn, mut phases) = phases_from(board, position).ok_or_else(missing)?;

    let exploded = |tally| (board.totals()[turn] + tally).marbles.map(|count| count as f64);
    let (before, exploded_before) = (phases.cells(), exploded(phases.tally()));
    let phase = phases.next().ok_or_else(missing)?;
    let flat = |span: &Span| [span.start as u32, span.length as u32, u32::from(span.marble)];
    export(&InternalScene {
        phase: Phase::from(&phase),
        cast_number: turn + 1,
        before: before[..].into(),
        spans: phase.spans.iter().flat_map(flat).collect::<Vec<u32>>()[..].into(),
        exploded_before,
        exploded_after: exploded(phases.tally()),
    })
}

#[wasm_bindgen]
pub fn internal_line(handle: &mut Board, turn: usize) -> Result<Vec<u8>, Thrown> {
    handle.board.seek(turn)?;
    Ok(handle.board.line().to_vec())
}

/// What each possible cast would score after `turn`: up, down, left and right at each distance.
#[wasm_bindgen]
pub fn internal_previews(handle: &mut Board, turn: usize) -> Result<Vec<f64>, Thrown> {
    handle.board.seek(turn)?;
    Ok(Cast::all(handle.board.size()).map(|cast| handle.board.preview(cast) as f64).collect())
}

/// What one cast would score after `turn`.
#[wasm_bindgen]
pub fn internal_preview(
    handle: &mut Board,
    turn: usize,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] distance: JsValue,
) -> Result<f64, Thrown> {
    handle.board.seek(turn)?;
    let cast = arguments::cast(&direction, &distance, handle.board.size())?;
    Ok(handle.board.preview(cast) as f64)
}

/// For each index of the line, its place in the grid as `row * size + column`.
#[wasm_bindgen]
pub fn internal_places(size: usize) -> Result<Vec<u32>, Thrown> {
    blizzard_core::limits::check_size(size as i64)?;
    Ok(spiral::places(size).map(|place| place as u32).collect())
}

/// The input as a judge would give it.
#[wasm_bindgen]
pub fn internal_text(handle: &Board) -> String {
    handle.board.puzzle().to_string()
}

/// The fragment of a link to `position`, unless it would be too long.
#[wasm_bindgen]
pub fn internal_link(handle: &Board, position: usize) -> Option<String> {
    link::encode_if_short(handle.board.puzzle(), handle.board.playhead_at(position))
}

/// Plays every cast again from the start. The benchmark times this, without the reading.
#[wasm_bindgen]
pub fn internal_replay(handle: &Board) -> f64 {
    handle.board.puzzle().score() as f64
}

/// The grid after `position` phases, row by row.
#[wasm_bindgen]
pub fn internal_grid(handle: &mut Board, position: usize) -> Result<Vec<u8>, Thrown> {
    let board = &mut handle.board;
    let cells = match phases_from(board, position + 1) {
        Some((_, phases)) => phases.cells(),
        None => {
            board.seek(board.casts().len())?;
            board.line().to_vec()
        }
    };
    Ok(spiral::roll_up(board.size(), &cells))
}

/// The turn in which the phase that ends at `position` falls, and its phases from that one on.
fn phases_from(board: &mut blizzard_core::Board, position: usize) -> Option<(usize, Phases)> {
    let turn = board.playhead_at(position).cast.checked_sub(1)?;
    if position > board.phases_before(turn + 1) {
        return None;
    }
    board.seek(turn).ok()?;
    let mut phases = board.phases(board.casts()[turn]);
    phases.by_ref().take(position - 1 - board.phases_before(turn)).for_each(drop);
    Some((turn, phases))
}
