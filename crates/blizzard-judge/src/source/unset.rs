//! Finds the local variables of C and C++ that may be read before they are set, and gives them a
//! value. What such memory holds differs from one machine to the next, and is often zero by luck.
//!
//! Finding too many does no harm: a program that sets a variable first never sees our value.

use std::ops::Range;

use regex_lite::Regex;

use super::{Edit, Language, code::Code, pattern};

/// As a byte it is a valid `true`, and four of it are a large positive `int`.
pub const LEFTOVER_BYTE: u8 = 1;
/// Enough for a board of `int`. Filling all of a huge array on every call would slow a program.
const MOST_FILLED_BYTES: usize = 16 << 10;
const BUILT_IN_TYPE: &str =
    r"int|long|short|char|bool|_Bool|unsigned|signed|float|double|size_t|u?int\d+_t";

/// A variable that is declared without a value.
#[derive(Clone, Debug)]
pub struct UnsetLocal {
    pub name: String,
    pub line: usize,
    filling: Filling,
}

#[derive(Clone, Debug)]
enum Filling {
    /// In the head of a `for`, where no statement can follow.
    Initialiser { at: usize },
    /// `guard` keeps it from objects that have a constructor.
    Statement { at: usize, guard: String },
}

impl UnsetLocal {
    /// Makes each of its bytes start as `byte`.
    pub fn fill(&self, byte: u8) -> Edit {
        let name = &self.name;
        match &self.filling {
            Filling::Initialiser { at } => {
                Edit::new(*at..*at, format!(" = {}", u32::from_ne_bytes([byte; 4])))
            }
            Filling::Statement { at, guard } => {
                let size = format!(
                    "sizeof {name} < {MOST_FILLED_BYTES} ? sizeof {name} : {MOST_FILLED_BYTES}"
                );
                Edit::new(
                    *at..*at,
                    format!(" {guard}__builtin_memset((void*)&{name}, {byte}, {size});"),
                )
            }
        }
    }
}

pub fn unset_locals(text: &str, language: Language) -> Vec<UnsetLocal> {
    if !matches!(language, Language::C | Language::Cpp) {
        return Vec::new();
    }
    let mut code = Code::new(text, language);
    let declaration = declaration_pattern(&code.masked);
    code.masked = without_directives(&code.masked);
    let masked = &code.masked;
    let declarator = pattern(r"(?s)^\s*([*&\s]*)(\w+)\s*((?:\[[^\]]*\]\s*)*)([=({].*)?$");

    let mut locals = Vec::new();
    for start in statements_in_functions(masked) {
        let Some(head) = declaration.captures(&masked[start..]) else { continue };
        let is_in_for = head.name("for").is_some();
        let is_built_in = head.name("built_in").is_some();
        let Some((pieces, end)) = declarators(masked, start + head[0].len()) else { continue };
        for piece in pieces {
            let Some(parts) = declarator.captures(&masked[piece.clone()]) else { break };
            // The commas that follow may be those of a template's arguments.
            if parts[0].contains('<') {
                break;
            }
            let name = &parts[2];
            let dimensions = parts[3].matches('[').count();
            let is_used_in_declaration =
                code.uses(name).any(|it| (piece.end..end).contains(&it.start));
            let is_plain = parts[1].is_empty() && parts.get(4).is_none() && !is_used_in_declaration;
            if !is_plain || is_set_first(&code, name, end) {
                continue;
            }
            let filling = match is_in_for {
                true if is_built_in && dimensions == 0 => Filling::Initialiser { at: piece.end },
                true => continue,
                false => {
                    let element = format!("{name}{}", "[0]".repeat(dimensions));
                    let guard = (language == Language::Cpp && !is_built_in)
                        .then(|| format!("if (__is_trivial(__typeof__({element}))) "));
                    Filling::Statement { at: end + 1, guard: guard.unwrap_or_default() }
                }
            };
            let name_at = piece.start + parts.get(2).map_or(0, |it| it.start());
            let line = 1 + text[..name_at].matches('\n').count();
            locals.push(UnsetLocal { name: name.to_owned(), line, filling });
        }
    }
    locals
}

