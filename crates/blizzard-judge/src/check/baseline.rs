//! Plain right solutions, against which a program that passes is timed.

use blizzard_core::{Rules, puzzle::Puzzle};

use crate::source::Language;

/// Right solutions that people published took up to 4.6 times as long as the plain one. A slide
/// by bubbling takes about 6 times in Python.
const SLOW_RATIO: f64 = 5.0;
/// Below this, no judge's limit is near, whatever the ratio.
const SLOW_MILLISECONDS: f64 = 200.0;

/// With the language to compile it in. C++ gets the C source, which compiles sooner as C.
pub fn source(language: Language) -> (&'static str, Language) {
    let text = match language {
        Language::Python => include_str!("../../baselines/plain.py"),
        Language::JavaScript => include_str!("../../baselines/plain.js"),
        Language::C => include_str!("../../baselines/plain.c"),
        Language::Cpp => return source(Language::C),
        Language::Java => include_str!("../../baselines/Main.java"),
        Language::Rust => include_str!("../../baselines/plain.rs"),
    };
    (text, language)
}

/// They know Baekjoon's direction codes only. The work is the same under either rule set.
pub fn input(puzzle: &Puzzle) -> Puzzle {
    Puzzle { rules: Rules::Boj, ..puzzle.clone() }
}

/// A program's time on its slowest input, beside the plain solution's on that input.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    pub ratio: f64,
    pub is_slow: bool,
}

pub fn compare(milliseconds: f64, plain_milliseconds: f64) -> Speed {
    // Browsers' clocks count in steps of up to a millisecond.
    let ratio = milliseconds.max(1.0) / plain_milliseconds.max(1.0);
    Speed { ratio, is_slow: ratio >= SLOW_RATIO && milliseconds >= SLOW_MILLISECONDS }
}

#[test]
fn a_program_is_slow_only_if_both_its_ratio_and_its_time_are_large() {
    let is_slow = |milliseconds, plain| compare(milliseconds, plain).is_slow;
    assert_eq!(
        [is_slow(900.0, 3.0), is_slow(90.0, 3.0), is_slow(900.0, 300.0)],
        [true, false, false]
    );
    // As measured in Python: a slide by bubbling, and the slowest right solution published.
    assert_eq!([is_slow(2141.0, 370.0), is_slow(1226.0, 272.0)], [true, false]);
    assert_eq!(compare(0.0, 0.0).ratio, 1.0);
}
