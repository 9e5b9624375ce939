//! Gives a wrong step its small input, its situation and its lines.

use blizzard_core::puzzle::Puzzle;

use super::{
    Counterexample, limits::Patience, runner::Runner, step_mistakes::makes, tracing::trace_all,
};
use crate::{
    diagnosis::situation::{Situation, dividing},
    finding::Finding,
    job::{Outcome, Task},
    run::Run,
    step::Step,
    steps::{Study, TracedRun, fault::Fault, playback::Playback, probes},
    testing::reduce::{self, weight},
};

const MOST_REDUCING_TRACES: usize = 16;
const FRESH_INPUTS: usize = 4;
/// Boards are compared here, so a step fails nearly always in its situation.
const LEAST_FAILING_SHARE: f64 = 0.8;

pub struct WrongStep {
    pub step: Step,
    /// Its answer can be right, if no later cast uses the wrong board.
    pub found: Counterexample,
    pub fault: Fault,
    pub playback: Option<Playback>,
    pub when: Option<&'static Situation>,
    /// The named mistakes that make this very fault.
    pub findings: Vec<&'static Finding>,
}

/// The run that best shows the step's fault, and the counterexample that it is, if it is one.
/// A counterexample is small already, and shows a wrong answer too.
fn best_failure(
    runner: &Runner,
    study: &Study,
    step: Step,
) -> Option<(usize, Option<Counterexample>)> {
    let report = runner.report();
    let given = |run: usize| {
        report.counterexamples.iter().position(|it| it.puzzle == study.run(run).puzzle)
    };
    let failing = (0..study.runs().len()).filter(|&run| study.fails(step, run));
    let run = failing.min_by_key(|&run| {
        let TracedRun { puzzle, plain, .. } = study.run(run);
        (given(run).unwrap_or(usize::MAX), plain.stopped.is_some(), weight(puzzle))
    })?;
    Some((run, given(run).map(|index| report.counterexamples[index].clone())))
}

/// Adds ever lighter runs in which the step fails.
pub async fn reduce(runner: &Runner, study: &mut Study, step: Step) {
    let mut tried: Vec<Puzzle> = study.runs().map(|it| it.puzzle.clone()).collect();
    for _ in 0..MOST_REDUCING_TRACES {
        let Some((best, None)) = best_failure(runner, study, step) else { return };
        let TracedRun { puzzle, plain, .. } = study.run(best);
        let lighter = reduce::steps(puzzle).into_iter().find(|it| !tried.contains(it));
        let Some(lighter) = lighter.filter(|_| step != Step::Spiral && !plain.reply().0.is_limit())
        else {
            return;
        };
        tried.push(lighter.clone());
        trace_all(runner, &[lighter]).await.into_iter().flatten().for_each(|run| study.add(run));
    }
}

/// The situation in which the step fails, if that holds again on fresh inputs.
pub async fn situation(
    runner: &Runner,
    study: &mut Study,
    step: Step,
) -> Option<&'static Situation> {
    // A wrong write can leave the right board by chance, and wrong points cannot leave the right score.
    let least_share = if step == Step::Score { 1.0 } else { LEAST_FAILING_SHARE };
    let suspected = dividing(&study.situations(step), least_share)?;
    best_failure(runner, study, step).filter(|it| study.run(it.0).plain.stopped.is_none())?;
    let meeting = probes::meeting(runner.settings.rules, step, suspected);
    let is_fresh = |it: &Puzzle| study.runs().all(|run| run.puzzle != *it);
    let fresh: Vec<Puzzle> = meeting.filter(is_fresh).take(FRESH_INPUTS).collect();
    let known = study.runs().len();
    trace_all(runner, &fresh).await.into_iter().flatten().for_each(|run| study.add(run));
    let is_confirmed =
        (known..study.runs().len()).filter(|&run| study.fails(step, run)).count() >= 2;
    dividing(&study.situations(step), least_share)
        .filter(|it| is_confirmed && it.id == suspected.id)
}

pub async fn describe(
    runner: &Runner,
    study: &Study,
    step: Step,
    when: Option<&'static Situation>,
) -> Option<WrongStep> {
    let (run, given) = best_failure(runner, study, step)?;
    let found = match given {
        Some(found) => found,
        None => {
            explained(runner, &study.run(run).puzzle, &study.run(run).plain, Patience::Short).await
        }
    };
    let fault = study.fault(step, run, found.run.lines())?;
    let mut findings = runner.report().diagnosis.findings.clone();
    findings.retain(|it| makes(it, &found, &fault, step));
    let playback = study.playback(run, Some(&fault)).filter(|_| step != Step::Score);
    Some(WrongStep {
        step,
        when: when.filter(|it| fault.situations.has(it)),
        playback,
        findings,
        found,
        fault,
    })
}

pub async fn explained(
    runner: &Runner,
    puzzle: &Puzzle,
    run: &Run,
    patience: Patience,
) -> Counterexample {
    let request = runner.request(puzzle, patience);
    let mut run = run.clone();
    if run.stopped.is_some() {
        let task = Task::Explain { request: request.clone(), run: run.clone() };
        if let Outcome::Ran(with_lines) = runner.jobs.perform(runner.program, task).await {
            run = with_lines;
        }
    }
    Counterexample::new(puzzle.clone(), request, run, patience)
}
