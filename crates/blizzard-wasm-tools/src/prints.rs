//! Debug prints against the true phases.

use blizzard_judge::prints::{self, Refusal};
use blizzard_typescript::string_union;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{BoardSnapshot, Result, puzzle};

string_union!(PrintForm = prints::Form);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "outcome")]
pub enum Comparison {
    NoBoards,
    RunTooLong,
    Compared { forms: Vec<(PrintForm, usize)>, skipped: usize, difference: Option<Difference> },
}

#[derive(Serialize, Tsify)]
pub struct Difference {
    line: usize,
    position: usize,
    printed: Vec<u32>,
    right: BoardSnapshot,
}

#[wasm_bindgen]
pub fn internal_compare_prints(input: &str, rules: &str, text: &str) -> Result<Ts<Comparison>> {
    let comparison = match prints::compare(&puzzle(input, rules)?, text) {
        Err(Refusal::NoBoards) => Comparison::NoBoards,
        Err(Refusal::RunTooLong) => Comparison::RunTooLong,
        Ok(found) => Comparison::Compared {
            forms: found.forms.into_iter().map(|(form, count)| (form.into(), count)).collect(),
            skipped: found.skipped,
            difference: found.difference.map(|it| Difference {
                line: it.print.line,
                position: it.position,
                printed: it.print.cells.iter().map(|&cell| cell.min(999) as u32).collect(),
                right: BoardSnapshot {
                    kind: it.right.at.kind.into(),
                    cells: it.right.cells.into_iter().map(u32::from).collect(),
                    score: it.right.score as f64,
                },
            }),
        },
    };
    Ok(comparison.into_ts()?)
}
