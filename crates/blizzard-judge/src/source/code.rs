//! Just enough of each language's syntax to tell code from comments and strings, and to find the
//! call that an expression is an argument of.

use std::ops::Range;

use super::{Language, pattern};

pub struct Code<'a> {
    pub source: &'a str,
    /// The source with spaces for comments and for the insides of strings. Offsets are the same.
    pub masked: String,
    pub strings: Vec<StringLiteral>,
}

pub struct StringLiteral {
    /// With its quotes, and a prefix such as Python's `r`.
    pub whole: Range<usize>,
    pub inside: Range<usize>,
}

pub struct Call<'a> {
    /// The code up to the opening bracket.
    pub before: &'a str,
    pub arguments: Vec<Range<usize>>,
    /// From the opening bracket to the closing one.
    pub brackets: Range<usize>,
}

pub fn is_in_name(it: char) -> bool {
    it.is_alphanumeric() || it == '_' || it == '$'
}

/// What comes before the name that `text` ends with, and that name, which may be empty.
pub fn split_last_name(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    let (before, name) = text.split_at(text.trim_end_matches(is_in_name).len());
    (before.trim_end(), name)
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: Language) -> Code<'a> {
        // Each kind of string has one group, for its inside.
        let [double, single] = ['"', '\''].map(|it| format!(r"{it}((?:\\.|[^{it}\\\n])*){it}"));
        let (comment, character) = (r"/\*.*?\*/|//[^\n]*", r"'(?:\\.[^'\n]*|[^'\\])'");
        let tokens = match language {
            Language::Python => {
                format!(r#"#[^\n]*|""".*?"""|'''.*?'''|(?:\b[rf]{{1,2}})?(?:{double}|{single})"#)
            }
            Language::JavaScript => format!(r"{comment}|{double}|{single}|`((?:\\.|[^`\\])*)`"),
            _ => format!(r#"{comment}|{character}|""".*?"""|\bR"\((.*?)\)"|(?:\br)?{double}"#),
        };
        let (mut masked, mut strings) = (source.to_owned(), Vec::new());
        for token in pattern(&format!("(?s){tokens}")).captures_iter(source) {
            let mut groups = token.iter().flatten().map(|group| group.range());
            let (Some(whole), inside) = (groups.next(), groups.next()) else { continue };
            let hidden = inside.clone().unwrap_or(whole.clone());
            masked.replace_range(hidden.clone(), &" ".repeat(hidden.len()));
            strings.extend(inside.map(|inside| StringLiteral { whole, inside }));
        }
        Code { source, masked, strings }
    }

    /// Every place where `name` stands as a whole word.
    pub fn uses(&self, name: &str) -> impl Iterator<Item = Range<usize>> {
        self.masked.match_indices(name).map(|(at, name)| at..at + name.len()).filter(|it| {
            !self.masked[..it.start].ends_with(is_in_name)
                && !self.masked[it.end..].starts_with(is_in_name)
        })
    }

    /// The innermost round brackets around `at`, within its statement.
    pub fn call_around(&self, at: usize) -> Option<Call<'_>> {
        let bytes = self.masked.as_bytes();
        let nesting = |index: usize| match bytes[index] {
            b'(' | b'[' | b'{' => 1,
            b')' | b']' | b'}' => -1,
            _ => 0,
        };
        let mut depth = 0;
        let open = (0..at).rfind(|&index| {
            depth += nesting(index);
            depth > 0 || (depth == 0 && bytes[index] == b';')
        });
        let open = open.filter(|&index| bytes[index] == b'(')?;

        let (mut arguments, mut start) = (Vec::new(), open + 1);
        for (index, &byte) in bytes.iter().enumerate().skip(open + 1) {
            depth += nesting(index);
            if depth == 0 || (depth == 1 && byte == b',') {
                arguments.push(start..index);
                start = index + 1;
            }
            if depth == 0 {
                return Some(Call {
                    before: &self.masked[..open],
                    arguments,
                    brackets: open..start,
                });
            }
        }
        None
    }
}
