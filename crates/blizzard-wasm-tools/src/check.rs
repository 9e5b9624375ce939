//! The judge, driven by the page.

use blizzard_core::{Rules, puzzle::Puzzle};
use blizzard_judge::{
    baseline,
    check::{self, Check, Settings},
    generate::{Family, Shape},
    pack,
    rng::Rng,
};
use blizzard_typescript::string_union;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, puzzle, report::Report, rules, source::AdaptedSource};

string_union!(Verdict = check::Verdict);
string_union!(Stage = check::Stage);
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
    #[serde(default)]
    milliseconds: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    id: usize,
    input: String,
    size: usize,
    has_input_file: bool,
    /// In milliseconds.
    short_limit: Option<f64>,
    stage: Stage,
    done: usize,
    total: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SetUp {
    #[tsify(type = "\"boj\" | \"codetree\"")]
    rules: &'static str,
    has_case_count: bool,
}

#[derive(Deserialize, Tsify)]
pub struct RuledInput {
    input: String,
    rules: String,
}

#[wasm_bindgen]
pub struct InternalCheck(Check);

#[wasm_bindgen]
impl InternalCheck {
    /// `first` is an input to try right after the samples, in either rule set's codes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rules_name: &str,
        detects_rules: bool,
        first: Option<Ts<RuledInput>>,
        adapted: Ts<AdaptedSource>,
    ) -> Result<InternalCheck> {
        let first = first.map(|first| first.to_rust()).transpose()?;
        let first = first.and_then(|first| puzzle(&first.input, &first.rules).ok());
        let AdaptedSource { adaptations, names_input_file, .. } = adapted.to_rust()?;
        let source_adaptations = adaptations.iter().filter_map(|name| name.parse().ok()).collect();
        let usual = Settings::new(rules(rules_name)?);
        Ok(InternalCheck(Check::new(Settings {
            first,
            detects_rules,
            source_adaptations,
            names_input_file,
            ..usual
        })))
    }

    pub fn next_job(&mut self) -> Result<Option<Ts<Job>>> {
        let check::Progress { stage, done, total } = self.0.progress();
        let job =
            self.0.next_job().map(|check::Job { id, input, size, has_input_file, short_limit }| {
                Job {
                    id,
                    input,
                    size,
                    has_input_file,
                    short_limit,
                    stage: stage.into(),
                    done,
                    total,
                }
            });
        Ok(job.map(|job| job.into_ts()).transpose()?)
    }

    pub fn submit(&mut self, id: usize, run: Ts<Run>) -> Result<()> {
        self.0.submit(id, run.to_rust()?.into());
        Ok(())
    }

    pub fn set_up(&self) -> Result<Option<Ts<SetUp>>> {
        let set_up = self
            .0
            .set_up()
            .map(|it| SetUp { rules: it.rules.into(), has_case_count: it.has_case_count });
        Ok(set_up.map(|it| it.into_ts()).transpose()?)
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

/// For the benchmark of catching, whose long search takes inputs from every family.
#[wasm_bindgen]
pub fn internal_generate_family(
    family: &str,
    size: usize,
    casts: usize,
    seed: u32,
) -> Result<String> {
    let shape = Shape::new(size, casts, Rules::Boj);
    Ok(family.parse::<Family>()?.generate(shape, &mut Rng::new(seed.into())).to_string())
}

#[wasm_bindgen]
pub fn internal_baseline_source(language: &str) -> Result<String> {
    Ok(baseline::source(language.parse()?).to_owned())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Speed {
    ratio: f64,
    is_slow: bool,
}

#[wasm_bindgen]
pub fn internal_compare_times(milliseconds: f64, plain_milliseconds: f64) -> Result<Ts<Speed>> {
    let baseline::Comparison { ratio, is_slow } =
        baseline::compare(milliseconds, plain_milliseconds);
    Ok(Speed { ratio, is_slow }.into_ts()?)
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
    fn from(Run { stopped, stdout, stderr, output_file, milliseconds }: Run) -> check::Run {
        let stopped = stopped.map(|reason| match reason {
            StopReason::Crash => check::Verdict::Crash,
            StopReason::Timeout => check::Verdict::Timeout,
            StopReason::OutputLimit => check::Verdict::OutputLimit,
        });
        check::Run { stopped, stdout, stderr, output_file, milliseconds }
    }
}
