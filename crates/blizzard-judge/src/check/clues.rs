//! What the search for a fix takes from a report. It is plain data, since the page drops a check
//! long before anyone asks for a fix.

use serde::{Deserialize, Serialize};

use super::{Counterexample, Report, limits::LARGEST_TINY};
use crate::{source::Language, steps::verdict::StepState};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clues {
    /// Without the damage of pasting.
    pub source: String,
    pub was_cleaned: bool,
    pub language: Language,
    #[cfg_attr(feature = "typescript", tsify(type = "Rules"))]
    pub rules: String,
    pub has_case_count: bool,
    /// In the order of `Step::ALL`.
    pub steps: Vec<StepState>,
    /// For each wrong step and each crash or hang, its lines, the likeliest first.
    pub lines: Vec<Vec<usize>>,
    /// Those that it fails.
    pub inputs: Vec<String>,
}

impl Report {
    /// `None` where no fix can be searched for.
    pub fn clues(&self) -> Option<Clues> {
        // Changes are tried in the order of the marked lines, which come from traces.
        let source = self.source.as_ref().filter(|_| self.settings.can_trace)?;
        let is_whole_check = self.is_over && !self.is_cut_short && self.settings.only.is_none();
        // If a failure comes and goes, a change that passes proves nothing.
        let is_repeatable =
            self.unset_read.is_none() && self.counterexamples.iter().all(|it| it.is_repeatable());
        // No small change makes a slow program fast, and each try would take long.
        let is_slow = |it: &Counterexample| it.reply().is_limit() && it.puzzle.size > LARGEST_TINY;
        // Changes are picked by the answers, which no change makes right while a step is missing.
        let is_written = self.judgements().iter().all(|it| it.state() != StepState::Missing);
        let has_fault = !self.counterexamples.iter().all(is_slow) && is_written;
        let wrong = self.wrong_steps().iter().chain(self.hidden_steps().iter().map(|it| &it.wrong));
        let faults = wrong.map(|it| &it.fault).chain(self.stepless_fault());
        let ranked = faults.map(|it| it.slip.into_iter().chain(it.lines.iter().map(|it| it.0)));
        let of_stops = self.counterexamples.iter().map(|it| it.run.lines().to_vec());
        (is_whole_check && is_repeatable && has_fault).then(|| Clues {
            source: source.text.clone(),
            was_cleaned: self.was_cleaned,
            language: source.language,
            rules: <&str>::from(self.rules).to_owned(),
            has_case_count: self.has_case_count == Some(true),
            steps: self.judgements().map(|it| it.state()).into(),
            lines: ranked.map(Iterator::collect).chain(of_stops).collect(),
            inputs: self
                .counterexamples
                .iter()
                .filter(|it| !is_slow(it))
                .map(|it| it.puzzle.to_string())
                .collect(),
        })
    }
}
