//! What a program's answers say about one cause of a suspect.

use super::{
    Observation,
    suspect::{Cause, Suspect},
};
use crate::run::Reply;

const FEWEST_TELLING_HITS: usize = 4;

/// Counts among the inputs on which the cause changes the prediction.
#[derive(Default)]
pub struct Evidence {
    affected: usize,
    /// The program answered as predicted with the cause.
    pub hits: usize,
    /// Of those, the answers that the program seldom gives where they are not predicted. One that
    /// often crashes or prints 0 would otherwise fit many a cause by chance.
    telling_hits: usize,
    /// The program answered as predicted without the cause.
    refutations: usize,
}

impl Evidence {
    pub fn weigh(observations: &[Observation], suspect: &Suspect, cause: Cause) -> Evidence {
        let rest = suspect.without(cause);
        let predict = |seen: &'_ Observation| Some((seen.reply, seen.predicted_by(suspect)?));
        let predictions: Vec<(Reply, Reply)> = observations.iter().filter_map(predict).collect();
        let is_seldom_unpredicted = |reply: Reply| {
            let others = predictions.iter().filter(|(_, predicted)| *predicted != reply);
            10 * others.clone().filter(|(given, _)| *given == reply).count() <= others.count()
        };

        let mut evidence = Evidence::default();
        for seen in observations {
            let both = seen.predicted_by(suspect).zip(seen.predicted_by(&rest));
            let Some((with, without)) = both.filter(|it| it.0 != it.1) else { continue };
            let is_hit = with == seen.reply;
            evidence.affected += 1;
            evidence.hits += usize::from(is_hit);
            // A right answer is no sign of a mistake, even where two would cancel out.
            evidence.telling_hits +=
                usize::from(is_hit && !seen.passed() && is_seldom_unpredicted(seen.reply));
            evidence.refutations += usize::from(without == seen.reply);
        }
        evidence
    }

    /// Whether the cause is shown although some answers fit no suspect. The program's other bugs
    /// spoil some predictions, and by chance bring a few back to those without the cause.
    pub fn is_certain(&self) -> bool {
        self.telling_hits >= FEWEST_TELLING_HITS
            && 5 * self.hits >= 3 * self.affected
            && 10 * self.refutations <= self.affected
    }
}
