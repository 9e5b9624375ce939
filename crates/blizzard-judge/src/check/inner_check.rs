//! Passes the jobs of a check on to the host of the course round it.

use super::{Check, Report};
use crate::{
    job::{CompileError, Jobs, Outcome, Progress, Stage, Task},
    run::{Run, Verdict},
};

/// Takes a check to its end, or until its report `is_enough`.
pub async fn follow(
    jobs: &Jobs,
    mut check: Check,
    stage: Stage,
    is_enough: fn(&Report) -> bool,
) -> Report {
    let first_program = jobs.new_programs();
    // Our id, the check's, and what stands in if the host cannot do the job.
    let mut out: Vec<(usize, usize, Outcome)> = Vec::new();
    while !check.is_over() && !is_enough(&check.found()) {
        // A check drops all its jobs at once.
        if out.iter().any(|job| !check.wants(job.1)) {
            jobs.drop_all();
            out.clear();
        }
        while let Some(job) = check.next_job() {
            let failure = failure_of(&job.task);
            out.push((jobs.ask(first_program + job.program, job.task), job.id, failure));
        }
        let Progress { done, total, .. } = check.progress();
        jobs.show(stage, done, total);
        let (at, outcome) = jobs.first_outcome(&Vec::from_iter(out.iter().map(|it| it.0))).await;
        let (_, id, failure) = out.remove(at);
        let is_done = match &outcome {
            Outcome::Rejected(error) => !error.is_unsupported,
            other => !matches!(other, Outcome::Unavailable | Outcome::Unsupported(_)),
        };
        check.finish(id, if is_done { outcome } else { failure });
    }
    jobs.drop_all();
    check.into_found()
}

/// A change that the host cannot run has not passed.
fn failure_of(task: &Task) -> Outcome {
    match task {
        Task::Compile { .. } => Outcome::Rejected(CompileError::default()),
        Task::Run { .. } => Outcome::Ran(Run { stopped: Some(Verdict::Crash), ..Run::default() }),
        Task::Explain { .. } | Task::Trace { .. } => Outcome::Unavailable,
    }
}
