//! Ranks the lines that may have made a wrong value.
//!
//! Suspicion starts at the lines that wrote the value, or that usually do. It flows backward: to the
//! lines that made what those read, to the conditions that they stand under, and to their callers.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter::successors,
    ops::Range,
};

use super::{
    counters::Counters,
    listing::Listing,
    recording::{Recording, Time, Variable},
    slips::Copies,
};
use crate::step::Step;

const MOST_LINES: usize = 8;
const FEWEST_LINES: usize = 6;
/// Lines are marked until they have this share of the whole likelihood.
const MARKED_SHARE: f64 = 0.85;
/// A line that runs more often than this, and never changes its variable, is odd.
const FEWEST_VISITS: usize = 3;
/// How far a line counts as being from a named line, if none is named.
const USUAL_DISTANCE: usize = 6;

// What is left of a suspicion after one move.
const TO_WRITER: f64 = 0.85;
const TO_GUARD: f64 = 0.85;
const TO_CALLER: f64 = 0.6;
const TO_JUMP: f64 = 0.7;

/// The lines that ran in one cast of a step, each with the line after it.
pub type Edges = BTreeSet<(usize, usize)>;

pub struct Evidence<'a> {
    pub recording: &'a Recording,
    /// `None` outside the casts, and for the score.
    pub step: Option<Step>,
    /// When the step ran.
    pub during: Range<Time>,
    /// Within that, from when the board was last seen to be right to its next change.
    pub going_wrong: Range<Time>,
    /// When a walk of the spiral takes its first wrong step.
    pub straying: Option<Range<Time>>,
    /// When the first cast began. Tables are made before that.
    pub set_up: Time,
    /// The head of the loop over the casts, which stands over every step alike.
    pub cast_loop: Option<usize>,
    /// The lines to start from, with their suspicion.
    pub seeds: Vec<(usize, f64)>,
    /// The suspicion of any other line that ran.
    pub floor: f64,
    /// Those that the report's sentence names. They come first.
    pub named: Vec<usize>,
    /// How many of the lines that those depend on most directly come next, however plain they are.
    pub nearest: usize,
    /// The line that the sentence says left the wrong value. It is marked if there is room.
    pub writer: Option<usize>,
    /// The head of a loop that no run enters.
    pub skipped_loop: Option<usize>,
    /// False if the named lines say it all.
    pub marks_suspects: bool,
    /// It is about points, and the boards are right.
    pub is_score: bool,
    pub is_hang: bool,
    /// No earlier step fails.
    pub is_first_fault: bool,
    /// Variables whose writes outside the step are known to be right.
    pub cleared: Vec<&'a Variable>,
    /// The way that the step took in each cast, with whether each cast failed.
    pub casts: Vec<(Edges, bool)>,
    /// The way that the program took in all of its runs.
    pub taken: Edges,
    /// For each line of a function, the lines that call the function in this step.
    pub callers: BTreeMap<usize, BTreeSet<usize>>,
    /// The lines that also run in other steps, where those come out right.
    pub proven: BTreeSet<usize>,
}

