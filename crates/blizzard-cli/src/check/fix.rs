//! Writes what `--fix` has found. No file is changed.

use std::{
    io::{self, Write},
    path::Path,
};

use anstyle::{AnsiColor, Style};
use blizzard_judge::{
    check::{Clues, Report},
    fix::{Offer, unified_diff},
    source::Language,
};

use super::view::printable;
use crate::{locale::text, trace::BOLD};

pub enum Fix {
    /// There is no diff if nothing was found.
    Searched { offer: Offer, diff: Option<String> },
    /// Why there was no search, for a program that fails.
    Unsought(String),
}

impl Fix {
    pub fn searched(mut offer: Offer, clues: &Clues, file: &Path) -> Fix {
        let name = file.display().to_string();
        let diff = offer.text.as_ref().map(|it| unified_diff(&name, &clues.source, it));
        if diff.as_ref().is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
            offer.changes.push(blizzard_judge::say!(
                "Some letters of the file could not be read. Save it as UTF-8 to get a diff that `patch` can apply.",
                "파일의 일부 글자를 읽지 못했습니다. `patch`로 적용할 수 있는 diff를 얻으려면 UTF-8로 저장하세요."
            ));
        }
        Fix::Searched { offer, diff }
    }

    pub fn unsought(report: &Report) -> Option<Fix> {
        let reason = match report.source.as_ref()?.language {
            _ if report.counterexamples.is_empty() || report.is_cut_short => return None,
            Language::Python => tr!(
                "No fix is searched for if a program is unfinished, is only slow, or does not fail the same way twice.",
                "미완성이거나, 느리기만 하거나, 실패가 재현되지 않는 프로그램은 수정안을 찾지 않습니다."
            ),
            _ => tr!(
                "The command searches for fixes only in Python. The page also does in C, C++, Java and JavaScript.",
                "명령어는 Python 코드의 수정안만 찾습니다. 웹 페이지에서는 C, C++, Java, JavaScript도 찾습니다."
            ),
        };
        Some(Fix::Unsought(reason))
    }

    pub fn diff(&self) -> Option<&str> {
        if let Fix::Searched { diff, .. } = self { diff.as_deref() } else { None }
    }

    pub fn write_words(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Fix::Unsought(reason) => writeln!(out, "\n{reason}"),
            Fix::Searched { offer, .. } => {
                writeln!(out, "\n{BOLD}{}{BOLD:#}", text(&offer.verdict))?;
                offer.changes.iter().try_for_each(|it| writeln!(out, "{}", printable(text(it))))
            }
        }
    }

    /// Lines keep their length and their ends, so that `patch` can read the output.
    pub fn write_diff(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(diff) = self.diff() else { return Ok(()) };
        writeln!(out)?;
        diff.split_terminator('\n').try_for_each(|line| {
            let style = match line.bytes().next() {
                Some(b'+') => AnsiColor::Green.on_default(),
                Some(b'-') => AnsiColor::Red.on_default(),
                _ => Style::new(),
            };
            let (line, end) = line.strip_suffix('\r').map_or((line, ""), |it| (it, "\r"));
            let line = line.replace(|it: char| it.is_control() && it != '\t', "\u{fffd}");
            writeln!(out, "{style}{line}{style:#}{end}")
        })
    }
}
