//! The kinds of change within one line. Each function is one `Kind`.

use super::{
    place::Place,
    syntax::{Form, Span},
    variables::Sort,
};
use crate::{
    changes::change::{Change, Kind},
    source::Edit,
};

/// A kind, with what lists its changes at one token.
type Finder = (Kind, fn(Place, usize) -> Vec<Vec<Edit>>);

const FINDERS: [Finder; 10] = [
    (Kind::Surplus, surplus),
    (Kind::Condition, condition),
    (Kind::Comparison, comparison),
    (Kind::Constant, constant),
    (Kind::Operator, operator),
    (Kind::Size, size),
    (Kind::Swap, swap),
    (Kind::Offset, offset),
    (Kind::Value, value),
    (Kind::Factor, factor),
];
/// A larger number in a solution is more likely a size than a rule.
const LARGEST_RULE_NUMBER: i64 = 6;
const MOST_VALUES: usize = 6;
const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
const OPERAND_ENDS: [&str; 9] = ["&&", "||", "?", ":", ";", ",", ")", "]", "}"];

pub fn changes(place: Place) -> Vec<Change> {
    let of_kind = |(kind, find): Finder| {
        let all = place.tokens().flat_map(move |at| find(place, at));
        all.map(move |edits| place.change(kind, "", edits))
    };
    FINDERS.into_iter().flat_map(of_kind).collect()
}

fn replacing<Text: ToString>(
    place: Place,
    span: Span,
    texts: impl IntoIterator<Item = Text>,
) -> Vec<Vec<Edit>> {
    texts.into_iter().map(|text| vec![place.replace(span.clone(), text.to_string())]).collect()
}

/// What follows the sign or the bracket at `at`, up to a sign that binds less.
fn operand(place: Place, at: usize) -> Span {
    let end = place.statement().head.end;
    at + 1..place.syntax.find(at + 1..end, &OPERAND_ENDS).unwrap_or(end)
}

/// Where the value that ends before `end` begins, as `line[i].size()` does at `line`.
fn start_of_value(place: Place, end: usize) -> usize {
    let syntax = place.syntax;
    let last = (0..end).find(|&it| syntax.skip(it) == end).unwrap_or(0);
    match syntax.word(last) {
        "(" | "[" if is_between_values(place, last) => start_of_value(place, last),
        _ if syntax.before(last) == "." => start_of_value(place, last - 1),
        _ => last,
    }
}

fn is_in_braces(place: Place, at: usize) -> bool {
    let syntax = place.syntax;
    let open = (place.statement().head.start..=at).rfind(|&it| syntax.skip(it) > at + 1);
    open.is_some_and(|it| syntax.word(it) == "{")
}

/// Whether the token is a sign between two values, as in `a - 1` and not in `[-1]`.
fn is_between_values(place: Place, at: usize) -> bool {
    let (syntax, before) = (place.syntax, at.wrapping_sub(1));
    (syntax.is_name(before) && syntax.word(before) != "return")
        || syntax.number(before).is_some()
        || [")", "]"].contains(&syntax.word(before))
}

fn comparison(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let others = match place.syntax.word(at) {
        "<" => "<= >",
        "<=" => "< ==",
        ">" => ">= <",
        ">=" => "> ==",
        "==" => "!= >= <=",
        "===" => "!== >= <=",
        "!=" => "== < >",
        "!==" => "=== < >",
        _ => "",
    };
    replacing(place, at..at + 1, others.split_whitespace())
}

fn operator(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let others = match place.syntax.word(at) {
        "+" if is_between_values(place, at) => "-",
        // In a declaration, it may make a pointer.
        "*" if is_between_values(place, at) && place.form() != Form::Declaration => "+",
        "-" if is_between_values(place, at) => "+",
        "+=" => "= -=",
        "-=" => "+=",
        "=" if place.form() == Form::Simple && place.sort_at(at - 1) == Some(Sort::Number) => "+=",
        "++" => "--",
        "--" => "++",
        "&&" => "||",
        "||" => "&&",
        "break" if place.enclosing_loop().is_some() => "continue",
        "continue" => "break",
        _ => "",
    };
    replacing(place, at..at + 1, others.split_whitespace())
}

/// A number one more or less, or with the other sign, or the other truth value.
fn constant(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let Some(number) = syntax.number(at) else {
        let is_endless = place.form() == Form::Loop && syntax.condition(place.index).is_none();
        let other = syntax.word(at).parse::<bool>().ok().filter(|_| !is_endless).map(|it| !it);
        return replacing(place, at..at + 1, other);
    };
    if syntax.before(at) == "-" && !is_between_values(place, at - 1) {
        return replacing(place, at - 1..at + 1, [number, 1 - number, -1 - number]);
    }
    // Adding 0 would only switch a line off.
    let least = i64::from(["+", "-", "*", "/", "%", "+=", "-="].contains(&syntax.before(at)));
    let is_item = ["{", "[", ","].contains(&syntax.before(at)) && place.form() == Form::Declaration;
    let near = [number + 1, number - 1].into_iter().filter(|&it| it >= least);
    replacing(place, at..at + 1, near.chain((is_item && number == 1).then_some(-1)))
}

/// Without the 1 of `n - 1`.
fn surplus(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let is_offset = ["+", "-"].contains(&syntax.word(at))
        && is_between_values(place, at)
        && syntax.number(at + 1).is_some()
        && !["*", "/", "%"].contains(&syntax.word(at + 2));
    let start = is_offset.then(|| start_of_value(place, at));
    start.map_or(Vec::new(), |start| replacing(place, start..at + 2, [syntax.text(start..at)]))
}

