//! Turns the bytes of a solution into the text that is built here.

use blizzard_judge::source::{Language, Source};
use encoding_rs::UTF_8;
use regex_lite::Regex;

use super::{host::Platform, process::STREAMS};

pub fn of(bytes: &[u8], language: Language) -> Source {
    let (text, encoding, has_lost_letters) = UTF_8.decode(bytes);
    let coding_line = Regex::new(r"(?m)^#.*coding[:=]").expect("the pattern is valid");
    let is_converted = match language {
        _ if encoding != UTF_8 => true,
        // `javac` takes a byte-order mark for code.
        Language::Java => text.as_bytes() != bytes,
        Language::Python => has_lost_letters && !coding_line.is_match(&text),
        Language::Rust => has_lost_letters,
        Language::C | Language::Cpp | Language::JavaScript => false,
    };
    Source { is_converted, ..Source::new(text, language) }
}

/// Windows has no `/dev/stdin`, but each stream is a file in the folder that a solution runs in.
pub fn with_streams_of(platform: Platform, source: &str) -> String {
    let streams = STREAMS.iter().filter(|_| platform == Platform::Windows);
    streams.fold(source.to_owned(), |source, name| source.replace(&format!("/dev/{name}"), name))
}
