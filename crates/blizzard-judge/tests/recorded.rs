//! Whole checks of real programs, replayed from what the page's runtimes did with them.
//!
//! `recorded/cases.json` lists the programs, and `recorded/NAME.br` holds each job's outcome. After a
//! change to a program, a tracer, the inputs or `changes/python`, run `npm run record`.

use std::{fmt::Write, fs, path::Path, thread};

use blizzard_core::Rules;
use blizzard_judge::{
    check::{
        Check, Report, Settings,
        description::{Block, Description, Tone},
    },
    job::{Job, Outcome, Task},
    source::{Language, Source},
    steps::verdict::StepState,
    testing::samples,
};
use serde::Deserialize;

use crate::common;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Case {
    name: String,
    program: String,
    edits: Vec<(String, String)>,
    /// The line of the first edit must be marked.
    #[serde(default)]
    marks_edit: bool,
    /// In place of a search, one run on the first sample.
    #[serde(default)]
    runs_on_sample: bool,
    #[serde(default)]
    detects_rules: bool,
}

#[derive(Deserialize)]
struct Recorded {
    /// Tells a recording that no longer fits the jobs.
    checksum: u32,
    outcome: Outcome,
    events: Option<Vec<i32>>,
}

fn checksum(job: &Job) -> u32 {
    let text = match &job.task {
        Task::Compile { source, .. } => source,
        Task::Run { request } | Task::Explain { request, .. } | Task::Trace { request, .. } => {
            &request.input
        }
    };
    text.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 997)
}

impl Case {
    fn source(&self) -> Source {
        let path = Path::new("../..").join(&self.program);
        let language = match path.extension().unwrap().to_str().unwrap() {
            "py" => Language::Python,
            "js" => Language::JavaScript,
            "java" => Language::Java,
            "c" => Language::C,
            _ => Language::Cpp,
        };
        let edit = |text: String, (from, to): &(String, String)| {
            assert!(text.contains(from), "{} has no {from}", self.program);
            text.replacen(from, to, 1)
        };
        Source::new(self.edits.iter().fold(fs::read_to_string(path).unwrap(), edit), language)
    }

    fn edited_line(&self) -> usize {
        let text = self.source().text;
        1 + text[..text.find(&self.edits[0].1).unwrap()].matches('\n').count()
    }

    fn replay(&self) -> Report {
        let stale = format!("the recording of {} is out of date: run `npm run record`", self.name);
        let file = fs::File::open(format!("tests/recorded/{}.br", self.name)).expect(&stale);
        let json =
            std::io::read_to_string(brotli_decompressor::Decompressor::new(file, 4096)).unwrap();
        let mut recording = serde_json::from_str::<Vec<Recorded>>(&json).unwrap().into_iter();
        let only = samples::puzzles(Rules::Boj).next().filter(|_| self.runs_on_sample);
        let settings = Settings {
            only,
            can_trace: true,
            detects_rules: self.detects_rules,
            ..Settings::new(Rules::Boj)
        };
        common::drive_jobs(Check::new(Some(self.source()), settings), 1, |job| {
            let recorded =
                recording.next().filter(|it| it.checksum == checksum(job)).expect(&stale);
            let mut outcome = recorded.outcome;
            if let Outcome::Traced(_, trace) = &mut outcome {
                trace.events = recorded.events.unwrap();
            }
            outcome
        })
    }
}

/// What the report says of the cause.
fn gist(Description { title, steps, blocks, .. }: &Description) -> String {
    let states: Vec<String> =
        steps.iter().map(|it| format!("{}: {}", it.name.en, it.label.en)).collect();
    let mut text = format!("{}\n{}\n", title.en, states.join(", "));
    let wrong = steps.iter().filter(|it| it.state == StepState::Wrong);
    for block in wrong.flat_map(|it| &it.blocks).chain(blocks) {
        match block {
            Block::Note { text: note, id, tone }
                if matches!(id, Some("explanation" | "slip" | "hidden"))
                    || *tone == Tone::Headline =>
            {
                writeln!(text, "{}", note.en)
            }
            Block::Finding { id, .. } => writeln!(text, "cause: {id}"),
            Block::Code { lines } => lines.iter().try_for_each(|line| {
                let quoted =
                    format!("  ({}) {} {}", line.rank.unwrap_or(0), line.number, line.values);
                writeln!(text, "{}", quoted.trim_end())
            }),
            _ => Ok(()),
        }
        .unwrap();
    }
    text
}

#[test]
fn each_program_gets_its_report() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("recorded/cases.json")).unwrap();
    let replay = |case: &Case| {
        let description = case.replay().describe();
        (gist(&description), description.lines)
    };
    let replayed: Vec<_> = thread::scope(|scope| {
        let threads = Vec::from_iter(cases.iter().map(|case| scope.spawn(move || replay(case))));
        threads.into_iter().map(|it| it.join().unwrap()).collect()
    });
    let mut reports = String::new();
    let mut missed = Vec::new();
    for (case, (gist, lines)) in cases.iter().zip(replayed) {
        writeln!(reports, "# {}\n{gist}", case.name).unwrap();
        if case.marks_edit && !lines.contains(&case.edited_line()) {
            missed.push((&case.name, case.edited_line()));
        }
    }
    insta::with_settings!({ snapshot_path => "recorded", prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("reports", reports);
    });
    assert_eq!(missed, [], "these edited lines are not marked");
}
