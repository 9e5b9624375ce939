//! Has the host trace the program, and keeps the traces that can be trusted.

use blizzard_core::puzzle::Puzzle;

use super::{
    limits::{Patience, TRACING_STRETCH},
    runner::Runner,
};
use crate::{
    job::{Outcome, RunRequest, Task},
    run::Run,
    steps::{TracedRun, recording::Recording},
};

/// Tracers cut larger grids.
pub const LARGEST_TRACED: usize = 11;
pub const MOST_TRACED_LINES: usize = 400_000;
/// A run that hangs is traced until it is this many times as long as any that ended.
const HANG_STRETCH: usize = 3;
const FEWEST_HUNG_LINES: usize = 8000;
/// Those that hang take long, and soon show nothing new.
const MOST_HUNG_RUNS: usize = 6;
const MOST_HUNG_TRACES: usize = 3;
/// A program that nearly always hangs gets more, up to this many traces in all.
const FEWEST_TRACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untraced {
    TooLarge,
    TooLong,
    Untraceable,
    /// The traced run gave another result, as when a program reads memory that it never wrote.
    Changed,
}

/// For each input, its traced run or why there is none.
pub async fn trace_all(runner: &Runner, inputs: &[Puzzle]) -> Vec<Result<TracedRun, Untraced>> {
    let mut all: Vec<Result<TracedRun, _>> =
        inputs.iter().map(|_| Err(Untraced::TooLarge)).collect();
    let small = inputs.iter().enumerate().filter(|(_, it)| it.size <= LARGEST_TRACED);
    // First without tracing, since a traced run that hangs inside a library would take far longer.
    let jobs: Vec<_> =
        small.map(|(at, it)| (at, runner.ask_run(runner.request(it, Patience::Short)))).collect();
    let mut ended = Vec::new();
    let mut hung: Vec<(usize, Run)> = Vec::new();
    for (index, job) in jobs {
        all[index] = Err(Untraced::TooLong);
        // A run that is stopped by its count of turns costs little.
        let is_by_clock = |(at, run): &&(usize, Run)| {
            !run.has_used(runner.request(&inputs[*at], Patience::Short).most_turns)
        };
        if hung.iter().filter(is_by_clock).count() < MOST_HUNG_RUNS {
            let run = runner.run_of(job).await;
            if run.reply().0.is_limit() { &mut hung } else { &mut ended }.push((index, run));
        }
    }
    runner.jobs.drop_all();

    hung.truncate(MOST_HUNG_TRACES.max(FEWEST_TRACES.saturating_sub(ended.len())));
    for (runs, have_ended) in [(ended, true), (hung, false)] {
        let longest = all.iter().flatten().map(|it| it.recording.end()).max().unwrap_or(0);
        let most_lines = if have_ended {
            MOST_TRACED_LINES
        } else {
            FEWEST_HUNG_LINES.max(HANG_STRETCH * longest)
        };
        let ask = |(index, plain): (usize, Run)| {
            let request = runner.request(&inputs[index], Patience::Full);
            let request =
                RunRequest { limit: request.limit * TRACING_STRETCH, most_turns: None, ..request };
            (index, plain, runner.jobs.ask(runner.program, Task::Trace { request, most_lines }))
        };
        for (index, plain, job) in runs.into_iter().map(ask).collect::<Vec<_>>() {
            all[index] = read(&inputs[index], plain, runner.jobs.outcome_of(job).await);
        }
    }
    all
}

fn read(puzzle: &Puzzle, plain: Run, outcome: Outcome) -> Result<TracedRun, Untraced> {
    let Outcome::Traced(traced, trace) = outcome else { return Err(Untraced::Untraceable) };
    let has_same_output = plain.stdout == traced.stdout && plain.output_file == traced.output_file;
    let run = match (plain.reply().0.is_limit(), trace.is_cut) {
        (true, true) => plain,
        // The short limit was the machine's doing.
        (true, false) => traced,
        (false, true) => return Err(Untraced::TooLong),
        _ if plain.stopped == traced.stopped && (plain.stopped.is_some() || has_same_output) => {
            plain
        }
        _ => return Err(Untraced::Changed),
    };
    let recording = Recording::read(trace, run.stopped.is_some()).ok_or(Untraced::Untraceable)?;
    Ok(TracedRun { puzzle: puzzle.clone(), plain: run, recording })
}
