//! Writes the result of a check, for people and as JSON.

use std::io::{self, Write};

use anstyle::AnsiColor;
use blizzard_judge::{
    check::{Counterexample, Reply, Report, Settings, Verdict},
    pack, samples,
};
use serde_json::{Value, json};

use crate::trace::BOLD;

const QUOTED_LINES: usize = 15;
const QUOTED_COLUMNS: usize = 200;

pub struct Conclusion {
    pub report: Report,
    pub settings: Settings,
    pub link: Option<String>,
    pub compiler_output: String,
}

impl Conclusion {
    pub fn json(&self) -> Value {
        let Report { verdict, runs, counterexample, diagnosis, adaptations } = &self.report;
        let found = counterexample.as_ref();
        let actual = found.map(|found| match found.run.reply().0 {
            Reply::Number(number) => json!(number),
            Reply::NoNumber => json!(found.run.answer_line()),
            Reply::Stopped(_) => Value::Null,
        });
        json!({
            "verdict": <&str>::from(verdict),
            "runs": runs,
            "input": found.map(|found| found.puzzle.to_string()),
            "expected": found.map(|found| found.expected),
            "actual": actual,
            "consistent_with": diagnosis.findings.iter().map(|finding| finding.id()).collect::<Vec<_>>(),
            "adaptations": adaptations.iter().map(<&str>::from).collect::<Vec<_>>(),
            "link": self.link,
        })
    }

    /// What the compiler, or the program that crashed, had to say.
    pub fn error_output(&self) -> String {
        let crash =
            self.report.counterexample.iter().filter(|_| self.report.verdict == Verdict::Crash);
        let end = crash.flat_map(|found| {
            let lines = found.run.stderr.lines();
            lines.clone().skip(lines.count().saturating_sub(QUOTED_LINES))
        });
        self.compiler_output
            .lines()
            .take(2 * QUOTED_LINES)
            .chain(end)
            .map(|line| format!("  {}\n", printable(line)))
            .collect()
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Report { verdict, runs, counterexample, diagnosis, adaptations } = &self.report;
        let (colour, title) = match verdict {
            Verdict::Passed => (AnsiColor::Green, "Passed"),
            Verdict::PassedWithChanges => {
                (AnsiColor::Yellow, "Right answers, but a judge would reject it as it is")
            }
            Verdict::WrongAnswer => (AnsiColor::Red, "Wrong answer"),
            Verdict::Crash => (AnsiColor::Red, "Crash"),
            Verdict::Timeout => (AnsiColor::Red, "Time-out"),
            Verdict::OutputLimit => (AnsiColor::Red, "Too much output"),
            Verdict::CompileError => (AnsiColor::Red, "Compile error"),
        };
        let style = colour.on_default().bold();
        writeln!(out, "{style}{title}{style:#}")?;
        let Settings { rules, seed, cases, .. } = self.settings;
        match counterexample {
            Some(found) => write_counterexample(found, out)?,
            None if *runs > 0 => writeln!(
                out,
                "Tried the {} samples, {} tiny sharp cases and {cases} generated ones, up to N={} with 100 casts.\n\
                 That is evidence, not proof. Another --seed tries other inputs.",
                samples::TEXTS.len(),
                pack::puzzles(rules).count(),
                rules.largest_size(),
            )?,
            None => {}
        }
        write!(out, "{}", self.error_output())?;

        for (index, finding) in diagnosis.findings.iter().enumerate() {
            let lead =
                [["Consistent with", "or with"], ["Consistent with two mistakes at once:", "and"]];
            let lead = lead[usize::from(diagnosis.together)][index.min(1)];
            writeln!(
                out,
                "\n{lead} {BOLD}{}{BOLD:#}\n  {}",
                finding.id(),
                finding.explanation().replace(". ", ".\n  ")
            )?;
        }
        if counterexample.is_some() && diagnosis.findings.is_empty() {
            writeln!(out, "\nNone of the mistakes that we know fits all its answers.")?;
            writeln!(
                out,
                "  Print your board after each phase of this input, and give that to `blizzard diff`."
            )?;
        }
        if !adaptations.is_empty() {
            writeln!(out, "\n{BOLD}Change before you submit{BOLD:#}")?;
            adaptations.iter().try_for_each(|it| writeln!(out, "  {}", it.explanation()))?;
        }
        self.link.iter().try_for_each(|link| writeln!(out, "\nReplay: {link}"))?;
        if *runs > 0 { writeln!(out, "{runs} runs, seed {seed}.") } else { Ok(()) }
    }
}

fn write_counterexample(found: &Counterexample, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{BOLD}Reduced input{BOLD:#}\n{}", found.puzzle)?;
    writeln!(out, "Right answer: {}", found.expected)?;
    match found.run.reply().0 {
        Reply::Number(number) => writeln!(out, "Your answer:  {number}"),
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

/// Replaces control characters, so that a program's output cannot send escape codes.
fn printable(line: &str) -> String {
    line.chars()
        .take(QUOTED_COLUMNS)
        .map(|it| if it.is_control() && it != '\t' { '\u{fffd}' } else { it })
        .collect()
}
