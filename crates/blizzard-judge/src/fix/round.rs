//! The search for one more change: the likeliest first, each on a few cases, and the best on all.

use super::{
    confirmation,
    course::{MOST_EFFORT, Searcher, Version, show_progress},
    offer::Finding,
};
use crate::changes::{
    cases::{Case, Ending, Trial},
    change::{Change, Kind, changed, line_at},
    tool::Group,
};

const MOST_EFFORT_OF_A_ROUND: f64 = 1700.0;
/// Of a wave's survivors, at most this many are tried on all cases.
const MOST_FINALISTS: usize = 10;
const PROBES: usize = 4;
/// Most candidates still hang, which takes far longer than a wrong answer.
const PROBES_THAT_HANG: usize = 2;
/// For each unit of `Case::work`. A change may switch on a whole step that the fault kept from running.
const SPARE_TURNS: usize = 60;
const SAMPLED_FAILURES: usize = 16;
const SAMPLED_PASSES: usize = 32;
/// The sample's first passing cases, which nearly every harmful change fails.
const FIRST_PASSES: usize = 8;

/// The failing cases that a round sets out to mend. Each kind tends to have faults of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// Crashes and hangs.
    Stops,
    /// Wrong answers that the transform has no part in.
    OneCast,
    SeveralCasts,
}

impl Focus {
    pub const ALL: [Focus; 3] = [Focus::Stops, Focus::OneCast, Focus::SeveralCasts];

    fn of(case: &Case, trial: &Trial) -> Focus {
        match case.has_one_cast() {
            _ if trial.is_stopped() => Focus::Stops,
            true => Focus::OneCast,
            false => Focus::SeveralCasts,
        }
    }
}

pub enum Gain {
    /// It is confirmed.
    Passes(Finding),
    /// It fails fewer cases, which is no reason to offer it.
    Better(Version),
}

pub async fn next_change(
    searcher: &mut Searcher<'_>,
    base: &Version,
    focus: Focus,
) -> Option<Gain> {
    let mut groups = sample(&searcher.cases, &base.trials, focus)?;
    let text = changed(searcher.source, &base.changes);
    let candidates = candidates(searcher, base, &text, &groups[0].cases).await;
    let most_effort = MOST_EFFORT.min(searcher.jobs.effort() + MOST_EFFORT_OF_A_ROUND);

    let mut best: Option<Version> = None;
    // What the best has left of the sample's failures.
    let mut fewest = usize::MAX;
    let mut rest = &candidates[..];
    while !rest.is_empty() && searcher.jobs.effort() < most_effort {
        show_progress(searcher.jobs);
        let results = searcher.tool.screen(&text, rest, &groups, most_effort).await;
        let survivors =
            results.iter().zip(rest).filter_map(|(it, change)| Some((left(it.as_ref()?), change)));
        let mut survivors: Vec<(usize, &Change)> = survivors.collect();
        // Among those that are about as good, the likeliest stays first.
        survivors.sort_by_key(|it| (it.0 + 1).ilog2());
        for (left, change) in survivors.into_iter().take(MOST_FINALISTS) {
            let is_spent = best.is_some() && searcher.jobs.effort() >= most_effort;
            if left > 0 && (is_spent || 4 * left > fewest.saturating_mul(3)) {
                continue;
            }
            let changes = [&base.changes[..], &[change.before(&base.changes)?]].concat();
            let Some(mut version) = searcher.survey(changes, change.written()).await else {
                continue;
            };
            if version.failures.1 == 0 {
                if let Some(finding) = confirmation::whole(searcher, &version.changes).await {
                    return Some(Gain::Passes(finding));
                }
                // Now with the inputs that it has just failed.
                let again = searcher.survey(version.changes, 0..0).await;
                let Some(again) = again.filter(|it| it.failures.1 > 0) else { continue };
                version = again;
            }
            let mut left = left;
            if left == 0 {
                // The sample lacks what this change fails, and would let the like of it through.
                let missed = failing(&searcher.cases, &version.trials).take(2);
                let cases: Vec<Case> = missed.map(|it| it.0.clone()).collect();
                left = cases.len();
                groups.push(Group { most_failures: cases.len(), cases });
            }
            if version.failures < best.as_ref().unwrap_or(base).failures {
                (best, fewest) = (Some(version), left);
            }
        }
        rest = &rest[results.len()..];
        if best.as_ref().is_some_and(|it| has_mended_a_fault(base, it)) {
            // One more wave may still hold a change that mends everything.
            rest = &rest[..rest.len().min(searcher.tool.wave())];
        }
    }
    best.map(Gain::Better)
}

/// The cases of the focus, which are groups 0 and 2, count most.
fn left(failures: &[usize]) -> usize {
    failures.iter().sum::<usize>() + 2 * (failures[0] + failures[2])
}

/// No case with one cast fails any more, or none crashes or hangs, or few of any kind are left.
fn has_mended_a_fault(before: &Version, after: &Version) -> bool {
    let has_stop = |it: &Version| it.trials.iter().any(Trial::is_stopped);
    4 * after.failures.1 <= before.failures.1
        || (before.failures.0 > 0 && after.failures.0 == 0)
        || (has_stop(before) && !has_stop(after))
}

