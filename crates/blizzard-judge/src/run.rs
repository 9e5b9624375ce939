//! What one run of a solution did, and the answer in it.

use serde::{Deserialize, Serialize};

use crate::{adaptation::Adaptation, words::Sentence};

/// More output than this is a verdict of its own. The page's runtimes read the same files.
pub const MOST_OUTPUT_BYTES: usize = include!("../limits/most-output-bytes.json");
/// The puzzle's own limit.
pub const MOST_MEMORY_MEGABYTES: u64 = 1024;
/// A program that has printed this much when its time is up is printing without end.
pub const FLOOD_BYTES: usize = include!("../limits/flood-bytes.json");
/// As the command and the page, Java and Python, C++, and Rust say it.
const OUT_OF_MEMORY: [&str; 4] =
    ["out of memory", "MemoryError", "std::bad_alloc", "memory allocation of"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Passed,
    PassedWithChanges,
    WrongAnswer,
    Crash,
    Timeout,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub fn name(self) -> Sentence {
        match self {
            Verdict::Passed => say!("Passed", "맞았습니다"),
            Verdict::PassedWithChanges => say!(
                "Right answers, but a judge would reject it as it is",
                "답은 맞지만 이대로 제출하면 틀립니다"
            ),
            Verdict::WrongAnswer => say!("Wrong answer", "틀렸습니다"),
            Verdict::Crash => say!("Crash", "런타임 에러"),
            Verdict::Timeout => say!("Time-out", "시간 초과"),
            Verdict::OutputLimit => say!("Too much output", "출력 초과"),
            Verdict::CompileError => say!("Compile error", "컴파일 에러"),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// `None` if it ended normally; otherwise a crash, a time-out or too much output.
    #[serde(default)]
    pub stopped: Option<Verdict>,
    pub stdout: String,
    /// After a crash, it ends with the reason.
    pub stderr: String,
    /// What it wrote to a file, if it made one.
    #[serde(default)]
    pub output_file: Option<String>,
    #[serde(default)]
    pub milliseconds: f64,
    /// The most memory that it held, if the host can tell.
    #[serde(default)]
    pub megabytes: Option<f64>,
    /// How often its loops went round, if the host counted that.
    #[serde(default)]
    pub turns: Option<u32>,
    /// The line of a crash, or the lines that were still repeating at a limit.
    #[serde(default)]
    pub lines: Option<Vec<usize>>,
    /// What a sanitizer found at that line.
    #[serde(default)]
    pub cause: Option<String>,
}

/// A run, reduced to what can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    NoNumber,
    Stopped(Verdict),
    /// Its verdict is a crash.
    OutOfMemory,
}

/// The kinds that each get a counterexample. A report leads with the first that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Failure {
    WrongNumber,
    NoNumber,
    Crash,
    /// Of time, output or memory: an endless loop may reach any of them first.
    Limit,
}

impl Run {
    pub fn printing(stdout: impl ToString) -> Run {
        Run { stdout: stdout.to_string(), ..Run::default() }
    }

    pub fn lines(&self) -> &[usize] {
        self.lines.as_deref().unwrap_or_default()
    }

    pub fn has_used(&self, most_turns: Option<u32>) -> bool {
        self.turns.zip(most_turns).is_some_and(|(turns, most)| turns >= most)
    }

    /// The output file stands in for standard output only if nothing was printed there.
    fn answer_file(&self) -> Option<&str> {
        let file = self.output_file.as_deref();
        file.filter(|file| self.stdout.trim().is_empty() && !file.trim().is_empty())
    }

    /// The text in which the answer is looked for.
    pub fn output(&self) -> &str {
        self.answer_file().unwrap_or(&self.stdout)
    }

    /// The last line; or, if that is a board or ends in no number, the last that is just a number.
    pub fn answer_line(&self) -> &str {
        let mut lines = self.output().trim_end().lines().map(str::trim);
        let last = lines.next_back().unwrap_or("");
        if is_like_answer(last) { last } else { lines.rfind(is_number).unwrap_or(last) }
    }

    /// False if the answer had to be guessed among boards or other prints. Over many inputs a wrong
    /// guess shows, but on one input it can be right by chance.
    pub fn has_clear_answer(&self) -> bool {
        let output = self.output().trim();
        let lines = output.lines().map(str::trim);
        self.stopped.is_some()
            || !output.contains(char::is_whitespace)
            || lines.clone().next_back().is_some_and(is_like_answer)
            || lines.filter(is_number).count() == 1
    }

    /// The answer is the number that the answer line ends with.
    pub fn reply(&self) -> (Reply, Vec<Adaptation>) {
        let mut adaptations = Vec::from_iter(self.answer_file().map(|_| Adaptation::OutputFile));
        match self.stopped {
            Some(Verdict::Crash) if OUT_OF_MEMORY.iter().any(|it| self.stderr.contains(it)) => {
                return (Reply::OutOfMemory, adaptations);
            }
            Some(verdict) => return (Reply::Stopped(verdict), adaptations),
            None => {}
        }
        let line = self.answer_line();
        let (before, word) = line.rsplit_once([' ', '\t', ':', '=']).unwrap_or(("", line));
        // A judge compares text, so "028" and "+28" are not 28.
        let Some(number) = word.parse::<i64>().ok().filter(|it| it.to_string() == word) else {
            return (Reply::NoNumber, adaptations);
        };
        let is_labelled = before.trim_end_matches([' ', ':']).ends_with("#1");
        adaptations.extend(is_labelled.then_some(Adaptation::CaseLabel));
        if self.output().trim() != if is_labelled { line } else { word } {
            adaptations.push(Adaptation::DebugOutput);
        }
        (Reply::Number(number), adaptations)
    }
}

fn is_number(text: &&str) -> bool {
    text.parse::<i64>().is_ok()
}

/// It ends in a number, and has too few to be a row of a board.
fn is_like_answer(line: &str) -> bool {
    let words = line.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
    words.clone().next_back().is_some_and(|it| is_number(&it))
        && words.filter(is_number).count() < 3
}

impl Reply {
    pub fn failure(self, expected: u64) -> Option<Failure> {
        match self {
            Reply::Number(number) => (number != expected as i64).then_some(Failure::WrongNumber),
            Reply::NoNumber => Some(Failure::NoNumber),
            Reply::Stopped(Verdict::Crash) => Some(Failure::Crash),
            Reply::Stopped(_) | Reply::OutOfMemory => Some(Failure::Limit),
        }
    }

    pub fn is_limit(self) -> bool {
        self.failure(0) == Some(Failure::Limit)
    }

    pub fn verdict(self, expected: u64) -> Verdict {
        match self {
            Reply::Number(number) if number == expected as i64 => Verdict::Passed,
            Reply::Number(_) | Reply::NoNumber => Verdict::WrongAnswer,
            Reply::Stopped(verdict) => verdict,
            Reply::OutOfMemory => Verdict::Crash,
        }
    }
}
