//! The four worked examples of Baekjoon Online Judge problem 21611.

use blizzard_core::{Rules, puzzle::Puzzle, text};

pub const TEXTS: [&str; 4] = [
    include_str!("../../samples/sample-1.in"),
    include_str!("../../samples/sample-2.in"),
    include_str!("../../samples/sample-3.in"),
    include_str!("../../samples/sample-4.in"),
];

/// Under the CodeTree rules they keep their directions, and get that rule set's codes and scores.
pub fn puzzles(rules: Rules) -> impl Iterator<Item = Puzzle> {
    let cases = TEXTS.iter().flat_map(|sample| text::read(sample, None)).flatten();
    cases.map(move |case| Puzzle { rules, ..case.puzzle })
}
