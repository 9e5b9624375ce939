//! The kinds of change that add, move or remove statements. Each function is one `Kind`.

use super::{
    place::{JUMPS, Place, unique},
    syntax::Form,
    variables::Sort,
};
use crate::{
    changes::change::{Change, Kind},
    source::{Edit, Language},
};

/// A change's edits, with the code that its sentence names.
type Found = Vec<(String, Vec<Option<Edit>>)>;
type Finder = (Kind, fn(Place) -> Found);

const FINDERS: [Finder; 7] = [
    (Kind::Guard, guard),
    (Kind::Clear, clear),
    (Kind::Remove, remove),
    (Kind::Move, shift),
    (Kind::Repeat, repeat),
    (Kind::Assignment, assignment),
    (Kind::Call, call),
];
const MOST_ASSIGNMENTS: usize = 9;

pub fn changes(place: Place) -> Vec<Change> {
    let of_kind = |(kind, find): Finder| {
        find(place).into_iter().filter_map(move |(subject, edits)| {
            let mut change =
                place.change(kind, &subject, edits.into_iter().collect::<Option<_>>()?);
            // The sentence names the line that the new statement gets.
            if matches!(kind, Kind::Assignment | Kind::Call) {
                change.at = change.edits[0].from;
            }
            Some(change)
        })
    };
    FINDERS.into_iter().flat_map(of_kind).collect()
}

fn unnamed(edits: impl IntoIterator<Item = Vec<Option<Edit>>>) -> Found {
    edits.into_iter().map(|it| (String::new(), it)).collect()
}

/// The length of each list that the statement names, as the language writes it.
fn lengths(place: Place) -> Vec<(usize, String)> {
    let syntax = place.syntax;
    let length = |at: usize| {
        let name = syntax.word(at);
        let mut uses = syntax.statements[0].span.clone().filter(|&it| syntax.word(it) == name);
        let known = uses.find_map(|it| match (syntax.word(it + 1), syntax.word(it + 2)) {
            (".", "size") => Some(format!("{name}.size()")),
            (".", "length") => Some(format!("{name}.length")),
            _ => None,
        });
        Some((at, known?))
    };
    place.tokens().filter(|&at| place.sort_at(at) == Some(Sort::Other)).filter_map(length).collect()
}

/// Pairs of opposite conditions: when it is safe to go on, and when it is not.
fn safeguards(place: Place) -> Vec<[String; 2]> {
    let syntax = place.syntax;
    let [differs, equals] = match syntax.language {
        Language::JavaScript => ["!==", "==="],
        _ => ["!=", "=="],
    };
    let filled = |it: &str| [format!("{it} {differs} 0"), format!("{it} {equals} 0")];
    let below = |it: &str, end: &str| [format!("{it} < {end}"), format!("{it} >= {end}")];
    let own = place.tokens().filter(|&at| place.sort_at(at) == Some(Sort::Number));
    let own: Vec<&str> = unique(own.map(|at| syntax.word(at)));
    let near = place.names(Sort::Number);

    let mut pairs = Vec::new();
    for (at, length) in lengths(place) {
        pairs.push(filled(&length));
        let open = at + if syntax.word(at + 2) == "get" { 3 } else { 1 };
        if ["[", "("].contains(&syntax.word(open)) && syntax.is_name(open + 1) {
            pairs.push(below(syntax.text(syntax.inside(open)), &length));
        }
    }
    let values = place.cells().into_iter().take(2).chain(near.iter().copied().take(4));
    pairs.extend(values.map(filled));
    let is_index =
        |it: &&str| place.tokens().any(|at| (syntax.before(at), syntax.word(at)) == ("[", it));
    for index in own.into_iter().filter(is_index) {
        // An array's length is often a variable that other conditions compare with.
        let is_bound = |it: &&str| {
            let mut all = syntax.statements[0].span.clone();
            *it != index && all.any(|at| (syntax.before(at), syntax.word(at)) == ("<", it))
        };
        let bounds = near.iter().copied().filter(is_bound).take(2).map(str::to_owned);
        pairs.extend(bounds.chain(place.capacities()).map(|end| below(index, &end)));
    }
    unique(pairs)
}

