//! Finds the `#include`s that a C++ source lacks for a judge's GCC, though Clang's library would
//! let it by. Wherever the text leaves a doubt, nothing is reported.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    sync::LazyLock,
};

use regex_lite::Regex;

use super::{
    Language,
    code::{Code, is_in_name, split_last_name},
    pattern,
};
use crate::adaptation::MissingInclude;

const HEADERS: &str = include_str!("../../limits/gcc-headers.tsv");

/// A name that follows one of these words is used. After any other word, it is being declared.
const WORDS_BEFORE_A_USE: [&str; 9] =
    ["return", "else", "do", "case", "public", "const", "static", "typedef", "new"];

/// How much of a name a program's includes give it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Given {
    #[default]
    Nothing,
    /// A class without its body, which serves for references and pointers.
    Announced,
    Whole,
}

/// A name of GCC's library that is a word of the program too.
#[derive(Default)]
struct LibraryName {
    header: &'static str,
    /// A function or a template, which brackets follow.
    is_applied: bool,
    in_any_scope: Given,
    in_std: Option<Given>,
}

type Library = BTreeMap<&'static str, LibraryName>;

/// For each header that is missing, the first use of one of its names.
pub fn missing_includes(text: &str) -> Vec<MissingInclude> {
    let code = Code::new(text, Language::Cpp);
    let unsure = perhaps_not_compiled(&code);
    let library = library_names(&code);
    let mut missing = Vec::from_iter(library.keys().filter_map(|&name| {
        let (at, header) = first_lacking_use(&code, name, &library, &unsure)?;
        Some(MissingInclude { name, header, line: 1 + text[..at].matches('\n').count() })
    }));
    missing.sort_by_key(|it| (it.header, it.line));
    missing.dedup_by_key(|it| it.header);
    missing.sort_by_key(|it| it.line);
    missing
}

/// None if the program includes a header that GCC was not asked about.
fn library_names(code: &Code) -> Library {
    let mut rows = HEADERS
        .lines()
        .filter_map(|row| <[&str; 3]>::try_from(Vec::from_iter(row.split('\t'))).ok());
    let known = rows.next().map(|[_, _, all]| Vec::from_iter(all.split(' '))).unwrap_or_default();
    let include = pattern(r"#\s*include\s*(?:<\s*([^>\s]+))?");
    let included: Vec<&str> = include
        .captures_iter(&code.masked)
        .map(|it| it.get(1).map_or("", |name| name.as_str()))
        .collect();
    let mut names = Library::new();
    if included.iter().any(|header| !known.contains(header)) {
        return names;
    }
    let mut words = BTreeSet::from_iter(code.masked.split(|it| !is_in_name(it)));
    words.extend(["remove_if", "minmax"]);
    for [header, entries, providers] in rows {
        let given = providers
            .split(' ')
            .filter(|it| included.contains(&it.trim_start_matches(['~', '?'])))
            .map(|it| if it.starts_with('~') { Given::Announced } else { Given::Whole })
            .max()
            .unwrap_or_default();
        for entry in entries.split(' ') {
            let word = entry.trim_start_matches("std::").trim_end_matches("()");
            if !words.contains(word) {
                continue;
            }
            let name = names.entry(word).or_default();
            if name.in_std.is_none() {
                name.header = header;
            }
            name.is_applied |= entry.ends_with("()");
            name.in_any_scope = name.in_any_scope.max(given);
            name.in_std = name.in_std.or(entry.starts_with("std::").then_some(given));
        }
    }
    names
}

/// With the header to add. A use does not count if it may mean something of the program's own.
fn first_lacking_use(
    code: &Code,
    name: &str,
    library: &Library,
    unsure: &[Range<usize>],
) -> Option<(usize, &'static str)> {
    static REFERENCE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(<[^;()]*?>)?[\s>]*(const\s*)?[&*]"));
    /// As in `map<int, int> map`, where no variable of that name can be meant.
    static TYPE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^<\s*\w[\w\s:,<>]*>[\s&*]*[A-Za-z_]"));
    let (mut lacking, mut may_have_its_own) = (Vec::new(), false);
    for place in code.uses(name) {
        let before = code.masked[..place.start].trim_end();
        let after = code.masked[place.end..].trim_start();
        let call =
            after.strip_prefix('(').and_then(|it| code.call_around(code.masked.len() - it.len()));
        // These overloads come with another part of the library than the plain function.
        let entry = library.get(match (name, call.map(|it| it.arguments.len())) {
            ("remove", Some(3)) => "remove_if",
            ("min" | "max", Some(1)) => "minmax",
            _ => name,
        })?;
        if before.ends_with('.')
            || before.ends_with("->")
            || line_at(code, place.start).contains("include")
        {
            continue;
        }
        let scope = before.strip_suffix("::").map(|it| split_last_name(it).1);
        let given = match scope {
            Some("std") => entry.in_std.unwrap_or(Given::Whole),
            None if is_use(code, place.clone(), entry.is_applied) => entry.in_any_scope,
            _ => {
                may_have_its_own = true;
                continue;
            }
        };
        let is_enough =
            given == Given::Whole || (given == Given::Announced && REFERENCE.is_match(after));
        if !is_enough && !unsure.iter().any(|it| it.contains(&place.start)) {
            lacking.push((place.start, entry.header, scope.is_some() || TYPE.is_match(after)));
        }
    }
    let (at, header, _) =
        lacking.into_iter().find(|&(.., is_sure)| is_sure || !may_have_its_own)?;
    let own = format!(
        r"\b(struct\s+|class\s+|using\s+|define\s+|enum\b[^;]*\b){name}\b|namespace\s+std\s*\{{|(decltype|__attribute__)[^;{{]*\)\s*{name}\b"
    );
    (!pattern(&own).is_match(&code.masked)).then_some((at, header))
}

