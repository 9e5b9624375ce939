//! Finds the `#include`s that a C++ source lacks for a judge's GCC, though Clang's library would
//! let it by. Wherever the text leaves a doubt, nothing is reported.

use std::ops::Range;

use super::{
    Language,
    code::{Code, split_last_name},
    pattern,
};
use crate::adaptation::MissingInclude;

const HEADERS: &str = include_str!("gcc-headers.tsv");

/// A name that follows one of these words is used. After any other word, it is being declared.
const WORDS_BEFORE_A_USE: [&str; 7] = ["return", "else", "do", "const", "static", "typedef", "new"];

/// For each header that is missing, the first use of one of its names.
pub fn missing_includes(text: &str) -> Vec<MissingInclude> {
    let code = Code::new(text, Language::Cpp);
    let mut rows = HEADERS.lines().filter_map(|row| {
        let [header, names, providers] = row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some((header, names, Vec::from_iter(providers.split(' '))))
    });
    let known = rows.next().map(|(_, _, all)| all).unwrap_or_default();
    let include = pattern(r"#\s*include\s*(?:<\s*([^>\s]+))?");
    let included: Vec<&str> = include
        .captures_iter(&code.masked)
        .map(|it| it.get(1).map_or("", |name| name.as_str()))
        .collect();
    if included.iter().any(|header| !known.contains(header)) {
        return Vec::new();
    }

    let unsure = perhaps_not_compiled(&code);
    let mut missing = Vec::new();
    for (header, names, _) in rows.filter(|row| !row.2.iter().any(|it| included.contains(it))) {
        missing.extend(names.split(' ').filter_map(|name| {
            let at = first_use(&code, name, &unsure)?;
            Some(MissingInclude { name, header, line: 1 + text[..at].matches('\n').count() })
        }));
    }
    missing.sort_by_key(|it| (it.header, it.line));
    missing.dedup_by_key(|it| it.header);
    missing.sort_by_key(|it| it.line);
    missing
}

/// Nothing if the program may have something of its own by that name.
fn first_use(code: &Code, name: &str, unsure: &[Range<usize>]) -> Option<usize> {
    code.uses(name).next()?;
    let is_constant = name.starts_with(char::is_uppercase);
    let is_include = pattern(r"#\s*include\s*<$");
    let template = pattern(r"^<[\w\s:,*<>()&]*>");
    let mut first = None;
    for place in code.uses(name) {
        let before = code.masked[..place.start].trim_end();
        let after = code.masked[place.end..].trim_start();
        let line_before = code.masked[..place.start].rsplit('\n').next().unwrap_or_default();
        if before.ends_with('.') || before.ends_with("->") || is_include.is_match(line_before) {
            continue;
        }
        let is_applied = after.starts_with('(') || template.is_match(after);
        let word = split_last_name(before).1;
        let is_use = match before.strip_suffix("::") {
            Some(scope) => split_last_name(scope).1 == "std",
            None if word == "define" => false,
            None if is_constant => !after.starts_with('=') || after.starts_with("=="),
            // `int *find(...)` and `vector<int> sort(...)` declare, as `int a(1), count(0)` may.
            None if before.ends_with(['*', '&', '>', ',']) => {
                is_applied && is_in_expression(code, place.start)
            }
            None => is_applied && (word.is_empty() || WORDS_BEFORE_A_USE.contains(&word)),
        };
        // <cstdio> has a `remove` too, which takes one argument.
        let arguments =
            || code.call_around(code.masked.len() - after.len() + 1).map(|it| it.arguments);
        if !is_use || (name == "remove" && arguments().is_none_or(|it| it.len() != 3)) {
            return None;
        }
        if !unsure.iter().any(|it| it.contains(&place.start)) {
            first = first.or(Some(place.start));
        }
    }
    let constructor = pattern(&format!(r"\b(struct|class)\s+{name}\b"));
    first.filter(|_| !constructor.is_match(&code.masked))
}

/// As the argument of a call is, with no type before it as in `void f(int *count())`.
fn is_in_expression(code: &Code, at: usize) -> bool {
    code.call_around(at).is_some_and(|call| {
        let is_first_word =
            |it: &Range<usize>| it.contains(&at) && code.masked[it.start..at].trim().is_empty();
        call.arguments.iter().any(is_first_word)
    })
}

/// What is under an `#if`, macros that are never used, and templates, which are compiled on demand.
fn perhaps_not_compiled(code: &Code) -> Vec<Range<usize>> {
    let masked = &code.masked;
    let mut ranges = Vec::new();
    let mut open = Vec::new();
    for directive in pattern(r"#\s*(if|endif|define\s+(\w+)(?:\\\r?\n|.)*)").captures_iter(masked) {
        let Some(whole) = directive.get(0) else { continue };
        match (&directive[1], directive.get(2)) {
            ("if", _) => open.push(whole.start()),
            ("endif", _) => ranges.extend(open.pop().map(|start| start..whole.end())),
            (_, Some(name)) if code.uses(name.as_str()).count() == 1 => ranges.push(whole.range()),
            _ => {}
        }
    }
    for start in pattern(r"\btemplate\b|[(,]\s*(const\s+)?auto\b[^=:;]*\)\s*\{").find_iter(masked) {
        let mut depth = 0;
        let length = masked[start.start()..].find(|it| {
            depth += i32::from(it == '{') - i32::from(it == '}');
            it == '}' && depth == 0
        });
        ranges.push(start.start()..length.map_or(masked.len(), |length| start.start() + length));
    }
    ranges
}
