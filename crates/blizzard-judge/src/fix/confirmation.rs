//! What a change must do before it is offered: pass fresh inputs, and then the real check.

use blizzard_core::puzzle::Puzzle;

use super::{course::Searcher, offer::Finding};
use crate::{
    changes::{
        cases::{self, Ending, Trial},
        change::{Change, changed},
    },
    check::{Check, Report, inner_check},
    job::Stage,
    run::Verdict,
    source::Source,
    steps::verdict::StepState,
};

/// Each takes about as long as a check.
const MOST_WHOLE_CONFIRMATIONS: u64 = 4;
const MOST_LENT_INPUTS: usize = 3;
/// While a fault remains, some answers were right only by chance. For each of those that turns
/// wrong, this many others must turn right.
const MENDED_FOR_EACH_BROKEN: usize = 4;

/// For changes after which no case fails. The inputs that refute them join the search's cases.
pub async fn whole(searcher: &mut Searcher<'_>, changes: &[Change]) -> Option<Finding> {
    if searcher.confirmations >= MOST_WHOLE_CONFIRMATIONS {
        return None;
    }
    let fresh = fresh_inputs(searcher);
    let changes = needed(searcher, changes).await;
    let trials = trials(searcher, &changes, &fresh).await?;
    let failing = fresh.iter().zip(&trials).filter(|it| it.1.has_failed()).map(|it| it.0.clone());
    let mut failing: Vec<Puzzle> = failing.take(MOST_LENT_INPUTS).collect();
    if failing.is_empty() && trials.len() == fresh.len() {
        let is_decided = |it: &Report| it.verdict.is_some() || !it.counterexamples.is_empty();
        let report = check(searcher, &changes, is_decided).await;
        if let Some(verdict @ (Verdict::Passed | Verdict::PassedWithChanges)) = report.verdict {
            return Some(Finding::Whole {
                changes,
                verdict,
                runs: report.runs,
                fresh: fresh.len(),
            });
        }
        failing.extend(report.counterexamples.into_iter().map(|it| it.puzzle));
    }
    searcher.add_inputs(failing);
    None
}

/// Keeps each change that, by itself or after those kept, turns a wrong step right.
pub async fn by_steps(searcher: &mut Searcher<'_>, found: Vec<Change>) -> Finding {
    let mut kept = Vec::new();
    let mut steps = searcher.clues.steps.clone();
    if found.is_empty() || !steps.contains(&StepState::Wrong) {
        return Finding::Nothing;
    }
    let fresh = fresh_inputs(searcher);
    let Some(mut before) = trials(searcher, &[], &fresh).await else { return Finding::Nothing };
    for change in found {
        let changes = [&kept[..], &[change]].concat();
        let after = trials(searcher, &changes, &fresh).await;
        // Many hangs cut a survey short, before its large boards.
        let after = after.filter(|it| it.len() == fresh.len() && is_no_worse(&before, it));
        let Some(after) = after else { continue };
        let report = check(searcher, &changes, |_| false).await;
        let states = report.judgements().map(|it| it.state());
        // A pass calls every step right, but the search has seen this version fail.
        if report.coverage.is_none() && mends_a_step(&steps, &states) {
            (kept, steps, before) = (changes, states.into(), after);
        }
    }
    if kept.is_empty() { Finding::Nothing } else { Finding::Steps { changes: kept, steps } }
}

/// A wrong step has turned right, and none has changed in any other way than to right.
fn mends_a_step(before: &[StepState], after: &[StepState]) -> bool {
    let mut pairs = before.iter().zip(after);
    pairs.clone().all(|(before, after)| before == after || *after == StepState::Right)
        && pairs.any(|pair| pair == (&StepState::Wrong, &StepState::Right))
}

fn is_no_worse(before: &[Trial], after: &[Trial]) -> bool {
    let pairs = || before.iter().zip(after);
    let broken = pairs().filter(|(before, after)| !before.has_failed() && after.has_failed());
    let mended = pairs().filter(|(before, after)| before.has_failed() && !after.has_failed());
    let hangs_anew =
        pairs().any(|(before, after)| !before.is_stopped() && after.ending == Ending::Hang);
    !hangs_anew
        && !broken.clone().any(|(_, after)| after.is_stopped())
        && MENDED_FOR_EACH_BROKEN * broken.count() <= mended.count()
}

/// Without the earlier changes that the last one has made needless.
async fn needed(searcher: &Searcher<'_>, changes: &[Change]) -> Vec<Change> {
    let mut needed = changes.to_vec();
    for index in (0..changes.len() - 1).rev() {
        let mut fewer = needed.clone();
        fewer.remove(index);
        if let Some(version) = searcher.survey(fewer, 0..0).await.filter(|it| it.failures.1 == 0) {
            needed = version.changes;
        }
    }
    needed
}

/// Each confirmation has its own, since it may lend some to the search.
fn fresh_inputs(searcher: &mut Searcher) -> Vec<Puzzle> {
    searcher.jobs.show(Stage::Confirming, 0, 0);
    searcher.confirmations += 1;
    let seed = searcher.settings.seed ^ (searcher.confirmations << 32);
    cases::fresh(searcher.settings.rules, seed, &searcher.inputs)
}

async fn trials(
    searcher: &Searcher<'_>,
    changes: &[Change],
    inputs: &[Puzzle],
) -> Option<Vec<Trial>> {
    let text = changed(searcher.source, changes);
    Some(searcher.tool.survey(&text, &searcher.cases_of(inputs), 0..0).await?.trials)
}

async fn check(
    searcher: &Searcher<'_>,
    changes: &[Change],
    is_enough: fn(&Report) -> bool,
) -> Report {
    let source = Source::new(changed(searcher.source, changes), searcher.clues.language);
    inner_check::follow(
        searcher.jobs,
        Check::new(Some(source), searcher.settings.clone()),
        Stage::Confirming,
        is_enough,
    )
    .await
}

#[test]
fn a_step_is_mended_only_if_no_other_gets_worse() {
    use StepState::*;
    let before = [Right, Wrong, Unknown, Wrong];
    assert!(mends_a_step(&before, &[Right, Right, Unknown, Wrong]));
    assert!(mends_a_step(&before, &[Right, Wrong, Right, Right]));
    assert!(!mends_a_step(&before, &[Right, Wrong, Right, Wrong]));
    assert!(!mends_a_step(&before, &[Right, Unknown, Unknown, Wrong]));
    assert!(!mends_a_step(&before, &[Unknown, Right, Unknown, Wrong]));
    assert!(!mends_a_step(&before, &[Right, Right, Wrong, Wrong]));
}
