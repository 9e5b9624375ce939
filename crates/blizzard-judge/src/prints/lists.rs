//! Finds the lists of numbers in debug output, and leaves the labels.

use std::borrow::Cow;

/// With one of these, a line may be a list although it has few digits.
const MARKS: [char; 4] = ['[', '{', '(', '.'];

/// Numbers that stand together on one line.
pub struct List {
    /// From 1.
    pub line: usize,
    /// The same, with a list that was wrapped counting as one line.
    pub order: usize,
    pub values: Vec<i64>,
    pub is_bracketed: bool,
    /// The line's letters. Lists that one statement prints share them.
    pub label: String,
}

/// A row of a grid `size` wide may have been printed without spaces.
pub fn find(text: &str, size: usize) -> Vec<List> {
    let mut lists = Vec::new();
    let mut order = 0;
    for (number, line) in unwrapped(text) {
        order += 1;
        // Too short for a list that counts. A flood of such lines must cost next to nothing.
        if line.bytes().filter(u8::is_ascii_digit).take(2).count() < 2 && !line.contains(MARKS) {
            // A number between two rows parts them, as a blank line does not.
            order += usize::from(
                line.bytes().any(|it| it.is_ascii_digit()) && !line.contains(char::is_alphabetic),
            );
            continue;
        }
        let line = &with_zeros(&line, size).map_or(line, Cow::Owned);
        let label: String = line.chars().filter(|it| it.is_alphabetic()).take(40).collect();
        let mut add = |values, is_bracketed| {
            lists.push(List { line: number, order, values, is_bracketed, label: label.clone() });
        };
        let groups = bracketed(line);
        if groups.is_empty() {
            let longest = stretches(line, size).into_iter().max_by_key(Vec::len);
            // A number or two is a label: "cast 1", "d s 2 2".
            longest.filter(|it| it.len() > 2).into_iter().for_each(|it| add(it, false));
        }
        groups.into_iter().for_each(|values| add(values, true));
    }
    lists
}

/// The lines with their numbers, and each list that Node or NumPy wrapped joined up again.
fn unwrapped(text: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let is_open = |line: &str| Some(line.bytes().rfind(|it| b"[]".contains(it))? == b'[');
    let is_rest = |(_, line): &(usize, &str)| {
        words(line.split(']').next().unwrap_or("")).all(|word| word.parse::<i64>().is_ok())
    };
    let mut lines = (1..).zip(text.lines()).peekable();
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let (mut line, mut goes_on) = (Cow::Borrowed(first), is_open(first) == Some(true));
        while goes_on && let Some((_, next)) = lines.next_if(is_rest) {
            line.to_mut().extend([" ", next]);
            goes_on = is_open(next) != Some(false);
        }
        Some((number, line))
    })
}

/// A row of the grid that has dots for empty cells, or a letter for the shark, with 0 for those.
fn with_zeros(line: &str, size: usize) -> Option<String> {
    let cells = words(line).enumerate().map(|(column, word)| match word {
        _ if word.parse::<i64>().is_ok() => Some(word),
        _ => (word == "." || (column == size / 2 && word.chars().count() == 1)).then_some("0"),
    });
    cells
        .collect::<Option<Vec<&str>>>()
        .filter(|cells| cells.len() == size)
        .map(|cells| cells.join(" "))
}

/// The innermost brackets that hold nothing but numbers.
fn bracketed(line: &str) -> Vec<Vec<i64>> {
    let groups = line.split(['[', '{', '(']).skip(1).filter_map(|rest| {
        let inside = &rest[..rest.find([']', '}', ')'])?];
        words(inside).map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>()
    });
    let groups: Vec<Vec<i64>> = groups.collect();
    // "[3] 1 2 2 1" and "(2, 2): 1 2 2 1" are labels before a plain list.
    let outside = stretches(line.rsplit([']', '}', ')']).next().unwrap_or(""), 0);
    let longest = groups.iter().map(Vec::len).max().unwrap_or(0);
    if outside.iter().any(|it| it.len() > longest.max(2)) {
        return Vec::new();
    }
    groups.into_iter().filter(|group| group.len() == longest).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || ",|│'\"".contains(it))
        .filter(|word| !word.is_empty())
}

fn stretches(line: &str, size: usize) -> Vec<Vec<i64>> {
    let mut stretches = Vec::new();
    for part in line.split([':', '=', ']', ')', '>']) {
        stretches.push(Vec::new());
        for word in words(part) {
            let is_row = word.len() == size
                && word == part.trim()
                && word.bytes().all(|it| it.is_ascii_digit());
            // In columns two wide, a hole touches the cell before it: " 2-1-1 3".
            let numbers: Option<Vec<i64>> = match is_row {
                true => Some(word.bytes().map(|digit| i64::from(digit - b'0')).collect()),
                false => {
                    word.replace("-1", " -1").split_whitespace().map(|it| it.parse().ok()).collect()
                }
            };
            match (numbers, stretches.last_mut()) {
                (Some(numbers), Some(stretch)) => stretch.extend(numbers),
                _ => stretches.push(Vec::new()),
            }
        }
    }
    stretches.retain(|stretch| !stretch.is_empty());
    stretches
}
