//! A crash on a variable that has no value, in Python or JavaScript.

use std::collections::BTreeSet;

use super::Culprit;
use crate::{
    run::Verdict,
    source::pattern,
    steps::{
        TracedRun,
        listing::Listing,
        recording::{Variable, Visit},
    },
};

pub struct Unset {
    pub culprit: Culprit,
    /// The crash, and the places where the variable could have got its value: under a condition that
    /// was false, or before the loops, the function and the calls round its use.
    pub lines: Vec<usize>,
}

/// `None` if the run does not crash at `line` for that reason.
pub fn find(line: usize, run: &TracedRun, listing: &Listing) -> Option<Unset> {
    let TracedRun { plain, recording, .. } = run;
    // The program may have printed other errors before its last.
    let error = plain.stderr.lines().rfind(|it| it.contains("Error"))?;
    let naming = pattern(r"([^\s']+)'? is not defined|(?:local|free) variable '([^']+)'");
    let name = naming.captures(error)?.iter().skip(1).flatten().next()?.as_str();
    let uses = |line: usize| listing.words(line).any(|it| it == name);
    if plain.stopped != Some(Verdict::Crash) || !uses(line) {
        return None;
    }
    let function = listing.function(line);
    let earlier =
        Vec::from_iter((1..line).filter(|&it| uses(it) && listing.function(it) == function));
    let settings = earlier.iter().copied().filter(|&it| listing.targets(it).any(|it| it == name));
    // Python takes a name for local if its function assigns it anywhere, even below the crash.
    let is_local = error.starts_with("UnboundLocalError");
    let global =
        recording.history(&Variable { name: name.into(), function: String::new() }).first();
    let global =
        global.filter(|_| is_local && settings.clone().count() == 0).map(|it| it.place.line);

    let mut lines = Vec::from_iter([line].into_iter().chain(global));
    // A function that has no value is mistyped or not imported.
    if !listing.text(line).contains(&format!("{name}(")) {
        for &used in [line].iter().chain(earlier.first()) {
            let loops = Vec::from_iter(listing.guards(used).filter(|&it| listing.loops(it)));
            lines.extend(loops.into_iter().rev());
        }
        lines.extend(settings.filter_map(|it| listing.guard(it)).chain(function));
        let calls = calls(&recording.visits).into_iter().filter(|_| !is_local);
        lines.extend(calls.map(|it| listing.guards(it).last().unwrap_or(it)));
    }
    let mut seen = BTreeSet::new();
    lines.retain(|&it| seen.insert(it));
    Some(Unset { culprit: Culprit::Unset { name: name.into(), global }, lines })
}

/// The lines of the calls that are under way at the last visit, the innermost first.
fn calls(visits: &[Visit]) -> Vec<usize> {
    let mut stack: Vec<&Visit> = Vec::new();
    for visit in visits.iter().rev() {
        if stack.last().is_none_or(|it| visit.depth < it.depth) {
            stack.push(visit);
        }
    }
    stack.iter().skip(1).map(|it| it.place.line).collect()
}
