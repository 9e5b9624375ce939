//! The judge, driven by the page.

use blizzard_core::{constraints, puzzle::Puzzle};
use blizzard_judge::{
    check::{self, Check, Settings, diagnosis},
    pack, samples,
};
use blizzard_typescript::{declare_union, string_union};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{BoardSnapshot, Result, puzzle, rules, source::AdaptedSource};

/// Of what a failing run printed, the page gets this much.
const SHOWN_BYTES: usize = 4 << 10;

string_union!(Verdict = check::Verdict);
string_union!(Stage = check::Stage);
string_union!(Adaptation = check::Adaptation);
declare_union!(FindingId = blizzard_judge::mistake::Mistake | blizzard_judge::mistake::WrongTask);

/// Why a run did not end normally.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum StopReason {
    Crash,
    Timeout,
    OutputLimit,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    #[tsify(optional)]
    stopped: Option<StopReason>,
    stdout: String,
    stderr: String,
    #[tsify(optional)]
    output_file: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    id: usize,
    input: String,
    size: usize,
    has_input_file: bool,
    stage: Stage,
    done: usize,
    total: usize,
}

#[derive(Serialize, Tsify)]
pub struct ExplainedFinding {
    #[tsify(type = "FindingId")]
    id: &'static str,
    /// In English.
    explanation: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct ExplainedAdaptation {
    id: Adaptation,
    /// In English.
    explanation: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Divergence {
    position: usize,
    right: BoardSnapshot,
    mistaken: BoardSnapshot,
}

#[derive(Serialize, Tsify)]
pub struct Counterexample {
    job: usize,
    input: String,
    size: usize,
    expected: f64,
    /// The line with the answer.
    actual: String,
    /// The start of what it printed, or of its output file if the answer was looked for there.
    stdout: String,
    stderr: String,
    divergence: Option<Divergence>,
}

#[derive(Serialize, Tsify)]
pub struct Report {
    verdict: Verdict,
    runs: usize,
    counterexample: Option<Counterexample>,
    findings: Vec<ExplainedFinding>,
    together: bool,
    adaptations: Vec<ExplainedAdaptation>,
}

#[wasm_bindgen]
pub struct InternalCheck(Check);

#[wasm_bindgen]
impl InternalCheck {
    /// `first` is an input to try before all others.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rules_name: &str,
        first: Option<String>,
        adapted: Ts<AdaptedSource>,
    ) -> Result<InternalCheck> {
        let first = first.and_then(|input| puzzle(&input, rules_name).ok());
        let first = first.filter(|puzzle| constraints::breaches(puzzle).is_empty());
        let AdaptedSource { adaptations, names_input_file, .. } = adapted.to_rust()?;
        let source_adaptations = adaptations.iter().filter_map(|name| name.parse().ok()).collect();
        let usual = Settings::new(rules(rules_name)?);
        Ok(InternalCheck(Check::new(Settings {
            first,
            source_adaptations,
            names_input_file,
            ..usual
        })))
    }

    pub fn next_job(&mut self) -> Result<Option<Ts<Job>>> {
        let check::Progress { stage, done, total } = self.0.progress();
        let job = self.0.next_job().map(|check::Job { id, input, size, has_input_file }| Job {
            id,
            input,
            size,
            has_input_file,
            stage: stage.into(),
            done,
            total,
        });
        Ok(job.map(|job| job.into_ts()).transpose()?)
    }

    pub fn submit(&mut self, id: usize, run: Ts<Run>) -> Result<()> {
        self.0.submit(id, run.to_rust()?.into());
        Ok(())
    }

    pub fn hurry(&mut self) {
        self.0.hurry();
    }

    pub fn report(&self) -> Result<Ts<Report>> {
        Ok(Report::from(self.0.report().ok_or(JsError::new("the check is not over"))?).into_ts()?)
    }
}

#[wasm_bindgen]
pub fn internal_pack(rules_name: &str) -> Result<Vec<String>> {
    Ok(pack::puzzles(rules(rules_name)?).map(|puzzle| puzzle.to_string()).collect())
}

/// The report on what a program did with the first inputs of the pack.
#[wasm_bindgen]
pub fn internal_judge_pack(rules_name: &str, runs: Vec<Ts<Run>>) -> Result<Ts<Report>> {
    let runs = runs.iter().map(|run| Ok(run.to_rust()?.into())).collect::<Result<Vec<_>>>()?;
    Ok(Report::from(&check::judge_pack(rules(rules_name)?, runs)).into_ts()?)
}

fn start_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(SHOWN_BYTES)]
}

#[derive(Serialize, Tsify)]
pub struct SizedInput {
    input: String,
    size: usize,
}

impl SizedInput {
    pub fn all(puzzles: impl IntoIterator<Item = Puzzle>) -> Result<Vec<Ts<SizedInput>>> {
        let sized = |puzzle: Puzzle| SizedInput { input: puzzle.to_string(), size: puzzle.size };
        puzzles.into_iter().map(|puzzle| Ok(sized(puzzle).into_ts()?)).collect()
    }
}

#[wasm_bindgen]
pub fn internal_samples(rules_name: &str) -> Result<Vec<Ts<SizedInput>>> {
    SizedInput::all(samples::puzzles(rules(rules_name)?))
}

#[derive(Serialize, Tsify)]
pub struct Judgement {
    verdict: Verdict,
    expected: f64,
    /// The line with the answer.
    answer: String,
}

/// Whether one run has the right answer, whatever else it prints.
#[wasm_bindgen]
pub fn internal_judge_run(input: &str, rules_name: &str, run: Ts<Run>) -> Result<Ts<Judgement>> {
    let (expected, run) = (puzzle(input, rules_name)?.score(), check::Run::from(run.to_rust()?));
    let (verdict, answer) = (run.reply().0.verdict(expected).into(), run.answer_line().to_owned());
    Ok(Judgement { verdict, expected: expected as f64, answer }.into_ts()?)
}

impl From<Run> for check::Run {
    fn from(Run { stopped, stdout, stderr, output_file }: Run) -> check::Run {
        let stopped = stopped.map(|reason| match reason {
            StopReason::Crash => check::Verdict::Crash,
            StopReason::Timeout => check::Verdict::Timeout,
            StopReason::OutputLimit => check::Verdict::OutputLimit,
        });
        check::Run { stopped, stdout, stderr, output_file }
    }
}

impl From<&check::Report> for Report {
    fn from(report: &check::Report) -> Report {
        let counterexample = report.counterexample.as_ref().map(|found| Counterexample {
            job: found.job,
            input: found.puzzle.to_string(),
            size: found.puzzle.size,
            expected: found.expected as f64,
            actual: found.run.answer_line().to_owned(),
            stdout: start_of(found.run.output()).to_owned(),
            stderr: found.run.stderr.clone(),
            divergence: diagnosis::divergence(&found.puzzle, &report.diagnosis.model).map(|it| {
                Divergence {
                    position: it.position,
                    right: it.right.into(),
                    mistaken: it.mistaken.into(),
                }
            }),
        });
        let findings = report.diagnosis.findings.iter();
        let adaptations = report.adaptations.iter();
        Report {
            verdict: report.verdict.into(),
            runs: report.runs,
            counterexample,
            findings: findings
                .map(|it| ExplainedFinding { id: it.id(), explanation: it.explanation() })
                .collect(),
            together: report.diagnosis.together,
            adaptations: adaptations
                .map(|&it| ExplainedAdaptation { id: it.into(), explanation: it.explanation() })
                .collect(),
        }
    }
}
