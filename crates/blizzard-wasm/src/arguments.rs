//! JavaScript can pass anything. Each argument is checked here, so that nothing past here panics.

use std::str::FromStr;

use blizzard_core::{
    Cast, Error, Rules,
    error::Fault,
    limits,
    note::Remark,
    text::{self, Case},
};
use js_sys::{JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::problems::warn;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = r#"
export interface Options {
    /** Without it: a share link's own rules, or else "boj". */
    rules?: Rules;
    /** Which of several cases to read, from 0. */
    case?: number;
}
"#;

/// The chosen case of a text, and how many it has.
pub fn case(text: &JsValue, options: &JsValue) -> Result<(Case, usize), Error> {
    let text: &JsString = text.dyn_ref().ok_or(refuse("text", "a string"))?;
    if text.length() as usize > limits::TEXT_BYTES {
        return Err(Fault::TextTooLarge.into());
    }
    let rules = option(options, "rules")?.map(|value| rules(&value)).transpose()?;
    let chosen = option(options, "case")?.map(|value| count(&value, "case")).transpose()?;

    let keys = options.dyn_ref().map(Object::keys::<JsValue>).unwrap_or_default();
    for key in keys.iter().filter_map(|key| key.as_string()) {
        if !["rules", "case"].contains(&key.as_str()) {
            warn(&format!(
                "the option \"{key}\" is ignored; the options are \"rules\" and \"case\""
            ));
        }
    }

    let mut all = text::read(&String::from(text), rules)?;
    let cases = all.len();
    let index = chosen.unwrap_or(Some(0)).filter(|&index| index < cases);
    let mut case = all.swap_remove(index.ok_or(Fault::NoSuchCase { cases })?);
    if chosen.is_none() && cases > 1 {
        case.notes.push(Remark::SeveralCases { cases }.into());
    }
    Ok((case, cases))
}

pub fn rules(value: &JsValue) -> Result<Rules, Fault> {
    name(value).ok_or(refuse("rules", r#""boj" or "codetree""#))
}

pub fn cast(direction: &JsValue, distance: &JsValue, size: usize) -> Result<Cast, Fault> {
    let expected = r#""up", "down", "left" or "right""#;
    let direction = name(direction).ok_or(refuse("direction", expected))?;
    match count(distance, "distance")? {
        Some(reach) if reach <= size / 2 => Ok(Cast::new(direction, reach)),
        _ => {
            let found = (distance.as_f64().unwrap_or_default() as i64).to_string();
            Err(Fault::BadDistance { found, most: size / 2 })
        }
    }
}

/// A whole number; `None` if it is negative.
pub fn count(value: &JsValue, name: &'static str) -> Result<Option<usize>, Fault> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0);
    let whole = whole.ok_or(refuse(name, "a whole number"))?;
    Ok((whole >= 0.0).then_some(whole as usize))
}

pub fn name<T: FromStr>(value: &JsValue) -> Option<T> {
    value.as_string()?.parse().ok()
}

pub fn refuse(name: &'static str, expected: &'static str) -> Fault {
    Fault::BadArgument { name, expected }
}

fn option(options: &JsValue, key: &str) -> Result<Option<JsValue>, Fault> {
    if options.is_null_or_undefined() {
        return Ok(None);
    }
    let value = Reflect::get(options, &key.into()).map_err(|_| refuse("options", "an object"))?;
    Ok((!value.is_null_or_undefined()).then_some(value))
}
