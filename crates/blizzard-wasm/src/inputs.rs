//! Input text made for the page.

use blizzard_core::{Cast, Direction, limits, puzzle::Puzzle, text};
use blizzard_judge::testing::{
    generate::{Shape, SimpleFamily},
    rng::Rng,
    samples,
};
use blizzard_typescript::declare_union;
use wasm_bindgen::prelude::*;

use crate::{arguments, problems::Thrown};

declare_union!(InternalFamily = SimpleFamily);

#[wasm_bindgen]
pub fn internal_generate(
    #[wasm_bindgen(unchecked_param_type = "InternalFamily")] family: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    size: u32,
    casts: u32,
    seed: u32,
) -> Result<String, Thrown> {
    let family: SimpleFamily =
        arguments::name(&family).ok_or(arguments::refuse("family", "known"))?;
    limits::check(size.into(), casts.into())?;
    let shape = Shape::new(size as usize, casts as usize, arguments::rules(&rules)?);
    Ok(family.generate(shape, &mut Rng::new(seed.into())).to_string())
}

/// A worked example, from 0, under the Baekjoon rules.
#[wasm_bindgen]
pub fn internal_sample(index: usize) -> String {
    samples::TEXTS[index % samples::TEXTS.len()].to_owned()
}

/// The input for a line of digits and its casts. `casts` holds a direction (up, down, left,
/// right, from 0) and a distance for each.
#[wasm_bindgen]
pub fn internal_compose(
    size: usize,
    #[wasm_bindgen(unchecked_param_type = "Rules")] rules: JsValue,
    line: &str,
    casts: &[u32],
) -> Result<String, Thrown> {
    let cast = |&[direction, distance]: &[u32; 2]| {
        Cast::new(Direction::ALL[direction as usize % 4], distance as usize)
    };
    let casts = casts.as_chunks().0.iter().map(cast).collect();
    let puzzle =
        Puzzle { size, rules: arguments::rules(&rules)?, cells: text::read_line(line)?, casts };
    puzzle.validate()?;
    Ok(puzzle.to_string())
}