/// Matches the type that a declaration starts with: one of the language's, or of the program's own.
fn declaration_pattern(masked: &str) -> Regex {
    let definitions = pattern(&format!(
        r"\b(?:struct|class|enum|using)\s+(\w+)\s*[{{=]|\btypedef\b(?:[^;{{]|\{{[^}}]*\}})*\b(\w+)\s*;|#\s*define\s+(\w+)[ \t]+(?:{BUILT_IN_TYPE})\b"
    ));
    let names =
        definitions.captures_iter(masked).filter_map(|it| it.iter().skip(1).flatten().next());
    let own: String = names.map(|name| format!("|{}", name.as_str())).collect();
    pattern(&format!(
        r"^\s*(?<for>for\s*\(\s*)?(?:register\s+)?(?:(?<built_in>(?:(?:{BUILT_IN_TYPE})\b\s*)+)|(?:(?:struct|enum)\s+\w+{own})\b)"
    ))
}

fn without_directives(masked: &str) -> String {
    let directive = pattern(r"#(?:\\\r?\n|.)*");
    directive.replace_all(masked, |found: &regex_lite::Captures| " ".repeat(found[0].len())).into()
}

/// Where each may start. The members of a `struct` are no statements.
fn statements_in_functions(masked: &str) -> Vec<usize> {
    let opens_type = pattern(r"\b(struct|class|union|enum)\b[^()]*$");
    let mut starts = Vec::new();
    // For each open brace, whether it holds statements.
    let mut open = Vec::new();
    let mut previous = 0;
    for (at, mark) in masked.match_indices([';', '{', '}']) {
        let head = &masked[previous..at];
        match mark {
            "{" => open.push(
                !opens_type.is_match(head) && (open.last() == Some(&true) || head.contains(')')),
            ),
            "}" => drop(open.pop()),
            _ => {}
        }
        previous = at + 1;
        starts.extend((open.last() == Some(&true)).then_some(previous));
    }
    starts
}

/// The pieces between a declaration's commas, and where its semicolon is.
fn declarators(masked: &str, mut start: usize) -> Option<(Vec<Range<usize>>, usize)> {
    let mut pieces = Vec::new();
    let mut depth = 0_usize;
    for (at, byte) in masked.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            b',' | b';' if depth == 0 => {
                pieces.push(start..at);
                start = at + 1;
                if byte == b';' {
                    return Some((pieces, at));
                }
            }
            _ => {}
        }
    }
    None
}

/// Whether every read comes after a plain `x = 1`, `cin >> x` or `scanf` in a block around it.
fn is_set_first(code: &Code, name: &str, declared_at: usize) -> bool {
    let masked = &code.masked;
    let scope = declared_at..end_of_block(masked, declared_at);
    let condition = pattern(r"\b(if|else|while|case|default)\b|\?|&&|\|\|");
    let input = pattern(r"(?s)\bcin\b.*>>$|scanf.*&$");
    let mut set_until = 0;
    code.uses(name).filter(|it| scope.contains(&it.start)).all(|place| {
        let head =
            masked[..place.start].rsplit([';', '{', '}']).next().unwrap_or_default().trim_end();
        let rest = masked[place.end..].split(';').next().unwrap_or_default().trim_start();
        if place.start < set_until || head.ends_with('.') {
            return true;
        }
        let is_assigned = rest.starts_with('=') && !rest.starts_with("==");
        let is_read_in = input.is_match(head) && !rest.starts_with(['[', '.']);
        let statement = place.end..place.end + rest.len();
        let reads_itself = code.uses(name).any(|it| statement.contains(&it.start));
        let is_set = (is_assigned && !reads_itself) || is_read_in;
        if is_set && !condition.is_match(head) {
            set_until = end_of_block(masked, place.end);
        }
        is_set
    })
}

fn end_of_block(masked: &str, from: usize) -> usize {
    let mut depth = 0;
    let length = masked[from..].find(|it| {
        depth += i32::from(it == '{') - i32::from(it == '}');
        depth < 0
    });
    length.map_or(masked.len(), |length| from + length)
}