/// Up to `at`.
fn line_at<'a>(code: &'a Code, at: usize) -> &'a str {
    code.masked[..at].rsplit('\n').next().unwrap_or_default()
}

/// Whether the name at `place` cannot be the one that a declaration introduces.
fn is_use(code: &Code, place: Range<usize>, must_be_applied: bool) -> bool {
    static ARGUMENTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^<[\w\s:,*+\-<>()&]*>"));
    /// A type before a variable, in brackets or before a member, or a stream at work.
    static AFTER_PLAIN_USE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^([&*]*\s*[\w>]|,[\w\s]*>|\)\s*\w|::|<<|\.)"));
    let (line, after) = (line_at(code, place.start), code.masked[place.end..].trim_start());
    let mut before = code.masked[..place.start].trim_end();
    // A directive's last word is not part of the next line.
    if line.trim().is_empty() && line_at(code, before.len()).contains('#') {
        before = "";
    }
    let word = split_last_name(before).1;
    let is_macro_parameter = line.contains('#') && pattern(r"define\s+\w+\([^)]*$").is_match(line);
    if is_macro_parameter || !(word.is_empty() || WORDS_BEFORE_A_USE.contains(&word)) {
        return false;
    }
    // `int *find(...)` and `vector<int> sort(...)` declare, as `int a(1), count(0)` may.
    let may_follow_a_type = word == "const"
        || (before.ends_with(['*', '&', '>', ',']) && !is_in_expression(code, place.start));
    if after.starts_with('(') {
        !may_follow_a_type
    } else if code.masked[place].starts_with(char::is_uppercase) {
        !(may_follow_a_type && after.starts_with(['=', '[', ';']))
    } else {
        ARGUMENTS.is_match(after) || (!must_be_applied && AFTER_PLAIN_USE.is_match(after))
    }
}

/// As a call's argument is, or an operand in an initialiser, a condition or a `return`.
fn is_in_expression(code: &Code, at: usize) -> bool {
    static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| pattern(r"#.*\n"));
    static BEFORE_OPERAND: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"=|<<|\b(return|if|while)\b"));
    let statement = code.masked[..at].rsplit([';', '{', '}']).next().unwrap_or_default();
    let statement = DIRECTIVE.replace_all(statement, "");
    let clause = statement.rsplit(',').next().unwrap_or_default();
    let is_operand = BEFORE_OPERAND.is_match(clause);
    let is_argument = code.call_around(at).is_some_and(|call| {
        let is_first_word = |it: &Range<usize>| {
            it.contains(&at)
                && code.masked[it.start..at]
                    .trim_matches(|it| it == '*' || char::is_whitespace(it))
                    .is_empty()
        };
        split_last_name(call.before).1 != "for" && call.arguments.iter().any(is_first_word)
    });
    is_argument || (is_operand && !statement.contains("template"))
}

/// What is under an `#if`, macros and aliases that are never used, templates, which are compiled on
/// demand, and classes derived from one, which may inherit a `count` or a `find`.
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
    let alias = pattern(r"\btypedef\b[^;{]*?(\w+)\s*;|\busing\s+(\w+)\s*=[^;]*");
    for found in alias.captures_iter(masked) {
        let mut groups = found.iter().flatten();
        let (Some(whole), Some(name)) = (groups.next(), groups.next()) else { continue };
        ranges.extend((code.uses(name.as_str()).count() == 1).then(|| whole.range()));
    }
    let opening = r"\btemplate\b|[(,]\s*(const\s+)?auto\b[^=:;]*\)\s*\{|\b(struct|class)\s+\w+\s*:[^{;]*<[^{;]*\{";
    for start in pattern(opening).find_iter(masked) {
        let mut depth = 0;
        let length = masked[start.start()..].find(|it| {
            depth += i32::from(it == '{') - i32::from(it == '}');
            matches!(it, '}' | ';') && depth == 0
        });
        ranges.push(start.end()..length.map_or(masked.len(), |length| start.start() + length));
    }
    ranges
}
