//! What the user should know about input that can be played all the same.

use crate::error::Position;

/// The variants' names are the `code`s that programs rely on: add to them, never rename.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remark {
    #[error("the marbles have gaps between them; the judge would never give this")]
    Gaps,
    #[error("the board starts with a run of 4 or more; the judge would never give this")]
    LongRun,
    #[error("the centre is the shark's cell, so its value is ignored; the judge gives 0")]
    MarkedCentre,
    #[error("distance 0 hits nothing, and the other phases run; the judge would never give this")]
    ZeroDistance,
    #[error("there are no casts; the judge gives at least one")]
    NoCasts,
    #[error("N is {size}; the judge gives at most {most}")]
    LargeBoard { size: usize, most: usize },
    #[error("there are {found} casts; the judge gives at most {most}")]
    ManyCasts { found: usize, most: usize },
    #[error("{announced} casts announced, {found} found")]
    FewerCasts { announced: usize, found: usize },
    #[error("{found} casts found; only the {announced} announced are used, as a solution would")]
    ExtraCasts { announced: usize, found: usize },
    #[error("{announced} cases announced, {found} found")]
    CaseCountDiffers { announced: usize, found: usize },
    #[error("the text has {cases} cases; this is the first")]
    SeveralCases { cases: usize },
    #[error("the stated answer {stated} differs from the score, {score}")]
    AnswerDiffers { stated: u64, score: u64 },
    #[error("more than one number could be the stated answer; leave just one")]
    AmbiguousAnswer,
    #[error("{text:?} was read as a cast, though its words do not say that it is one")]
    GuessedCast { text: String },
    #[error("{text:?} was skipped, though it could be a cast")]
    SkippedCast { text: String },
    #[error("the stated answer {stated} matches")]
    AnswerMatches { stated: u64 },
    #[error("skipped text that is not input on {lines} line{}, starting with {first:?}", if *.lines == 1 { "" } else { "s" })]
    SkippedText { lines: usize, first: String },
    #[error("ignored punctuation: {marks}")]
    SkippedMarks { marks: String },
    #[error("there is no line with N and M; the grid shows that N is {size}")]
    InferredSize { size: usize },
    #[error("digits without spaces were read as one cell each")]
    JoinedDigits,
    #[error("the numbers were split into rows and casts by their count")]
    SplitByCount,
    #[error("the first number was read as the number of cases")]
    CaseCount,
    #[error("line numbers or headings were left out")]
    Numbered,
}

impl Remark {
    pub fn on_answer(stated: u64, score: u64) -> Remark {
        match stated == score {
            true => Remark::AnswerMatches { stated },
            false => Remark::AnswerDiffers { stated, score },
        }
    }

    pub fn code(&self) -> &'static str {
        self.into()
    }

    /// Whether the input is not one that the puzzle allows.
    pub fn breaks_constraints(&self) -> bool {
        use Remark::*;
        self.is_about_casts() || matches!(self, Gaps | LongRun | MarkedCentre | LargeBoard { .. })
    }

    /// Whether other casts would make it untrue.
    pub fn is_about_casts(&self) -> bool {
        use Remark::*;
        matches!(
            self,
            ZeroDistance | NoCasts | ManyCasts { .. } | FewerCasts { .. } | ExtraCasts { .. }
        )
    }

    /// Whether it is about the answer that the text states.
    pub fn is_about_answer(&self) -> bool {
        use Remark::*;
        matches!(self, AnswerMatches { .. } | AnswerDiffers { .. } | AmbiguousAnswer)
    }

    /// Whether the score may not be that of the input that the user meant.
    pub fn is_doubt(&self) -> bool {
        use Remark::*;
        matches!(
            self,
            NoCasts
                | FewerCasts { .. }
                | ExtraCasts { .. }
                | GuessedCast { .. }
                | SkippedCast { .. }
                | AnswerDiffers { .. }
                | AmbiguousAnswer
                | SeveralCases { .. }
                | CaseCountDiffers { .. }
        )
    }

    /// The other remarks only say how the text was read.
    pub fn is_warning(&self) -> bool {
        self.breaks_constraints() || self.is_doubt()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub remark: Remark,
    pub position: Option<Position>,
    /// The numbers of the cells it is about; the shark's is 0.
    pub cells: Vec<u32>,
}

impl From<Remark> for Note {
    fn from(remark: Remark) -> Note {
        Note { remark, position: None, cells: Vec::new() }
    }
}
