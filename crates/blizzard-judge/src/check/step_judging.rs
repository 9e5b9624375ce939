//! Gives each step its verdict, and each wrong step a small input, its lines and its situation.

use blizzard_core::{constraints, puzzle::Puzzle, spiral};

use super::{
    Counterexample, Outcome, Stage, Task,
    limits::Patience,
    runner::Runner,
    tracing::{LARGEST_TRACED, Untraced, trace_all},
};
use crate::{
    diagnosis::{
        Fit,
        situation::{Situation, dividing},
    },
    finding::{Finding, IGNORES_INPUT},
    mistake::{Mistake, model},
    run::Reply,
    step::{Step, marbles},
    steps::{
        Layout, Study, TracedRun,
        fault::{Cause, Fault},
        playback::Playback,
        probes,
        verdict::{Doubt, Judgement, StepState},
    },
    testing::reduce::{self, weight},
};

/// Besides the counterexamples, so that a step is not called right beside a failure that nothing explains.
const MORE_FAILING_INPUTS: usize = 3;
const MOST_REDUCING_TRACES: usize = 16;
/// While reducing, this many probes stand for all.
const CONTEXT: usize = 4;
const FRESH_INPUTS: usize = 4;
/// Boards are compared here, so a step fails nearly always in its situation.
const LEAST_FAILING_SHARE: f64 = 0.8;

pub struct Steps {
    /// In the order of `Step::ALL`.
    pub judgements: [Judgement; 6],
    pub wrong: Vec<WrongStep>,
    /// For a run on the user's own input.
    pub playback: Option<Result<Playback, Untraced>>,
}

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

pub async fn judge(runner: &mut Runner) {
    if !runner.report().is_to_be_traced() {
        return;
    }
    runner.begin(Stage::Tracing, 0);
    let steps = follow(runner).await;
    let mut report = runner.report();
    if let Ok(Steps { wrong, .. }) = &steps
        && report.diagnosis.fit == Fit::Partly
    {
        // A name that fits only some answers must also fit a fault that was seen.
        report
            .diagnosis
            .findings
            .retain(|it| wrong.is_empty() || wrong.iter().any(|step| step.findings.contains(it)));
    }
    report.steps = Some(steps);
    // A program whose board was followed does read its input.
    if report.judgements().iter().any(|it| it.state() != StepState::Unknown) {
        report.diagnosis.findings.retain(|&it| it != &IGNORES_INPUT);
    }
}

