//! Gets the text that an INPUT argument stands for, and reads its cases.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use annotate_snippets::Level;
use blizzard_core::{
    Error, Rules,
    error::{Fault, Position},
    limits, link,
    note::Note,
    text::{self, Case},
};
use encoding_rs::UTF_8;

use crate::report::{self, Failure, Result, refuse};

/// UTF-16 takes two bytes for each of the text's, and two for its mark.
const MOST_BYTES: usize = 2 * limits::TEXT_BYTES + 2;
const MOST_LISTED_CELLS: usize = 12;

#[derive(clap::Args)]
pub struct Input {
    /// A file, a share link, or - for standard input
    #[arg(default_value = "-")]
    pub input: PathBuf,

    /// Which of several cases to use, from 1
    #[arg(long, value_name = "NUMBER")]
    case: Option<usize>,
}

pub struct Text(pub String);

impl Input {
    /// The case that was asked for, or else all of them.
    pub fn cases(&self, rules: Option<Rules>) -> Result<(Text, Vec<Case>)> {
        let name = self.input.to_string_lossy();
        let is_link = !self.input.exists() && (name.contains("://") || link::find(&name).is_some());
        let text = Text(if is_link { name.into_owned() } else { read_text(&self.input)? });
        let mut cases = text::read(&text.0, rules).map_err(|error| text.refuse(&error))?;
        if let Some(number) = self.case {
            let missing =
                || refuse(format!("{}, counted from 1", Fault::NoSuchCase { cases: cases.len() }));
            let index =
                number.checked_sub(1).filter(|&index| index < cases.len()).ok_or_else(missing)?;
            cases = vec![cases.swap_remove(index)];
        }
        Ok((text, cases))
    }

    /// The one case, after its notes have been printed.
    pub fn case(&self, rules: Option<Rules>) -> Result<Case> {
        let (text, mut cases) = self.cases(rules)?;
        if cases.len() > 1 {
            let count = cases.len();
            return Err(refuse(format!(
                "the input has {count} cases; pick one with --case 1 to {count}"
            )));
        }
        let mut case = cases.remove(0);
        if case.stated_answer.is_some() {
            case.compare_answer(case.puzzle.score());
        }
        text.print_notes(&case);
        Ok(case)
    }
}

impl Text {
    fn refuse(&self, error: &Error) -> Failure {
        let hint = match error.fault {
            Fault::CodetreeDirection => " (--rules codetree)",
            Fault::BojDirection => " (--rules boj)",
            _ => "",
        };
        Failure::Refused(self.quote(Level::ERROR, &format!("{error}{hint}"), &error.position))
    }

    pub fn print_notes(&self, case: &Case) {
        for note in &case.notes {
            report::say(match note.remark.is_warning() {
                true => self.describe(Level::WARNING, note),
                false => report::render(Level::NOTE, &note.remark.to_string(), None),
            });
        }
    }

    pub fn describe(&self, level: Level, note: &Note) -> String {
        let place =
            note.position.as_ref().map(|at| format!("line {}, column {}: ", at.line, at.column));
        let mut message = format!("{}{}", place.unwrap_or_default(), note.remark);
        if note.cells.iter().any(|&cell| cell > 0) {
            let listed: Vec<String> =
                note.cells.iter().take(MOST_LISTED_CELLS).map(u32::to_string).collect();
            let more = if note.cells.len() > listed.len() { ", …" } else { "" };
            message += &format!(" (spiral cells {}{more})", listed.join(", "));
        }
        self.quote(level, &message, &note.position)
    }

    fn quote(&self, level: Level, message: &str, position: &Option<Position>) -> String {
        report::render(level, message, position.as_ref().map(|at| (self.0.as_str(), at)))
    }
}

/// Reads a file, or standard input for `-`.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(UTF_8.decode(&read_bytes(path)?).0.into_owned())
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let name = path.display();
    let unreadable = |error: io::Error| {
        let cause = match error.kind() {
            // The second is what Windows says of a `*.py` that matches nothing.
            io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
                tr!("there is no such file", "그런 파일이 없습니다")
            }
            io::ErrorKind::PermissionDenied => tr!("permission denied", "권한이 없습니다"),
            _ => error.to_string(),
        };
        refuse(tr!("cannot read {name}: {cause}", "{name} 파일을 읽을 수 없습니다: {cause}"))
    };
    let source: Box<dyn Read> = if path == "-" {
        if io::stdin().is_terminal() {
            report::say("Paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > MOST_BYTES {
        let fault = Fault::TextTooLarge;
        return Err(refuse(tr!("{fault}", "{name} 파일이 너무 큽니다")));
    }
    Ok(bytes)
}
