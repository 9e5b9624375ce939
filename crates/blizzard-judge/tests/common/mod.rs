use blizzard_core::{Rules, puzzle::Puzzle, text};
use blizzard_judge::{
    check::{Check, Report, Settings},
    job::{Job, Outcome, RunRequest, Task},
    mistake::{
        Mistake,
        model::{self, Stop},
    },
    run::{Run, Verdict},
    source::Source,
};

pub const BOTH_RULES: [Rules; 2] = [Rules::Boj, Rules::Codetree];

pub fn read(input: &str, rules: Rules) -> Puzzle {
    let case = text::read(input, Some(rules)).unwrap().remove(0);
    assert!(case.notes.iter().all(|note| !note.remark.breaks_constraints()), "invalid:\n{input}");
    case.puzzle
}

pub fn stopped(verdict: Verdict) -> Run {
    Run { stopped: Some(verdict), ..Run::default() }
}

/// The run of a program with the mistakes of these ids.
pub fn making(ids: &[&str], puzzle: &Puzzle) -> Run {
    let mistakes: Vec<&Mistake> = ids.iter().map(|id| Mistake::with_id(id).expect(id)).collect();
    match model::solve(puzzle, &mistakes) {
        Ok(score) => Run::printing(score),
        Err(Stop::Crash) => stopped(Verdict::Crash),
        Err(Stop::Runaway) => stopped(Verdict::Timeout),
    }
}

/// Hands `at_once` jobs back in reverse, as parallel runs might.
pub fn drive_jobs(
    mut check: Check,
    at_once: usize,
    mut perform: impl FnMut(&Job) -> Outcome,
) -> Report {
    while !check.is_over() {
        let jobs: Vec<_> = std::iter::from_fn(|| check.next_job()).take(at_once).collect();
        assert!(!jobs.is_empty(), "the check is stuck");
        jobs.iter().rev().for_each(|job| check.finish(job.id, perform(job)));
    }
    check.into_found()
}

/// For a host that compiles the user's source, whatever it is, and can only run.
pub fn only_running(job: &Job, solution: impl FnOnce(&RunRequest) -> Run) -> Outcome {
    match &job.task {
        Task::Compile { .. } if job.program == 0 => Outcome::Compiled(Default::default()),
        Task::Run { request } => Outcome::Ran(solution(request)),
        _ => Outcome::Unavailable,
    }
}

pub fn drive_runs(
    source: Option<Source>,
    settings: Settings,
    at_once: usize,
    mut solution: impl FnMut(&RunRequest) -> Run,
) -> Report {
    drive_jobs(Check::new(source, settings), at_once, |job| only_running(job, &mut solution))
}

/// For a program that crashes when it is given a case count.
pub fn check_with(settings: Settings, mut solution: impl FnMut(&Puzzle) -> Run) -> Report {
    let rules = settings.rules;
    drive_runs(None, settings, 1, |job| match job.input.starts_with("1\n") {
        true => stopped(Verdict::Crash),
        false => solution(&read(&job.input, rules)),
    })
}

pub fn check(solution: impl FnMut(&Puzzle) -> Run) -> Report {
    check_with(Settings::new(Rules::Boj), solution)
}

pub fn ids(report: &Report) -> Vec<&'static str> {
    report.findings().iter().map(|finding| finding.id).collect()
}

pub fn drive(settings: Settings, at_once: usize, solution: impl Fn(&str) -> Run) -> Report {
    drive_runs(None, settings, at_once, |job| solution(&job.input))
}
