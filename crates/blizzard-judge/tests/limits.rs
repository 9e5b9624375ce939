//! How a check treats time and memory, with programs that are simulated.

use crate::common::{check, drive_runs, ids, making, read, stopped};
use blizzard_core::Rules;
use blizzard_judge::{
    check::{Advice, Settings},
    run::{Run, Verdict},
    testing::rng::Rng,
};

/// In milliseconds.
const LONGEST_SHORT_LIMIT: f64 = 1000.0;

fn taking(milliseconds: f64, run: Run) -> Run {
    Run { milliseconds, ..run }
}

#[test]
fn a_program_that_hangs_at_random_is_unstable() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let report = check(|puzzle| match rng.between(1, 10) {
            1 => taking(1000.0, stopped(Verdict::Timeout)),
            _ => making(&[], puzzle),
        });
        assert_eq!(
            (report.verdict.unwrap(), ids(&report)),
            (Verdict::Timeout, vec!["unstable"]),
            "{seed}"
        );
    }
}

#[test]
fn a_program_that_fills_memory_is_not_unstable_for_meeting_the_clock_first() {
    for seed in 0..10 {
        let mut rng = Rng::new(seed);
        let report = check(|_| match rng.between(1, 2) {
            1 => taking(1000.0, stopped(Verdict::Timeout)),
            _ => Run { stderr: "MemoryError".into(), ..stopped(Verdict::Crash) },
        });
        assert!(!report.counterexamples.iter().any(|it| it.is_unstable()), "{seed}");
    }
}

#[test]
fn a_program_that_fills_memory_slowly_gets_the_time_to_do_so() {
    // How much it holds after so many seconds.
    type Holding = fn(f64) -> f64;
    let programs: [(Holding, _); 3] = [
        (|seconds| 150.0 * seconds, Advice::OutOfMemory),
        (|_| 300.0, Advice::Endless),
        (|seconds| 40.0 + seconds, Advice::Endless),
    ];
    for (index, (megabytes, advice)) in programs.into_iter().enumerate() {
        let mut long_runs = 0;
        let report = drive_runs(None, Settings::new(Rules::Boj), 1, |job| {
            long_runs += usize::from(job.limit > 5000.0);
            match megabytes(job.limit / 1000.0) {
                1024.0.. => Run { stderr: "OutOfMemoryError".into(), ..stopped(Verdict::Crash) },
                held => {
                    taking(job.limit, Run { megabytes: Some(held), ..stopped(Verdict::Timeout) })
                }
            }
        });
        let seen = (Advice::on(&report.counterexamples[0]), long_runs);
        assert_eq!(seen, (Some(advice), usize::from(index == 0)), "program {index}");
    }
}

#[test]
fn a_program_that_always_fills_memory_is_run_few_times() {
    let mut runs = 0;
    let report =
        drive_runs(None, Settings { detects_rules: true, ..Settings::new(Rules::Boj) }, 1, |_| {
            runs += 1;
            Run { stderr: "MemoryError".into(), ..stopped(Verdict::Crash) }
        });
    assert_eq!(Advice::on(&report.counterexamples[0]), Some(Advice::OutOfMemory));
    assert!(runs <= 18, "{runs}");
}

#[test]
fn a_time_out_is_reduced_with_short_limits() {
    let mut full_limits = 0;
    let report = drive_runs(None, Settings::new(Rules::Boj), 1, |job| {
        let puzzle = read(&job.input, Rules::Boj);
        // It never ends once something explodes.
        let run = if puzzle.score() > 0 { stopped(Verdict::Timeout) } else { making(&[], &puzzle) };
        full_limits += usize::from(run.stopped.is_some() && job.limit > LONGEST_SHORT_LIMIT);
        run
    });
    let found = &report.counterexamples[0];
    let shape = (found.puzzle.size, found.puzzle.cells.len(), found.puzzle.casts.len());
    assert_eq!(
        (report.verdict.unwrap(), shape, found.is_reduced),
        (Verdict::Timeout, (3, 5, 1), true)
    );
    assert_eq!(full_limits, 3, "the first time-out, its second try, and the last one again");
}

#[test]
fn an_endless_program_is_run_only_a_few_times() {
    let mut runs = 0;
    let report = drive_runs(None, Settings::new(Rules::Boj), 1, |_| {
        runs += 1;
        stopped(Verdict::Timeout)
    });
    assert_eq!(
        (report.verdict.unwrap(), report.counterexamples[0].puzzle.size),
        (Verdict::Timeout, 3)
    );
    assert!(runs <= 12, "{runs}");
    assert_eq!(report.samples, [Some(false), None, None, None]);
}

#[test]
fn a_large_time_out_is_not_called_reduced() {
    let report = check(|puzzle| match puzzle.size > 11 && puzzle.cells.len() > 100 {
        true => stopped(Verdict::Timeout),
        false => making(&[], puzzle),
    });
    let found = &report.counterexamples[0];
    assert_eq!((found.is_reduced, Advice::on(found)), (false, Some(Advice::TooSlow)));
}

#[test]
fn a_short_limit_alone_is_no_time_out() {
    let mut runs = 0;
    let report = drive_runs(None, Settings::new(Rules::Boj), 1, |job| {
        runs += 1;
        match job.limit <= LONGEST_SHORT_LIMIT && runs % 20 == 0 {
            true => stopped(Verdict::Timeout),
            false => making(&["stale-tail"], &read(&job.input, Rules::Boj)),
        }
    });
    assert_eq!((report.counterexamples.len(), ids(&report)), (1, vec!["stale-tail"]));
    assert_eq!(report.diagnosis.fit, blizzard_judge::diagnosis::Fit::Alone);
}

#[test]
fn a_slow_machine_gives_the_same_report() {
    let [quick, slow] = [1.0, 900.0].map(|milliseconds| {
        let report = check(|it| taking(milliseconds, making(&["stale-tail", "single-wave"], it)));
        format!("{:?}", report.describe())
    });
    assert_eq!(quick, slow);
}

#[test]
fn a_run_that_was_held_up_is_not_the_slowest() {
    let mut runs = 0;
    let report = drive_runs(None, Settings::new(Rules::Boj), 1, |job| {
        runs += 1;
        let puzzle = read(&job.input, Rules::Boj);
        let work = (puzzle.size * puzzle.casts.len()) as f64;
        taking(if runs % 200 == 0 { 1e6 } else { work }, making(&[], &puzzle))
    });
    let slowest = report.slowest.unwrap();
    assert_eq!((slowest.puzzle.size, slowest.milliseconds), (49, 4900.0));
}
