//! What lists the changes to a program and tries them. Python has one tool, and the other languages share one.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    c_family,
    cases::{Case, Trial},
    change::{Change, Kind},
    python,
};
use crate::{job::Jobs, source::Language};

/// A survey ends after this many hangs.
pub const MOST_HANGS: usize = 12;

pub enum Tool<'a> {
    Python(python::Tool<'a>),
    CFamily(c_family::Tool<'a>),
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

/// How many cases of each group a candidate fails, unless it was dropped.
pub type Screening = Option<Vec<usize>>;

pub fn is_flawless(screening: &Screening) -> bool {
    screening.as_ref().is_some_and(|failures| failures.iter().all(|&it| it == 0))
}

impl<'a> Tool<'a> {
    pub async fn start(jobs: &'a Jobs, language: Language) -> Option<Tool<'a>> {
        Some(match language {
            Language::Python => Tool::Python(python::Tool::start(jobs).await?),
            _ => Tool::CFamily(c_family::Tool::new(jobs, language)),
        })
    }

    /// In Python, only changes to the lines that run on `failing`. The `others` show what its variables hold.
    pub async fn propose(
        &self,
        source: &str,
        failing: &[Case],
        others: &[Case],
        kinds: Option<&[Kind]>,
    ) -> Vec<Change> {
        match self {
            Tool::Python(tool) => tool.propose(source, failing, others, kinds).await,
            Tool::CFamily(tool) => {
                let all = c_family::propose(source, tool.language).into_iter();
                all.filter(|it| kinds.is_none_or(|kinds| kinds.contains(&it.kind))).collect()
            }
        }
    }

    pub async fn survey(
        &self,
        source: &str,
        cases: &[Case],
        watched: Range<usize>,
    ) -> Option<Survey> {
        match self {
            Tool::Python(tool) => tool.survey(source, cases, watched).await,
            // Each candidate is compiled to report the values of the condition that it changes.
            Tool::CFamily(tool) => tool.survey(source, cases).await.map(|it| Survey {
                has_fixed_condition: it.has_fixed_condition && !watched.is_empty(),
                ..it
            }),
        }
    }

    /// How many candidates are tried before the best of them are looked at.
    pub fn wave(&self) -> usize {
        match self {
            Tool::Python(_) => 2 * python::BATCH,
            Tool::CFamily(_) => c_family::WAVE,
        }
    }

    /// Tries a wave of the first candidates, and stops at one that fails nothing. What is not reached
    /// within `most_effort` is left out, or counts as dropped.
    pub async fn screen(
        &self,
        source: &str,
        candidates: &[Change],
        groups: &[Group],
        most_effort: f64,
    ) -> Vec<Screening> {
        match self {
            Tool::Python(tool) => {
                let wave = &candidates[..candidates.len().min(self.wave())];
                tool.screen(source, wave, groups, most_effort).await
            }
            Tool::CFamily(tool) => tool.screen(source, candidates, groups, most_effort).await,
        }
    }
}
