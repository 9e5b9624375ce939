//! Errors and warnings as JavaScript sees them: a code, the values to word it with, and English.

use blizzard_core::{
    Error,
    error::{Fault, Position},
    note::{Note, Remark},
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

// serde checks these two mirrors against the core's enums, which know nothing of JavaScript.

#[derive(Serialize, Tsify)]
#[serde(remote = "Fault", tag = "code", rename_all = "kebab-case")]
enum InternalFault {
    NoBoard,
    TextTooLarge,
    LostLetters,
    SizeTooSmall,
    SizeTooLarge { most: usize },
    EvenSize { size: usize },
    NegativeCastCount,
    TooManyCasts { size: usize, most: usize },
    RowLength { found: usize, size: usize },
    RowCount { found: usize, size: usize },
    NumberCount { found: usize, expected: usize },
    LineTooLong { found: usize, most: usize },
    NotANumber { found: String },
    BadMarble { found: String },
    CastLength { found: usize },
    AmbiguousCast,
    UnreadLine,
    FlatLine,
    BadDirection { found: String, first: i32, last: i32 },
    CodetreeDirection,
    BojDirection,
    BadDistance { found: String, most: usize },
    DamagedLink,
    NewerLink,
    NoSuchCase { cases: usize },
    NoSuchTurn { casts: usize },
    BadArgument { name: &'static str, expected: &'static str },
}

#[derive(Serialize, Tsify)]
#[serde(remote = "Remark", tag = "code", rename_all = "kebab-case")]
enum InternalRemark {
    Gaps,
    LongRun,
    MarkedCentre,
    ZeroDistance,
    NoCasts,
    LargeBoard { size: usize, most: usize },
    ManyCasts { found: usize, most: usize },
    FewerCasts { announced: usize, found: usize },
    ExtraCasts { announced: usize, found: usize },
    CaseCountDiffers { announced: usize, found: usize },
    SeveralCases { cases: usize },
    AnswerDiffers { stated: u64, score: u64 },
    AmbiguousAnswer,
    GuessedCast { text: String },
    SkippedCast { text: String },
    AnswerMatches { stated: u64 },
    SkippedText { lines: usize, first: String },
    SkippedMarks { marks: String },
    InferredSize { size: usize },
    JoinedDigits,
    SplitByCount,
    CaseCount,
    Numbered,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum InternalLevel {
    Warning,
    Note,
}

/// Something to know about input that runs all the same.
#[derive(Serialize, Tsify)]
pub struct Warning {
    code: &'static str,
    /// A "note" only says how the text was read.
    level: InternalLevel,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// The numbers of the cells it is about; the shark's is 0.
    cells: Vec<u32>,
    #[serde(with = "InternalRemark")]
    #[tsify(type = "InternalRemark")]
    internal_remark: Remark,
    internal_is_doubt: bool,
}

/// The fields of every `Error` that the bindings throw.
#[derive(Serialize, Tsify)]
struct BlizzardError {
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(with = "InternalFault")]
    #[tsify(type = "InternalFault")]
    internal_fault: Fault,
}

impl From<&Note> for Warning {
    fn from(note: &Note) -> Warning {
        let position: Option<&Position> = note.position.as_ref();
        Warning {
            code: note.remark.code(),
            level: if note.remark.is_warning() {
                InternalLevel::Warning
            } else {
                InternalLevel::Note
            },
            message: note.remark.to_string(),
            line: position.map(|at| at.line),
            column: position.map(|at| at.column),
            cells: note.cells.clone(),
            internal_remark: note.remark.clone(),
            internal_is_doubt: note.remark.is_doubt(),
        }
    }
}

/// For what must not be thrown, since programs rely on the call to work.
pub fn warn(message: &str) {
    web_sys::console::warn_1(&format!("marble-blizzard: {message}").into());
}

pub struct Thrown(Error);

impl<T: Into<Error>> From<T> for Thrown {
    fn from(error: T) -> Thrown {
        Thrown(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> JsValue {
        let thrown = js_sys::Error::new(&error.to_string());
        let fields = serde_wasm_bindgen::to_value(&BlizzardError {
            code: error.code(),
            message: error.to_string(),
            line: error.line(),
            column: error.column(),
            internal_fault: error.fault,
        });
        js_sys::Object::assign(&thrown, fields.unwrap_or_default().unchecked_ref()).into()
    }
}
