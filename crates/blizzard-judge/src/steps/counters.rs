//! The numbers that a program gives its counters, as in `count = 1` and `turns += 1`.
//!
//! A counter usually starts at the number that it is later reset to, and always moves by the same step.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use regex_lite::Regex;

use super::listing::{BRANCHES, Listing};
use crate::source::{code::split_last_name, pattern};

#[derive(Clone, Copy, PartialEq, Eq)]
struct Setting<'a> {
    /// The line of its function's head.
    function: Option<usize>,
    name: &'a str,
    /// The number is added, and not assigned.
    is_step: bool,
    number: i64,
}

/// By line.
pub struct Counters<'a>(BTreeMap<usize, Vec<Setting<'a>>>);

impl<'a> Counters<'a> {
    pub fn of(listing: &'a Listing) -> Counters<'a> {
        let plain = listing.numbers().filter(|&it| !listing.starts_with(it, &BRANCHES));
        Counters(plain.map(|line| (line, settings(line, listing))).collect())
    }

    fn own(&self, line: usize) -> &[Setting<'a>] {
        self.0.get(&line).map_or(&[], Vec::as_slice)
    }

    /// The other lines that set the counter in this way all give it one other number. A variable that
    /// gets more numbers than that is a state, such as a direction.
    pub fn disagrees(&self, line: usize) -> bool {
        self.own(line).iter().any(|own| {
            let others = self.0.iter().filter(|it| *it.0 != line).flat_map(|it| it.1);
            let alike = others.filter(|it| *own == Setting { number: own.number, ..**it });
            let numbers = BTreeSet::from_iter(alike.map(|it| it.number));
            numbers.len() == 1 && !numbers.contains(&own.number)
        })
    }

    pub fn has_odd_step(&self, line: usize) -> bool {
        self.own(line).iter().any(|it| it.is_step && it.number != 1)
    }
}

fn settings(line: usize, listing: &Listing) -> Vec<Setting<'_>> {
    static SETTING: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"([^\s,;=+-]+) *(?:([-+]?)= *(-?\d+)|(\+\+|--)) *(?:[,;]|$)"));
    let setting =
        |name, is_step, number| Setting { function: listing.function(line), name, is_step, number };
    let text = listing.text(line);
    // As in `last, count = line[0], 1`.
    if let Some((names, values)) = text.split_once('=').filter(|it| it.0.contains(',')) {
        let pairs = names.split(',').zip(values.split(','));
        let numbered = pairs.filter_map(|(name, it)| Some((name, it.trim().parse().ok()?)));
        return numbered.map(|it| setting(split_last_name(it.0.trim()).1, false, it.1)).collect();
    }
    let all = SETTING.captures_iter(text).filter_map(|found| {
        let sign = found.get(2).or(found.get(4))?.as_str();
        let size: i64 = found.get(3).map_or("1", |it| it.as_str()).parse().ok()?;
        let number = if sign.starts_with('-') { size.saturating_neg() } else { size };
        Some(setting(found.get(1)?.as_str(), !sign.is_empty(), number))
    });
    all.collect()
}

#[test]
fn a_counter_is_compared_with_itself_within_its_function() {
    use crate::source::{Language, Source};
    let text = "def scan():
  last, count = line[0], 0
  turns = 0
  for it in line:
    count = 1
    turns = 0
    count += 1
    turns -= 1
    line[0] = 5
def other():
  turns = 2
  way = 1
  way = 2
  way = 3";
    let listing = Listing::of(&Source::new(text.to_owned(), Language::Python));
    let counters = Counters::of(&listing);
    let all = |has: &dyn Fn(usize) -> bool| Vec::from_iter(listing.numbers().filter(|&it| has(it)));
    assert_eq!(all(&|it| counters.disagrees(it)), [2, 5]);
    assert_eq!(all(&|it| counters.has_odd_step(it)), [8]);
}
