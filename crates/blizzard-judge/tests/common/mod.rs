#![allow(dead_code, reason = "each test file uses some of these")]

use blizzard_core::{Rules, puzzle::Puzzle, text};
use blizzard_judge::{
    check::{Check, Job, Report, Run, Settings, Verdict},
    mistake::{
        Mistake,
        model::{self, Stop},
    },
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

/// Hands `at_once` runs back in reverse, as parallel runs might.
pub fn drive_jobs(
    settings: Settings,
    at_once: usize,
    mut solution: impl FnMut(&Job) -> Run,
) -> Report {
    let mut check = Check::new(settings);
    while check.report().is_none() {
        let jobs: Vec<_> = std::iter::from_fn(|| check.next_job()).take(at_once).collect();
        assert!(!jobs.is_empty(), "the check is stuck");
        jobs.iter().rev().for_each(|job| check.submit(job.id, solution(job)));
    }
    check.report().unwrap().clone()
}

/// For a program that crashes when it is given a case count.
pub fn check_with(settings: Settings, mut solution: impl FnMut(&Puzzle) -> Run) -> Report {
    let rules = settings.rules;
    drive_jobs(settings, 1, |job| match job.input.starts_with("1\n") {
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
