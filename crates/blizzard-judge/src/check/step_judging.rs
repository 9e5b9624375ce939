//! Gives each step its verdict, and each wrong step a small input, its lines and its situation.

use blizzard_core::{constraints, phase::Kind, puzzle::Puzzle, spiral};

use super::{
    Counterexample, Outcome, Stage, Task,
    limits::Patience,
    runner::Runner,
    situating::spread,
    tracing::{LARGEST_TRACED, Untraced, trace_all},
};
use crate::{
    diagnosis::{
        Diagnosis, Divergence, Fit, divergence,
        situation::{Situation, dividing},
    },
    finding::{Finding, IGNORES_INPUT},
    mistake::{Mistake, catalogue::other_directions, model},
    run::{Failure, Reply, Run, Verdict},
    step::{Step, marbles},
    steps::{
        Study, TracedRun,
        fault::{Cause, Fault},
        playback::Playback,
        probes,
        verdict::{Doubt, Judgement, StepState},
    },
    testing::reduce::{self, weight},
};

/// Besides the counterexamples, so that a step is not called right beside a failure that nothing explains.
const MORE_FAILING_INPUTS: usize = 6;
const MOST_REDUCING_TRACES: usize = 16;
const FEWEST_RUNS: usize = 4;
const FRESH_INPUTS: usize = 4;
/// Boards are compared here, so a step fails nearly always in its situation.
const LEAST_FAILING_SHARE: f64 = 0.8;

