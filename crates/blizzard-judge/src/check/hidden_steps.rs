//! Finds the faults that a wrong step hides, by checking a copy of the program with that step mended.

use std::slice;

use super::{Check, Settings, WrongStep, inner_check, runner::Runner, slip::Search};
use crate::{
    changes::{
        cases::Case,
        change::{Change, changed},
        tool::Group,
    },
    job::Stage,
    run::Failure,
    source::Source,
    step::Step,
    steps::{
        probes::{probes, with_first_cast},
        verdict::{Judgement, StepState},
    },
};

/// In the unit of `Jobs::effort`.
const MOST_EFFORT: f64 = 700.0;
/// How many more answers a change must get right, since one can be chance.
const LEAST_GAIN: usize = 2;
/// How many right answers a change may spoil, since they can have been right by chance.
const RIGHT_BY_CHANCE: usize = 2;
/// On how many of eight scoring inputs it may print no score. This drops most changes after a few runs.
const MOST_WITHOUT_SCORE: usize = 5;

/// A step that is wrong in the copy, and was unknown.
pub struct HiddenStep {
    pub wrong: WrongStep,
    pub behind: Step,
    /// The one line that differs in the copy.
    pub changed_line: usize,
}

pub async fn find(runner: &Runner, search: &Search<'_>) -> Option<()> {
    let behind = runner.report().wrong_steps().first()?.step;
    let states = runner.report().judgements().map(Judgement::state);
    let is_hidden = |step: Step| step > behind && states[step as usize] == StepState::Unknown;
    Step::ALL.into_iter().find(|&it| is_hidden(it))?;

    runner.jobs.show(Stage::Tracing, 0, 0);
    let change = best_change(runner, search).await?;
    let source = Source::new(changed(&search.source, slice::from_ref(change)), search.language);
    let settings = Settings { detects_rules: false, seeks_slip: false, ..runner.settings.clone() };
    let check = Check::new(Some(source), settings);
    let copy =
        inner_check::follow(&runner.jobs, check, Stage::Tracing, |it| it.coverage.is_some()).await;

    let seen = copy.steps?.ok()?;
    // No cast shows the spiral or the score at work, so only their verdicts say that they are mended.
    let is_mended = seen.judgements[behind as usize].state() == StepState::Right
        || seen.working.contains(&behind);
    let changed_line = change.line_in(&search.source);
    // A change that mends half of a fault leaves the rest on its line. A hang is the hardest to place.
    let is_other_fault = |it: &WrongStep| {
        is_hidden(it.step) && it.fault.lines[0].0 != changed_line && it.failure() != Failure::Limit
    };
    if !is_mended || !seen.wrong.iter().all(is_other_fault) {
        return None;
    }
    let mut report = runner.report();
    let steps = report.steps.as_mut()?.as_mut().ok()?;
    for mut wrong in seen.wrong {
        // The changed line's values and the named mistakes belong to the copy.
        wrong.fault.lines.retain(|it| it.0 != changed_line);
        wrong.findings.clear();
        steps.judgements[wrong.step as usize] = Judgement::Wrong;
        steps.hidden.push(HiddenStep { wrong, behind, changed_line });
    }
    Some(())
}

/// The change that gets the most answers right. Another fault may spoil every score, so it also
/// counts that there is a score at all.
async fn best_change<'a>(runner: &Runner, search: &'a Search<'_>) -> Option<&'a Change> {
    let Search { tool, source, language, changes } = search;
    let small = probes(runner.settings.rules).filter(|it| it.size <= 5);
    let cases =
        small.map(|it| Case::new(&with_first_cast(&it), *language, runner.gives_case_count));
    let (scoring, mut idle): (Vec<Case>, Vec<Case>) = cases.partition(Case::scores);
    idle.truncate(4);
    let any_score = scoring.iter().step_by(2).map(Case::with_any_score).collect();

    let mut groups = Vec::new();
    let mut failures = 0;
    for (cases, slack) in [(any_score, 0), (idle, 0), (scoring, RIGHT_BY_CHANCE)] {
        let trials = tool.survey(source, &cases, 0..0).await?.trials;
        let failed = cases.len() - trials.iter().filter(|it| !it.has_failed()).count();
        failures += failed;
        // A change that hangs is dropped at once.
        let cases = cases.iter().map(|it| it.limited(usize::MAX, true)).collect();
        groups.push(Group { cases, most_failures: failed + slack });
    }
    groups[0].most_failures = groups[0].most_failures.min(MOST_WITHOUT_SCORE);

    let most_effort = runner.jobs.effort() + MOST_EFFORT;
    let mut results = Vec::new();
    while results.len() < changes.len() && runner.jobs.effort() < most_effort {
        results.extend(tool.screen(source, &changes[results.len()..], &groups, most_effort).await);
    }
    let left = results.into_iter().zip(changes);
    let left = left.filter_map(|(it, change)| Some((it?.iter().sum::<usize>(), change)));
    let (left, change) = left.min_by_key(|it| it.0)?;
    (left + LEAST_GAIN <= failures).then_some(change)
}
