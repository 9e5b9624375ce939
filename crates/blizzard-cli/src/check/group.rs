//! Checks several solutions, and writes a row for each as soon as it is known.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use blizzard_judge::{check::Verdict, diagnosis::Fit};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{
    conclusion::Conclusion,
    examination::Examiner,
    files,
    verdict::{printable, style_of},
};
use crate::{
    link::Site,
    report::{Failure, Result, Status, conclude, refuse},
};

/// That of "passed-with-changes".
const VERDICT_WIDTH: usize = 19;

pub fn check_all(
    examiner: &Examiner,
    files: &[PathBuf],
    site: &Site,
    is_json: bool,
    out: &mut impl Write,
) -> Result {
    let width = files.iter().map(|file| name_of(file).width()).max().unwrap_or(0);
    let (mut status, mut unchecked) = (Status::Success, 0);
    for file in files {
        let row = match files::read(file).and_then(|file| examiner.file(&file)) {
            Ok(examination) => Ok(Conclusion::new(examination, site)),
            Err(Failure::Refused(message)) => {
                let message = anstream::adapter::strip_str(&message).to_string();
                Err(message.trim_start_matches("error: ").to_owned())
            }
            Err(failure) => return Err(failure),
        };
        unchecked += usize::from(row.is_err());
        if !row.as_ref().is_ok_and(|it| it.examination.report.verdict == Verdict::Passed) {
            status = Status::Rejected;
        }
        let written = match is_json {
            true => write_json(file, &row, out),
            false => write_row(file, width, &row, out),
        };
        if let Err(error) = written.and_then(|()| out.flush()) {
            return conclude(status, Err(error));
        }
    }
    match unchecked {
        0 => Ok(status),
        _ => Err(refuse(format!("{unchecked} of {} files could not be checked", files.len()))),
    }
}

/// A conclusion, or why there is none.
type Row = std::result::Result<Conclusion, String>;

fn name_of(file: &Path) -> String {
    printable(&file.display().to_string())
}

fn write_json(file: &Path, row: &Row, out: &mut impl Write) -> io::Result<()> {
    let mut object = row.as_ref().map_or_else(|error| json!({ "error": error }), Conclusion::json);
    let fields = object.as_object_mut().expect("both are objects");
    fields.shift_insert(0, "file".to_owned(), json!(file.display().to_string()));
    writeln!(out, "{object}")
}

fn write_row(file: &Path, width: usize, row: &Row, out: &mut impl Write) -> io::Result<()> {
    let name = name_of(file);
    write!(out, "{name}{}  ", " ".repeat(width - name.width()))?;
    let Conclusion { examination, links, .. } = match row {
        Ok(conclusion) => conclusion,
        Err(error) => {
            let reason = printable(error.lines().next().unwrap_or_default());
            return writeln!(out, "{:VERDICT_WIDTH$}  {reason}", "not checked");
        }
    };
    let report = &examination.report;
    let ids: Vec<&str> = report.diagnosis.findings.iter().map(|finding| finding.id).collect();
    let named = match report.diagnosis.fit {
        _ if ids.is_empty() => None,
        Fit::Alone => Some(ids.join(" or ")),
        Fit::Together => Some(ids.join(" and ")),
        Fit::Partly => Some(format!("{} and more", ids.join(", "))),
    };
    let mut notes = Vec::from_iter(named);
    notes.extend(report.seen_findings().iter().map(|finding| finding.id.to_owned()));
    let sanitized = examination.sanitized.iter().map(|(_, remark)| remark);
    let remark = sanitized.chain(&examination.warnings).next();
    notes.extend(remark.map(|it| printable(&format!("line {}: {}", it.line, it.message))));
    let mut errors = examination.compile_errors.lines();
    notes.extend(errors.find(|it| it.contains("rror")).map(|it| printable(it.trim())));
    let short = report.coverage.as_ref().filter(|it| !it.reaches_limits(report.rules));
    notes.extend(short.map(|it| format!("tried only up to N={}", it.largest_size)));
    if notes.is_empty() && !report.counterexamples.is_empty() {
        notes.push("no known mistake".to_owned());
    }
    notes.extend(report.adaptations.iter().map(|it| <&str>::from(it).to_owned()));
    let slow = examination.speed().filter(|speed| speed.is_slow);
    notes.extend(slow.map(|it| format!("slow: {:.0} times a plain solution", it.ratio)));

    let (style, verdict) = (style_of(report.verdict), <&str>::from(report.verdict));
    let link = links.first().cloned().flatten().unwrap_or_default();
    let padding = " ".repeat(VERDICT_WIDTH - verdict.len());
    let rest = format!("{padding}  {}  {link}", notes.join("; "));
    writeln!(out, "{style}{verdict}{style:#}{}", rest.trim_end())
}
