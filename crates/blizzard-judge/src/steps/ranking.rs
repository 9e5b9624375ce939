//! Ranks the lines that may have made a wrong value.
//!
//! Suspicion starts at the lines that wrote the value, or that usually do. It flows backward: to the
//! lines that made what those read, to the conditions that they stand under, and to their callers.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    listing::Listing,
    recording::{Recording, Time, Variable},
};

const MOST_LINES: usize = 8;
/// After this many, lines that score less than a share of the first are left out.
const FEWEST_LINES: usize = 5;
const LEAST_SHARE: f64 = 0.15;

// What is left of a suspicion after one move.
const TO_WRITER: f64 = 0.85;
const TO_GUARD: f64 = 0.85;
const TO_CALLER: f64 = 0.6;
const TO_JUMP: f64 = 0.7;
/// Any line of a step has this much.
pub const FLOOR: f64 = 0.4;

// What else counts for or against a line. These were fitted to faults at known lines.
const DID_NOT_RUN: f64 = 0.3;
/// For a line that did not run while the board was going wrong.
const EARLIER: f64 = 0.4;
const PROVEN: f64 = 0.08;
const NOT_IN_EVERY_FAILURE: f64 = 0.15;
const ONLY_IN_FAILURES: f64 = 12.0;
const OCHIAI_WEIGHT: f64 = 2.5;

pub struct Evidence<'a> {
    pub recording: &'a Recording,
    /// When the step ran.
    pub during: Range<Time>,
    /// Within that, from when the board was last seen to be right to its next change.
    pub going_wrong: Range<Time>,
    /// When the first cast began. Tables are made before that.
    pub set_up: Time,
    /// The head of the loop over the casts, which stands over every step alike.
    pub cast_loop: Option<usize>,
    /// The lines to start from, with their suspicion.
    pub seeds: Vec<(usize, f64)>,
    /// Those that the report's sentence names. They come first.
    pub named: Vec<usize>,
    /// The suspicion of every line that ran.
    pub floor: f64,
    /// Variables whose writes outside the step are known to be right.
    pub cleared: Vec<&'a Variable>,
    /// The lines that the step ran in other casts, with whether each cast failed.
    pub casts: Vec<(BTreeSet<usize>, bool)>,
    /// For each line of a function, the lines that call the function in this step.
    pub callers: BTreeMap<usize, BTreeSet<usize>>,
    /// The lines that also run in other steps, where those come out right.
    pub proven: BTreeSet<usize>,
}

pub fn rank(evidence: &Evidence, listing: &Listing) -> Vec<usize> {
    let Evidence { recording, during, casts, .. } = evidence;
    let ran = recording.lines_in(during.clone());
    let ran_since = recording.lines_in(evidence.going_wrong.clone());
    let mut suspicion: BTreeMap<usize, f64> = BTreeMap::new();
    let mut open: Vec<(usize, f64)> = ran
        .iter()
        .filter(|&&it| Some(it) != evidence.cast_loop)
        .map(|&line| (line, evidence.floor))
        .chain(evidence.seeds.clone())
        .collect();
    while let Some((line, amount)) = open.pop() {
        let known = suspicion.entry(line).or_default();
        if amount <= *known {
            continue;
        }
        *known = amount;
        // A line that should have run and did not is the fault of what kept it from running.
        let was_skipped = !ran_since.contains(&line);
        let guard = listing.guard(line).filter(|it| Some(*it) != evidence.cast_loop);
        open.extend(guard.map(|it| (it, amount * if was_skipped { 1.0 } else { TO_GUARD })));
        let callers = evidence.callers.get(&line).filter(|_| guard.is_none()).into_iter().flatten();
        open.extend(callers.map(|&it| (it, amount * if was_skipped { 1.0 } else { TO_CALLER })));
        let jumps = ran.iter().filter(|&&it| {
            guard.is_some_and(|guard| listing.jumps(it) && listing.is_within(it, guard))
        });
        open.extend(jumps.map(|&it| (it, amount * TO_JUMP)));
        let visits = recording.visits[during.clone()].windows(2);
        let returns =
            visits.filter(|pair| pair[1].place.line == line && pair[0].depth > pair[1].depth);
        open.extend(
            returns
                .map(|pair| (pair[0].place.line, amount))
                .filter(|it| listing.starts_with(it.0, &["return"])),
        );
        open.extend(
            sources_of(line, evidence, &ran, listing)
                .into_iter()
                .map(|it| (it, amount * TO_WRITER)),
        );
    }

    let score = |(&line, &amount): (&usize, &f64)| {
        let factors = [
            (!ran.contains(&line), DID_NOT_RUN),
            (!ran_since.contains(&line), EARLIER),
            (evidence.proven.contains(&line), PROVEN),
        ];
        let factor: f64 =
            factors.iter().filter(|(holds, _)| *holds).map(|(_, factor)| factor).product();
        // Without casts to compare, the way back from the wrong value is all that there is.
        let seen = if casts.is_empty() {
            amount.powi(3)
        } else {
            amount * goes_with_failing(line, ran.contains(&line), casts)
        };
        (seen * factor * listing.riskiness(line), line)
    };
    let mut scored: Vec<(f64, usize)> = suspicion.iter().map(score).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = scored.first().map_or(0.0, |(best, _)| best * LEAST_SHARE);
    scored.retain(|(score, line)| *score > 0.0 && !evidence.named.contains(line));
    let suspects = (evidence.named.len()..)
        .zip(scored)
        .filter(|(index, (score, _))| *index < FEWEST_LINES || *score > least);
    evidence
        .named
        .iter()
        .copied()
        .chain(suspects.map(|(_, (_, line))| line))
        .take(MOST_LINES)
        .collect()
}

