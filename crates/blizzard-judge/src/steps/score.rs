//! Compares a program's answer with the points of its own explosions, and finds where it adds them.

use super::{
    casts::Followed,
    example::{Example, Result},
    recording::{Time, Value, Variable},
};
use crate::{
    diagnosis::situation::{Played, Situations},
    step::Step,
};

/// Fewer different scores than this could be matched by chance.
const FEWEST_SCORES: usize = 3;

/// A run in which every explosion was followed and was right.
pub struct Scored {
    pub run: usize,
    /// For each cast.
    pub points: Vec<i64>,
    pub situations: Situations,
}

impl Scored {
    pub fn total(&self) -> i64 {
        self.points.iter().sum()
    }
}

pub fn scored_runs(runs: &[Followed], examples: &[Example]) -> Vec<Scored> {
    let scored = |(run, followed): (usize, &Followed)| {
        let puzzle = &followed.run.puzzle;
        let scoring: &[Step] = if puzzle.rules.scores_hits() {
            &[Step::Blizzard, Step::Explode]
        } else {
            &[Step::Explode]
        };
        let mut points = Vec::new();
        let mut situations = Vec::new();
        for turn in 0..puzzle.casts.len() {
            let mut sum = 0;
            for &step in scoring {
                let example =
                    examples.iter().find(|it| (it.run, it.turn, it.step) == (run, turn, step));
                let [before, after] = &example.filter(|it| it.result == Result::Right)?.own;
                sum += i64::from(before.iter().sum::<i32>() - after.iter().sum::<i32>());
                situations.extend(
                    (step == Step::Explode)
                        .then(|| Played::from(step, before, puzzle, turn).situations(Step::Score)),
                );
            }
            points.push(sum);
        }
        followed.run.stopped.is_none().then(|| Scored {
            run,
            points,
            situations: situations.into_iter().collect(),
        })
    };
    runs.iter().enumerate().filter_map(scored).collect()
}

/// A variable that keeps the score: as a number, or as a count or a sum for each kind of marble.
pub struct Keeper {
    pub variable: Variable,
    /// What each item is worth.
    weights: &'static [i64],
}

const WEIGHTS: [&[i64]; 5] = [&[1], &[0, 1, 2, 3], &[1, 2, 3], &[0, 1, 1, 1], &[1, 1, 1]];

impl Keeper {
    pub fn points_at(&self, followed: &Followed, time: Time) -> Option<i64> {
        let items = match followed.run.recording.last_value(&self.variable, time) {
            Some(Value::Number(number)) => std::slice::from_ref(number),
            Some(Value::List(items)) => items,
            _ => return None,
        };
        let items = items.get(..self.weights.len())?;
        Some(items.iter().zip(self.weights).map(|(&item, weight)| i64::from(item) * weight).sum())
    }
}

/// It gains points during the casts, and ends as the answer or else as the right score.
pub fn find_keeper(runs: &[Followed], scored: &[Scored]) -> Option<Keeper> {
    let variables = scored
        .iter()
        .find(|it| it.total() > 0)
        .map(|it| runs[it.run].run.recording.writes.keys())?;
    let keepers = variables
        .flat_map(|variable| WEIGHTS.map(|weights| Keeper { variable: variable.clone(), weights }));
    let ends_as = |keeper: &Keeper, wanted: &dyn Fn(&Scored) -> Option<i64>| {
        let last =
            |it: &Scored| keeper.points_at(&runs[it.run], runs[it.run].casts.last()?.times.end);
        let different: std::collections::BTreeSet<_> = scored.iter().map(wanted).collect();
        different.len() >= FEWEST_SCORES
            && scored.iter().all(|it| Some(last(it).unwrap_or(0)) == wanted(it))
    };
    let keepers: Vec<Keeper> = keepers.collect();
    let right = keepers.iter().position(|it| ends_as(it, &|scored| Some(scored.total())));
    let index = right.or_else(|| {
        keepers.iter().position(|it| ends_as(it, &|scored| runs[scored.run].run.answer))
    })?;
    keepers.into_iter().nth(index)
}
