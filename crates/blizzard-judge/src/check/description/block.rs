//! The parts that a report is shown in. A view draws each in its own way, and decides nothing.

use blizzard_core::{phase::Playhead, puzzle::Puzzle};
use serde::Serialize;

use crate::{
    finding::Finding, mistake::Mistake, run::Verdict, steps::playback::Playback, words::Sentence,
};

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
        /// It is a known mistake, and not one of the causes that are not about the rules.
        #[serde(rename = "isInGallery")]
        is_in_gallery: bool,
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
    pub fn finding(finding: &Finding, lead: Sentence) -> Block {
        let id = finding.id;
        let is_in_gallery = Mistake::with_id(id).is_some();
        Block::Finding { id, lead, what: finding.what(), look: finding.look(), is_in_gallery }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QuotedLine {
    pub number: usize,
    pub text: String,
    /// For a suspect: 1 for the likeliest.
    pub rank: Option<usize>,
    /// What it read at the wrong moment, as in "at = 6, len(line) = 7".
    pub values: String,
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
