//! Finds the input on which a right program is slowest, and times a plain solution on it.

use super::{baseline, limits::Patience, report::Slowest, runner::Runner};
use crate::{
    job::{Outcome, RunRequest, Stage, Task},
    source::Language,
};

const MOST_RETIMED_INPUTS: usize = 4;
/// A browser is slow on these languages until it has compiled their hot code.
const WARMING_UP: [Language; 2] = [Language::JavaScript, Language::Java];

pub async fn time_a_pass(runner: &mut Runner) {
    if runner.report().coverage.is_none() {
        return;
    }
    runner.begin(Stage::Timing, 0);
    let Some(slowest) = slowest(runner).await else { return };
    runner.report().slowest = Some(slowest.clone());
    let plain = plain_milliseconds(runner, &slowest).await;
    runner.report().speed = plain.map(|plain| baseline::compare(slowest.milliseconds, plain));
}

/// Any one run may have been held up, so the longest is timed again until that changes nothing.
async fn slowest(runner: &mut Runner) -> Option<Slowest> {
    let mut times = runner.record.milliseconds.clone();
    let mut retimed = Vec::new();
    let longest = |times: &[f64], among: &[usize]| {
        among.iter().copied().max_by(|&a, &b| times[a].total_cmp(&times[b]))
    };
    let all: Vec<usize> = (0..times.len()).collect();
    while let Some(index) = longest(&times, &all)
        && !retimed.contains(&index)
        && retimed.len() < MOST_RETIMED_INPUTS
    {
        let puzzle = runner.record.observations[index].puzzle.clone();
        times[index] =
            times[index].min(runner.run_aside(&puzzle, Patience::Full).await.milliseconds);
        retimed.push(index);
    }
    let index = longest(&times, &retimed)?;
    let puzzle = runner.record.observations[index].puzzle.clone();
    Some(Slowest { puzzle, milliseconds: times[index] })
}

async fn plain_milliseconds(runner: &Runner, slowest: &Slowest) -> Option<f64> {
    let (source, language) = baseline::source(runner.language?);
    let program = runner.program + 1;
    let task = Task::Compile { source: source.to_owned(), language };
    let Outcome::Compiled(_) = runner.jobs.perform(program, task).await else { return None };
    let request = RunRequest {
        input: baseline::input(&slowest.puzzle).to_string(),
        has_input_file: false,
        ..runner.request(&slowest.puzzle, Patience::Full)
    };
    let runs = 0..if WARMING_UP.contains(&language) { 4 } else { 2 };
    let mut shortest = f64::INFINITY;
    // One at a time, as the user's program was timed.
    for _ in runs {
        let job = runner.jobs.ask(program, Task::Run { request: request.clone() });
        let run = Some(runner.run_of(job).await).filter(|run| run.stopped.is_none())?;
        shortest = shortest.min(run.milliseconds);
    }
    Some(shortest)
}
