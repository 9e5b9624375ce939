//! Traces the program on the probes and on its failing input, to find the lines at fault.

use blizzard_core::puzzle::Puzzle;

use super::{
    Outcome, RunRequest, Stage, Task,
    limits::{Patience, TRACING_STRETCH},
    runner::Runner,
};
use crate::{
    diagnosis::{Diagnosis, Fit},
    mistake::Mistake,
    run::{Run, Verdict},
    steps::{self, Cause, Fault, Locator, TracedRun, Walkthrough, recording::Recording},
};

/// Tracers cut larger grids.
pub const LARGEST_TRACED: usize = 11;
pub const MOST_TRACED_LINES: usize = 400_000;
/// A probe takes a few thousand lines, so one that needs this many has hung.
const MOST_PROBE_LINES: usize = 120_000;
const MOST_HUNG_PROBES: usize = 2;

pub struct Traced {
    pub puzzle: Puzzle,
    pub walkthrough: Walkthrough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untraced {
    TooLarge,
    TooLong,
    TimedOut,
    Untraceable,
    /// The traced run gave another result, as when a program reads memory that it never wrote.
    Changed,
}

pub async fn find_lines(runner: &mut Runner) {
    let Some(found) = runner.report().run_to_trace().cloned() else { return };
    runner.begin(Stage::Tracing, 0);
    let is_trial = runner.settings.only.is_some();
    let traced = match found.run.stopped {
        Some(Verdict::Timeout) => Err(Untraced::TimedOut),
        _ => walk(runner, found.puzzle, !is_trial).await,
    };
    let fault = traced.as_ref().ok().and_then(|it| Some((it.walkthrough.fault.as_ref()?, it)));
    let is_spiral = fault.is_some_and(|(fault, _)| matches!(fault.cause, Cause::Spiral { .. }));
    // A crash has its own line. Only a wrong spiral adds to that, since it crashes far from its cause.
    if found.run.stopped.is_some() && !is_trial && !is_spiral {
        return;
    }
    let mut report = runner.report();
    if let Some((fault, traced)) = fault {
        drop_contradicted(&mut report.diagnosis, fault, &traced.puzzle);
    }
    report.trace = Some(traced);
}

async fn walk(runner: &Runner, puzzle: Puzzle, may_take_probe: bool) -> Result<Traced, Untraced> {
    if puzzle.size > LARGEST_TRACED {
        return Err(Untraced::TooLarge);
    }
    let run = record(runner, &puzzle, None, MOST_TRACED_LINES).await?;
    let probes = record_probes(runner, steps::probes(puzzle.rules)).await;
    let source = runner.report().source.as_ref().map(|it| it.text.clone()).unwrap_or_default();
    let locator = Locator::learn(source, probes);
    let walkthrough = locator.walk(&run);
    // The smallest failing input can be too small to show where it fails.
    if walkthrough.fault.is_none()
        && may_take_probe
        && let Some(probe) = locator.telling_probe()
    {
        return Ok(Traced { puzzle: probe.puzzle().clone(), walkthrough: locator.walk(probe) });
    }
    Ok(Traced { puzzle, walkthrough })
}

async fn record_probes(runner: &Runner, probes: Vec<Puzzle>) -> Vec<TracedRun> {
    let mut recorded = Vec::new();
    let mut hung = 0;
    let mut probes = probes.into_iter().peekable();
    let mut plain_job = None;
    while let Some(probe) = probes.next().filter(|_| hung < MOST_HUNG_PROBES) {
        // A host with several workers makes the next plain run while this probe is traced.
        let next = probes.peek().map(|it| runner.ask_run(runner.request(it, Patience::Full)));
        match record(runner, &probe, plain_job, MOST_PROBE_LINES).await {
            Ok(run) => recorded.push(run),
            Err(reason) => hung += usize::from(reason != Untraced::Changed),
        }
        plain_job = next;
    }
    runner.drop_jobs();
    recorded
}

/// `plain_job` is a run without tracing, if one has been asked for.
async fn record(
    runner: &Runner,
    puzzle: &Puzzle,
    plain_job: Option<usize>,
    most_lines: usize,
) -> Result<TracedRun, Untraced> {
    let request = runner.request(puzzle, Patience::Full);
    // First, since a traced run that hangs inside a library would use up its far longer limit.
    let plain = runner.run_of(plain_job.unwrap_or_else(|| runner.ask_run(request.clone()))).await;
    if plain.stopped == Some(Verdict::Timeout) {
        return Err(Untraced::TimedOut);
    }
    let request =
        RunRequest { limit: request.limit * TRACING_STRETCH, most_turns: None, ..request };
    let job = runner.ask(runner.program, Task::Trace { request, most_lines });
    let Outcome::Traced(run, trace) = runner.outcome_of(job).await else {
        return Err(Untraced::Untraceable);
    };
    if trace.is_cut {
        return Err(Untraced::TooLong);
    } else if !is_same(&plain, &run) {
        return Err(Untraced::Changed);
    }
    let recording = Recording::read(trace).ok_or(Untraced::Untraceable)?;
    Ok(TracedRun::new(puzzle.clone(), recording, &run))
}

fn is_same(plain: &Run, traced: &Run) -> bool {
    let has_same_output = plain.stdout == traced.stdout && plain.output_file == traced.output_file;
    plain.stopped == traced.stopped && (plain.stopped.is_some() || has_same_output)
}

/// Takes back the names of mistakes that cannot have made this trace.
pub fn drop_contradicted(diagnosis: &mut Diagnosis, fault: &Fault, puzzle: &Puzzle) {
    let Diagnosis { findings, fit, .. } = diagnosis;
    let all: Vec<&Mistake> = findings.iter().filter_map(|it| Mistake::with_id(it.id)).collect();
    let is_contradicted = |mistake| match fit {
        Fit::Alone => fault.contradicts(puzzle, &[mistake]),
        Fit::Together => fault.contradicts(puzzle, &all),
        // The trace may show the bug that has no name. But a wrong spiral changes every phase,
        // and then the names are fitted to what it did.
        Fit::Partly => {
            matches!(fault.cause, Cause::Spiral { .. }) && fault.contradicts(puzzle, &[mistake])
        }
    };
    findings.retain(|it| !Mistake::with_id(it.id).is_some_and(is_contradicted));
}