fn failing<'a>(
    cases: &'a [Case],
    trials: &'a [Trial],
) -> impl Iterator<Item = (&'a Case, &'a Trial)> {
    cases.iter().zip(trials).filter(|it| it.1.has_failed())
}

/// Up to `count` items, evenly spaced from the first on.
fn spread<Item: Copy>(items: &[Item], count: usize) -> Vec<Item> {
    items.iter().copied().step_by(items.len().div_ceil(count).max(1)).collect()
}

/// The groups that candidates meet, those that drop the most for the least work first.
/// `None` if no case of the focus fails.
fn sample(cases: &[Case], trials: &[Trial], focus: Focus) -> Option<Vec<Group>> {
    let is_in_focus = |it: &(&Case, &Trial)| Focus::of(it.0, it.1) == focus;
    let (wanted, other): (Vec<_>, Vec<_>) = failing(cases, trials).partition(is_in_focus);
    wanted.first()?;
    let passing = cases.iter().zip(trials).filter(|it| !it.1.has_failed() && it.0.scores());
    let passing = spread(&passing.collect::<Vec<_>>(), SAMPLED_PASSES);
    let (first_passes, passes) = passing.split_at(passing.len().min(FIRST_PASSES));

    // The lightest of each way to fail, and some more of the lighter half.
    let mut probes: Vec<(&Case, &Trial)> = Vec::new();
    for &(case, trial) in &wanted {
        if probes.iter().all(|it| (it.1.ending, it.1.line) != (trial.ending, trial.line)) {
            probes.push((case, trial));
        }
    }
    probes.extend(spread(&wanted[1..wanted.len().div_ceil(2)], PROBES).into_iter().rev());
    let hangs = probes.iter().all(|it| it.1.ending == Ending::Hang);
    probes.truncate(if hangs { PROBES_THAT_HANG } else { PROBES });
    let wanted = spread(&wanted, SAMPLED_FAILURES);

    let ended = cases.iter().zip(trials).filter(|it| !it.1.is_stopped());
    let usual = ended.map(|(case, trial)| trial.turns.div_ceil(case.work())).max();
    let limited = |&(case, trial): &(&Case, &Trial)| {
        let most =
            usual.map_or(usize::MAX, |it| (2 * it + SPARE_TURNS).saturating_mul(case.work()));
        case.limited(most, !trial.is_stopped())
    };
    let group = |members: &[_], most_failures| Group {
        cases: members.iter().map(limited).collect(),
        most_failures,
    };
    Some(vec![
        group(&probes, probes.len() - 1),
        // Where another fault remains, a few answers were right only by chance.
        group(first_passes, 2),
        group(&wanted, wanted.len() * 3 / 4),
        group(passes, passes.len() / 2),
        group(&spread(&other, SAMPLED_FAILURES), SAMPLED_FAILURES),
    ])
}

/// Changes to `text`, which is that of `base`, the likeliest first.
pub async fn candidates(
    searcher: &Searcher<'_>,
    base: &Version,
    text: &str,
    probes: &[Case],
) -> Vec<Change> {
    // A variable that equals N on boards of several sizes is N.
    let others =
        spread(&searcher.cases.iter().filter(|it| it.has_one_cast()).collect::<Vec<_>>(), 3);
    let others: Vec<Case> = others.into_iter().cloned().collect();
    let marks = marks(searcher, base);
    let crashes: Vec<usize> = base.trials.iter().filter_map(|it| it.line).collect();
    let cost = |change: &Change| {
        let line = line_at(searcher.source, change.before(&base.changes)?.at);
        let from_marks = marks.iter().map(|(it, cost)| distance_cost(it.abs_diff(line)) + cost);
        let line = line_at(text, change.at);
        let from_crash = crashes.iter().map(|it| distance_cost(it.abs_diff(line))).min();
        Some(match from_crash {
            // Most crashes lack a guard, and any guard is long.
            Some(0) if change.kind == Kind::Guard => 3,
            _ => {
                let place = from_marks.chain(from_crash).min().unwrap_or(0);
                place + change.kind.cost() + change.growth().min(60) / 20
            }
        })
    };
    let proposed = searcher.tool.propose(text, probes, &others, None).await.into_iter();
    let mut costed: Vec<(usize, Change)> =
        proposed.filter_map(|it| Some((cost(&it)?, it))).collect();
    costed.sort_by_key(|it| it.0);
    costed.into_iter().map(|it| it.1).collect()
}

/// Each marked line, with what its rank adds to the cost of a change there.
fn marks(searcher: &Searcher, base: &Version) -> Vec<(usize, usize)> {
    let is_changed =
        |&line: &usize| base.changes.iter().any(|it| line_at(searcher.source, it.at) == line);
    let mut marks = Vec::new();
    for lines in &searcher.clues.lines {
        // The next fault is more likely in a step that has no change yet.
        let cost = if lines.iter().any(is_changed) { 3 } else { 0 };
        marks.extend(lines.iter().enumerate().map(|(rank, &line)| (line, cost + rank.div_ceil(2))));
    }
    marks
}

fn distance_cost(lines: usize) -> usize {
    match lines {
        0 => 0,
        1..=3 => 3,
        4..=10 => 5,
        _ => 9,
    }
}