/// A bound, an index or a value that is off by one.
fn offset(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let (sign, span) = (syntax.word(at), operand(place, at));
    let is_number = match sign {
        "[" => is_between_values(place, at),
        "=" => {
            place.variables.iter().any(|it| (it.name, it.sort) == (syntax.before(at), Sort::Number))
        }
        "+=" => true,
        // In `{ start, end }`, JavaScript takes only names.
        "return" | "(" | "," => {
            span.len() == 1
                && !is_in_braces(place, at)
                && place.sort_at(at + 1) == Some(Sort::Number)
        }
        "==" | "===" => place.sort_at(at + 1) == Some(Sort::Number),
        _ => ORDERINGS.contains(&sign),
    };
    // Where there is a number to correct, a second one would only cancel it.
    if !is_number || span.is_empty() || syntax.number(span.end - 1).is_some() {
        return Vec::new();
    }
    let text = syntax.text(span.clone());
    replacing(place, span, [format!("{text} + 1"), format!("{text} - 1")])
}

/// The board's size, in place of a number or a bound.
fn size(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let span = match syntax.number(at) {
        Some(number) if number > LARGEST_RULE_NUMBER => at..at + 1,
        None if ORDERINGS.contains(&syntax.word(at)) && syntax.number(at + 1).is_none() => {
            operand(place, at)
        }
        _ => return Vec::new(),
    };
    replacing(place, span, place.capacities())
}

/// Two items of a table, or two arguments.
fn swap(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let mut items = syntax.split(syntax.inside(at), &[","]);
    items.retain(|it| !it.is_empty());
    // Arguments of different types would not compile.
    let is_number = |it: &Span| {
        syntax.word(at) != "("
            || syntax.word(it.start + 1) == "["
            || syntax.number(it.start).is_some()
            || place.sort_at(it.start) == Some(Sort::Number)
    };
    if !["(", "[", "{"].contains(&syntax.word(at))
        || items.len() > 5
        || !items.iter().all(is_number)
    {
        return Vec::new();
    }
    let pairs = (0..items.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let put =
        |to: usize, from: usize| place.replace(items[to].clone(), syntax.text(items[from].clone()));
    pairs.map(|(first, second)| vec![put(first, second), put(second, first)]).collect()
}

/// A condition without one of its parts.
fn condition(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    if syntax.word(at) == "!" {
        return replacing(place, at..at + 2, [syntax.text(at + 1..at + 2)]);
    } else if !["&&", "||"].contains(&syntax.word(at)) {
        return Vec::new();
    }
    let starts = ["(", ";", "&&", "||", "=", "=>", "return", ",", "?", ":"];
    let is_start = |&it: &usize| {
        starts.contains(&syntax.before(it))
            && syntax.outermost(it..at + 1).last() == Some(at)
            && syntax.find(it..at, &[")", "]", "}"]).is_none()
    };
    let left = (0..at).rfind(is_start).unwrap_or(at)..at;
    let right = operand(place, at);
    replacing(place, left.start..right.end, [syntax.text(left), syntax.text(right)])
}

/// The numbers that are at hand: variables, and items of arrays.
fn values(place: Place<'_>) -> Vec<&str> {
    let cells = place.cells().into_iter().take(MOST_VALUES / 2);
    place.names(Sort::Number).into_iter().take(MOST_VALUES).chain(cells).collect()
}

/// Another variable in place of one that is read, or a value at hand in place of a weight or of `i + 4`.
fn value(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let is_weight = syntax.number(at).is_some()
        && (["*", "+="].contains(&syntax.before(at)) || syntax.word(at + 1) == "*");
    let is_read = place.sort_at(at) == Some(Sort::Number)
        && syntax.word(at + 1) != "="
        && !syntax.word(at).eq_ignore_ascii_case("n");
    if is_weight {
        return replacing(
            place,
            at..at + 1,
            values(place).into_iter().filter(|it| place.admits(it, at)),
        );
    } else if !is_read {
        return Vec::new();
    }
    // In C, `line[i++] = i` has no fixed meaning.
    let has = |word: &str| place.tokens().any(|it| syntax.word(it) == word);
    let counts = place.form() != Form::Loop && (has("++") || has("--"));
    let names = place
        .names(Sort::Number)
        .into_iter()
        .filter(|it| !(counts && has(it)) && place.admits(it, at));
    let names: Vec<&str> = names.take(MOST_VALUES).collect();
    let mut all = replacing(place, at..at + 1, &names);
    let whole = operand(place, at.saturating_sub(1));
    if ["(", ",", "="].contains(&syntax.before(at))
        && ["+", "-"].contains(&syntax.word(at + 1))
        && whole.len() == 3
        && syntax.number(at + 2).is_some()
    {
        all.extend(replacing(place, whole, [&["0"], &names[..]].concat()));
    }
    all
}

/// A term of a sum that lacks its weight.
fn factor(place: Place, at: usize) -> Vec<Vec<Edit>> {
    let syntax = place.syntax;
    let term = at + 1..syntax.after_subscripts(at + 1);
    let is_whole = syntax.is_name(at + 1)
        && (term.end == place.statement().head.end
            || ["+", ")", "<<"].contains(&syntax.word(term.end)));
    let weights = match syntax.word(at) {
        "+=" if is_whole => values(place),
        "+" if is_whole && term.len() > 1 => vec!["2", "3"],
        _ => Vec::new(),
    };
    let text = syntax.text(term.clone());
    replacing(place, term, weights.into_iter().map(|it| format!("{it} * {text}")))
}
