//! Holds the mistakes that the answers suggest against what the traces show of each step.

use blizzard_core::{phase::Kind, spiral};

use super::{Counterexample, Steps};
use crate::{
    diagnosis::{Diagnosis, Divergence, Fit, divergence},
    finding::Finding,
    mistake::{Mistake, model},
    run::Reply,
    step::{Step, marbles},
    steps::{
        fault::{Cause, Fault},
        verdict::StepState,
    },
};

pub fn keep_names_that_fit(diagnosis: &mut Diagnosis, Steps { judgements, wrong, .. }: &mut Steps) {
    // A fault elsewhere can give the very answers of a mistake in a step that was seen to be right.
    let is_refuted = |it: &Finding| {
        let step = Mistake::with_id(it.id).and_then(step_of);
        step.is_some_and(|step| judgements[step as usize].state() == StepState::Right)
    };
    let refuted = diagnosis.findings.extract_if(.., |it| is_refuted(it)).count();
    diagnosis.model = diagnosis.model.causes().filter(|it| !is_refuted(it.finding())).collect();
    wrong.iter_mut().for_each(|step| step.findings.retain(|it| !is_refuted(it)));
    if refuted > 0 && diagnosis.fit == Fit::Together {
        diagnosis.fit = Fit::Partly;
    }
    // A name that fits only some answers must also fit a fault that was seen.
    if diagnosis.fit == Fit::Partly && !wrong.is_empty() {
        diagnosis.findings.retain(|it| wrong.iter().any(|step| step.findings.contains(it)));
    }
}

/// The step that makes the mistake's first wrong board. Before the explosion, boards do not tell the
/// steps apart.
fn step_of(mistake: &Mistake) -> Option<Step> {
    let Divergence { right, mistaken, .. } = divergence(&mistake.witness.puzzle(), &[mistake])?;
    match (right.0, mistaken.0) {
        _ if right.1 == mistaken.1 => None,
        (Kind::Explode, _) | (_, Kind::Explode) => Some(Step::Explode),
        (Kind::Transform, Kind::Transform) => Some(Step::Transform),
        _ => None,
    }
}

/// Whether a program with just this mistake would have the same fault on this input.
pub fn makes(finding: &Finding, found: &Counterexample, fault: &Fault, step: Step) -> bool {
    let Some(mistake) = Mistake::with_id(finding.id) else { return false };
    let boards = |mistakes: &[&Mistake]| -> Vec<Vec<i32>> {
        let all = model::boards(&found.puzzle, mistakes).0.into_iter();
        all.map(|(_, cells, _)| marbles(&cells.iter().map(|&it| it as i32).collect::<Vec<_>>()))
            .collect()
    };
    let answer = model::solve(&found.puzzle, &[mistake]);
    match &fault.cause {
        Cause::Board { .. } if step_of(mistake).is_some_and(|it| it > step) => false,
        Cause::Board { found: cells, .. } => {
            let count = |mistakes: &[&Mistake]| {
                boards(mistakes).iter().filter(|it| **it == marbles(cells)).count()
            };
            count(&[mistake]) > count(&[])
                || (boards(&[mistake]) != boards(&[])
                    && count(&[mistake]) > 0
                    && step != Step::Blizzard)
        }
        // The known mistakes of a spiral all end it too soon.
        Cause::Spiral { index, stray, .. }
            if stray.is_some() || *index >= spiral::capacity(found.puzzle.size) =>
        {
            false
        }
        Cause::Stop(_) => answer == Err(model::Stop::Crash) && !found.reply().is_limit(),
        _ => {
            answer.is_ok_and(|it| it != found.expected && found.reply() == Reply::Number(it as i64))
        }
    }
}
