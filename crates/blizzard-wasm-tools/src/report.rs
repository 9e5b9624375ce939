//! A check's report, and a verdict from a link, as the page gets them.

use blizzard_core::{link, phase::Playhead};
use blizzard_judge::{
    baseline,
    check::{self, Reply},
    diagnosis,
    finding::{self, Words},
    verdict_link,
};
use blizzard_typescript::string_union;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{BoardSnapshot, Result, check::Verdict};

/// Of what a failing run printed, the page gets this much.
const SHOWN_BYTES: usize = 4 << 10;

string_union!(Adaptation = check::Adaptation);
string_union!(Advice = check::Advice);
string_union!(Fit = diagnosis::Fit);

#[derive(Serialize, Tsify)]
pub struct FindingWords {
    what: &'static str,
    look: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Finding {
    id: &'static str,
    en: FindingWords,
    ko: FindingWords,
}

#[derive(Serialize, Tsify)]
pub struct ExplainedAdaptation {
    id: Adaptation,
    /// In English.
    explanation: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct ExplainedAdvice {
    id: Advice,
    /// In English.
    explanation: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Divergence {
    position: usize,
    right: BoardSnapshot,
    mistaken: BoardSnapshot,
}

/// What a run came to.
#[derive(Serialize, Tsify)]
pub struct Outcome {
    verdict: Verdict,
    /// As text, since it may not fit a JavaScript number.
    number: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Counterexample {
    job: usize,
    verdict: Verdict,
    input: String,
    size: usize,
    expected: f64,
    /// The line with the answer.
    actual: String,
    /// The start of what it printed, or of its output file if the answer was looked for there.
    stdout: String,
    stderr: String,
    is_reduced: bool,
    /// The diagnosis gives this very answer.
    is_explained: bool,
    /// What an unstable program did on this input in other runs.
    other_outcomes: Vec<Outcome>,
    advice: Option<ExplainedAdvice>,
    divergence: Option<Divergence>,
    /// Of a link that opens with this verdict, unless it would be too long.
    fragment: Option<String>,
    /// The same without the diagnosis, for when a trace contradicts that.
    undiagnosed_fragment: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Coverage {
    samples: usize,
    pack: usize,
    generated: usize,
    largest_size: usize,
    most_casts: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Slowest {
    input: String,
    /// The same, as the plain solution reads it.
    baseline_input: String,
    size: usize,
    casts: usize,
    milliseconds: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    verdict: Verdict,
    #[tsify(type = "\"boj\" | \"codetree\"")]
    rules: &'static str,
    runs: usize,
    samples: Vec<Option<bool>>,
    /// One for each kind of failure. The verdict is that of the first.
    counterexamples: Vec<Counterexample>,
    /// The index of the one beside which the findings belong.
    diagnosed: usize,
    has_case_count: bool,
    /// Those of the diagnosis.
    findings: Vec<Finding>,
    fit: Fit,
    /// Those that were seen directly.
    seen_findings: Vec<Finding>,
    adaptations: Vec<ExplainedAdaptation>,
    coverage: Option<Coverage>,
    slowest: Option<Slowest>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SharedVerdict {
    expected: f64,
    outcome: Outcome,
    findings: Vec<Finding>,
    fit: Fit,
    seen_findings: Vec<Finding>,
}

/// `fragment` is a link's, with its board. Gives nothing if it has no verdict that can be read.
#[wasm_bindgen]
pub fn internal_shared_verdict(fragment: &str) -> Result<Option<Ts<SharedVerdict>>> {
    let board = link::find(fragment).and_then(|board| link::decode(board).ok());
    let shared = verdict_link::SharedVerdict::decode(fragment).ok().flatten();
    let Some(((puzzle, _), shared)) = board.zip(shared) else { return Ok(None) };
    let (seen, diagnosed): (Vec<_>, Vec<_>) = shared.findings.iter().partition(|it| it.is_seen());
    let shared = SharedVerdict {
        expected: puzzle.score() as f64,
        outcome: outcome(shared.reply, puzzle.score()),
        findings: findings(&diagnosed),
        fit: shared.fit.into(),
        seen_findings: findings(&seen),
    };
    Ok(Some(shared.into_ts()?))
}

fn findings(all: &[&'static finding::Finding]) -> Vec<Finding> {
    let words = |&Words { what, look }| FindingWords { what, look };
    all.iter()
        .map(|it| Finding { id: it.id, en: words(&it.english), ko: words(&it.korean) })
        .collect()
}

fn outcome(reply: Reply, expected: u64) -> Outcome {
    let number = if let Reply::Number(number) = reply { Some(number.to_string()) } else { None };
    Outcome { verdict: reply.verdict(expected).into(), number }
}

fn counterexample(report: &check::Report, found: &check::Counterexample) -> Counterexample {
    let check::Counterexample { puzzle, expected, run, .. } = found;
    let is_explained = report.explains(found);
    let mistakes = report.diagnosis.model.mistakes().filter(|_| is_explained);
    let divergence = mistakes.and_then(|mistakes| diagnosis::divergence(puzzle, &mistakes));
    let shared = verdict_link::SharedVerdict::of(report, found);
    let undiagnosed = verdict_link::SharedVerdict { findings: Vec::new(), ..shared.clone() };
    let board = link::encode_if_short(puzzle, Playhead::START);
    Counterexample {
        job: found.job,
        verdict: found.verdict().into(),
        input: puzzle.to_string(),
        size: puzzle.size,
        expected: *expected as f64,
        actual: run.answer_line().to_owned(),
        stdout: run.output()[..run.output().floor_char_boundary(SHOWN_BYTES)].to_owned(),
        stderr: run.stderr.clone(),
        is_reduced: found.is_reduced,
        is_explained,
        other_outcomes: found.other_replies.iter().map(|&it| outcome(it, *expected)).collect(),
        advice: check::Advice::on(found)
            .map(|it| ExplainedAdvice { id: it.into(), explanation: it.explanation() }),
        divergence: divergence.map(|it| Divergence {
            position: it.position,
            right: it.right.into(),
            mistaken: it.mistaken.into(),
        }),
        fragment: board.as_ref().map(|board| shared.encode(board)),
        undiagnosed_fragment: board.map(|board| undiagnosed.encode(&board)),
    }
}

impl From<&check::Report> for Report {
    fn from(report: &check::Report) -> Report {
        let adaptations = report.adaptations.iter();
        let found = report.counterexamples.iter();
        Report {
            verdict: report.verdict.into(),
            rules: report.rules.into(),
            runs: report.runs,
            samples: report.samples.clone(),
            counterexamples: found.map(|found| counterexample(report, found)).collect(),
            diagnosed: report.diagnosed(),
            has_case_count: report.set_up().has_case_count,
            findings: findings(&report.diagnosis.findings),
            fit: report.diagnosis.fit.into(),
            seen_findings: findings(&report.seen_findings()),
            adaptations: adaptations
                .map(|&it| ExplainedAdaptation { id: it.into(), explanation: it.explanation() })
                .collect(),
            coverage: report.coverage.as_ref().map(|it| Coverage {
                samples: it.samples,
                pack: it.pack,
                generated: it.generated,
                largest_size: it.largest_size,
                most_casts: it.most_casts,
            }),
            slowest: report.slowest.as_ref().map(|it| Slowest {
                input: it.puzzle.to_string(),
                baseline_input: baseline::input(&it.puzzle).to_string(),
                size: it.puzzle.size,
                casts: it.puzzle.casts.len(),
                milliseconds: it.milliseconds,
            }),
        }
    }
}
