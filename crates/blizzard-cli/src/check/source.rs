//! Turns the bytes of a solution into the text that is built here.

use blizzard_judge::{
    check::Adaptation,
    source::{self, AdaptedSource, Language},
};
use encoding_rs::UTF_8;
use regex_lite::Regex;

use super::{host::Platform, process::STREAMS};
use crate::input::decode;

pub fn adapt(bytes: &[u8], language: Language) -> AdaptedSource {
    let (mut text, encoding) = decode(bytes);
    let coding_line = Regex::new(r"(?m)^#.*coding[:=].*$").expect("the pattern is valid");
    let is_readable = match language {
        _ if encoding.output_encoding() != encoding => false,
        Language::Java => encoding == UTF_8 && !bytes.starts_with("\u{feff}".as_bytes()),
        Language::Python => encoding == UTF_8 || coding_line.is_match(&text),
        Language::Rust => encoding == UTF_8,
        Language::C | Language::Cpp | Language::JavaScript => true,
    };
    if language == Language::Python {
        // The copy is in UTF-8, whatever this line says.
        text = coding_line.replace(&text, "").into_owned();
    }
    let mut source = source::adapt(&text, language);
    if !is_readable {
        source.adaptations.insert(0, Adaptation::Encoding);
    }
    source
}

/// Windows has no `/dev/stdin`, but each stream is a file in the folder that a solution runs in.
pub fn with_streams_of(platform: Platform, source: &str) -> String {
    let streams = STREAMS.iter().filter(|_| platform == Platform::Windows);
    streams.fold(source.to_owned(), |source, name| source.replace(&format!("/dev/{name}"), name))
}
