//! The values that a line reads, in the program's own terms.

use super::{
    listing::Listing,
    recording::{Recording, Time, Value, Write},
};
use crate::source::code::split_last_name;

const MOST_VALUES: usize = 4;
/// Tracers cut longer lists, and the rows of larger tables.
const LONGEST_WHOLE_LIST: usize = 255;
const LONGEST_WHOLE_TABLE: usize = 12;

const SUBSCRIPTS: [(&str, char); 3] = [("[", ']'), (".get(", ')'), (".at(", ')')];

/// An item that a line names, as `line[i + 1]`.
pub struct Access {
    pub list: String,
    pub text: String,
    pub index: i64,
    pub length: Option<usize>,
    item: Option<i32>,
}

fn length_of(value: &Value) -> Option<usize> {
    match value {
        Value::Number(_) => None,
        Value::List(items) => Some(items.len()).filter(|&it| it <= LONGEST_WHOLE_LIST),
        Value::Table(rows) => Some(rows.len())
            .filter(|&it| it <= LONGEST_WHOLE_TABLE || (it != 13 && it <= LONGEST_WHOLE_LIST)),
    }
}

/// Tracers give these two for any number that does not fit, such as `string::npos`.
fn is_exact(number: i32) -> bool {
    ![i32::MIN, i32::MAX].contains(&number)
}

/// A sum of numbers and variables.
fn evaluate(text: &str, value_of: &dyn Fn(&str) -> Option<Value>) -> Option<i64> {
    let term = |term: &str| {
        let name = term.trim_start_matches('-').trim();
        let number = name.parse().ok().or_else(|| {
            let Value::Number(it) = value_of(name)? else { return None };
            is_exact(it).then_some(i64::from(it))
        })?;
        Some(if term.starts_with('-') { -number } else { number })
    };
    let is_sum = !text.contains("++") && !text.contains("--") && !text.trim().is_empty();
    text.replace('-', "+-")
        .split('+')
        .filter(|it| !it.trim().is_empty())
        .map(term)
        .sum::<Option<i64>>()
        .filter(|_| is_sum)
}

/// As they were just before the visit at `time`.
pub fn accesses<'a>(
    line: usize,
    time: Time,
    recording: &Recording,
    listing: &'a Listing,
) -> Vec<Access> {
    let value_of =
        |name: &str| recording.value_at(recording.variable_named(name, time)?, time).cloned();
    let text = listing.text(line);
    let mut all: Vec<Access> = Vec::new();
    let subscript = |rest: &'a str| {
        let (open, close) = SUBSCRIPTS.iter().find(|it| rest.starts_with(it.0))?;
        let (inside, after) = rest[open.len()..].split_once(*close)?;
        Some((inside, after, &rest[..rest.len() - after.len()]))
    };
    for (at, _) in text.match_indices(['[', '.']) {
        let mut list = split_last_name(&text[..at]).1.to_owned();
        let mut value = value_of(&list);
        let mut rest = &text[at..];
        while let Some((inside, after, written)) = subscript(rest)
            && let Some((held, index)) = value.take().zip(evaluate(inside, &value_of))
        {
            let at = usize::try_from(index).unwrap_or(usize::MAX);
            value = match &held {
                Value::List(items) => items.get(at).copied().map(Value::Number),
                Value::Table(rows) => rows.get(at).cloned().map(Value::List),
                Value::Number(_) => break,
            };
            let item = if let Some(Value::Number(item)) = value { Some(item) } else { None };
            let text = format!("{list}{written}");
            let is_cut_row =
                list.contains(['[', '(']) && length_of(&held) > Some(LONGEST_WHOLE_TABLE);
            all.push(Access {
                list,
                text: text.clone(),
                index,
                length: length_of(&held).filter(|_| !is_cut_row),
                item: item.filter(|&it| is_exact(it)),
            });
            list = text;
            rest = after;
        }
    }
    all
}

/// The write that gave the list its length, if it has that length at `time` already.
pub fn last_resizing<'a>(
    access: &Access,
    time: Time,
    recording: &'a Recording,
) -> Option<&'a Write> {
    let history = recording.history_until(recording.variable_named(&access.list, time)?, time);
    let length = |it: &Write| it.value.as_ref().and_then(length_of);
    history
        .chunk_by(|a, b| length(a) == length(b))
        .next_back()?
        .first()
        .filter(|it| length(it) == access.length)
}

/// As in "at = 6, len(line) = 7".
pub fn shown(line: usize, time: Time, recording: &Recording, listing: &Listing) -> String {
    let text = listing.text(line);
    let mut values = Vec::new();
    for name in listing.words(line) {
        let Some(variable) = recording.variable_named(name, time) else { continue };
        // What such a line is about to replace says nothing.
        let is_set_here = recording.history(variable).iter().any(|it| it.place.line == line);
        let is_replaced =
            is_set_here && !["+=", "-=", "++", "--"].iter().any(|it| text.contains(it));
        match recording.value_at(variable, time) {
            Some(&Value::Number(number)) if !is_replaced && is_exact(number) => {
                values.push(format!("{name} = {number}"))
            }
            Some(list) => {
                let forms =
                    [format!("len({name})"), format!("{name}.size()"), format!("{name}.length")];
                let form = forms.into_iter().find(|form| text.contains(form));
                values.extend(
                    form.zip(length_of(list)).map(|(form, length)| format!("{form} = {length}")),
                );
            }
            None => {}
        }
    }
    let items = accesses(line, time, recording, listing).into_iter();
    values.extend(items.filter_map(|it| Some(format!("{} = {}", it.text, it.item?))));
    let mut seen = std::collections::BTreeSet::new();
    values.retain(|value| seen.insert(value.clone()));
    values.truncate(MOST_VALUES);
    values.join(", ")
}
