//! Finds the variables that hold the score, and the first cast after which one is wrong.

use std::collections::BTreeSet;

use super::{
    casts::Followed,
    recording::{Time, Value, Variable},
};

/// Fewer different scores than this could be matched by chance.
const FEWEST_SCORES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Total,
    /// How many of one marble have scored, from 0.
    Count(usize),
    /// The counts of the 1s, 2s and 3s, from this index on.
    Counts(usize),
    /// The points of the 1s, 2s and 3s, from this index on.
    Points(usize),
}

const FORMS: [Form; 8] = [
    Form::Total,
    Form::Counts(1),
    Form::Counts(0),
    Form::Points(1),
    Form::Points(0),
    Form::Count(0),
    Form::Count(1),
    Form::Count(2),
];

pub struct ScoreHolder {
    pub variable: Variable,
    form: Form,
}

pub struct WrongScore {
    pub variable: Variable,
    pub turn: usize,
    pub found: Vec<i64>,
    pub expected: Vec<i64>,
}

impl ScoreHolder {
    fn read(&self, followed: &Followed, time: Time) -> Option<Vec<i64>> {
        let items = match (followed.run.recording.last_value(&self.variable, time)?, self.form) {
            (Value::Number(number), Form::Total | Form::Count(_)) => std::slice::from_ref(number),
            (Value::List(items), Form::Counts(first) | Form::Points(first)) => {
                items.get(first..first + 3)?
            }
            _ => return None,
        };
        Some(items.iter().map(|&item| item.into()).collect())
    }

    /// What it holds at the end of a cast, and what it should.
    fn compare(&self, followed: &Followed, turn: usize) -> Option<(Vec<i64>, Vec<i64>)> {
        let counts = followed.run.expected.casts[turn].counts;
        let points = [counts[0], 2 * counts[1], 3 * counts[2]];
        let expected = match self.form {
            Form::Total => vec![points.iter().sum()],
            Form::Count(marble) => vec![counts[marble]],
            Form::Counts(_) => counts.to_vec(),
            Form::Points(_) => points.to_vec(),
        };
        Some((self.read(followed, followed.casts[turn].times.end)?, expected))
    }
}

pub fn find(probes: &[Followed]) -> Vec<ScoreHolder> {
    let variables: BTreeSet<&Variable> =
        probes.iter().flat_map(|probe| probe.run.recording.writes.keys()).collect();
    let holder_of = |variable: &Variable| {
        let candidates = FORMS.iter().map(|&form| ScoreHolder { variable: variable.clone(), form });
        candidates.into_iter().find(|holder| {
            keeps_score(holder, probes)
                || (holder.form == Form::Total && sums_the_answer(holder, probes))
        })
    };
    variables.into_iter().filter_map(holder_of).collect()
}

/// It is right after most casts, and before the run's last, so it is no total that is made at the end.
fn keeps_score(holder: &ScoreHolder, probes: &[Followed]) -> bool {
    let (mut seen, mut right, mut scores, mut accumulates) = (0, 0, BTreeSet::new(), false);
    for probe in probes {
        let turns = (0..probe.casts.len().saturating_sub(1))
            .take_while(|&turn| probe.enters_right(turn + 1));
        for (turn, (found, expected)) in
            turns.filter_map(|turn| Some((turn, holder.compare(probe, turn)?)))
        {
            seen += 1;
            if found == expected {
                accumulates |= turn > 0
                    && holder
                        .compare(probe, turn - 1)
                        .is_some_and(|(_, before)| before.iter().any(|&it| it > 0));
                right += 1;
                scores.insert(expected);
            }
        }
    }
    let fewest = if matches!(holder.form, Form::Count(_)) { 2 } else { FEWEST_SCORES };
    accumulates && scores.len() >= fewest && 4 * right >= 3 * seen
}

/// It ends as the number that the program prints, right or not, and has points before the last cast.
fn sums_the_answer(holder: &ScoreHolder, probes: &[Followed]) -> bool {
    let answered = || probes.iter().filter_map(|probe| Some((probe, probe.run.answer?)));
    let is_early = |probe: &Followed| {
        probe
            .casts
            .get(1)
            .and_then(|it| holder.read(probe, it.times.start))
            .is_some_and(|it| it[0] > 0)
    };
    answered().map(|(_, answer)| answer).collect::<BTreeSet<_>>().len() >= FEWEST_SCORES
        && answered().all(|(probe, answer)| {
            holder.read(probe, probe.run.recording.end()) == Some(vec![answer])
        })
        && answered().any(|(probe, _)| is_early(probe))
}

/// The start of the last stretch of casts in which a holder is wrong: an earlier slip has healed.
pub fn first_wrong(holders: &[ScoreHolder], followed: &Followed) -> Option<WrongScore> {
    let wrong = |holder: &ScoreHolder, turn| {
        let (found, expected) =
            holder.compare(followed, turn).filter(|(found, expected)| found != expected)?;
        Some(WrongScore { variable: holder.variable.clone(), turn, found, expected })
    };
    let complete = followed.casts.len().saturating_sub(usize::from(!followed.run.has_finished));
    let firsts = holders
        .iter()
        .filter_map(|holder| (0..complete).rev().map_while(|turn| wrong(holder, turn)).last());
    firsts.min_by_key(|wrong| wrong.turn)
}
