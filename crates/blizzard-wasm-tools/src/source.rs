//! The judge's changes to a source, made before the page compiles it.

use blizzard_judge::source;
use blizzard_typescript::declare_union;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;

declare_union!(SourceLanguage = source::Language);

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AdaptedSource {
    /// What to compile. Its line numbers are those of the original.
    text: String,
    #[tsify(type = "Adaptation[]")]
    pub(crate) adaptations: Vec<String>,
    pub(crate) names_input_file: bool,
}

#[wasm_bindgen]
pub fn internal_adapt(
    source: &str,
    #[wasm_bindgen(unchecked_param_type = "SourceLanguage")] language: &str,
) -> Result<Ts<AdaptedSource>> {
    let language = language.parse().map_err(|_| JsError::new("unknown language"))?;
    let source::AdaptedSource { text, adaptations, names_input_file } =
        source::adapt(source, language);
    let adaptations = adaptations.iter().map(|it| <&str>::from(it).to_owned()).collect();
    Ok(AdaptedSource { text, adaptations, names_input_file }.into_ts()?)
}
