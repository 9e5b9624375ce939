//! Compares a program's answer with the points of its own explosions, and finds where it adds them.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Study,
    example::{Example, Result},
    recording::{Recording, Time, Value, Variable},
};
use crate::{
    diagnosis::situation::{Played, Situations},
    step::{Step, marbles},
};

/// Fewer different scores than this could be matched by chance.
const FEWEST_SCORES: usize = 3;
/// A score is kept as a number, or as a count or a sum for each kind of marble.
const WEIGHTS: [&[i64]; 5] = [&[1], &[0, 1, 2, 3], &[1, 2, 3], &[0, 1, 1, 1], &[1, 1, 1]];

/// A run in which every explosion was followed and was right.
pub struct Scored {
    pub run: usize,
    /// For each step that scores: its cast, when it may add its points, and how many.
    pub parts: Vec<(usize, Range<Time>, i64)>,
    pub situations: Situations,
}

impl Scored {
    pub fn total(&self) -> i64 {
        self.parts.iter().map(|it| it.2).sum()
    }
}

/// A variable that keeps the score.
pub struct Keeper<'a> {
    pub variable: &'a Variable,
    /// What each item is worth.
    weights: &'static [i64],
}

impl Keeper<'_> {
    pub fn points_at(&self, recording: &Recording, time: Time) -> i64 {
        let items = match recording.last_value(self.variable, time) {
            Some(Value::Number(number)) => std::slice::from_ref(number),
            Some(Value::List(items)) => items,
            _ => &[],
        };
        let items = items.get(..self.weights.len()).unwrap_or_default();
        items.iter().zip(self.weights).map(|(&item, weight)| i64::from(item) * weight).sum()
    }
}

/// The points of the marbles that are gone.
fn worth(before: &[i32], after: &[i32]) -> i64 {
    let sum = |cells: &[i32]| cells.iter().copied().map(i64::from).sum::<i64>();
    sum(before) - sum(after)
}

impl Study {
    pub(super) fn scored_runs(&self) -> Vec<Scored> {
        let slide_fails = self.examples_of(Step::Slide).any(Example::has_failed);
        let scored = |run: usize| {
            let puzzle = &self.run(run).puzzle;
            let (mut parts, mut situations) = (Vec::new(), Vec::new());
            for turn in 0..puzzle.casts.len() {
                let mut times = self.runs[run].casts.get(turn)?.times.clone();
                let right = |step| {
                    self.example(run, turn, step)
                        .filter(|it| it.result == Result::Right && !self.is_off_spiral(it))
                };
                // A wrong transform or slide can leave things that are no marbles, and that we do not see.
                let transform = self.example(run, turn.wrapping_sub(1), Step::Transform);
                let slide = self.example(run, turn, Step::Slide);
                let is_spoilt = transform.is_some_and(Example::has_failed)
                    || transform.into_iter().chain(slide.filter(|_| slide_fails)).any(
                        |Example { after, .. }| {
                            self.holders[after.holder].has_marks(self.run(run), after.time)
                        },
                    );
                // An explosion can undo what a wrong slide does, and score for that.
                let keeps_marbles =
                    slide.is_none_or(|it| marbles(&it.expected) == marbles(&it.after.cells));
                let explosion = right(Step::Explode).filter(|_| !is_spoilt && keeps_marbles)?;
                if puzzle.rules.scores_hits() {
                    let blizzard = right(Step::Blizzard)?;
                    let middle = blizzard.after.time.min(explosion.before.time);
                    parts.push((
                        turn,
                        times.start..middle,
                        worth(&blizzard.own[0], &blizzard.own[1]),
                    ));
                    times.start = middle;
                }
                parts.push((turn, times, worth(&explosion.own[0], &explosion.own[1])));
                situations.push(
                    Played::from(Step::Explode, &explosion.own[0], puzzle, turn)
                        .situations(Step::Score),
                );
            }
            Some(Scored { run, parts, situations: situations.into_iter().collect() })
        };
        (0..self.runs.len())
            .filter(|&run| !self.run(run).has_stopped())
            .filter_map(scored)
            .collect()
    }