fn suspicions(evidence: &Evidence, listing: &Listing) -> BTreeMap<usize, f64> {
    let Evidence { recording, during, .. } = evidence;
    let ran = recording.lines_in(during.clone());
    let ran_since = recording.lines_in(evidence.going_wrong.clone());
    let mut suspicion: BTreeMap<usize, f64> = BTreeMap::new();
    let is_own = |it: &usize| ran.contains(it) && Some(*it) != evidence.cast_loop;
    // A table of the spiral can rest on anything that ran before it.
    let earlier =
        recording.lines_in(0..if during.start < evidence.set_up { during.start } else { 0 });
    let mut open: Vec<(usize, f64)> = listing
        .numbers()
        .filter(|it| {
            is_own(it) || earlier.contains(it) || listing.guard(*it).as_ref().is_some_and(is_own)
        })
        .map(|line| (line, evidence.floor))
        .chain(evidence.seeds.clone())
        .collect();
    while let Some((line, amount)) = open.pop() {
        let known = suspicion.entry(line).or_default();
        if amount <= *known {
            continue;
        }
        *known = amount;
        open.extend(listing.continuations(line).map(|it| (it, amount)));
        // A line that should have run and did not is the fault of what kept it from running.
        let was_skipped = !ran_since.contains(&line);
        let guard = listing.guard(line).filter(|it| Some(*it) != evidence.cast_loop);
        open.extend(guard.map(|it| (it, amount * if was_skipped { 1.0 } else { TO_GUARD })));
        let callers = evidence.callers.get(&line).filter(|_| guard.is_none()).into_iter().flatten();
        open.extend(callers.map(|&it| (it, amount * if was_skipped { 1.0 } else { TO_CALLER })));
        // A jump decides how often a block runs, whether it is taken or not.
        let block = if listing.loops(line) { Some(line) } else { guard };
        let is_reached = |&it: &usize| listing.guard(it).is_some_and(|it| ran.contains(&it));
        let jumps = block.into_iter().flat_map(|it| listing.body(it));
        let jumps = jumps.filter(|&it| listing.jumps(it)).filter(is_reached);
        open.extend(jumps.map(|it| (it, amount * TO_JUMP)));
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
    suspicion
}

/// For each line, the chance that the fault is there.
pub type Chances = BTreeMap<usize, f64>;

/// The lines to mark, the likeliest first.
pub fn rank(evidence: &Evidence, listing: &Listing) -> (Vec<usize>, Chances) {
    let suspicions = suspicions(evidence, listing);
    let mut scored = likelihoods(&suspicions, evidence, listing);
    scored.retain(|it| it.0 > 0.0);
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let total: f64 = scored.iter().map(|it| it.0).sum();
    let chances = scored.iter().map(|&(likelihood, line)| (line, likelihood / total)).collect();
    let mut wanted = MARKED_SHARE * total;
    let mut lines = evidence.named.clone();

    let mut nearest = Vec::from_iter(scored.iter().map(|it| it.1).filter(|it| !lines.contains(it)));
    nearest.sort_by(|a, b| suspicions[b].total_cmp(&suspicions[a]));
    lines.extend(nearest.into_iter().take(evidence.nearest));
    for (likelihood, line) in scored.into_iter().filter(|_| evidence.marks_suspects) {
        if !lines.contains(&line) && (wanted > 0.0 || lines.len() < FEWEST_LINES) {
            lines.push(line);
        }
        wanted -= likelihood;
    }
    lines.extend(evidence.writer.filter(|it| !lines.contains(it)));
    lines.truncate(MOST_LINES);
    (lines, chances)
}

fn likelihoods(
    suspicions: &BTreeMap<usize, f64>,
    evidence: &Evidence,
    listing: &Listing,
) -> Vec<(f64, usize)> {
    let Evidence { recording, during, going_wrong, casts, proven, is_score, step, .. } = evidence;
    let finds_cells = !is_score && *step <= Some(Step::Blizzard);
    let [ran, ran_well, ran_since, ran_astray, mut set_up] = [
        during.clone(),
        during.start..going_wrong.start.max(during.start),
        going_wrong.clone(),
        evidence.straying.clone().unwrap_or_default(),
        0..evidence.set_up,
    ]
    .map(|it| recording.lines_in(it));
    // In C and Java, a global gets its first value from a line that never runs.
    set_up.extend(
        recording.writes.values().flatten().filter(|it| it.time == 0).map(|it| it.place.line),
    );
    let count = |test: &dyn Fn(&Edges) -> bool| {
        [true, false].map(|has_failed| {
            casts.iter().filter(|it| it.1 == has_failed && test(&it.0)).count() as f64
        })
    };
    let [failing, passing] = count(&|_| true);
    // Ochiai's measure of going with failure, less that of what always runs.
    let ochiai =
        |[failed, passed]: [f64; 2]| failed / (failing * (failed + passed)).sqrt().max(1.0);
    let excess = |counts| ochiai(counts) - ochiai([failing, passing]);
    let edges: Edges = casts.iter().flat_map(|it| it.0.iter().copied()).collect();
    let [proven_names, used_names]: [BTreeSet<&str>; 2] =
        [proven, &ran].map(|lines| lines.iter().flat_map(|&it| listing.words(it)).collect());
    let writes = recording.writes.values().flatten().filter(|it| it.value.is_some());
    let writes = writes.filter(|it| during.start < it.time && it.time <= during.end);
    let writers = BTreeSet::from_iter(writes.map(|it| it.place.line));
    let copies = Copies::of(listing);
    let counters = Counters::of(listing);

    let likelihood = |(&written, suspicion): (&usize, &f64)| {
        // A trace has only the first line of a statement.
        let line = listing.beginning(written);
        let leaving = (line, 0)..(line + 1, 0);
        let [failed, passed] = count(&|it| it.range(leaving.clone()).next().is_some());
        let branches =
            edges.range(leaving.clone()).map(|edge| excess(count(&|it| it.contains(edge))));
        let guards = || listing.guards(line);
        let is_of_step = ran.contains(&line)
            || guards().any(|it| ran.contains(&it) && Some(it) != evidence.cast_loop);
        let feeds = |names: &BTreeSet<&str>| {
            !is_of_step && listing.targets(line).any(|it| names.contains(it))
        };
        let from_named = evidence.named.iter().map(|it| it.abs_diff(line)).min();
        let sets_in_vain = listing.sets_a_variable(line)
            && !writers.contains(&line)
            && recording.visits_of(line, during.clone()).nth(FEWEST_VISITS).is_some();
        let never_varies =
            listing.tests(line) && evidence.taken.range(leaving.clone()).count() == 1;
        let is_used = is_of_step || feeds(&used_names);
        let is_proven = proven.contains(&line);
        // The weights were fitted to faults at known lines, by maximum likelihood.
        let measures = [
            (if *is_score { 2.2 } else { 0.75 }, suspicion.ln()),
            (if *is_score { 0.9 } else { 0.35 }, guards().take(3).count() as f64),
            (0.8, listing.riskiness(written).ln()),
            (3.4, branches.fold(0.0, f64::max)),
            (-0.1, (from_named.unwrap_or(USUAL_DISTANCE) as f64).ln_1p()),
        ];
        let signs = [
            (1.5, is_used),
            // It runs only in failing casts, or not in all of them.
            (1.3, failed > 0.0 && passed == 0.0 && passing > 3.0),
            (-2.6, failed < failing && !set_up.contains(&line)),
            // The board goes wrong as soon as it first runs.
            (1.6, ran_since.contains(&line) && !ran_well.contains(&line)),
            (0.5, !is_score && ran_astray.contains(&line)),
            (2.4, evidence.skipped_loop == Some(line)),
            (1.0, sets_in_vain),
            (0.9, never_varies),
            (2.4, evidence.is_hang && listing.jumps(line)),
            // A right step runs it or a copy of it, or uses what it made.
            (-2.2, is_proven),
            (-1.2, !is_proven && copies.exact(line).any(|it| proven.contains(&it))),
            (-1.7, feeds(&proven_names)),
            (-0.4, copies.is_repeated(written)),
            (1.0, is_of_step && copies.is_miscopied(written)),
            (1.1, copies.is_lopsided(written)),
            // The table explains one fault, and a later step's only if that reads it.
            (5.7, listing.has_odd_directions(written) && (is_used || evidence.is_first_fault)),
            (1.7, counters.disagrees(line)),
            (0.7, counters.has_odd_step(line)),
            // Each step has a kind of line that people get wrong.
            (1.4, finds_cells && is_used && listing.is_table(written)),
            (1.1, *step == Some(Step::Explode) && listing.length_tests.contains(&line)),
            (0.8, *step == Some(Step::Transform) && listing.has_capacity(written)),
            // These have few signs or numbers, and are often wrong all the same.
            (1.0, listing.only_calls(written)),
            (0.8, listing.starts_with(written, &["for", "while", "return"])),
            (0.7, is_of_step && listing.empties_a_list(written)),
        ];
        let all = measures.into_iter().chain(signs.map(|(weight, sign)| (weight, f64::from(sign))));
        (all.map(|(weight, value)| weight * value).sum::<f64>().exp(), written)
    };
    suspicions.iter().map(likelihood).collect()
}

/// What could repeat a line of a scan within a cast: the outermost loop besides the scan's own, and
/// the cast's statement that leads there.
pub fn repeaters(line: usize, evidence: &Evidence, listing: &Listing) -> Vec<usize> {
    const DEEPEST: usize = 20;
    let above = |&line: &usize| {
        let caller = || evidence.callers.get(&line)?.first().copied();
        listing.guard(line).or_else(caller).filter(|it| Some(*it) != evidence.cast_loop)
    };
    let chain: Vec<usize> = successors(Some(line), above).take(DEEPEST).collect();
    let loops = chain.iter().filter(|&&it| listing.starts_with(it, &["for", "while"]));
    let mut lines = Vec::from_iter(loops.skip(1).last().into_iter().chain(chain.last()).copied());
    lines.dedup();
    lines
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
    let Some(time) = visits.iter().rposition(|it| it.place.line == listing.beginning(line)) else {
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
    sources.extend(names.iter().filter_map(|it| listing.short_function(it)));
    let variables = listing.words(line).filter_map(|name| recording.variable_named(name, time));
    // A wrong score is judged only beside right boards.
    for variable in variables.filter(|it| !evidence.is_score || !evidence.cleared.contains(it)) {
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
