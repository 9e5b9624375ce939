//! The tool that lists changes to a Python program and tries them. It is a Python program itself,
//! so a host runs it, and every candidate with it, in the sandbox like any other.

use std::{cell::Cell, collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    cases::{Case, Trial},
    change::Change,
    jobs::Jobs,
};
use crate::{
    check::{Outcome, RunRequest, Task},
    run::Run,
    source::Language,
};

macro_rules! modules {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("python/", $name, ".py")))),+]
    };
}

/// In milliseconds. Turns limit every run, so these are for what hangs between two turns.
const SURVEY_LIMIT: f64 = 30_000.0;
const BATCH_LIMIT: f64 = 4000.0;
/// A batch ends early once it has taken this many turns, well within its time.
const TURNS_OF_A_BATCH: usize = 1_000_000;
/// A survey ends after this many hangs.
const MOST_HANGS: usize = 24;
/// These many turns take about as long as compiling a candidate.
const TURNS_A_COMPILE: usize = 3000;
/// What a run of the tool costs when a candidate has ended it.
const EFFORT_OF_A_LOST_BATCH: usize = 400;
const EFFORT_OF_A_LOST_SURVEY: usize = 3000;

pub struct Tool<'a> {
    jobs: &'a Jobs,
    program: usize,
    /// Counted in compiles of a candidate, so that it is the same on a busy machine.
    effort: Cell<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// For the first cases, or all.
    pub trials: Vec<Trial>,
    /// A condition in the watched stretch had the same value every time.
    pub has_fixed_condition: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Group {
    pub cases: Vec<Case>,
    /// A candidate that fails more is dropped, and meets no later group.
    pub most_failures: usize,
}

#[derive(Deserialize)]
struct Screened {
    turns: usize,
    failures: Option<Vec<usize>>,
}

impl<'a> Tool<'a> {
    pub async fn start(jobs: &'a Jobs) -> Option<Tool<'a>> {
        let modules = BTreeMap::from(modules!(
            "expressions",
            "facts",
            "place",
            "program",
            "propose",
            "running",
            "screen",
            "statements",
            "survey"
        ));
        // A JSON object of strings is a Python one too.
        let source = include_str!("python/boot.py").replacen("{}", &json!(modules).to_string(), 1);
        let program = jobs.new_programs();
        let compiling = jobs.ask(program, Task::Compile { source, language: Language::Python });
        let is_ready = matches!(jobs.outcome_of(compiling).await, Outcome::Compiled(_));
        is_ready.then(|| Tool { jobs, program, effort: Cell::new(0) })
    }

    pub fn effort(&self) -> usize {
        self.effort.get()
    }

    /// Changes to the lines that run on `failing`. The `others` only show what its variables hold.
    pub async fn propose(&self, source: &str, failing: &[Case], others: &[Case]) -> Vec<Change> {
        let request =
            json!({ "task": "propose", "source": source, "failing": failing, "others": others });
        let changes: Vec<Change> = self.answer_to(request).await.unwrap_or_default();
        changes.into_iter().filter(|it| it.fits(source)).collect()
    }

    pub async fn survey(
        &self,
        source: &str,
        cases: &[Case],
        watched: Range<usize>,
    ) -> Option<Survey> {
        let watched = [watched.start, watched.end];
        let request = json!({
            "task": "survey", "source": source, "cases": cases, "watched": watched, "mostHangs": MOST_HANGS
        });
        let survey: Option<Survey> = self.answer_to(request).await;
        let effort = |it: &Survey| {
            let turns = it.trials.iter().fold(0, |sum: usize, it| sum.saturating_add(it.turns));
            turns / TURNS_A_COMPILE
        };
        self.spend(survey.as_ref().map_or(EFFORT_OF_A_LOST_SURVEY, effort));
        survey.filter(|it| it.trials.len() <= cases.len())
    }

    /// For each candidate, how many cases of each group it fails, unless it was dropped. The batches
    /// can run at the same time. What is not reached within `most_effort` counts as dropped.
    pub async fn screen(
        &self,
        source: &str,
        batches: &[&[Change]],
        groups: &[Group],
        most_effort: usize,
    ) -> Vec<Option<Vec<usize>>> {
        let ask = |batch: &[Change]| {
            let candidates: Vec<_> = batch.iter().map(|it| &it.edits).collect();
            let request = json!({
                "task": "screen", "source": source, "groups": groups, "candidates": candidates,
                "mostTurns": TURNS_OF_A_BATCH
            });
            self.ask(request, BATCH_LIMIT)
        };
        let first_jobs: Vec<usize> = batches.iter().map(|it| ask(it)).collect();
        let mut all = Vec::new();
        for (batch, first_job) in batches.iter().zip(first_jobs) {
            let mut results = Vec::new();
            let mut job = first_job;
            // After a run whose output was lost, each half is tried by itself.
            let mut most = batch.len();
            loop {
                let run = self.run_of(job).await;
                let mut lines = run.stdout.lines();
                let has_started = lines.next().is_some();
                let screened = lines.map_while(|it| serde_json::from_str::<Screened>(it).ok());
                for Screened { turns, failures } in screened {
                    self.spend(1 + turns / TURNS_A_COMPILE);
                    results.push(failures.filter(|it| it.len() == groups.len()));
                }
                if run.stopped.is_some() || !has_started {
                    self.spend(EFFORT_OF_A_LOST_BATCH);
                    match has_started || most == 1 {
                        true => results.push(None),
                        false => most = most.div_ceil(2),
                    }
                }
                self.spend(1);
                if results.len() >= batch.len() || self.effort() >= most_effort {
                    break;
                }
                job = ask(&batch[results.len()..batch.len().min(results.len() + most)]);
            }
            results.resize(batch.len(), None);
            all.extend(results);
        }
        all
    }

    fn spend(&self, effort: usize) {
        self.effort.set(self.effort().saturating_add(effort));
    }

    fn ask(&self, request: Value, limit: f64) -> usize {
        let input = request.to_string();
        let request = RunRequest { input, limit, keeps_all_output: true, ..RunRequest::default() };
        self.jobs.ask(self.program, Task::Run { request })
    }

    async fn run_of(&self, job: usize) -> Run {
        if let Outcome::Ran(run) = self.jobs.outcome_of(job).await { run } else { Run::default() }
    }

    async fn answer_to<Answer: DeserializeOwned>(&self, request: Value) -> Option<Answer> {
        serde_json::from_str(&self.run_of(self.ask(request, SURVEY_LIMIT)).await.stdout).ok()
    }
}
