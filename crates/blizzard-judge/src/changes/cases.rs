//! The inputs that changes are tried on, and how a version of the program does on them.

use blizzard_core::{Rules, puzzle::Puzzle};
use serde::{Deserialize, Serialize};

use crate::{
    source::Language,
    steps::probes::with_first_cast,
    testing::{
        edge_cases,
        generate::{
            Family, Shape,
            suite::{USUAL_CASES, suite},
        },
        reduce::weight,
        rng::Rng,
        samples,
    },
};

const LARGEST_SMALL: usize = 9;
/// The search runs often on all of these. What a confirmation fails besides joins them later.
const SEARCHED_SUITE: usize = USUAL_CASES / 4;
/// Half a check, which has every boundary once.
const FRESH_SUITE: usize = USUAL_CASES / 2;
/// One in so many small inputs is also tried with its first cast alone.
const SINGLE_CAST_SHARE: usize = 2;

/// An input as the tool takes it.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Case {
    pub text: String,
    /// `None` if any score above 0 will do.
    answer: Option<i64>,
    size: usize,
    #[serde(skip)]
    casts: usize,
    /// After this many turns of its loops, a run counts as a hang.
    pub most_turns: usize,
    /// The program ended on it before, so a change that hangs on it is dropped at once.
    pub must_end: bool,
}

impl Case {
    pub fn new(puzzle: &Puzzle, language: Language, has_case_count: bool) -> Case {
        let Puzzle { size, casts, .. } = puzzle;
        // Enough for a slide that moves each marble one cell at a time, after each of many waves.
        let slides = 3 * casts.len() + size * size / 4;
        let fewest = match language {
            Language::Python => 5e3,
            Language::JavaScript => 2e4,
            // These programs often loop over a whole 50×50 array, however small the board is.
            _ => 3e5,
        };
        let most_turns = fewest + (*size as f64).powi(4) * slides as f64;
        Case {
            text: format!("{}{puzzle}", if has_case_count { "1\n" } else { "" }),
            answer: Some(puzzle.score() as i64),
            size: *size,
            casts: casts.len(),
            most_turns: most_turns.min(1e9) as usize,
            must_end: false,
        }
    }

    pub fn limited(&self, most_turns: usize, must_end: bool) -> Case {
        Case { most_turns: self.most_turns.min(most_turns), must_end, ..self.clone() }
    }

    pub fn with_any_score(&self) -> Case {
        Case { answer: None, ..self.clone() }
    }

    pub fn accepts(&self, answer: i64) -> bool {
        self.answer.map_or(answer > 0, |it| it == answer)
    }

    /// Its answer does not depend on the transform, so it shows a fault of the other steps alone.
    pub fn has_one_cast(&self) -> bool {
        self.casts == 1
    }

    /// A program that does nothing gets the others right.
    pub fn scores(&self) -> bool {
        self.answer != Some(0)
    }

    /// How many cells a program goes through: once to read the board, and once for each cast.
    pub fn work(&self) -> usize {
        self.size * self.size * (self.casts + 1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Right,
    Wrong,
    Crash,
    Hang,
}

/// One run on one case.
#[derive(Clone, Copy, Deserialize)]
pub struct Trial {
    pub ending: Ending,
    pub turns: usize,
    /// Of a crash.
    pub line: Option<usize>,
}

impl Trial {
    pub fn has_failed(&self) -> bool {
        self.ending != Ending::Right
    }

    pub fn is_stopped(&self) -> bool {
        matches!(self.ending, Ending::Crash | Ending::Hang)
    }
}

/// The inputs that the program is known to fail and small ones of the check, the lightest first.
pub fn to_search_with(rules: Rules, seed: u64, failing: Vec<Puzzle>) -> Vec<Puzzle> {
    let mut all: Vec<Puzzle> = small(rules, SEARCHED_SUITE, seed).collect();
    let singles = all.iter().map(with_first_cast).filter(|it| it.score() > 0);
    all.extend(singles.step_by(SINGLE_CAST_SHARE).collect::<Vec<_>>());
    all.extend(samples::puzzles(rules).chain(edge_cases::puzzles(rules)).chain(failing));
    all.sort_by_cached_key(|it| (weight(it), it.to_string()));
    all.dedup();
    all
}

/// Small inputs of every family and some large ones, none of them among the `used`.
pub fn fresh(rules: Rules, seed: u64, used: &[Puzzle]) -> Vec<Puzzle> {
    let largest = rules.largest_size();
    let large = [
        (Family::Scoring, 11, 40),
        (Family::Shrinking, 13, 6),
        (Family::Overflow, 15, 3),
        (Family::Scoring, 21, 8),
        (Family::Cascade, largest, 2),
        (Family::Scoring, largest, 5),
    ];
    let mut rng = Rng::new(seed);
    let large =
        large.map(|(it, size, casts)| it.generate(Shape::new(size, casts, rules), &mut rng));
    small(rules, FRESH_SUITE, seed).filter(|it| !used.contains(it)).chain(large).collect()
}

fn small(rules: Rules, count: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    suite(rules, count, seed).take_while(|it| it.size <= LARGEST_SMALL)
}
