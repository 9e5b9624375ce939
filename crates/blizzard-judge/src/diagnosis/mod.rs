//! Names the known mistakes that a solution's answers show. A wrong name is worse than none.

mod divergence;
mod evidence;
mod search;
pub mod situation;
mod suspect;

use std::{cell::RefCell, collections::BTreeMap};

use blizzard_core::puzzle::Puzzle;
pub use divergence::{Divergence, divergence};
use evidence::Evidence;
use search::Search;
pub use suspect::Suspect;

use crate::{
    finding::{Finding, IGNORES_INPUT, OTHER_RULE_SET, UNSTABLE, WANTS_CASE_COUNT},
    mistake::catalogue,
    run::{Reply, Verdict},
    testing::reduce::weight,
};

/// Wrong solutions often have several bugs.
const MOST_CAUSES: usize = 4;
/// Each cause must have changed the prediction, rightly, on this many inputs.
const FEWEST_HITS: usize = 4;

#[derive(Clone, Debug)]
pub struct Observation {
    pub puzzle: Puzzle,
    pub expected: u64,
    pub reply: Reply,
    /// Each round of a diagnosis asks the same suspects again.
    predictions: RefCell<BTreeMap<u64, Option<Reply>>>,
}

impl Observation {
    pub fn new(puzzle: Puzzle, expected: u64, reply: Reply) -> Observation {
        Observation { puzzle, expected, reply, predictions: RefCell::default() }
    }

    /// What the suspect answers on this input.
    fn predicted_by(&self, suspect: &Suspect) -> Option<Reply> {
        let mut known = self.predictions.borrow_mut();
        *known.entry(suspect.key()).or_insert_with(|| suspect.predict(&self.puzzle))
    }

    pub fn passed(&self) -> bool {
        self.reply.verdict(self.expected) == Verdict::Passed
    }
}

/// How the findings account for the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Fit {
    /// Each predicts every answer by itself.
    #[default]
    Alone,
    /// They predict every answer when made at once.
    Together,
    /// Each is shown, and some wrong answers are not what they predict.
    Partly,
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// Empty if nothing that we know is shown.
    pub findings: Vec<&'static Finding>,
    pub fit: Fit,
    /// What was named, as far as its answers can be predicted.
    pub model: Suspect,
    /// For each finding, the lightest input that shows it.
    pub examples: Vec<Observation>,
}

impl Diagnosis {
    /// The findings that account for this wrong reply.
    pub fn shown_by(&self, puzzle: &Puzzle, reply: Reply) -> Vec<&'static Finding> {
        let Diagnosis { findings, model, fit, .. } = self;
        let predicts = |model: &Suspect| model.predict(puzzle) == Some(reply);
        let is_needed = |finding: &&Finding| {
            let cause = model.causes().find(|it| it.finding() == *finding);
            *fit == Fit::Alone || cause.is_some_and(|cause| !predicts(&model.without(cause)))
        };
        let is_explained = model.causes().next().is_none() || predicts(model);
        findings.iter().copied().filter(|it| is_explained && is_needed(it)).collect()
    }

    fn with_examples(mut self, observations: &[Observation]) -> Diagnosis {
        let mut failing: Vec<&Observation> =
            observations.iter().filter(|it| !it.passed()).collect();
        failing.sort_by_key(|seen| weight(&seen.puzzle));
        let example = |finding| {
            failing.iter().copied().find(|it| self.shown_by(&it.puzzle, it.reply).contains(finding))
        };
        self.examples = self.findings.iter().filter_map(example).cloned().collect();
        self
    }
}

pub fn finding_with_id(id: &str) -> Option<&'static Finding> {
    let mistakes = catalogue::ALL.iter().map(|mistake| &mistake.finding);
    let others = [&IGNORES_INPUT, &WANTS_CASE_COUNT, &OTHER_RULE_SET, &UNSTABLE];
    mistakes.chain(others).find(|finding| finding.id == id)
}

pub fn diagnose(observations: &[Observation]) -> Diagnosis {
    name_mistakes(observations).with_examples(observations)
}

fn name_mistakes(observations: &[Observation]) -> Diagnosis {
    if let Some(diagnosis) = ignoring_input(observations, FEWEST_HITS) {
        return diagnosis;
    }
    let search = Search::new(observations);
    let suspects = search.best(MOST_CAUSES);
    if let Some(diagnosis) = exact(observations, &suspects, FEWEST_HITS) {
        return diagnosis;
    }
    let Some(best) = suspects.first() else { return Diagnosis::default() };
    let is_certain = |&cause: &_| {
        suspects.iter().all(|suspect| suspect.has(cause))
            && Evidence::weigh(observations, best, cause).is_certain()
            && !search.has_equal_rival(best, cause)
    };
    let certain: Suspect = best.causes().filter(is_certain).collect();
    if certain == Suspect::default() { Diagnosis::default() } else { naming(certain, Fit::Partly) }
}

/// For so few answers that several mistakes would fit by chance: one that fits all, or nothing.
pub fn diagnose_few(observations: &[Observation]) -> Diagnosis {
    let single = || exact(observations, &Search::new(observations).best(1), 1);
    ignoring_input(observations, 1).or_else(single).unwrap_or_default().with_examples(observations)
}

/// The inputs of the pool that would best confirm or refute what is suspected so far.
pub fn telling_inputs(observations: &[Observation], pool: &[&Puzzle]) -> Vec<Puzzle> {
    let search = Search::new(observations);
    search.telling_inputs(&search.best(MOST_CAUSES), pool)
}

fn naming(model: Suspect, fit: Fit) -> Diagnosis {
    Diagnosis {
        findings: model.causes().map(|cause| cause.finding()).collect(),
        fit,
        model,
        examples: Vec::new(),
    }
}

fn ignoring_input(observations: &[Observation], fewest_failures: usize) -> Option<Diagnosis> {
    let first = observations.first()?.reply;
    let is_constant =
        matches!(first, Reply::Number(_)) && observations.iter().all(|seen| seen.reply == first);
    let failures = observations.iter().filter(|seen| !seen.passed()).count();
    (is_constant && failures >= fewest_failures)
        .then(|| Diagnosis { findings: vec![&IGNORES_INPUT], ..Diagnosis::default() })
}

/// If suspects predict every answer, also on the large inputs that the search left out.
fn exact(observations: &[Observation], suspects: &[Suspect], fewest: usize) -> Option<Diagnosis> {
    let is_exact = |suspect: &&Suspect| {
        let fits =
            |seen: &Observation| seen.predicted_by(suspect).is_none_or(|it| it == seen.reply);
        let is_shown = |cause| Evidence::weigh(observations, suspect, cause).hits >= fewest;
        observations.iter().all(fits) && suspect.causes().all(is_shown)
    };
    let exact: Vec<&Suspect> = suspects.iter().filter(is_exact).collect();
    let first = *exact.first()?;
    match first.causes().count() {
        0 => None,
        1 => {
            let causes = exact.iter().flat_map(|suspect| suspect.causes());
            let findings = causes.map(|cause| cause.finding()).collect();
            Some(Diagnosis { findings, ..naming(first.clone(), Fit::Alone) })
        }
        _ => (exact.len() == 1).then(|| naming(first.clone(), Fit::Together)),
    }
}
