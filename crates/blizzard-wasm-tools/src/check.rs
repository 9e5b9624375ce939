//! The judge, driven by the page.

use blizzard_core::Rules;
use blizzard_judge::{
    check::{
        self, Check, Settings,
        description::{self, Block, Description},
    },
    job::{Job, Outcome, Progress, Stage},
    run::Run,
    source::Source,
    steps::verdict::StepState,
    testing::generate::suite::USUAL_CASES,
    testing::{
        edge_cases,
        generate::{Family, Shape},
        rng::Rng,
    },
    words::Sentence,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, puzzle, rules};

#[derive(Deserialize, Tsify)]
pub struct RuledInput {
    text: String,
    #[tsify(type = "Rules")]
    rules: String,
}

/// Those of the judge's settings that the page sets.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CheckOptions {
    source: Source,
    #[tsify(type = "Rules")]
    rules: String,
    detects_rules: bool,
    #[serde(default)]
    first: Option<RuledInput>,
    #[serde(default)]
    only: Option<RuledInput>,
    #[serde(default)]
    #[tsify(optional)]
    earlier_steps: Vec<StepState>,
    /// Fewer generated inputs make a test quicker.
    #[serde(default)]
    cases: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct NextJob {
    job: Job,
    stage: Sentence,
    done: usize,
    total: usize,
}

impl NextJob {
    pub fn of(job: Option<Job>, progress: Progress) -> Result<Option<Ts<NextJob>>> {
        let Progress { stage, done, total } = progress;
        let next = job.map(|job| NextJob { job, stage: stage.label(), done, total });
        Ok(next.map(|it| it.into_ts()).transpose()?)
    }
}

/// `events` are those of the outcome's trace.
pub fn with_events(outcome: Ts<Outcome>, events: Option<Vec<i32>>) -> Result<Outcome> {
    let mut outcome = outcome.to_rust()?;
    if let Outcome::Traced(_, trace) = &mut outcome {
        trace.events = events.unwrap_or_default();
    }
    Ok(outcome)
}

#[wasm_bindgen]
pub struct InternalCheck(Check);

#[wasm_bindgen]
impl InternalCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(options: Ts<CheckOptions>) -> Result<InternalCheck> {
        let options = options.to_rust()?;
        let read = |input: Option<RuledInput>| input.map(|it| puzzle(&it.text, &it.rules));
        let settings = Settings {
            detects_rules: options.detects_rules,
            first: read(options.first).transpose()?,
            only: read(options.only).transpose()?,
            can_trace: true,
            earlier_steps: options.earlier_steps,
            cases: options.cases.unwrap_or(USUAL_CASES),
            ..Settings::new(rules(&options.rules)?)
        };
        Ok(InternalCheck(Check::new(Some(options.source), settings)))
    }

    pub fn next_job(&mut self) -> Result<Option<Ts<NextJob>>> {
        NextJob::of(self.0.next_job(), self.0.progress())
    }

    pub fn finish(
        &mut self,
        id: usize,
        outcome: Ts<Outcome>,
        events: Option<Vec<i32>>,
    ) -> Result<()> {
        self.0.finish(id, with_events(outcome, events)?);
        Ok(())
    }

    pub fn stop(&mut self) {
        self.0.stop();
    }

    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub fn unsupported(&self) -> Option<String> {
        self.0.unsupported()
    }

    /// The search for a slip is short, and would reorder the lines under the user's eyes.
    pub fn is_ready_to_show(&self) -> bool {
        let is_searching = self.0.progress().stage == Stage::Searching && !self.is_over();
        self.0.found().verdict.is_some() && !is_searching
    }

    pub fn describe(&self) -> Result<Ts<Description>> {
        Ok(self.0.found().describe().into_ts()?)
    }
}

#[wasm_bindgen]
pub fn internal_warm_up() {
    check::warm_up();
}

#[wasm_bindgen]
pub fn internal_edge_cases(rules_name: &str) -> Result<Vec<String>> {
    Ok(edge_cases::puzzles(rules(rules_name)?).map(|puzzle| puzzle.to_string()).collect())
}

#[wasm_bindgen]
pub fn internal_judge_typed_answers(
    rules_name: &str,
    runs: Vec<Ts<Run>>,
) -> Result<Ts<Description>> {
    let runs = runs.iter().map(|run| Ok(run.to_rust()?)).collect::<Result<Vec<_>>>()?;
    Ok(check::judge_typed_answers(rules(rules_name)?, runs).describe().into_ts()?)
}

/// Empty if the link has no verdict that can be read.
#[wasm_bindgen]
pub fn internal_shared_verdict(fragment: &str) -> Result<Vec<Ts<Block>>> {
    let blocks = description::shared_verdict(fragment).unwrap_or_default();
    blocks.iter().map(|block| Ok(block.into_ts()?)).collect()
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
