//! Adapts a solution's source so that it can be checked. Line numbers stay as they were.

mod code;
mod files;
mod java;

use regex_lite::Regex;

use crate::check::Adaptation;

/// Whatever files the source names, it gets these, in the folder that it runs in.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
    Rust,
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
    let (text, adaptations) = match language {
        Language::JavaScript => (text.replace("process.platform", "'linux'"), Vec::new()),
        Language::Java => java::adapt(text),
        _ => (text.to_owned(), Vec::new()),
    };
    let (text, names_input_file) = files::rename(&text, language);
    AdaptedSource { text, adaptations, names_input_file }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are valid")
}
