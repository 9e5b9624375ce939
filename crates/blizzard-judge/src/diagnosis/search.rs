//! Finds the suspects that predict a program's answers best, by adding one cause at a time.

use std::collections::BTreeSet;

use blizzard_core::puzzle::Puzzle;

use super::{
    Observation,
    suspect::{Cause, Suspect},
};
use crate::run::Reply;

/// Only this many of the best suspects are given another cause.
const BEAM_WIDTH: usize = 4;
/// Simulating a large input for every suspect would take seconds.
const MOST_SEARCHED_CELL_CASTS: usize = 1000;
const MOST_SEARCHED_PASSES: usize = 100;
/// Inputs chosen in one round, to test one cause and to tell it from one rival.
const INPUTS_A_CAUSE: usize = 6;
const INPUTS_A_RIVAL: usize = 2;
const MOST_RIVALS: usize = 3;

/// How badly a suspect fits. Lower is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// The wrong predictions, and the failures about which it predicts nothing.
    unexplained: usize,
    wrong: usize,
}

pub struct Search<'a> {
    sample: Vec<&'a Observation>,
}

impl<'a> Search<'a> {
    pub fn new(observations: &'a [Observation]) -> Search<'a> {
        let is_small = |seen: &&Observation| {
            seen.puzzle.size.pow(2) * seen.puzzle.casts.len() <= MOST_SEARCHED_CELL_CASTS
        };
        // The latest were chosen to tell suspects apart.
        let (passes, failures): (Vec<_>, Vec<_>) =
            observations.iter().rev().filter(is_small).partition(|seen| seen.passed());
        let passes = passes.into_iter().take(MOST_SEARCHED_PASSES);
        Search { sample: failures.into_iter().chain(passes).collect() }
    }

    /// All the simplest suspects that predict nothing wrongly, or else the one that comes closest.
    pub fn best(&self, most_causes: usize) -> Vec<Suspect> {
        let mut beam = vec![Suspect::default()];
        let mut closest = (self.misfit(&beam[0], usize::MAX), Suspect::default());
        if closest.0.wrong == 0 {
            return Vec::new();
        }
        for count in 1..=most_causes {
            let ranked = self.rank(beam.iter().flat_map(Suspect::extensions), BEAM_WIDTH);
            let exact = ranked.iter().filter(|(misfit, _)| misfit.wrong == 0);
            let exact: Vec<Suspect> = exact.map(|(_, suspect)| suspect.clone()).collect();
            if !exact.is_empty() {
                return exact;
            }
            // Of two mistakes that each spoil most answers, neither need help alone.
            if ranked[0].0 < closest.0 {
                closest = ranked[0].clone();
            } else if count > 1 {
                break;
            }
            beam = ranked.into_iter().take(BEAM_WIDTH).map(|(_, suspect)| suspect).collect();
        }
        vec![closest.1]
    }

    /// Whether another cause, in place of this one, fits about as well.
    pub fn has_equal_rival(&self, suspect: &Suspect, cause: Cause) -> bool {
        let ours = self.misfit(suspect, usize::MAX).unexplained;
        self.rivals(suspect, cause).iter().any(|(theirs, _)| theirs.unexplained <= ours + 1)
    }

    /// Inputs on which each cause of the suspects counts, and on which its rivals answer otherwise.
    pub fn telling_inputs(&self, suspects: &[Suspect], pool: &[&Puzzle]) -> Vec<Puzzle> {
        let Some((first, others)) = suspects.split_first() else { return Vec::new() };
        let predictions =
            Vec::from_iter(pool.iter().filter_map(|&it| Some((it, first.predict(it)?))));
        let mut chosen: Vec<&Puzzle> = Vec::new();
        let mut choose = |other: &Suspect, count| {
            let differs =
                |it: &&(&Puzzle, Reply)| other.predict(it.0).is_some_and(|own| own != it.1);
            for (puzzle, _) in predictions.iter().filter(differs).take(count) {
                if !chosen.contains(puzzle) {
                    chosen.push(puzzle);
                }
            }
        };
        others.iter().for_each(|other| choose(other, INPUTS_A_RIVAL));
        // Beside another mistake, one may show on none of the inputs that show it alone.
        let fit = self.misfit(first, usize::MAX).unexplained;
        let open = first.extensions().filter(|more| self.misfit(more, fit).unexplained <= fit);
        open.for_each(|more| choose(&more, 1));
        for cause in first.causes() {
            let rest = first.without(cause);
            let hits = self.sample.iter().filter(|seen| {
                seen.predicted_by(first) == Some(seen.reply)
                    && seen.predicted_by(&rest).is_some_and(|it| it != seen.reply)
            });
            if hits.count() < 2 * INPUTS_A_CAUSE {
                choose(&rest, INPUTS_A_CAUSE);
            }
            let close = fit + INPUTS_A_RIVAL;
            let rivals = self.rivals(first, cause);
            for (_, rival) in rivals.iter().take_while(|(it, _)| it.unexplained <= close) {
                choose(rival, INPUTS_A_RIVAL);
            }
        }
        chosen.into_iter().cloned().collect()
    }

    fn rivals(&self, suspect: &Suspect, cause: Cause) -> Vec<(Misfit, Suspect)> {
        let rest = suspect.without(cause);
        let mut rivals = self.rank(rest.extensions().filter(|it| it != suspect), MOST_RIVALS);
        rivals.truncate(MOST_RIVALS);
        rivals
    }

    /// The best `count` in order, and those that tie with the last of them.
    fn rank(
        &self,
        suspects: impl Iterator<Item = Suspect>,
        count: usize,
    ) -> Vec<(Misfit, Suspect)> {
        let mut ranked: Vec<(Misfit, Suspect)> = Vec::new();
        let bar = |ranked: &[(Misfit, _)]| {
            ranked.get(count - 1).map_or(usize::MAX, |(misfit, _)| misfit.unexplained)
        };
        for suspect in suspects.collect::<BTreeSet<_>>() {
            ranked.push((self.misfit(&suspect, bar(&ranked)), suspect));
            ranked.sort();
            let bar = bar(&ranked);
            ranked.retain(|(misfit, _)| misfit.unexplained <= bar);
        }
        ranked
    }

    /// Stops counting once more than `bar` are unexplained.
    fn misfit(&self, suspect: &Suspect, bar: usize) -> Misfit {
        let mut misfit = Misfit::default();
        for seen in &self.sample {
            let predicted = seen.predicted_by(suspect);
            let is_wrong = predicted.is_some_and(|reply| reply != seen.reply);
            misfit.wrong += usize::from(is_wrong);
            misfit.unexplained += usize::from(is_wrong || (predicted.is_none() && !seen.passed()));
            if misfit.unexplained > bar {
                break;
            }
        }
        misfit
    }
}