fn guard(place: Place) -> Found {
    let syntax = place.syntax;
    let is_return = |it: &Place| syntax.first_word(it.index) == "return";
    let function = place.enclosing().last().map(Place::parent).filter(|it| it.index > 0);
    let is_void = function.is_some_and(|it| it.tokens().any(|at| syntax.word(at) == "void"));
    let returns = place.neighbours().into_iter().filter(is_return).map(Place::text);
    let mut exits = unique(returns.take(1).chain(is_void.then_some("return;")));
    exits.extend(place.enclosing_loop().into_iter().flat_map(|_| ["break;", "continue;"]));

    let mut found = Found::new();
    let inserting = |at: usize, text| vec![Some(Edit::new(at..at, text))];
    for [safe, unsafe_] in safeguards(place) {
        if let Some(condition) = syntax.condition(place.index) {
            let at = syntax.offsets(condition.clone()).start;
            if syntax.find(condition, &["||"]).is_none() {
                found.push((safe.clone(), inserting(at, format!("{safe} && "))));
            }
            if place.form() == Form::If {
                found.push((unsafe_.clone(), inserting(at, format!("{unsafe_} || "))));
            }
        }
        if can_be_left_out(place) && place.lines().is_some() {
            let at = place.offsets().start;
            found.push((safe.clone(), inserting(at, format!("if ({safe}) "))));
        }
        let leaving = |exit| vec![place.before(&format!("if ({unsafe_}) {exit}"))];
        found.extend(exits.iter().map(|exit| (unsafe_.clone(), leaving(exit))));
    }
    found
}

/// A loop that writes a shorter line back leaves old marbles behind it.
fn clear(place: Place) -> Found {
    let syntax = place.syntax;
    let is_written = |&at: &usize| {
        place.form() == Form::Loop
            && place.sort_at(at) == Some(Sort::Other)
            && place.variable(syntax.word(at)).is_some_and(|it| !it.is_pointer)
            && syntax.word(at + 1) == "["
            && syntax.word(syntax.after_subscripts(at)) == "="
    };
    let arrays =
        unique(place.statement().span.clone().filter(is_written).map(|at| syntax.word(at)));
    let clearing = |name: &str| {
        let code = match (syntax.language, place.variable(name).is_some_and(|it| it.dimensions > 1))
        {
            (Language::JavaScript, false) => format!("{name}.fill(0);"),
            (Language::JavaScript, true) => format!("for (const row of {name}) row.fill(0);"),
            (Language::Java, false) => format!("java.util.Arrays.fill({name}, 0);"),
            (Language::Java, true) => {
                format!("for (int[] row : {name}) java.util.Arrays.fill(row, 0);")
            }
            (Language::Cpp, false) => format!("for (auto& cell : {name}) cell = 0;"),
            (Language::Cpp, true) => {
                format!("for (auto& row : {name}) for (auto& cell : row) cell = 0;")
            }
            _ => format!("memset({name}, 0, sizeof {name});"),
        };
        (name.to_owned(), vec![place.before(&code)])
    };
    arrays.into_iter().map(clearing).collect()
}

/// Without a `return`, or a variable's first value, Java would refuse another line than this one.
fn can_be_left_out(place: Place) -> bool {
    let word = place.syntax.first_word(place.index);
    place.form() == Form::Simple
        && word != "return"
        && place.variable(word).is_none_or(|it| it.is_free || it.sort == Sort::Other)
}

fn removal(place: Place) -> Option<Edit> {
    let can_go = can_be_left_out(place) || place.form() == Form::If;
    Some(Edit::new(place.lines().filter(|_| can_go && place.siblings().len() > 1)?, ""))
}

fn remove(place: Place) -> Found {
    unnamed([vec![removal(place)]])
}

