//! What the page's tools need beyond playback. It is a module of its own to keep the first load
//! small, runs in a worker, and is promised to nobody.

mod check;
mod fix;
mod lessons;
mod prints;
mod search;

use blizzard_core::{Rules, phase::Kind, puzzle::Puzzle, text};
use blizzard_typescript::{declare_union, string_union};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

declare_union!(Rules = Rules);
string_union!(Direction = blizzard_core::Direction);
string_union!(PhaseKind = Kind);

/// A board to draw: its cells in spiral order.
#[derive(Serialize, Tsify)]
pub struct BoardSnapshot {
    kind: PhaseKind,
    cells: Vec<u32>,
    score: f64,
}

impl From<(Kind, Vec<u32>, u64)> for BoardSnapshot {
    fn from((kind, cells, score): (Kind, Vec<u32>, u64)) -> BoardSnapshot {
        BoardSnapshot { kind: kind.into(), cells, score: score as f64 }
    }
}

fn rules(name: &str) -> Result<Rules> {
    name.parse().map_err(|_| JsError::new("unknown rules"))
}

fn puzzle(input: &str, rules_name: &str) -> Result<Puzzle> {
    Ok(text::read(input, Some(rules(rules_name)?))?.swap_remove(0).puzzle)
}
