//! The steps of a check, in order.

use std::collections::BTreeSet;

use blizzard_core::puzzle::Puzzle;

use super::{
    Counterexample, investigation,
    limits::Patience,
    runner::Runner,
    set_up, situating, slip,
    step_judging::{self, OtherRules},
    timing,
    unset::{self, Unfilled},
};
use crate::{
    adaptation::Objection,
    job::{Compilation, Outcome, RunRequest, Stage, Task},
    run::Verdict,
    source::{self, Language, Source},
};

pub async fn follow(mut runner: Runner) {
    let runner = &mut runner;
    if !compile(runner).await {
        return runner.report().decide(Verdict::CompileError);
    }
    let (program, adaptations) = (runner.program, runner.report().adaptations.clone());
    // This happens at most once, since the rules are then settled.
    while let Err(OtherRules) = examine(runner).await {
        runner.start_over(runner.settings.rules.other(), program, &adaptations);
    }
}

async fn examine(runner: &mut Runner) -> Result<(), OtherRules> {
    set_up::find(runner).await;
    match runner.settings.only.clone() {
        Some(puzzle) => run_once(runner, puzzle).await,
        None => investigation::test_and_diagnose(runner).await,
    }
    timing::time_a_pass(runner).await;
    unset::find(runner).await;
    if runner.report().unset_read.is_some() {
        return Ok(());
    }
    explain_failures(runner).await;
    situating::find(runner).await;
    step_judging::judge(runner).await?;
    slip::find(runner).await;
    Ok(())
}

/// Says whether there is a program to run.
async fn compile(runner: &mut Runner) -> bool {
    let Some(Source { text, language, may_be_cpp, .. }) = runner.report().source.clone() else {
        return true;
    };
    let languages = [language].into_iter().chain(may_be_cpp.then_some(Language::Cpp));
    for (program, language) in languages.enumerate() {
        let adapted = source::adapt(&text, language);
        let outcome = build(runner, program, adapted.text, language).await;
        if let Outcome::Rejected(error) = &outcome
            && error.is_unsupported
        {
            return runner.give_up(error.message.clone()).await;
        }
        runner.program = program;
        runner.language = Some(language);
        runner.gives_input_file = adapted.names_input_file;

        let mut report = runner.report();
        let (error, mut compilation) = match outcome {
            Outcome::Compiled(compilation) => (None, compilation),
            Outcome::Rejected(error) => (Some(error), Compilation::default()),
            other => panic!("the host answered a compile with {other:?}"),
        };
        // The language that reads further into the code is the likelier one.
        if report.compile_error.as_ref().zip(error.as_ref()).is_some_and(|(a, b)| b.line <= a.line)
        {
            continue;
        }
        if language == Language::Cpp {
            let missing = source::missing_includes(&text).into_iter();
            compilation.objections.extend(missing.map(Objection::MissingInclude));
        }
        report.source.iter_mut().for_each(|source| source.language = language);
        report.adaptations.extend(adapted.adaptations);
        report.adaptations.extend(
            compilation.objections.iter().map(Objection::adaptation).collect::<BTreeSet<_>>(),
        );
        report.compilation = compilation;
        report.compile_error = error;
        if report.compile_error.is_none() {
            return true;
        }
    }
    false
}

/// With leftovers in its unset variables, if it compiles so. An error is of the source as it is.
async fn build(runner: &mut Runner, program: usize, source: String, language: Language) -> Outcome {
    runner.unfilled = Unfilled::of(&source, language);
    if let Some(unfilled) = &runner.unfilled
        && let built @ Outcome::Compiled(_) = runner.jobs.perform(program, unfilled.task(0)).await
    {
        return built;
    }
    runner.unfilled = None;
    runner.jobs.perform(program, Task::Compile { source, language }).await
}

async fn run_once(runner: &mut Runner, puzzle: Puzzle) {
    let puzzle = Puzzle { rules: runner.settings.rules, ..puzzle };
    let request = RunRequest { keeps_all_output: true, ..runner.request(&puzzle, Patience::Full) };
    let run = runner.run_request(request.clone(), Patience::Full).await;
    let trial = Counterexample::new(puzzle, request, run, Patience::Full);
    let verdict = trial.verdict();
    let mut report = runner.report();
    report.counterexamples = vec![trial];
    report.decide(verdict);
}

async fn explain_failures(runner: &mut Runner) {
    let all = runner.report().counterexamples.clone();
    for (index, found) in all.into_iter().enumerate() {
        // Where memory is not checked, a bad index often shows only as a wrong number.
        let is_unchecked = matches!(runner.language, Some(Language::C | Language::Cpp));
        let has_ended = found.run.stopped.is_none();
        if found.verdict() == Verdict::Passed || (has_ended && !is_unchecked) {
            continue;
        }
        runner.begin(Stage::Tracing, 0);
        let request = runner.request(&found.puzzle, Patience::Full);
        let request = RunRequest { input: found.request.input, ..request };
        let task = Task::Explain { request, run: found.run };
        if let Outcome::Ran(run) = runner.jobs.perform(runner.program, task).await {
            runner.report().counterexamples[index].run = run;
        }
    }
}