/// Out of its block, or past a neighbour.
fn shift(place: Place) -> Found {
    let code = place.code();
    let outer = place.enclosing().filter(|it| matches!(it.form(), Form::If | Form::Loop)).take(2);
    let position = place.siblings().iter().position(|&it| it == place.index).unwrap_or(0);
    let near =
        place.siblings().iter().skip(position.saturating_sub(2)).take(5).map(|&it| place.at(it));
    let mut targets = Vec::new();
    for other in outer.chain(near).filter(|it| it.index != place.index && !place.jumps()) {
        let holds_it = other.statement().span.contains(&place.statement().span.start);
        targets.extend((holds_it || other.index < place.index).then(|| other.before(&code)));
        targets.extend((holds_it || other.index > place.index).then(|| other.after(&code)));
    }
    unnamed(targets.into_iter().map(|target| vec![removal(place), target]))
}

/// What is done once, or a fixed number of times, goes on for as long as it finds something.
fn repeat(place: Place) -> Found {
    let (syntax, statement) = (place.syntax, place.statement());
    let start = statement.span.start;
    let leaves = |it: &Place| {
        syntax.first_word(it.index) == "break"
            && it.enclosing_loop().is_some_and(|it| it.index == place.index)
    };
    let is_counter = |at| {
        place.variable(syntax.word(at)).is_some_and(|it| statement.head.contains(&it.scope.start))
    };
    let uses_counter = (statement.head.end..statement.span.end).any(is_counter);
    let has_jump = statement.span.clone().any(|at| JUMPS.contains(&syntax.word(at)));
    let edit = match syntax.first_word(place.index) {
        // `while (done) break;` would only switch the `break` off.
        "if" if statement.children.len() == 1 && !has_jump => {
            place.replace(start..start + 1, "while")
        }
        "for" if !uses_counter && place.neighbours().iter().any(leaves) => {
            place.replace(start..statement.head.end + 1, "for (;;)")
        }
        _ => return Vec::new(),
    };
    unnamed([vec![Some(edit)]])
}

/// Where a block may lack a statement: at its end, before it is left, and before a loop.
fn adding(place: Place, codes: Vec<String>) -> Found {
    let is_last = place.siblings().last() == Some(&place.index) && place.enclosing_loop().is_some();
    let mut found = Found::new();
    for code in codes {
        let subject = code.trim_end_matches(';').to_owned();
        if place.jumps() || place.form() == Form::Loop {
            found.push((subject.clone(), vec![place.before(&code)]));
        }
        if is_last {
            found.push((subject, vec![place.after(&code)]));
        }
    }
    found
}

/// A flag or a counter that is not set where it should be.
fn assignment(place: Place) -> Found {
    let free = |sort| {
        let is_free = |name: &&str| place.variable(name).is_some_and(|it| it.is_free);
        place.names(sort).into_iter().filter(is_free)
    };
    let flags = free(Sort::Flag).flat_map(|it| [true, false].map(|to| format!("{it} = {to};")));
    let counters =
        free(Sort::Number).flat_map(|it| [" = 0", " = 1", "++"].map(|to| format!("{it}{to};")));
    adding(place, flags.chain(counters.take(MOST_ASSIGNMENTS)).collect())
}

/// A step that is not taken again where it should be, as a slide after an explosion.
fn call(place: Place) -> Found {
    let syntax = place.syntax;
    let is_step = |it: &Place| {
        let head = it.statement().head.clone();
        it.form() == Form::Simple
            && syntax.word(head.start + 1) == "("
            && syntax.skip(head.start + 1) == head.end
    };
    let steps = unique(place.neighbours().into_iter().filter(is_step).take(4).map(Place::code));
    let mut found = adding(place, steps.clone());
    if is_step(&place) {
        let after =
            |code: String| (code.trim_end_matches(';').to_owned(), vec![place.after(&code)]);
        found.extend(steps.into_iter().map(after));
    }
    found
}
