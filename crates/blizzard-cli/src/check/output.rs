//! Where a report goes: to people or to programs, and its failing input to files.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use blizzard_judge::{
    check::{Counterexample, Report},
    run::{Reply, Verdict},
    step::Step,
};
use serde_json::{Value, json};

use super::{fix::Fix, process, view};
use crate::{
    link::Site,
    report::{Failure, Result, Status, conclude, refuse, say},
};

#[derive(clap::Args)]
pub struct Output {
    /// Print { verdict, rules, runs, input, expected, actual, lines, steps, when, consistent_with, adaptations,
    /// link, fix }; for several solutions, one a line, each with its `file`
    #[arg(long)]
    pub json: bool,

    /// Write the failing input and its right answer into this folder, as .in and .out files
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,

    #[command(flatten)]
    pub site: Site,
}

pub fn status_of(report: &Report) -> Status {
    if report.verdict == Some(Verdict::Passed) { Status::Success } else { Status::Rejected }
}

impl Output {
    /// The report of one solution, which gives its name to saved files.
    pub fn write(
        &self,
        report: &Report,
        fix: Option<&Fix>,
        solution: &Path,
        out: &mut impl Write,
    ) -> Result {
        // Ctrl-C may also have ended the search for a fix.
        let is_cut_short = report.is_cut_short || process::is_interrupted();
        let written = match self.json {
            false => view::write(report, &self.site, out).and_then(|()| {
                fix.map_or(Ok(()), |it| it.write_words(out).and_then(|()| it.write_diff(out)))
            }),
            true if is_cut_short => Ok(()),
            true => {
                // The verdict stands even if nobody reads standard error.
                let _ = view::write_remarks(report, &self.site, &mut anstream::stderr());
                let _ = fix.map(|it| it.write_words(&mut anstream::stderr()));
                writeln!(out, "{}", self.to_json(report, fix))
            }
        };
        let status = conclude(status_of(report), written.and_then(|()| out.flush()))?;
        self.save(report, solution)?;
        if is_cut_short { Err(Failure::Interrupted) } else { Ok(status) }
    }

    pub fn to_json(&self, report: &Report, fix: Option<&Fix>) -> Value {
        let found = report.counterexamples.first();
        let actual = found.map(|found| match found.reply() {
            Reply::Number(number) => json!(number),
            Reply::NoNumber => json!(found.run.answer_line()),
            Reply::Stopped(_) | Reply::OutOfMemory => Value::Null,
        });
        let states = Step::ALL.into_iter().zip(report.judgements());
        let steps = states.map(|(step, it)| (<&str>::from(step).to_owned(), json!(it.state())));
        json!({
            "verdict": report.verdict,
            "rules": <&str>::from(report.rules),
            "runs": report.runs,
            "input": found.map(Counterexample::input),
            "expected": found.map(|found| found.expected),
            "actual": actual,
            "lines": report.lines(),
            "steps": Value::Object(steps.collect()),
            "when": report.when(),
            "consistent_with": report.findings().iter().map(|finding| finding.id).collect::<Vec<_>>(),
            "adaptations": report.adaptations.iter().map(<&str>::from).collect::<Vec<_>>(),
            "link": self.link(report),
            "fix": fix.and_then(Fix::diff),
        })
    }

    pub fn link(&self, report: &Report) -> Option<String> {
        Some(self.site.address(&report.describe().counterexample?.fragment?))
    }

    pub fn save(&self, report: &Report, solution: &Path) -> Result<()> {
        let Some((folder, found)) = self.save.as_ref().zip(report.counterexamples.first()) else {
            return Ok(());
        };
        let stem = solution.file_stem().unwrap_or_default().to_string_lossy();
        let texts = [found.input(), found.right_answers().map(|it| format!("{it}\n")).collect()];
        let shown = folder.display();
        let [input, answer] = save_pair(folder, &stem, &texts).map_err(|error| {
            refuse(tr!("cannot write to {shown}: {error}", "{shown}에 쓸 수 없습니다: {error}"))
        })?;
        let input = input.display();
        let answer = answer.display();
        say(tr!("Saved {input} and {answer}", "저장했습니다: {input}, {answer}"));
        Ok(())
    }
}

/// Under the first number that is free or holds these very texts, so that no file is replaced.
fn save_pair(folder: &Path, stem: &str, texts: &[String; 2]) -> io::Result<[PathBuf; 2]> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let paths = ["in", "out"].map(|kind| folder.join(format!("{stem}-{number}.{kind}")));
        let pairs = || paths.iter().zip(texts);
        if paths.iter().all(|path| !path.exists()) {
            pairs()
                .try_for_each(|(path, text)| File::create_new(path)?.write_all(text.as_bytes()))?;
        }
        if pairs().all(|(path, text)| fs::read_to_string(path).is_ok_and(|it| it == *text)) {
            return Ok(paths);
        }
    }
}
