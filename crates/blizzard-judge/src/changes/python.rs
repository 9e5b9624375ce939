//! The tool that lists changes to a Python program and tries them. It is a Python program itself,
//! so a host runs it, and every candidate with it, in the sandbox like any other.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    cases::Case,
    change::{Change, Kind},
    tool::{Group, MOST_HANGS, Screening, Survey, is_flawless},
};
use crate::{
    job::{Jobs, Outcome, RunRequest, Task},
    source::Language,
};

macro_rules! modules {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("python/", $name, ".py")))),+]
    };
}

/// Candidates in one run of the tool. Two batches can run at the same time.
pub const BATCH: usize = 80;
/// In milliseconds. Turns limit every run, so these are for what hangs between two turns.
const SURVEY_LIMIT: f64 = 30_000.0;
const BATCH_LIMIT: f64 = 4000.0;
/// A batch ends early once it has taken this many turns, well within its time.
const TURNS_OF_A_BATCH: usize = 1_000_000;
/// These many turns take about as long as compiling a candidate.
const TURNS_A_COMPILE: f64 = 3000.0;
/// What a run of the tool costs when a candidate has ended it.
const EFFORT_OF_A_LOST_BATCH: f64 = 400.0;
const EFFORT_OF_A_LOST_SURVEY: f64 = 3000.0;

pub struct Tool<'a> {
    jobs: &'a Jobs,
    program: usize,
}

#[derive(Deserialize)]
struct Screened {
    turns: f64,
    failures: Screening,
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
        let task = Task::Compile { source, language: Language::Python };
        let is_ready = matches!(jobs.perform(program, task).await, Outcome::Compiled(_));
        is_ready.then_some(Tool { jobs, program })
    }

    /// Of these `kinds`, or else of all.
    pub async fn propose(
        &self,
        source: &str,
        failing: &[Case],
        others: &[Case],
        kinds: Option<&[Kind]>,
    ) -> Vec<Change> {
        let request = json!({
            "task": "propose", "source": source, "failing": failing, "others": others, "kinds": kinds
        });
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
        let effort =
            |it: &Survey| it.trials.iter().map(|it| it.turns as f64 / TURNS_A_COMPILE).sum();
        self.jobs.spend(survey.as_ref().map_or(EFFORT_OF_A_LOST_SURVEY, effort));
        survey.filter(|it| it.trials.len() <= cases.len())
    }

    pub async fn screen(
        &self,
        source: &str,
        candidates: &[Change],
        groups: &[Group],
        most_effort: f64,
    ) -> Vec<Screening> {
        let ask = |batch: &[Change]| {
            let candidates: Vec<_> = batch.iter().map(|it| &it.edits).collect();
            let request = json!({
                "task": "screen", "source": source, "groups": groups, "candidates": candidates,
                "mostTurns": TURNS_OF_A_BATCH
            });
            self.ask(request, BATCH_LIMIT)
        };
        let first_jobs: Vec<usize> = candidates.chunks(BATCH).map(ask).collect();
        let mut all = Vec::new();
        for (batch, first_job) in candidates.chunks(BATCH).zip(first_jobs) {
            let mut results = Vec::new();
            let mut job = first_job;
            // After a run whose output was lost, each half is tried by itself.
            let mut most = batch.len();
            loop {
                let run = self.jobs.run_of(job).await;
                let mut lines = run.stdout.lines();
                let has_started = lines.next().is_some();
                let screened = lines.map_while(|it| serde_json::from_str::<Screened>(it).ok());
                for Screened { turns, failures } in screened {
                    self.jobs.spend(1.0 + (turns / TURNS_A_COMPILE).floor());
                    results.push(failures.filter(|it| it.len() == groups.len()));
                }
                if results.last().is_some_and(is_flawless) {
                    self.jobs.drop_all();
                    return [all, results].concat();
                }
                if run.stopped.is_some() || !has_started {
                    self.jobs.spend(EFFORT_OF_A_LOST_BATCH);
                    match has_started || most == 1 {
                        true => results.push(None),
                        false => most = most.div_ceil(2),
                    }
                }
                self.jobs.spend(1.0);
                if results.len() >= batch.len() || self.jobs.effort() >= most_effort {
                    break;
                }
                job = ask(&batch[results.len()..batch.len().min(results.len() + most)]);
            }
            results.resize(batch.len(), None);
            all.extend(results);
        }
        all
    }

    fn ask(&self, request: Value, limit: f64) -> usize {
        let input = request.to_string();
        let request = RunRequest { input, limit, keeps_all_output: true, ..RunRequest::default() };
        self.jobs.ask(self.program, Task::Run { request })
    }

    async fn answer_to<Answer: DeserializeOwned>(&self, request: Value) -> Option<Answer> {
        serde_json::from_str(&self.jobs.run_of(self.ask(request, SURVEY_LIMIT)).await.stdout).ok()
    }
}
