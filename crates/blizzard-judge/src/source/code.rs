//! Just enough of each language's syntax to tell code from comments and strings, and to find the
//! call that an expression is an argument of.

use std::ops::Range;

use super::{Language, pattern};

pub struct Code<'a> {
    pub source: &'a str,
    pub language: Language,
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

/// Matches a comment, or a literal with one group for its inside.
fn comments_and_literals(language: Language) -> String {
    let [double, single] = ['"', '\''].map(|it| format!(r"{it}((?:\\\r?.|[^{it}\\\n])*){it}"));
    let [long_double, long_single] =
        ["\"\"\"", "'''"].map(|it| format!(r"{it}((?:\\.|[^\\])*?){it}"));
    let comment = r"/\*.*?\*/|//[^\n]*";
    let character = r"'(\\.[^'\n]*|[^'\\\n]+)'";
    match language {
        Language::Python => format!(
            r"#[^\n]*|(?:\b[rfbuRFBU]{{1,2}})?(?:{long_double}|{long_single}|{double}|{single})"
        ),
        Language::JavaScript => {
            // A slash divides, unless it stands where a value must begin.
            let part = r"\\.|\[(?:\\.|[^\]\\\n])*\]|[^*/\\\[\n]";
            let regex = format!(r"(?:[(,=:\[!&|?>]|\breturn)\s*/((?:{part})(?:{part}|\*)*)/");
            format!(r"{comment}|{double}|{single}|`((?:\\.|[^`\\])*)`|{regex}")
        }
        // The quotes in `1'000'000` only group digits.
        Language::C | Language::Cpp => format!(
            r#"//(?:\\\r?\n|[^\n])*|{comment}|\b\d\w*(?:'\w+)+|{character}|\bR"\w*\((.*?)\)\w*"|{double}"#
        ),
        Language::Java => format!("{comment}|{character}|{long_double}|{double}"),
        // A lifetime has a quote too, so a character is never longer than one.
        Language::Rust => format!(
            r##"{comment}|'(\\.[^'\n]*|[^'\\])'|\br#+"(.*?)"#+|\br"([^"]*)"|"((?:\\.|[^"\\])*)""##
        ),
    }
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: Language) -> Code<'a> {
        let mut masked = source.to_owned();
        let mut strings = Vec::new();
        let tokens = pattern(&format!("(?s){}", comments_and_literals(language)));
        for token in tokens.captures_iter(source) {
            let mut groups = token.iter().flatten().map(|group| group.range());
            let (Some(whole), inside) = (groups.next(), groups.next()) else { continue };
            let hidden = inside.clone().unwrap_or(whole.clone());
            masked.replace_range(hidden.clone(), &" ".repeat(hidden.len()));
            strings.extend(inside.map(|inside| StringLiteral { whole, inside }));
        }
        Code { source, language, masked, strings }
    }

    /// For a character that is no space. Python's long strings serve as comments, and count as such.
    pub fn is_in_comment(&self, at: usize) -> bool {
        let string = self.strings.iter().find(|it| it.inside.contains(&at));
        let is_long = |it: &StringLiteral| it.whole.end - it.inside.end == 3;
        self.masked.as_bytes()[at] == b' ' && string.is_none_or(is_long)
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
        let open = (0..at.min(bytes.len())).rfind(|&index| {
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