/// What repeats a line within a cast, and how many loops stand over that line. Under just one loop,
/// which scans the marbles, it is the call that is not repeated.
pub fn outermost(line: usize, evidence: &Evidence, listing: &Listing) -> (usize, usize) {
    const DEEPEST: usize = 20;
    let above = |&line: &usize| {
        let caller = || evidence.callers.get(&line)?.first().copied();
        listing.guard(line).or_else(caller).filter(|it| Some(*it) != evidence.cast_loop)
    };
    let chain: Vec<usize> = std::iter::successors(Some(line), above).take(DEEPEST).collect();
    let loops: Vec<usize> =
        chain.iter().copied().filter(|&it| listing.starts_with(it, &["for", "while"])).collect();
    let top = if loops.len() > 1 { loops.last() } else { chain.last() };
    (top.copied().unwrap_or(line), loops.len())
}

/// How much likelier a line is for the casts in which it runs.
fn goes_with_failing(line: usize, has_run: bool, casts: &[(BTreeSet<usize>, bool)]) -> f64 {
    let count = |line: Option<usize>, has_failed: bool| {
        let is_counted = |it: &&(BTreeSet<usize>, bool)| {
            it.1 == has_failed && line.is_none_or(|line| it.0.contains(&line))
        };
        casts.iter().filter(is_counted).count() as f64
    };
    // Ochiai's measure. Without a line, it is that of one which always runs.
    let ochiai = |line| {
        count(line, true)
            / (count(None, true) * (count(line, true) + count(line, false))).sqrt().max(1.0)
    };
    let mut factor =
        if has_run { (OCHIAI_WEIGHT * (ochiai(Some(line)) - ochiai(None))).exp() } else { 1.0 };
    if count(Some(line), true) < count(None, true) {
        factor *= NOT_IN_EVERY_FAILURE;
    }
    if has_run && count(Some(line), false) == 0.0 && count(None, false) > 3.0 {
        factor *= ONLY_IN_FAILURES;
    }
    factor
}

/// The lines that wrote the variables which `line` names.
fn sources_of(
    line: usize,
    evidence: &Evidence,
    ran: &BTreeSet<usize>,
    listing: &Listing,
) -> BTreeSet<usize> {
    let Evidence { recording, during, .. } = evidence;
    let visits = &recording.visits[..during.end];
    let Some(time) = visits.iter().rposition(|it| it.place.line == line) else {
        return BTreeSet::new();
    };
    // A trace has no flags or sets, nor a write that changes nothing.
    let function = visits[time].place.function;
    let is_near = |other: usize| {
        visits[during.start..]
            .iter()
            .any(|it| it.place.line == other && it.place.function == function)
    };
    let is_traced = |name: &&str| {
        recording.variable_named(name, time).is_some_and(|it| evidence.cleared.contains(&it))
    };
    let names: Vec<&str> = listing.words(line).filter(|it| !is_traced(it)).collect();
    let mut sources: BTreeSet<usize> = ran
        .iter()
        .copied()
        .filter(|&it| listing.targets(it).any(|name| names.contains(&name)) && is_near(it))
        .collect();
    let variables = listing.words(line).filter_map(|name| recording.variable_named(name, time));
    // A wrong score is judged only beside right boards.
    for variable in variables.filter(|it| evidence.floor > 0.0 || !evidence.cleared.contains(it)) {
        let history = recording.history(variable);
        let writes = || history.iter().filter(|it| it.value.is_some() && it.time <= during.end);
        sources.extend(writes().filter(|it| it.time > during.start).map(|it| it.place.line));
        // What the step found there may have been written in an earlier step, or by the set-up.
        let found = writes()
            .rfind(|it| it.time <= during.start)
            .filter(|_| !evidence.cleared.contains(&variable));
        let is_table = found.is_some_and(|it| it.time <= evidence.set_up);
        let built = writes().filter(|it| is_table && it.time <= evidence.set_up);
        sources.extend(built.chain(found).map(|it| it.place.line));
    }
    sources
}
