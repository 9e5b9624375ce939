//! Checks several solutions, and writes a row for each as soon as it is known.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use blizzard_judge::check::{Report, description::Gist};
use blizzard_judge::{steps::verdict::StepState, words::source_lines};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{
    files,
    jobs::Checker,
    output::{Output, status_of},
    view::{printable, step_mark, style_of},
};
use crate::{
    locale::text,
    report::{Failure, Result, Status, conclude, refuse, say},
};

/// That of "passed-with-changes".
const VERDICT_WIDTH: usize = 19;

/// A report, or why there is none.
type Row = std::result::Result<Report, String>;

pub fn check_all(
    checker: &Checker,
    files: &[PathBuf],
    output: &Output,
    out: &mut impl Write,
) -> Result {
    let width = files.iter().map(|file| name_of(file).width()).max().unwrap_or(0);
    let mut status = Status::Success;
    let mut unchecked = 0;
    let mut has_link = false;
    for file in files {
        let row = match files::read(file).and_then(|it| checker.check_source(it, &|| false)) {
            Ok(report) if report.is_cut_short => return Err(Failure::Interrupted),
            Ok(report) => Ok(report),
            Err(Failure::Refused(message)) => {
                let message = anstream::adapter::strip_str(&message).to_string();
                Err(message.split_once(": ").map_or(&*message, |it| it.1).to_owned())
            }
            Err(failure) => return Err(failure),
        };
        let written = match output.json {
            true => write_json(file, &row, output, out),
            false => write_row(file, width, &row, output, out),
        };
        let written = written.and_then(|()| out.flush());
        match &row {
            Ok(report) => {
                output.save(report, file)?;
                status = status.max(status_of(report));
                has_link |= !report.counterexamples.is_empty();
            }
            Err(_) => unchecked += 1,
        }
        if written.is_err() {
            return conclude(if unchecked > 0 { Status::Rejected } else { status }, written);
        }
    }
    output.site.how_to_open().filter(|_| has_link && !output.json).into_iter().for_each(say);
    let all = files.len();
    match unchecked {
        0 => Ok(status),
        _ => Err(refuse(tr!(
            "{unchecked} of {all} files could not be checked",
            "파일 {all}개 중 {unchecked}개는 검사하지 못했습니다"
        ))),
    }
}

fn name_of(file: &Path) -> String {
    printable(&file.display().to_string())
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn write_json(file: &Path, row: &Row, output: &Output, out: &mut impl Write) -> io::Result<()> {
    let mut object = match row {
        Ok(report) => output.to_json(report, None),
        Err(error) => json!({ "error": error }),
    };
    let fields = object.as_object_mut().expect("both are objects");
    fields.shift_insert(0, "file".to_owned(), json!(file.display().to_string()));
    writeln!(out, "{object}")
}

fn write_row(
    file: &Path,
    width: usize,
    row: &Row,
    output: &Output,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{}  ", padded(&name_of(file), width))?;
    let report = match row {
        Ok(report) => report,
        Err(error) => {
            let reason = printable(error.lines().next().unwrap_or_default());
            let verdict = padded(&tr!("not checked", "검사 못 함"), VERDICT_WIDTH);
            return writeln!(out, "{verdict}  {reason}");
        }
    };
    let description = report.describe();
    let note = |Gist { lead, id, text: gist }: &Gist| {
        printable(&format!("{}{}", text(lead), id.unwrap_or(text(gist))))
    };
    let wrong = description
        .steps
        .iter()
        .filter(|it| matches!(it.state, StepState::Wrong | StepState::Missing));
    let steps = wrong.map(|step| {
        let line = step.lines.first().map(|it| format!(" ({})", text(&source_lines(&[it.number]))));
        step_mark(step) + &line.unwrap_or_default()
    });
    let notes: Vec<String> = steps.chain(description.summary.iter().map(note)).collect();
    let id = description.verdict.map_or("", <&str>::from);
    let name = &description.name.ko;
    let verdict = tr!("{id}", "{name}");
    let style = style_of(description.tone);
    let padding = " ".repeat(VERDICT_WIDTH.saturating_sub(verdict.width()));
    let rest =
        format!("{padding}  {}  {}", notes.join("; "), output.link(report).unwrap_or_default());
    writeln!(out, "{style}{verdict}{style:#}{}", rest.trim_end())
}
