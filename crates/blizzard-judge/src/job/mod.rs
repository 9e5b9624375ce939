//! The work that a check asks its host to do, and what comes back.

mod course;
mod jobs;
mod progress;

pub use course::{Course, Findings};
pub(crate) use jobs::Jobs;
pub use progress::{Progress, Stage};
use serde::{Deserialize, Serialize};

use crate::{adaptation::Objection, run::Run, source::Language, steps::recording::RawTrace};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Job {
    pub id: usize,
    /// Which program it is about. The user's is 0, which a check without a source never compiles.
    pub program: usize,
    pub task: Task,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Task {
    Compile {
        source: String,
        language: Language,
    },
    Run {
        request: RunRequest,
    },
    /// Gives `run` back with its lines and cause, where finding them takes another build.
    Explain {
        request: RunRequest,
        run: Run,
    },
    /// A run that also records its lines and variables.
    Trace {
        request: RunRequest,
        #[serde(rename = "mostLines")]
        most_lines: usize,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    pub input: String,
    /// Whether a file named `input.txt`, in any folder, holds the input too. No other file exists.
    pub has_input_file: bool,
    /// In milliseconds.
    pub limit: f64,
    /// A host that can count the turns of loops does so, and stops the run after this many.
    #[serde(default)]
    pub most_turns: Option<u32>,
    /// The user will read the output. Otherwise its end is enough.
    #[serde(default)]
    pub keeps_all_output: bool,
    /// Environment variables, or system properties in Java. Only the search for a fix sets any, and
    /// never for Python.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub environment: Vec<(String, String)>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Compiled(Compilation),
    Rejected(CompileError),
    Ran(Run),
    Traced(Run, RawTrace),
    /// The host could not do it, which says nothing about the program. Never for a `Task::Run`.
    Unavailable,
    /// On this input the program needs something, named here, that the host lacks.
    Unsupported(String),
}

/// What the compiler says of a source that it has built.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct Compilation {
    /// What runs it, as in "Python 3.14" or "C++17 (Clang 22)".
    pub version: Option<String>,
    /// Those that point at a bug.
    pub warnings: Vec<Remark>,
    pub objections: Vec<Objection>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CompileError {
    pub message: String,
    #[serde(default)]
    pub line: Option<usize>,
    /// The lines of the errors after the first.
    #[serde(default)]
    pub other_lines: Vec<usize>,
    /// A real compiler would take the program: the fault is the host's.
    #[serde(default)]
    pub is_unsupported: bool,
}

/// What a tool says about one line.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remark {
    pub line: usize,
    pub message: String,
}
