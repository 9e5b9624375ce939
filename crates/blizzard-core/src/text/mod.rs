//! Reads input as people paste it. `docs/formats.md` says what is accepted.
//!
//! The lexer cuts text into rows, a row picks out its numbers, and the reader fits rows to the
//! format. Whatever is skipped or assumed becomes a note. If it could change the score, it becomes a
//! warning or an error.

mod answer;
mod draft;
mod header;
mod leftovers;
mod lexer;
mod lists;
mod locator;
mod names;
mod numbering;
mod reader;
mod replace;
mod row;
mod start;

use std::ops::Range;

use draft::LocatedFault;
pub use replace::replace_case;

use crate::{
    Error, Rules, constraints,
    error::Fault,
    limits, link,
    note::{Note, Remark},
    phase::Playhead,
    puzzle::Puzzle,
};

/// One input found in a text.
#[derive(Clone, Debug)]
pub struct Case {
    pub puzzle: Puzzle,
    pub notes: Vec<Note>,
    pub stated_answer: Option<u64>,
    /// Where a link was shared; `None` for typed input.
    pub playhead: Option<Playhead>,
    /// From its first number in the text to its last, without labels or the stated answer.
    bytes: Range<usize>,
    answer_bytes: Option<Range<usize>>,
}

impl Case {
    /// Adds a note that sets any stated answer against `score`.
    pub fn compare_answer(&mut self, score: u64) {
        self.notes.extend(self.stated_answer.map(|stated| Remark::on_answer(stated, score).into()));
    }
}

/// The cases of a text or a share link: at least one. `rules` overrides a link's own.
pub fn read(text: &str, rules: Option<Rules>) -> Result<Vec<Case>, Error> {
    read_under(text, rules.unwrap_or_default(), rules)
}

/// With the rules for typed input apart from those that override a link's.
pub fn read_under(text: &str, rules: Rules, link_rules: Option<Rules>) -> Result<Vec<Case>, Error> {
    if text.len() > limits::TEXT_BYTES {
        return Err(Fault::TextTooLarge.into());
    }
    let outcome = refuse_lost_letters(text, reader::read(text, rules));
    // A link beside a typed board is only a comment, but an address can look like a bad header.
    let is_short = || text.trim().lines().nth(2).is_none();
    match outcome {
        Ok(cases) if !cases.is_empty() => Ok(cases),
        Err((fault, bytes)) if !is_short() || link::find(text).is_none() => {
            Err(Error { fault, position: Some(locator::Locator::new(text).locate(bytes)) })
        }
        _ => Ok(vec![read_link(text, link_rules)?]),
    }
}

/// Whether decoding a file left this where the file was not in UTF-8. UTF-16 without a byte-order
/// mark leaves a NUL beside each character.
pub fn is_lost(character: char) -> bool {
    matches!(character, char::REPLACEMENT_CHARACTER | '\0')
}

/// Lost letters pass for an unknown label. Where that leads to an error or a guess, they are the cause.
fn refuse_lost_letters(
    text: &str,
    outcome: Result<Vec<Case>, LocatedFault>,
) -> Result<Vec<Case>, LocatedFault> {
    let is_guess = |note: &&Note| {
        matches!(note.remark, Remark::GuessedCast { .. } | Remark::SkippedCast { .. })
    };
    let doubted: Vec<Range<usize>> = match &outcome {
        Err((_, bytes)) => Vec::from([bytes.clone()]),
        Ok(cases) if cases.is_empty() && link::find(text).is_none() => {
            Vec::from_iter(Some(0..text.len()))
        }
        Ok(cases) => {
            let guesses = cases.iter().flat_map(|case| &case.notes).filter(is_guess);
            guesses.filter_map(|note| Some(note.position.clone()?.bytes)).collect()
        }
    };
    match doubted.into_iter().find_map(|it| Some(it.start + text[it].find(is_lost)?)) {
        Some(at) => Err((Fault::LostLetters, at..text.ceil_char_boundary(at + 1))),
        None => outcome,
    }
}

fn read_link(text: &str, rules: Option<Rules>) -> Result<Case, Fault> {
    let is_address = text.trim_start().starts_with("http") && text.contains('#');
    let missing = if is_address { Fault::DamagedLink } else { Fault::NoBoard };
    let (mut puzzle, playhead) = link::decode(link::find(text).ok_or(missing)?)?;
    puzzle.rules = rules.unwrap_or(puzzle.rules);
    Ok(Case {
        notes: constraints::breaches(&puzzle),
        puzzle,
        stated_answer: None,
        playhead: Some(playhead),
        bytes: 0..text.len(),
        answer_bytes: None,
    })
}

/// Reads marbles typed in spiral order, one digit each, with or without anything between them.
pub fn read_line(text: &str) -> Result<Vec<u8>, Fault> {
    let marble = |character: char| match lexer::digit(character) {
        Some(marble @ 0..=3) => Ok(marble as u8),
        _ => Err(Fault::BadMarble { found: character.to_string() }),
    };
    let is_spacing = |character: &char| character.is_whitespace() || ",[]".contains(*character);
    let mut cells =
        text.chars().filter(|it| !is_spacing(it)).map(marble).collect::<Result<_, _>>()?;
    crate::spiral::trim(&mut cells);
    Ok(cells)
}