pub struct Steps {
    /// In the order of `Step::ALL`.
    pub judgements: [Judgement; 6],
    pub wrong: Vec<WrongStep>,
    /// With no wrong step, an index out of range that crashes the first counterexample.
    pub bad_index: Option<Fault>,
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

/// The program's blizzard is right only under the other rule set, so it was written for that one.
pub struct OtherRules;

pub async fn judge(runner: &mut Runner) -> Result<(), OtherRules> {
    if !runner.report().is_to_be_traced() {
        return Ok(());
    }
    runner.begin(Stage::Tracing, 0);
    let mut steps = match trace(runner).await {
        Ok(traces) if casts_by_other_rules(runner, &traces.study).await => return Err(OtherRules),
        Ok(traces) => Ok(judge_steps(runner, traces).await),
        Err(reason) => Err(reason),
    };
    let mut report = runner.report();
    if let Ok(steps) = &mut steps {
        keep_names_that_fit(&mut report.diagnosis, steps);
    }
    report.steps = Some(steps);
    // A program whose board was followed does read its input.
    if report.judgements().iter().any(|it| it.state() != StepState::Unknown) {
        report.diagnosis.findings.retain(|&it| it != &IGNORES_INPUT);
    }
    Ok(())
}

fn keep_names_that_fit(diagnosis: &mut Diagnosis, Steps { judgements, wrong, .. }: &mut Steps) {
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

struct Traces {
    study: Study,
    /// The run on an input that breaks the puzzle's constraints, which a right program need not handle.
    unfair: Option<TracedRun>,
    /// Why some counterexample has no trace.
    untraced: Option<Untraced>,
}

fn is_large(found: &Counterexample) -> bool {
    found.puzzle.size > LARGEST_TRACED
}

async fn trace(runner: &Runner) -> Result<Traces, Untraced> {
    let counterexamples = runner.report().counterexamples.clone();
    let is_trial = runner.settings.only.is_some();
    // Small boards can still say which step a line belongs to.
    if counterexamples.iter().all(|it| is_large(it) && it.run.lines().is_empty()) && !is_trial {
        return Err(Untraced::TooLarge);
    }
    let mut inputs: Vec<Puzzle> = counterexamples.iter().map(|it| it.puzzle.clone()).collect();
    for input in probes::probes(runner.settings.rules).chain(failing_inputs(runner)) {
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    let mut traced = trace_all(runner, &inputs).await.into_iter();
    let mut own: Vec<_> = traced.by_ref().take(counterexamples.len()).collect();
    let mut runs: Vec<TracedRun> = traced.flatten().collect();
    let untraced = own.iter().find_map(|it| it.as_ref().err().copied());
    if runs.len() < FEWEST_RUNS {
        return Err(untraced.unwrap_or(Untraced::Untraceable));
    }
    let unfair =
        own.pop_if(|it| it.as_ref().is_ok_and(|it| !constraints::breaches(&it.puzzle).is_empty()));
    runs.extend(own.into_iter().flatten());
    Ok(Traces { study: learn(runner, runs).await, unfair: unfair.and_then(Result::ok), untraced })
}

async fn judge_steps(runner: &Runner, Traces { mut study, unfair, untraced }: Traces) -> Steps {
    let counterexamples = runner.report().counterexamples.clone();
    let is_trial = runner.settings.only.is_some();
    // A trial that the program passes, or need not pass, casts no doubt on its steps.
    let is_excused = |it: &Counterexample| {
        it.verdict() == Verdict::Passed || !constraints::breaches(&it.puzzle).is_empty()
    };
    let has_failed = !is_trial || !counterexamples.iter().all(is_excused);
    let mut large = counterexamples.iter().find(|it| is_large(it) && has_failed).cloned();
    let mut situations = [None; 6];
    for (index, judgement) in study.judge().into_iter().enumerate() {
        if judgement.state() == StepState::Wrong {
            reduce(runner, &mut study, Step::ALL[index]).await;
            situations[index] = situation(runner, &mut study, Step::ALL[index]).await;
        }
    }

    // The runs that were added have their say too.
    let mut judgements = study.judge();
    let mut wrong: Vec<WrongStep> = Vec::new();
    for ((step, judgement), when) in Step::ALL.into_iter().zip(&mut judgements).zip(situations) {
        if judgement.state() == StepState::Wrong {
            let is_new = |it: &WrongStep| {
                !it.fault.lines.is_empty()
                    && !wrong.iter().any(|earlier| earlier.fault.may_be_same(&it.fault))
            };
            match describe(runner, &study, step, when).await.filter(is_new) {
                Some(described) => wrong.push(described),
                None => *judgement = Judgement::Unknown(Doubt::NotSeen(None)),
            }
        }
    }
    let is_right = |it: &Judgement| it.state() == StepState::Right;
    if large.is_none() && !wrong.is_empty() && judgements.iter().any(is_right) {
        large = fails_when_large(runner).await;
    }
    let doubt = large.as_ref().map(|_| Doubt::FailsWhenLarge);
    if let Some(doubt) = doubt.or(untraced.filter(|_| has_failed).map(|_| Doubt::Unaccounted)) {
        judgements
            .iter_mut()
            .filter(|it| is_right(it))
            .for_each(|it| *it = Judgement::Unknown(doubt));
    }
    if let Some(found) = large.filter(|it| it.run.stopped == Some(Verdict::Crash))
        && let Some(step) = found.run.lines().first().and_then(|&line| study.step_of(line))
        && judgements[step as usize].state() == StepState::Unknown
    {
        judgements[step as usize] = Judgement::Wrong;
        let fault = Fault::stop_at(found.run.lines());
        wrong.push(WrongStep {
            step,
            found,
            fault,
            playback: None,
            when: None,
            findings: Vec::new(),
        });
        wrong.sort_by_key(|it| it.step);
    }

    let run_of = |study: &Study, found: &Counterexample| {
        study.runs().position(|it| it.puzzle == found.puzzle)
    };
    let crash =
        counterexamples.first().filter(|it| wrong.is_empty() && it.verdict() == Verdict::Crash);
    let bad_index = crash.and_then(|it| study.bad_index(run_of(&study, it)?, it.run.lines()));

    unfair.into_iter().for_each(|run| study.add(run));
    let playback = counterexamples.first().filter(|_| is_trial).map(|trial| {
        let playback = run_of(&study, trial).and_then(|run| study.playback(run, None));
        playback.ok_or(untraced.unwrap_or(Untraced::Untraceable))
    });
    Steps { judgements, wrong, bad_index, playback }
}

async fn learn(runner: &Runner, runs: Vec<TracedRun>) -> Study {
    let source = runner.report().source.clone().expect("only a source is traced");
    let stopped = runs.iter().find(|it| it.plain.stopped.is_some());
    let bare = Vec::from_iter(stopped.map(|it| Puzzle { casts: Vec::new(), ..it.puzzle.clone() }));
    let without_casts = trace_all(runner, &bare).await.pop().and_then(Result::ok);
    Study::learn(&source, runs, without_casts)
}

/// The rules are detected from right scores, so a fault in the score can hide them.
async fn casts_by_other_rules(runner: &Runner, study: &Study) -> bool {
    // Its answers then show that it scores by these rules, and has only mixed up the directions.
    let is_named = runner.report().diagnosis.findings.contains(&&other_directions::MISTAKE.finding);
    let is_wrong = study.judge()[Step::Blizzard as usize].state() == StepState::Wrong;
    if is_named || !is_wrong || !runner.settings.detects_rules {
        return false;
    }
    let probes = Vec::from_iter(probes::probes(runner.settings.rules.other()));
    let runs = Vec::from_iter(trace_all(runner, &probes).await.into_iter().flatten());
    runs.len() >= FEWEST_RUNS && learn(runner, runs).await.always_works(Step::Blizzard)
}

fn failing_inputs(runner: &Runner) -> Vec<Puzzle> {
    let is_short = |puzzle: &&Puzzle| puzzle.size <= 7 && puzzle.casts.len() <= 4;
    let failing =
        runner.record.observations.iter().filter(|it| !it.passed() && !it.reply.is_limit());
    let failing: Vec<&Puzzle> = failing.map(|it| &it.puzzle).filter(is_short).collect();
    let report = runner.report();
    let named = report.diagnosis.examples.iter().map(|it| &it.puzzle).filter(is_short);
    named.chain(spread(&failing, MORE_FAILING_INPUTS).copied()).cloned().collect()
}

/// A fault of small boards ends the search for others. So one more input looks for those of large boards.
async fn fails_when_large(runner: &Runner) -> Option<Counterexample> {
    let [large, small] = probes::twins(runner.settings.rules);
    let run = runner.run_of(runner.ask_run(runner.request(&small, Patience::Short))).await;
    let on_small = run.reply().0.failure(small.score());
    if on_small > Some(Failure::WrongNumber) || runner.record.has_failed(Failure::Limit) {
        return None;
    }
    let run = runner.run_of(runner.ask_run(runner.request(&large, Patience::Full))).await;
    match run.reply().0.failure(large.score())? {
        Failure::Limit => None,
        Failure::WrongNumber if on_small.is_some() => None,
        _ => Some(explained(runner, &large, &run, Patience::Full).await),
    }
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
async fn reduce(runner: &Runner, study: &mut Study, step: Step) {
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
async fn situation(runner: &Runner, study: &mut Study, step: Step) -> Option<&'static Situation> {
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

async fn describe(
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

async fn explained(
    runner: &Runner,
    puzzle: &Puzzle,
    run: &Run,
    patience: Patience,
) -> Counterexample {
    let request = runner.request(puzzle, patience);
    let mut run = run.clone();
    if run.stopped.is_some() {
        let job = runner
            .ask(runner.program, Task::Explain { request: request.clone(), run: run.clone() });
        if let Outcome::Ran(with_lines) = runner.outcome_of(job).await {
            run = with_lines;
        }
    }
    Counterexample::new(puzzle.clone(), request, run, patience)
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
fn makes(finding: &Finding, found: &Counterexample, fault: &Fault, step: Step) -> bool {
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
        Cause::Stop { .. } => answer == Err(model::Stop::Crash) && !found.reply().is_limit(),
        _ => {
            answer.is_ok_and(|it| it != found.expected && found.reply() == Reply::Number(it as i64))
        }
    }
}
