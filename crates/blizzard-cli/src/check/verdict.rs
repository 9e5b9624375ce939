//! Writes the result of a check for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use blizzard_core::constraints::MOST_CASTS;
use blizzard_judge::{
    check::{Advice, Counterexample, Coverage, Reply, Report, Verdict},
    diagnosis::Fit,
    finding::Finding,
};

use super::{conclusion::Conclusion, diagnostics::Remark, examination::Examination};
use crate::trace::BOLD;

const QUOTED_LINES: usize = 15;
const QUOTED_COLUMNS: usize = 200;

pub fn style_of(verdict: Verdict) -> Style {
    let colour = match verdict {
        Verdict::Passed => AnsiColor::Green,
        Verdict::PassedWithChanges => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    colour.on_default().bold()
}

fn title(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "Passed",
        Verdict::PassedWithChanges => "Right answers, but a judge would reject it as it is",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::Crash => "Crash",
        Verdict::Timeout => "Time-out",
        Verdict::OutputLimit => "Too much output",
        Verdict::CompileError => "Compile error",
    }
}

pub fn write(conclusion: &Conclusion, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let Conclusion { examination, links, slowest_link } = conclusion;
    let report = &examination.report;
    let style = style_of(report.verdict);
    writeln!(out, "{style}{}{style:#}", title(report.verdict))?;
    write_compile_errors(examination, out)?;
    if let Some(coverage) = &report.coverage {
        write_coverage(report, coverage, out)?;
        write_speed(examination, out)?;
        slowest_link.iter().try_for_each(|link| writeln!(out, "Open that input: {link}"))?;
    }
    for (index, (found, link)) in report.counterexamples.iter().zip(links).enumerate() {
        if index > 0 {
            writeln!(out, "\n{style}Also: {}{style:#}", title(found.verdict()).to_lowercase())?;
        }
        write_counterexample(found, out)?;
        write_error(examination, found, out)?;
        write_reruns(found, out)?;
        let is_sanitized = examination.sanitized.as_ref().is_some_and(|(job, _)| *job == found.job);
        match Advice::on(found).filter(|_| !report.explains(found) && !is_sanitized) {
            Some(Advice::PrintBoard) => {
                writeln!(out, "{} `blizzard diff` does that.", Advice::PrintBoard.explanation())?
            }
            Some(advice) => writeln!(out, "{}", advice.explanation().replace(". ", ".\n"))?,
            None => {}
        }
        link.iter().try_for_each(|link| writeln!(out, "Replay: {link}"))?;
        if index == report.diagnosed() {
            write_diagnosis(report, out)?;
        }
    }
    report.seen_findings().iter().try_for_each(|finding| write_finding("Found:", finding, out))?;
    write_warnings(examination, out)?;
    if !report.adaptations.is_empty() {
        writeln!(out, "\n{BOLD}Change before you submit{BOLD:#}")?;
        report.adaptations.iter().try_for_each(|it| writeln!(out, "  {}", it.explanation()))?;
    }
    if report.runs > 0 { writeln!(out, "\n{} inputs, seed {seed}.", report.runs) } else { Ok(()) }
}

/// What JSON has no field for: the words of the compiler and of a crash, and a warning on speed.
pub fn write_remarks(examination: &Examination, out: &mut impl Write) -> io::Result<()> {
    write_compile_errors(examination, out)?;
    for found in &examination.report.counterexamples {
        write_error(examination, found, out)?;
    }
    if examination.speed().is_some_and(|speed| speed.is_slow) {
        write_speed(examination, out)?;
    }
    write_warnings(examination, out)
}

fn write_coverage(report: &Report, coverage: &Coverage, out: &mut impl Write) -> io::Result<()> {
    let Coverage { samples, pack, generated, largest_size, most_casts } = coverage;
    writeln!(
        out,
        "Right on the {samples} samples, {pack} small edge cases and {generated} generated inputs, \
         up to N={largest_size} with {}.",
        casts(*most_casts)
    )?;
    if !coverage.reaches_limits(report.rules) {
        let size = report.rules.largest_size();
        writeln!(
            out,
            "Not tried: the puzzle's limits, N={size} with {MOST_CASTS} casts. Raise --cases."
        )?;
    }
    writeln!(out, "Not judged: memory, and your judge's own time limit.")?;
    writeln!(out, "That is evidence, not proof. Another --seed generates other inputs.")
}

fn write_speed(examination: &Examination, out: &mut impl Write) -> io::Result<()> {
    let Some(slowest) = &examination.report.slowest else { return Ok(()) };
    let (size, casts) = (slowest.puzzle.size, casts(slowest.puzzle.casts.len()));
    write!(out, "\nIts slowest input, N={size} with {casts}, took {:.0} ms", slowest.milliseconds)?;
    let Some(speed) = examination.speed() else { return writeln!(out, ".") };
    writeln!(out, ": {:.1} times as long as a plain solution in the same language.", speed.ratio)?;
    if speed.is_slow {
        let style = style_of(Verdict::PassedWithChanges);
        writeln!(
            out,
            "{style}That may be too slow for a judge.{style:#} \
             Each slide and each scan should be one pass over the line."
        )?;
    }
    Ok(())
}

