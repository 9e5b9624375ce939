//! Has the program traced, and gives each step its verdict.

use blizzard_core::{constraints, puzzle::Puzzle};

use super::{
    Counterexample,
    hidden_steps::HiddenStep,
    limits::Patience,
    runner::Runner,
    situating::spread,
    step_mistakes::keep_names_that_fit,
    tracing::{LARGEST_TRACED, Untraced, trace_all},
    wrong_step::{WrongStep, describe, explained, reduce, situation},
};
use crate::{
    finding::IGNORES_INPUT,
    job::Stage,
    mistake::catalogue::other_directions,
    run::{Failure, Reply, Verdict},
    step::Step,
    steps::{
        Study, TracedRun,
        fault::Fault,
        playback::Playback,
        probes,
        verdict::{Doubt, Judgement, StepState},
    },
};

/// Besides the counterexamples, so that a step is not called right beside a failure that nothing explains.
const MORE_FAILING_INPUTS: usize = 6;
/// A wrong blizzard or spiral sets off few of the probes' explosions. These set off the program's own.
const SCORING_INPUTS: usize = 8;
const FEWEST_RUNS: usize = 4;

pub struct Steps {
    /// In the order of `Step::ALL`.
    pub judgements: [Judgement; 6],
    pub wrong: Vec<WrongStep>,
    pub hidden: Vec<HiddenStep>,
    /// Those that did their work and never failed, whether or not that is enough to call them right.
    pub(super) working: Vec<Step>,
    /// With no wrong step, what is seen of the first counterexample's cause.
    pub stepless_fault: Option<Fault>,
    /// For a run on the user's own input.
    pub playback: Option<Result<Playback, Untraced>>,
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
    for input in probes::probes(runner.settings.rules).chain(failing_and_scoring_inputs(runner)) {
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
            // The score always shares lines with the explosion, so the runs must tell them apart.
            let is_apart = step == Step::Score && study.scores_wrong_apart();
            let is_new = |it: &WrongStep| {
                !it.fault.lines.is_empty()
                    && (is_apart
                        || !wrong.iter().any(|earlier| earlier.fault.may_be_same(&it.fault)))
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
    // A wrong spiral can lead any step off a large board.
    if let Some(found) = large.filter(|it| it.run.stopped == Some(Verdict::Crash))
        && judgements[Step::Spiral as usize].state() != StepState::Wrong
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
    let unblamed = counterexamples.first().filter(|it| wrong.is_empty() && !is_excused(it));
    let stepless_fault =
        unblamed.and_then(|it| study.stepless_fault(run_of(&study, it)?, it.run.lines()));

    unfair.into_iter().for_each(|run| study.add(run));
    let playback = counterexamples.first().filter(|_| is_trial).map(|trial| {
        let playback = run_of(&study, trial).and_then(|run| study.playback(run, None));
        playback.ok_or(untraced.unwrap_or(Untraced::Untraceable))
    });
    let working = Step::ALL.into_iter().filter(|&it| study.always_works(it)).collect();
    Steps { judgements, wrong, hidden: Vec::new(), working, stepless_fault, playback }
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

fn failing_and_scoring_inputs(runner: &Runner) -> Vec<Puzzle> {
    let is_short = |puzzle: &&Puzzle| puzzle.size <= 7 && puzzle.casts.len() <= 4;
    let short = runner.record.observations.iter().filter(|it| is_short(&&it.puzzle));
    let failing = short.clone().filter(|it| !it.passed() && !it.reply.is_limit());
    let failing: Vec<&Puzzle> = failing.map(|it| &it.puzzle).collect();
    let mut scoring = Vec::from_iter(short.filter_map(|it| match it.reply {
        Reply::Number(answer @ 1..) => Some((answer / it.puzzle.casts.len() as i64, &it.puzzle)),
        _ => None,
    }));
    scoring.sort_by_key(|it| -it.0);
    let scoring = spread(&scoring, SCORING_INPUTS).map(|it| it.1);
    let report = runner.report();
    let named = report.diagnosis.examples.iter().map(|it| &it.puzzle).filter(is_short);
    named.chain(spread(&failing, MORE_FAILING_INPUTS).copied()).chain(scoring).cloned().collect()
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
