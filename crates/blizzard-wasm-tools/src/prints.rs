//! Debug prints against the true phases.

use blizzard_judge::prints::{self, Refusal};
use blizzard_typescript::string_union;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{BoardSnapshot, PhaseKind, Result, puzzle};

string_union!(PrintForm = prints::Form);
string_union!(PrintsConclusion = prints::Conclusion);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "outcome")]
#[expect(clippy::large_enum_variant, reason = "one is made, and serialised at once")]
pub enum Comparison {
    NoBoards,
    RunTooLong,
    Compared {
        forms: Vec<(PrintForm, usize)>,
        skipped: usize,
        conclusion: PrintsConclusion,
        matches: Vec<PrintMatch>,
        #[serde(rename = "cutLine")]
        cut_line: Option<usize>,
        #[serde(rename = "finalNumber")]
        final_number: Option<FinalNumber>,
        #[serde(rename = "rightScore")]
        right_score: f64,
        difference: Option<Difference>,
    },
}

#[derive(Serialize, Tsify)]
pub struct PrintMatch {
    line: usize,
    cast: usize,
    kind: PhaseKind,
    wave: usize,
    repeats: bool,
    skips: usize,
}

#[derive(Serialize, Tsify)]
pub struct FinalNumber {
    line: usize,
    /// As text, since it may be beyond what a JavaScript number holds exactly.
    value: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    is_unfinished: bool,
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
            conclusion: found.conclusion.into(),
            matches: found
                .matches
                .iter()
                .map(|it| PrintMatch {
                    line: it.line,
                    cast: it.at.cast,
                    kind: it.at.kind.into(),
                    wave: it.at.wave,
                    repeats: it.repeats,
                    skips: it.skips,
                })
                .collect(),
            cut_line: found.cut_line,
            final_number: found
                .final_number
                .map(|it| FinalNumber { line: it.line, value: it.value.to_string() }),
            right_score: found.right_score as f64,
            difference: found.difference.map(|it| Difference {
                is_unfinished: it.is_unfinished,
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
