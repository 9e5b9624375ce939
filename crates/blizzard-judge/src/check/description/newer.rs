//! Says when an error comes from something that only newer versions of a language have.

use regex_lite::Regex;

use crate::{source::Language, words::Sentence};

/// The runtimes of the page and the command take these names away, so a solution fails as on a judge.
const PYTHON: &str = include_str!("../../../limits/newer-python.tsv");
const JAVASCRIPT: &str = include_str!("../../../limits/newer-javascript.tsv");

fn has(text: &str, pattern: &str) -> bool {
    Regex::new(pattern).expect("the patterns are valid").is_match(text)
}

pub fn library(language: Language, error: &str) -> Option<Sentence> {
    let (table, judges) = match language {
        Language::Python => (PYTHON, "Python 3.11"),
        Language::JavaScript => (JAVASCRIPT, "Node 16"),
        _ => return None,
    };
    let is_missed = |(owner, name): &(&str, &str)| match (language, *owner) {
        (Language::Python, _) => {
            has(error, &format!("'{owner}' has no attribute '{name}'|'{name}' from '{owner}'"))
        }
        // Arrays have functions of the same names.
        (_, "Iterator.prototype") => {
            has(error, &format!(r"\b(keys|values|entries)\(\.*\)\.{name} is not a function"))
        }
        (_, "globalThis") => {
            has(error, &format!(r"\b{name} is not (a function|a constructor|defined)"))
        }
        // The error does not say what kind of object it was, and `resize` could be meant for any.
        _ if owner.ends_with(".prototype") => {
            name.contains(char::is_uppercase)
                && error.contains(&format!(".{name} is not a function"))
        }
        _ => error.contains(&format!("{owner}.{name} is not a function")),
    };
    let rows = table.lines().filter_map(|row| row.split_once('\t'));
    let names = rows.flat_map(|(owner, names)| names.split(' ').map(move |name| (owner, name)));
    let (_, name) = names.filter(|(_, name)| error.contains(name)).find(is_missed)?;
    Some(say!(
        "The library's `{name}` is newer than {judges}, which judges run, so it is not here either. Write that line without it, and check again.",
        "라이브러리의 `{name}` 기능은 채점기의 {judges}에 없어서 여기서도 쓸 수 없습니다. 그 줄을 다른 방법으로 고친 뒤 다시 검사하세요."
    ))
}

/// For the error of a Python before 3.12, which cannot know what later ones take.
pub fn f_string(error: &str, line: &str) -> Option<Sentence> {
    let reuses = |quote: char| {
        let plain = format!("[^{quote}]*");
        has(line, &format!(r"\bf{quote}{plain}\{{[^{quote}}}]*{quote}{plain}{quote}[^{{}}]*\}}"))
    };
    let is_newer = error.contains("f-string")
        && (reuses('"') || reuses('\'') || error.contains("cannot include a backslash"));
    is_newer.then(|| say!(
        "Between an f-string's braces, its own quotes or a backslash need Python 3.12, and judges run Python 3.11. Use the other quotes there, or put the value in a variable first.",
        "f-string의 중괄호 안에 같은 따옴표나 역슬래시를 쓰려면 Python 3.12 이상이 필요하지만 채점기는 Python 3.11입니다. 다른 따옴표를 쓰거나 값을 먼저 변수에 담으세요."
    ))
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};

    #[test]
    fn only_a_name_that_judges_lack_is_called_newer() {
        for (language, error, name) in [
            (Python, "cannot import name 'batched' from 'itertools' (unknown", Some("`batched`")),
            (Python, "module 'math' has no attribute 'sumprod'", Some("`sumprod`")),
            (Python, "'list' object has no attribute 'replace'", None),
            (JavaScript, "TypeError: a.findLastIndex is not a function", Some("`findLastIndex`")),
            (
                JavaScript,
                "ReferenceError: structuredClone is not defined",
                Some("`structuredClone`"),
            ),
            (JavaScript, "TypeError: counts.keys(...).map is not a function", Some("`map`")),
            (JavaScript, "TypeError: line.map is not a function", None),
            (JavaScript, "TypeError: line.resize is not a function", None),
            (JavaScript, "TypeError: Object.groupBy is not a function", Some("`groupBy`")),
            (JavaScript, "TypeError: line.groupBy is not a function", None),
            (JavaScript, "ReferenceError: union is not defined", None),
        ] {
            let said = library(language, error).map(|it| it.en);
            assert_eq!(said.as_ref().and_then(|it| it.split(' ').nth(2)), name, "{error}");
        }
    }

    #[test]
    fn an_f_string_that_is_only_broken_is_not_called_newer() {
        let error = "SyntaxError: f-string: expecting '}'";
        assert!(f_string(error, r#"print(f"{state["score"]}")"#).is_some());
        assert!(f_string(error, r#"print(f"{score", f"{count}")"#).is_none());
    }
}