async fn follow(runner: &Runner) -> Result<Steps, Untraced> {
    let counterexamples = runner.report().counterexamples.clone();
    let is_trial = runner.settings.only.is_some();
    if !is_trial && counterexamples.iter().all(|it| it.puzzle.size > LARGEST_TRACED) {
        return Err(Untraced::TooLarge);
    }
    let pool = probes::single_casts(runner.settings.rules);
    let mut inputs: Vec<Puzzle> = counterexamples.iter().map(|it| it.puzzle.clone()).collect();
    for input in
        probes::probes(runner.settings.rules, &pool).into_iter().chain(failing_inputs(runner))
    {
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    let mut traced = trace_all(runner, &inputs).await.into_iter();
    let mut own: Vec<_> = traced.by_ref().take(counterexamples.len()).collect();
    let mut runs: Vec<TracedRun> = traced.flatten().collect();
    let untraced = own.iter().find_map(|it| it.as_ref().err().copied());
    if runs.len() < CONTEXT {
        return Err(untraced.unwrap_or(Untraced::Untraceable));
    }
    // A right program need not handle input that breaks the puzzle's constraints.
    let unfair =
        own.pop_if(|it| it.as_ref().is_ok_and(|it| !constraints::breaches(&it.puzzle).is_empty()));
    runs.extend(own.into_iter().flatten());

    let source = runner.report().source.clone().expect("only a source is traced");
    let stopped = runs.iter().find(|it| it.plain.stopped.is_some());
    let bare = Vec::from_iter(stopped.map(|it| Puzzle { casts: Vec::new(), ..it.puzzle.clone() }));
    let without_casts = trace_all(runner, &bare).await.pop().and_then(Result::ok);
    let layout = Layout::learn(&source, &runs, without_casts.as_ref());
    let mut judgements = layout.study(&runs).judge(is_often_right(runner));
    for judgement in judgements
        .iter_mut()
        .filter(|it| matches!(it, Judgement::Right(_)) && untraced.is_some() && !is_trial)
    {
        *judgement = Judgement::Unknown(Doubt::Unaccounted);
    }
    let mut wrong: Vec<WrongStep> = Vec::new();
    for (step, judgement) in Step::ALL.into_iter().zip(&mut judgements) {
        if matches!(judgement, Judgement::Wrong) {
            let described = describe(runner, &layout, &mut runs, step, &pool).await;
            // Two steps that share a faulty helper have one fault.
            let first_line = |it: &WrongStep| it.fault.lines.first().map(|line| line.0);
            match described.filter(|it| {
                !it.fault.lines.is_empty()
                    && wrong.iter().all(|earlier| first_line(earlier) != first_line(it))
            }) {
                Some(described) => wrong.push(described),
                None => *judgement = Judgement::Unknown(Doubt::NotSeen(None)),
            }
        }
    }
    let playback = counterexamples.first().filter(|_| is_trial).map(|trial| {
        let all: Vec<&TracedRun> = runs.iter().chain(unfair.iter().flatten()).collect();
        let run = all
            .iter()
            .position(|it| it.puzzle == trial.puzzle)
            .ok_or(untraced.unwrap_or(Untraced::Untraceable))?;
        layout.study(all).playback(run, None).ok_or(Untraced::Untraceable)
    });
    Ok(Steps { judgements, wrong, playback })
}

fn failing_inputs(runner: &Runner) -> Vec<Puzzle> {
    let is_short = |puzzle: &&Puzzle| puzzle.size <= 7 && puzzle.casts.len() <= 4;
    let failing =
        runner.record.observations.iter().filter(|it| !it.passed() && !it.reply.is_limit());
    let failing: Vec<&Puzzle> = failing.map(|it| &it.puzzle).filter(is_short).collect();
    let spread =
        failing.iter().copied().step_by(failing.len().div_ceil(MORE_FAILING_INPUTS).max(1));
    let report = runner.report();
    report
        .diagnosis
        .examples
        .iter()
        .map(|it| &it.puzzle)
        .filter(is_short)
        .chain(spread)
        .cloned()
        .collect()
}

/// Whether it gets a third of the answers right that depend on what its first cast leaves.
fn is_often_right(runner: &Runner) -> bool {
    let scores_later = |puzzle: &Puzzle| {
        puzzle.casts.len() > 2
            && Puzzle { casts: puzzle.casts[..1].to_vec(), ..puzzle.clone() }.score()
                < puzzle.score()
    };
    let passed: Vec<bool> = runner
        .record
        .observations
        .iter()
        .filter(|it| scores_later(&it.puzzle))
        .map(|it| it.passed())
        .collect();
    let right = passed.iter().filter(|&&it| it).count();
    right >= 3 && 3 * right >= passed.len()
}

async fn describe(
    runner: &Runner,
    layout: &Layout,
    runs: &mut Vec<TracedRun>,
    step: Step,
    pool: &[Puzzle],
) -> Option<WrongStep> {
    let counterexamples = runner.report().counterexamples.clone();
    // A counterexample is small already, and shows a wrong answer too.
    let given = |run: &TracedRun| counterexamples.iter().position(|it| it.puzzle == run.puzzle);
    let best = |study: &Study, runs: &[TracedRun]| {
        let failing = (0..runs.len()).filter(|&run| study.fails(step, run));
        failing.min_by_key(|&run| {
            (
                given(&runs[run]).unwrap_or(usize::MAX),
                runs[run].plain.stopped.is_some(),
                weight(&runs[run].puzzle),
            )
        })
    };
    let study = layout.study(&*runs);
    let start = best(&study, runs)?;
    // A wrong write can leave the right board by chance, and wrong points cannot leave the right score.
    let least_share = if step == Step::Score { 1.0 } else { LEAST_FAILING_SHARE };
    let suspected = dividing(&study.situations(step), least_share);
    let ends = runs[start].plain.stopped.is_none();
    if given(&runs[start]).is_none()
        && step != Step::Spiral
        && !runs[start].plain.reply().0.is_limit()
    {
        reduce(runner, layout, runs, step, start).await;
    }
    let known = runs.len();
    if let Some(situation) = suspected.filter(|_| ends) {
        let fresh = fresh_inputs(pool, runs, step, situation);
        runs.extend(trace_all(runner, &fresh).await.into_iter().flatten());
    }

    let study = layout.study(&*runs);
    let run = best(&study, &runs[..known])?;
    let found = match given(&runs[run]) {
        Some(index) => counterexamples[index].clone(),
        None => explained(runner, &runs[run]).await,
    };
    let fault = study.fault(step, run, found.run.lines())?;
    let is_confirmed = (known..runs.len()).filter(|&run| study.fails(step, run)).count() >= 2;
    let holds = |it: &&Situation| {
        dividing(&study.situations(step), least_share).is_some_and(|again| again.id == it.id)
    };
    let findings = runner
        .report()
        .diagnosis
        .findings
        .iter()
        .copied()
        .filter(|it| makes(it, &found, &fault, step))
        .collect();
    Some(WrongStep {
        step,
        when: suspected.filter(|it| is_confirmed && fault.situations.has(it)).filter(holds),
        playback: study.playback(run, Some(&fault)).filter(|_| step != Step::Score),
        findings,
        found,
        fault,
    })
}

/// Adds ever lighter runs in which the step fails.
async fn reduce(
    runner: &Runner,
    layout: &Layout,
    runs: &mut Vec<TracedRun>,
    step: Step,
    mut best: usize,
) {
    let mut tried: Vec<Puzzle> = runs.iter().map(|it| it.puzzle.clone()).collect();
    for _ in 0..MOST_REDUCING_TRACES {
        let Some(lighter) =
            reduce::steps(&runs[best].puzzle).into_iter().find(|it| !tried.contains(it))
        else {
            return;
        };
        tried.push(lighter.clone());
        let Some(Ok(run)) = trace_all(runner, &[lighter]).await.pop() else { continue };
        if layout.study([&run, &runs[best]].into_iter().chain(&runs[..CONTEXT])).fails(step, 0) {
            best = runs.len();
            runs.push(run);
        }
    }
}

/// Inputs of all weights in which the step meets the situation.
fn fresh_inputs(
    pool: &[Puzzle],
    runs: &[TracedRun],
    step: Step,
    situation: &Situation,
) -> Vec<Puzzle> {
    let is_fresh = |it: &&Puzzle| it.size <= 7 && runs.iter().all(|run| run.puzzle != **it);
    let meeting: Vec<&Puzzle> = pool
        .iter()
        .filter(is_fresh)
        .filter(|it| probes::situations(it, step).has(situation))
        .collect();
    meeting
        .iter()
        .step_by(meeting.len().div_ceil(FRESH_INPUTS).max(1))
        .map(|&it| it.clone())
        .collect()
}

async fn explained(runner: &Runner, traced: &TracedRun) -> Counterexample {
    let request = runner.request(&traced.puzzle, Patience::Short);
    let mut run = traced.plain.clone();
    if run.stopped.is_some() {
        let job = runner
            .ask(runner.program, Task::Explain { request: request.clone(), run: run.clone() });
        if let Outcome::Ran(with_lines) = runner.outcome_of(job).await {
            run = with_lines;
        }
    }
    Counterexample::new(traced.puzzle.clone(), request, run, Patience::Short)
}

/// Whether a program with just this mistake would have the same fault on this input.
fn makes(finding: &Finding, found: &Counterexample, fault: &Fault, step: Step) -> bool {
    let Some(mistake) = Mistake::with_id(finding.id) else { return false };
    let boards = |mistakes: &[&Mistake]| -> Vec<Vec<i32>> {
        let all = model::boards(&found.puzzle, mistakes).0.into_iter();
        all.map(|(_, cells, _)| marbles(&cells.iter().map(|&it| it as i32).collect::<Vec<_>>()))
            .collect()
    };
    let answer = model::solve(&found.puzzle, &[mistake]);
    match &fault.cause {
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
        Cause::Stop { .. } => answer == Err(model::Stop::Crash) && !found.reply().is_limit(),
        _ => {
            answer.is_ok_and(|it| it != found.expected && found.reply() == Reply::Number(it as i64))
        }
    }
}