fn casts(count: usize) -> String {
    format!("{count} cast{}", if count == 1 { "" } else { "s" })
}

fn write_counterexample(found: &Counterexample, out: &mut impl Write) -> io::Result<()> {
    let heading = if found.is_reduced { "Reduced input" } else { "Input" };
    writeln!(out, "\n{BOLD}{heading}{BOLD:#}\n{}", found.puzzle)?;
    writeln!(out, "Right answer: {}", found.expected)?;
    match found.reply() {
        Reply::Number(number) => writeln!(out, "Your answer:  {number}"),
        Reply::NoNumber if found.run.output().trim().is_empty() => {
            writeln!(out, "Yours printed nothing")
        }
        Reply::NoNumber => writeln!(
            out,
            "Your output ends with {:?}, which is no score",
            printable(found.run.answer_line())
        ),
        Reply::Stopped(Verdict::Timeout) => {
            writeln!(out, "Yours did not end within the time limit (-t)")
        }
        Reply::Stopped(Verdict::OutputLimit) => {
            writeln!(out, "Yours printed megabytes and was stopped")
        }
        Reply::Stopped(_) => writeln!(out, "Yours crashed:"),
    }
}

fn write_reruns(found: &Counterexample, out: &mut impl Write) -> io::Result<()> {
    let others = found.other_replies.iter().map(|reply| match reply {
        Reply::Number(number) => number.to_string(),
        Reply::NoNumber => "no score".to_owned(),
        Reply::Stopped(verdict) => title(*verdict).to_lowercase(),
    });
    if found.is_unstable() {
        writeln!(out, "Run again:    {}", others.collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}

fn write_error(all: &Examination, found: &Counterexample, out: &mut impl Write) -> io::Result<()> {
    if found.verdict() == Verdict::Crash {
        let lines = found.run.stderr.lines();
        quote(lines.clone().skip(lines.count().saturating_sub(QUOTED_LINES)), out)?;
    }
    if let Some((_, remark)) = all.sanitized.as_ref().filter(|(job, _)| *job == found.job) {
        writeln!(out, "{BOLD}With the sanitizers{BOLD:#}")?;
        write_remark(remark, &all.source, out)?;
    }
    Ok(())
}

fn write_compile_errors(examination: &Examination, out: &mut impl Write) -> io::Result<()> {
    quote(examination.compile_errors.lines().take(2 * QUOTED_LINES), out)
}

fn write_warnings(examination: &Examination, out: &mut impl Write) -> io::Result<()> {
    if !examination.warnings.is_empty() {
        writeln!(out, "\n{BOLD}The compiler warns{BOLD:#}")?;
    }
    examination.warnings.iter().try_for_each(|it| write_remark(it, &examination.source, out))
}

fn write_remark(remark: &Remark, source: &str, out: &mut impl Write) -> io::Result<()> {
    let code = source.lines().nth(remark.line.wrapping_sub(1)).unwrap_or_default().trim();
    writeln!(out, "  line {}: {}\n    {}", remark.line, printable(&remark.message), printable(code))
}

fn write_diagnosis(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (findings, fit) = (&report.diagnosis.findings, report.diagnosis.fit);
    for (index, finding) in findings.iter().enumerate() {
        let lead = match (index, fit) {
            (0, Fit::Together) => "Consistent with these at once:",
            (0, _) => "Consistent with",
            (_, Fit::Alone) => "or with",
            _ => "and",
        };
        write_finding(lead, finding, out)?;
    }
    if fit == Fit::Partly && !findings.is_empty() {
        let is_shown = report.counterexamples.iter().any(|found| report.explains(found));
        let example = if is_shown { "" } else { ", as on the input above" };
        writeln!(out, "\nThere is more: some of its answers are wrong in another way{example}.")?;
    }
    let has_number = |found: &Counterexample| Advice::on(found) == Some(Advice::PrintBoard);
    if findings.is_empty() && report.counterexamples.iter().any(has_number) {
        writeln!(out, "\nNo known mistake matches.")?;
    }
    Ok(())
}

fn write_finding(lead: &str, finding: &Finding, out: &mut impl Write) -> io::Result<()> {
    let Finding { id, english, .. } = finding;
    writeln!(out, "\n{lead} {BOLD}{id}{BOLD:#}\n  {}\n  {}", english.what, english.look)
}

fn quote<'a>(mut lines: impl Iterator<Item = &'a str>, out: &mut impl Write) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "  {}", printable(line)))
}

/// Replaces control characters, so that a program's output cannot send escape codes.
pub fn printable(line: &str) -> String {
    line.chars()
        .take(QUOTED_COLUMNS)
        .map(|it| if it.is_control() && it != '\t' { '\u{fffd}' } else { it })
        .collect()
}
