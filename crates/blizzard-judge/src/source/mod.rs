//! Adapts a solution's source so that it can be checked. Line numbers stay as they were.

pub(crate) mod code;
mod edit;
mod files;
mod includes;
mod java;
mod javascript;
mod notebook;
mod pasted;
mod stubs;
mod unset;

use blizzard_core::text::is_lost;
use code::Code;
pub use edit::{Edit, apply, splice};
pub use includes::missing_includes;
pub use pasted::clean;
use regex_lite::Regex;
use serde::{Deserialize, Serialize};
pub use stubs::empty_functions;
pub use unset::{LEFTOVER_BYTE, UnsetLocal, unset_locals};

use crate::adaptation::Adaptation;

/// Whatever files the source names, it gets these, in the folder that it runs in.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
    Rust,
}

/// A solution as the user gave it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub text: String,
    pub language: Language,
    /// It was only guessed to be C. Much C++ includes only C's headers.
    #[serde(default)]
    pub may_be_cpp: bool,
    /// Its compiler would not read the file as it was saved.
    #[serde(default)]
    pub is_converted: bool,
}

impl Source {
    pub fn new(text: impl Into<String>, language: Language) -> Source {
        Source { text: text.into(), language, may_be_cpp: false, is_converted: false }
    }

    /// The lines whose code or strings lost letters when the file was read. File names, and whatever
    /// else is adapted away, do no harm.
    pub fn lines_with_lost_letters(&self) -> Vec<usize> {
        if !self.text.contains(is_lost) {
            return Vec::new();
        }
        let text = adapt(&self.text, self.language).text;
        let code = Code::new(&text, self.language);
        let lost = text.match_indices(is_lost).filter(|(at, _)| !code.is_in_comment(*at));
        let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let mut lines: Vec<usize> =
            lost.map(|(at, _)| 1 + line_ends.partition_point(|&end| end < at)).collect();
        lines.dedup();
        lines
    }

    /// Without the blank lines that cleaning leaves in order to keep line numbers.
    pub fn without_gaps(&self) -> String {
        let text = pattern(r"\n{4,}").replace_all(self.text.trim_matches(['\r', '\n']), "\n\n\n");
        format!("{text}\n")
    }

    pub fn encoding_adaptation(&self) -> Option<Adaptation> {
        self.is_converted.then_some(Adaptation::Encoding)
    }
}

#[derive(Clone, Debug)]
pub struct AdaptedSource {
    pub text: String,
    /// Those that the text alone shows. The runs show whether it needs its files.
    pub adaptations: Vec<Adaptation>,
    /// It may or may not open the file: that can depend on `#ifdef`, or on the platform.
    pub names_input_file: bool,
}

pub fn adapt(text: &str, language: Language) -> AdaptedSource {
    let code = Code::new(text, language);
    let (mut edits, adaptations) = match language {
        Language::JavaScript => (javascript::edits(&code), Vec::new()),
        Language::Java => java::edits(&code),
        _ => Default::default(),
    };
    let renames = files::edits(&code);
    let names_input_file = renames.iter().any(|edit| edit.text.ends_with(INPUT_FILE));
    edits.extend(renames);
    AdaptedSource { text: apply(text, &edits), adaptations, names_input_file }
}

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are valid")
}
