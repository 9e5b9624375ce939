//! Takes out what a blog or a chat adds to code that is copied from it. Line numbers stay.

use super::{Edit, Language, apply, code::Code, notebook, pattern};
use crate::adaptation::Adaptation;

/// Fewer lines that start with rising numbers could be data.
const FEWEST_NUMBERED_LINES: usize = 4;

type Cleaner = fn(&Code) -> Vec<Edit>;

/// The text without its damage, and the kinds of damage that it had.
pub fn clean(text: &str, language: Language) -> (String, Vec<Adaptation>) {
    // In this order: where strings and comments are is known only once the earlier kinds are gone.
    let kinds: [(Adaptation, Cleaner); 6] = [
        (Adaptation::Notebook, notebook::edits),
        (Adaptation::CodeFence, fence),
        (Adaptation::BlogFooter, footer),
        (Adaptation::LineNumbers, line_numbers),
        (Adaptation::CurlyQuotes, curly_quotes),
        (Adaptation::SpecialSpaces, special_spaces),
    ];
    let mut text = text.to_owned();
    let mut found = Vec::new();
    for (kind, edits_for) in kinds {
        // A `#` between curly quotes hides the rest of its line until those are straight.
        while let edits @ [_, ..] = &edits_for(&Code::new(&text, language))[..] {
            text = apply(&text, edits);
            found.push(kind);
        }
    }
    found.dedup();
    (text, found)
}

fn is_code(code: &Code, at: usize) -> bool {
    code.masked.as_bytes()[at] != b' '
}

/// Keeps the longest fenced block. A chat's answer has words round it, and often an example too.
fn fence(code: &Code) -> Vec<Edit> {
    let fence = pattern(r"(?m)^[ \t]*((?:```+|~~~+) ?[\w+#]*)[ \t]*\r?$");
    let fences: Vec<_> = fence.captures_iter(code.source).filter_map(|it| it.get(1)).collect();
    if fences.first().is_none_or(|first| !is_code(code, first.start())) {
        return Vec::new();
    }
    match fences.as_chunks().0.iter().max_by_key(|[open, close]| close.start() - open.end()) {
        Some([open, close]) => {
            vec![Edit::new(0..open.end(), ""), Edit::new(close.start()..code.source.len(), "")]
        }
        None => vec![Edit::new(fences[0].range(), "")],
    }
}

/// As Tistory and Naver add it to whatever is copied.
fn footer(code: &Code) -> Vec<Edit> {
    let footer = pattern(r"(출처\s*:\s*https?://|\[출처\].*작성자).*\s*$").find(code.source);
    let footer = footer.filter(|it| is_code(code, it.start()));
    Vec::from_iter(footer.map(|it| Edit::new(it.range(), "")))
}

struct NumberedLine {
    start: usize,
    /// With the spaces before the number, and a mark such as `.` or ` |` after it.
    number_width: usize,
    /// The spaces between that and the code. `None` if there is no code.
    gap: Option<usize>,
}

fn line_numbers(code: &Code) -> Vec<Edit> {
    let line = pattern(r"(?m)^([ \t\x{a0}]*(\d+)(?:[.:)]| ?\|)?)([ \t\x{a0}]*)(\S?).*");
    let mut lines = Vec::new();
    let mut end = 0;
    let mut last_number = None;
    for found in line.captures_iter(code.source) {
        let whole = found.get(0).expect("a match has a whole");
        let number = found[2].parse::<usize>().ok();
        let is_next = last_number.is_none_or(|last| number == Some(last + 1));
        if !is_next || !code.source[end..whole.start()].trim().is_empty() {
            break;
        }
        let gap = (!found[4].is_empty()).then(|| found[3].chars().count());
        lines.push(NumberedLine { start: whole.start(), number_width: found[1].len(), gap });
        (end, last_number) = (whole.end(), number);
    }
    if lines.len() < FEWEST_NUMBERED_LINES {
        return Vec::new();
    }
    let Some((first, first_gap)) = lines.iter().find_map(|it| Some((it, it.gap?))) else {
        // Color Scripter, which many Korean blogs use, gives the numbers first and signs at the end.
        let signature = pattern(r"(?:\s*Colored by Color Scripter)?\s*\bcs\s*$").find(code.source);
        return std::iter::once(0..end)
            .chain(signature.map(|it| it.range()))
            .map(|it| Edit::new(it, ""))
            .collect();
    };
    if !code.source[end..].trim().is_empty() {
        return Vec::new();
    }
    // The first line of code is not indented. A longer number either moves the code, or eats into the gap.
    let has_fixed_column = lines.iter().any(|it| it.gap.is_some_and(|gap| gap < first_gap));
    let without_number = |line: &NumberedLine| {
        let gap = match has_fixed_column {
            true => (first.number_width + first_gap).saturating_sub(line.number_width),
            false => first_gap,
        };
        let after = line.start + line.number_width;
        let spaces =
            code.source[after..].chars().take_while(|it| " \t\u{a0}".contains(*it)).take(gap);
        Edit::new(line.start..after + spaces.map(char::len_utf8).sum::<usize>(), "")
    };
    lines.iter().map(without_number).collect()
}

fn curly_quotes(code: &Code) -> Vec<Edit> {
    let quoted = pattern("[“”]([^“”\n]*)[“”]|[‘’]([^‘’\n]*)[‘’]");
    let mut edits = Vec::new();
    let mut from = 0;
    while let Some(found) = quoted.captures_at(code.source, from) {
        let whole = found.get(0).expect("a match has a whole").range();
        if is_code(code, whole.start) {
            let (quote, inside) =
                found.get(1).map_or_else(|| ('\'', &found[2]), |it| ('"', it.as_str()));
            from = whole.end;
            edits.push(Edit::new(whole, format!("{quote}{inside}{quote}")));
        } else {
            from = code.source.ceil_char_boundary(whole.start + 1);
        }
    }
    edits
}

fn special_spaces(code: &Code) -> Vec<Edit> {
    let replacement = |it: char| match it {
        '\u{200b}' | '\u{2060}' => Some(""),
        // JavaScript takes the others for spaces.
        _ if code.language == Language::JavaScript => None,
        '\u{feff}' => Some(""),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(" "),
        _ => None,
    };
    let edit = |(at, it): (usize, char)| Some(Edit::new(at..at + it.len_utf8(), replacement(it)?));
    code.masked.char_indices().filter_map(edit).collect()
}
