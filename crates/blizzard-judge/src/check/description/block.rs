//! The parts that a report is shown in. A view draws each in its own way, and decides nothing.

use blizzard_core::{phase::Playhead, puzzle::Puzzle};
use serde::Serialize;

use crate::{finding::Finding, run::Verdict, words::Sentence};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    Heading {
        text: Sentence,
        tone: Tone,
    },
    /// The `id` is that of its element in the page.
    Note {
        text: Sentence,
        tone: Tone,
        id: Option<&'static str>,
    },
    Finding {
        id: &'static str,
        lead: Sentence,
        what: Sentence,
        look: Sentence,
    },
    Adaptation {
        id: &'static str,
        text: Sentence,
    },
    /// What the program or its compiler printed.
    Quote {
        label: Sentence,
        text: String,
    },
    Code {
        lines: Vec<QuotedLine>,
    },
    /// An input to copy, the answers to it, or both.
    Answers {
        label: Sentence,
        input: Option<String>,
        answers: Vec<Answer>,
    },
    /// Opens an input. The page shows a button only if there is a label.
    Link {
        label: Option<Sentence>,
        input: Input,
        shares: bool,
    },
    /// The true board and that of a known mistake, where they first differ.
    Divergence {
        title: Sentence,
        input: Input,
        position: usize,
        boards: [TitledBoard; 2],
    },
    Playback {
        playback: Playback,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Caption,
    Headline,
    Note,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn of(verdict: Verdict) -> Tone {
        match verdict {
            Verdict::Passed => Tone::Good,
            Verdict::PassedWithChanges => Tone::Warning,
            _ => Tone::Bad,
        }
    }

    pub fn note(self, text: Sentence) -> Block {
        Block::Note { text, tone: self, id: None }
    }

    pub fn named_note(self, id: &'static str, text: Sentence) -> Block {
        Block::Note { text, tone: self, id: Some(id) }
    }

    pub fn heading(self, text: Sentence) -> Block {
        Block::Heading { text, tone: self }
    }
}

impl Block {
    pub fn finding(Finding { id, english, korean }: &Finding, lead: Sentence) -> Block {
        let what = Sentence { en: english.what.into(), ko: korean.what.into() };
        let look = Sentence { en: english.look.into(), ko: korean.look.into() };
        Block::Finding { id, lead, what, look }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QuotedLine {
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Answer {
    pub id: Option<&'static str>,
    pub label: Sentence,
    pub value: Sentence,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Input {
    pub text: String,
    pub size: usize,
    #[cfg_attr(feature = "typescript", tsify(type = "Rules"))]
    pub rules: &'static str,
    /// Of a link that opens it, with the verdict if it has one. `None` if that would be too long.
    pub fragment: Option<String>,
}

impl Input {
    pub fn of(puzzle: &Puzzle) -> Input {
        let fragment = blizzard_core::link::encode_if_short(puzzle, Playhead::START);
        Input { text: puzzle.to_string(), size: puzzle.size, rules: puzzle.rules.into(), fragment }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TitledBoard {
    pub title: Sentence,
    /// In spiral order.
    pub cells: Vec<u32>,
}

/// The program's own boards, write by write.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Playback {
    pub input: Input,
    /// The most telling comes first.
    pub boards: Vec<PlayedBoard>,
    /// For a wrong spiral: the cell to ring on the true board, and where the program has it.
    pub misplaced: Option<(usize, Option<usize>)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayedBoard {
    pub name: String,
    pub function: String,
    pub steps: Vec<PlayedStep>,
    /// The step at which the fault shows.
    pub fault_step: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayedStep {
    pub cells: Vec<u32>,
    pub line: usize,
    pub position: usize,
    pub ends_phase: bool,
    /// Indexes of `cells`. Only the end of a phase is compared.
    pub differing: Vec<usize>,
}
