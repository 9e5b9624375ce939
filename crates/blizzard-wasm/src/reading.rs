//! Reads an input for the page: at once, or, if it is large, in a worker and then in slices.

use std::cell::Cell;

use blizzard_core::{
    Rules, link,
    note::Remark,
    phase::Playhead,
    text::{self, Case},
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Board, arguments,
    problems::{Thrown, Warning},
    types::export,
};

struct Reading {
    text: String,
    rules: Rules,
    cases: Vec<Case>,
}

thread_local! {
    /// The last reading, if it had several cases: choosing another or changing one starts from it.
    static LAST: Cell<Option<Reading>> = const { Cell::new(None) };
}

fn cases_of(text: &str, rules: Rules) -> Result<Vec<Case>, Thrown> {
    match LAST.take().filter(|last| last.rules == rules && last.text == text) {
        Some(last) => Ok(last.cases),
        None => Ok(text::read_under(text, rules, None)?),
    }
}

/// Unlike `new_board`, it leaves a link its own rules, and takes the last case for one past it.
fn read(text: &str, rules: &JsValue, index: usize) -> Result<(Case, usize), Thrown> {
    let rules = arguments::rules(rules)?;
    let cases = cases_of(text, rules)?;
    let (case, count) = (cases[index.min(cases.len() - 1)].clone(), cases.len());
    LAST.set((count > 1).then(|| Reading { text: text.to_owned(), rules, cases }));
    Ok((case, count))
}

#[wasm_bindgen]
pub fn internal_read(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    index: usize,
) -> Result<Board, Thrown> {
    let (case, cases) = read(text, &rules, index)?;
    Ok(Board::of(case, cases))
}

/// `text` with the input `replacement` as case `index`, from 0. The other cases keep their stated
/// answers and, unless that would change how they read, their comments and labels.
#[wasm_bindgen]
pub fn internal_replace_case(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    index: usize,
    replacement: &str,
) -> Result<String, Thrown> {
    let rules = arguments::rules(&rules)?;
    let puzzle = text::read(replacement, Some(rules))?.swap_remove(0).puzzle;
    let (text, cases) = text::replace_case(text, cases_of(text, rules)?, index, puzzle)?;
    LAST.set(Some(Reading { text: text.clone(), rules, cases }));
    Ok(text)
}

/// A case that has been read and not played, as plain data.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InternalPacked {
    /// The puzzle, in the form of a link.
    fragment: String,
    warnings: Vec<Warning>,
    cases: usize,
    stated_answer: Option<f64>,
    is_link: bool,
}

#[wasm_bindgen]
pub fn internal_pack(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    index: usize,
) -> Result<Ts<InternalPacked>, Thrown> {
    let (case, cases) = read(text, &rules, index)?;
    export(&InternalPacked {
        fragment: link::encode(&case.puzzle, Playhead::START),
        warnings: case.notes.iter().map(Warning::from).collect(),
        cases,
        stated_answer: case.stated_answer.map(|answer| answer as f64),
        is_link: case.playhead.is_some(),
    })
}

/// A board that must not be used until `internal_record` has played all its casts.
#[wasm_bindgen]
pub fn internal_unpack(fragment: &str, cases: usize) -> Result<Board, Thrown> {
    let board = blizzard_core::Board::unplayed(link::decode(fragment)?.0);
    Ok(Board { board, notes: Vec::new(), cases, shared_at: None })
}

/// Plays up to `casts` more, and says whether that was all.
#[wasm_bindgen]
pub fn internal_record(handle: &mut Board, casts: usize, stated_answer: Option<f64>) -> bool {
    let Some(score) = handle.board.record(casts) else { return false };
    handle.notes.extend(stated_answer.map(|it| Remark::on_answer(it as u64, score).into()));
    true
}