    pub(super) fn score_fails(&self, run: usize) -> bool {
        let (followed, traced) = (&self.runs[run], self.run(run));
        // After its last cast, only the answer is left to do.
        let has_cast = followed.has_loop
            && followed.casts.len() == traced.puzzle.casts.len()
            && followed.casts.iter().all(|it| it.is_complete);
        // A loop that turns once too often stops in a line of the casts.
        let stops_in_cast = || {
            let last = traced.recording.visits.last().map(|it| it.site);
            followed.casts.iter().any(|it| last.is_some_and(|site| it.visits.contains_key(&site)))
        };
        // After several casts, an answer such as NaN may come from what a transform left on the board.
        let differs =
            |total| traced.answer().map_or(traced.puzzle.casts.len() == 1, |it| it != total);
        (has_cast && traced.has_stopped() && !stops_in_cast())
            || self.scored.iter().any(|it| it.run == run && differs(it.total()))
    }

    /// Beside a wrong blizzard, the rule set is not known. Scores that are off by just what the blizzard
    /// hit fit the other one.
    pub(super) fn may_score_by_other_rules(&self) -> bool {
        let fits = |scored: &Scored| {
            let blizzards = self.examples_of(Step::Blizzard).filter(|it| it.run == scored.run);
            let hit: i64 = blizzards.map(|it| worth(&it.before.cells, &it.after.cells)).sum();
            self.run(scored.run)
                .answer()
                .is_some_and(|it| it.abs_diff(scored.total()) == hit.unsigned_abs())
        };
        let failing = || self.scored.iter().filter(|it| self.score_fails(it.run));
        self.examples_of(Step::Blizzard).any(Example::has_failed)
            && 2 * failing().filter(|it| fits(it)).count() > failing().count()
    }

    /// Whether the casts add to a variable, and a line that runs only after them names it.
    pub(super) fn has_scoring_code(&self) -> bool {
        let prints = |it: &&Scored| !self.run(it.run).plain.stdout.trim().is_empty();
        self.scored.iter().filter(prints).any(|scored| {
            let recording = &self.run(scored.run).recording;
            let end = scored.parts.last().map_or(0, |it| it.1.end);
            let earlier = recording.lines_in(0..end);
            let adding = earlier.iter().filter(|&&it| self.listing.text(it).contains("+="));
            let sums: BTreeSet<&str> = adding.flat_map(|&it| self.listing.targets(it)).collect();
            let later = recording.lines_in(end..recording.end());
            later.difference(&earlier).any(|&it| self.listing.words(it).any(|it| sums.contains(it)))
        })
    }

    /// It gains points during the casts, and ends as the right score or else as the answer.
    pub(super) fn keeper(&self) -> Option<Keeper<'_>> {
        self.right_keeper().or_else(|| self.keeper_of(&|it| self.run(it.run).answer()))
    }

    pub(super) fn right_keeper(&self) -> Option<Keeper<'_>> {
        self.keeper_of(&|it| Some(it.total()))
    }

    fn keeper_of(&self, wanted: &dyn Fn(&Scored) -> Option<i64>) -> Option<Keeper<'_>> {
        let scoring = self.scored.iter().find(|it| it.total() > 0)?;
        let variables = self.run(scoring.run).recording.writes.keys();
        let variables = variables.filter(|&it| self.holders.iter().all(|own| own.variable != *it));
        let mut keepers =
            variables.flat_map(|variable| WEIGHTS.map(|weights| Keeper { variable, weights }));
        let different: BTreeSet<_> = self.scored.iter().map(wanted).collect();
        let fits = |keeper: &Keeper, it: &Scored| {
            let end = it.parts.last().map_or(0, |it| it.1.end);
            Some(keeper.points_at(&self.run(it.run).recording, end)) == wanted(it)
        };
        let keeper = keepers.find(|keeper| self.scored.iter().all(|it| fits(keeper, it)));
        keeper.filter(|_| different.len() >= FEWEST_SCORES)
    }
}
