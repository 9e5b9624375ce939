//! The course of a check, with programs that are simulated.

use crate::common::{
    self, check, check_with, drive, drive_runs, ids, making, only_running, read, stopped,
};
use blizzard_core::{Cast, Rules, puzzle::Puzzle};
use blizzard_judge::{
    adaptation::Adaptation,
    check::{Advice, Check, Report, Settings},
    job::{Job, Outcome, Stage, Task},
    run::{Reply, Run, Verdict},
    source::{Language, Source},
    testing::generate::suite::suite,
    testing::rng::Rng,
};

#[test]
fn every_cell_cast_and_reach_of_the_largest_board_can_change_a_score() {
    let settings = Settings::new(Rules::Boj);
    let largest: Vec<Puzzle> =
        suite(Rules::Boj, settings.cases, settings.seed).filter(|it| it.size == 49).collect();
    let matters = |change: &dyn Fn(&mut Puzzle)| {
        largest.iter().any(|puzzle| {
            let mut changed = puzzle.clone();
            change(&mut changed);
            changed.score() != puzzle.score()
        })
    };
    for index in 0..2400 {
        let changes = |by| {
            matters(&|it| {
                it.cells.get_mut(index).into_iter().for_each(|cell| *cell = (*cell + by) % 3 + 1)
            })
        };
        assert!(changes(0) || changes(1), "cell {}", index + 1);
    }
    for turn in 0..100 {
        assert!(
            matters(&|it| it.casts.get_mut(turn).into_iter().for_each(|cast| cast.distance = 0)),
            "cast {}",
            turn + 1
        );
    }
    for reach in Cast::all(49) {
        let is_as_far =
            |cast: &&mut Cast| cast.direction == reach.direction && cast.distance >= reach.distance;
        assert!(
            matters(&|it| it
                .casts
                .iter_mut()
                .filter(is_as_far)
                .for_each(|cast| cast.distance = reach.distance - 1)),
            "{reach:?}"
        );
    }
}

#[test]
fn an_unknown_bug_at_the_limits_is_reduced() {
    let report = check(|puzzle| match puzzle.cells.len() > 2000 {
        true => stopped(Verdict::Crash),
        false => making(&[], puzzle),
    });
    let puzzle = &report.counterexamples[0].puzzle;
    assert_eq!(
        (report.verdict.unwrap(), puzzle.size, puzzle.casts.len(), puzzle.cells.len()),
        (Verdict::Crash, 45, 1, 2001)
    );
}

#[test]
fn parallel_runs_give_the_same_report() {
    let solution = |input: &str| making(&["tail-run-late"], &read(input, Rules::Boj));
    let [one, many] = [1, 7].map(|at_once| drive(Settings::new(Rules::Boj), at_once, solution));
    let [one, many] = [one, many].map(|it| format!("{} {:?}", it.runs, it.describe()));
    assert_eq!(one, many);
}

#[test]
fn each_kind_of_failure_has_its_own_input_and_a_wrong_answer_leads() {
    let report = check(|puzzle| match (puzzle.size, puzzle.casts.len()) {
        _ if making(&["empty-crash"], puzzle).stopped.is_some() => stopped(Verdict::Crash),
        (9.., _) if puzzle.score() > 0 => Run::printing(puzzle.score() + 1),
        (5, 10) => stopped(Verdict::Timeout),
        (3, 2) => Run::printing(""),
        _ => making(&[], puzzle),
    });
    let shown = report.counterexamples.iter().map(|it| (it.puzzle.size, Advice::on(it).unwrap()));
    assert_eq!(
        shown.collect::<Vec<_>>(),
        [(9, Advice::PrintBoard), (3, Advice::NoOutput), (3, Advice::Crash), (5, Advice::Endless)]
    );
    assert_eq!(
        (report.verdict.unwrap(), ids(&report)),
        (Verdict::WrongAnswer, vec!["empty-crash"])
    );
    let explained =
        report.counterexamples.iter().map(|found| !report.findings_on(found).is_empty());
    assert_eq!(explained.collect::<Vec<_>>(), [false, false, true, false]);
}

#[test]
fn a_program_that_is_wrong_at_random_is_unstable() {
    for seed in 0..30 {
        let mut rng = Rng::new(seed);
        let one_in = [2, 5, 10][seed as usize % 3];
        let report =
            check(|puzzle| Run::printing(puzzle.score() + u64::from(rng.between(1, one_in) == 1)));
        let found = &report.counterexamples[0];
        assert_eq!(
            (report.verdict.unwrap(), ids(&report)),
            (Verdict::WrongAnswer, vec!["unstable"]),
            "{seed}"
        );
        assert_eq!(found.other_replies, [Reply::Number(found.expected as i64)], "{seed}");
        assert!(!found.is_reduced && Advice::on(found).is_none(), "{seed}");
    }
}

#[test]
fn an_input_that_the_host_cannot_run_ends_only_a_check_that_has_found_nothing() {
    let outcome = |job: &Job, crashes_on: usize| {
        let Task::Run { request } = &job.task else { return Outcome::Unavailable };
        let puzzle = common::read(request.input.trim_start_matches("1\n"), Rules::Boj);
        match puzzle.size {
            11.. => Outcome::Unsupported("deep recursion".into()),
            size if size == crashes_on => Outcome::Ran(stopped(Verdict::Crash)),
            _ => Outcome::Ran(Run::printing(puzzle.score())),
        }
    };
    let start = || Check::new(None, Settings::new(Rules::Boj));
    assert_eq!(common::drive_jobs(start(), 2, |job| outcome(job, 3)).verdict, Some(Verdict::Crash));

    let mut check = start();
    while let Some(job) = check.next_job() {
        check.finish(job.id, outcome(&job, 0));
    }
    assert_eq!((check.unsupported(), check.found().verdict), (Some("deep recursion".into()), None));
}

#[test]
fn the_advice_fits_the_failure() {
    let crash = |stderr: &str| Run { stderr: stderr.to_owned(), ..stopped(Verdict::Crash) };
    let programs: [(&dyn Fn(u64) -> Run, Advice); 8] = [
        (&|_| Run::printing("\n"), Advice::NoOutput),
        (&|score| Run::printing(format!("{score}.0")), Advice::NotANumber),
        (&|score| Run { stdout: format!("{score}\n"), ..crash("EOFError") }, Advice::AfterAnswer),
        (&|_| crash("(signal: 11 (SIGSEGV))"), Advice::MemoryFault),
        (&|_| crash("(exit status: 1)"), Advice::ExitStatus),
        (&|_| crash("IndexError"), Advice::Crash),
        (&|_| stopped(Verdict::OutputLimit), Advice::Flood),
        (&|score| Run::printing(score + 1), Advice::PrintBoard),
    ];
    for (program, advice) in programs {
        let report = check(|puzzle| program(puzzle.score()));
        assert_eq!(Advice::on(&report.counterexamples[0]), Some(advice));
    }
}

#[test]
fn the_rules_are_those_with_more_samples_right() {
    for (own, given, detects_rules, mistakes, count, judged) in [
        (Rules::Codetree, Rules::Boj, true, &[][..], "", Rules::Codetree),
        (Rules::Codetree, Rules::Boj, true, &["stale-tail"], "", Rules::Codetree),
        (Rules::Codetree, Rules::Boj, true, &[], "1\n", Rules::Codetree),
        (Rules::Codetree, Rules::Boj, false, &[], "", Rules::Boj),
        (Rules::Boj, Rules::Codetree, true, &[], "", Rules::Boj),
        (Rules::Boj, Rules::Boj, true, &["pair-order"], "", Rules::Boj),
        // These get no sample right, or one by chance.
        (Rules::Codetree, Rules::Boj, true, &["threshold-three"], "", Rules::Codetree),
        (Rules::Boj, Rules::Codetree, true, &["threshold-three"], "", Rules::Boj),
    ] {
        let settings = Settings { detects_rules, cases: 20, ..Settings::new(given) };
        let report = drive(settings, 2, |input| {
            let has_count = input.starts_with("1\n") || input.starts_with("2\n");
            let input = (has_count != count.is_empty()).then_some(input);
            let cases = input.and_then(|it| blizzard_core::text::read(it, Some(own)).ok());
            cases.map_or(stopped(Verdict::Crash), |cases| {
                making(mistakes, &cases[cases.len() - 1].puzzle)
            })
        });
        let mut expected = if own == judged { mistakes.to_vec() } else { vec!["other-rule-set"] };
        expected.extend((!count.is_empty()).then_some("wants-case-count"));
        assert_eq!((report.rules, ids(&report)), (judged, expected), "{own:?} given {given:?}");
    }
}

/// The rules that a check settles on for a Baekjoon program, which takes its input `as_read`.
fn detected_rules(mistakes: &[&str], as_read: impl Fn(&str) -> String) -> Rules {
    let settings = Settings { detects_rules: true, ..Settings::new(Rules::Boj) };
    let mut check = Check::new(None, settings);
    while check.found().has_case_count.is_none() {
        let job = check.next_job().unwrap();
        let outcome = only_running(&job, |request| {
            let cases = blizzard_core::text::read(&as_read(&request.input), None).ok();
            let cases = cases.filter(|_| !request.input.starts_with("1\n"));
            cases.map_or(stopped(Verdict::Crash), |it| making(mistakes, &it[0].puzzle))
        });
        check.finish(job.id, outcome);
    }
    check.into_found().rules
}

#[test]
fn a_stopped_check_keeps_what_it_had_found_and_is_no_pass() {
    let stopped_when = |mistakes: &[&str], is_time: &dyn Fn(&Check) -> bool| {
        let mut check = Check::new(None, Settings::new(Rules::Boj));
        while !is_time(&check) {
            let job = check.next_job().unwrap();
            check.finish(
                job.id,
                only_running(&job, |it| making(mistakes, &read(&it.input, Rules::Boj))),
            );
        }
        check.stop();
        assert!(check.next_job().is_none());
        check.into_found()
    };
    let right = stopped_when(&[], &|check| check.found().runs == 30).describe();
    assert_eq!(right.verdict, None);
    assert_eq!(right.title.en, "Stopped. Right on 30 inputs so far, which is not a pass.");

    let wrong = stopped_when(&["stale-tail"], &|check| check.progress().stage == Stage::Reducing);
    let found = &wrong.counterexamples[0];
    assert_eq!((wrong.verdict, found.is_reduced), (Some(Verdict::WrongAnswer), false));
    assert_eq!(found.run.stdout, making(&["stale-tail"], &found.puzzle).stdout);
}

#[test]
fn no_known_mistake_makes_a_program_pass_for_one_of_the_other_rules() {
    for id in blizzard_judge::mistake::catalogue::ALL.iter().map(|mistake| mistake.finding.id) {
        let rules = detected_rules(&[id], str::to_owned);
        // These two are each half of the other rules.
        let is_half = ["score-destroyed", "other-directions"].contains(&id);
        assert!(is_half || rules == Rules::Boj, "{id}");
    }
}

#[test]
fn scoring_the_hit_marbles_does_not_make_a_program_pass_for_one_of_the_other_rules() {
    // In Python, `table[d - 1]` takes code 0 for the last direction.
    let wrapping = |input: &str| {
        let lines = input.lines().map(|line| match line.split_once(' ') {
            Some(("0", distance)) if !distance.contains(' ') => format!("4 {distance}\n"),
            _ => format!("{line}\n"),
        });
        lines.collect()
    };
    for id in blizzard_judge::mistake::catalogue::ALL.iter().map(|mistake| mistake.finding.id) {
        let mut mistakes = vec!["score-destroyed", id];
        mistakes.dedup();
        let rules = detected_rules(&mistakes, wrapping);
        assert!(id == "other-directions" || rules == Rules::Boj, "{id}");
    }
}

#[test]
fn a_pass_says_how_far_it_reached() {
    for (cases, size, casts, reaches_limits) in [(0, 7, 7, false), (400, 49, 100, true)] {
        let report =
            check_with(Settings { cases, ..Settings::new(Rules::Boj) }, |it| making(&[], it));
        let coverage = report.coverage.unwrap();
        assert_eq!((coverage.largest_size, coverage.most_casts), (size, casts));
        assert_eq!(coverage.samples + coverage.edge_cases + coverage.generated, report.runs);
        assert_eq!(coverage.reaches_limits(Rules::Boj), reaches_limits);
    }
}

#[test]
fn the_answer_is_the_last_number_printed() {
    use Adaptation::*;
    for (stdout, reply, adaptations) in [
        ("28\r\n\n", Reply::Number(28), vec![]),
        ("[1, 2]\n28", Reply::Number(28), vec![DebugOutput]),
        ("answer: 28", Reply::Number(28), vec![DebugOutput]),
        ("#1 28\n", Reply::Number(28), vec![CaseLabel]),
        ("28\ndone", Reply::Number(28), vec![DebugOutput]),
        ("28\n1 0 2\n", Reply::Number(28), vec![DebugOutput]),
        ("028", Reply::NoNumber, vec![]),
        ("28.0", Reply::NoNumber, vec![]),
        ("", Reply::NoNumber, vec![]),
    ] {
        assert_eq!(Run::printing(stdout).reply(), (reply, adaptations), "{stdout:?}");
    }
}

#[test]
fn the_input_file_counts_only_if_the_answer_depends_on_it() {
    use Adaptation::*;
    let plain = Settings { cases: 2, ..Settings::new(Rules::Boj) };
    let naming = |class: &str| {
        let code = r#"{ static void main(String[] a) { new FileReader("a.txt"); } }"#;
        Some(Source::new(format!("class {class} {code}"), Language::Java))
    };
    let solve = |input: &str| {
        let last = blizzard_core::text::read(input, Some(Rules::Boj)).unwrap().pop();
        making(&[], &last.unwrap().puzzle)
    };
    let without_file = drive_runs(None, plain.clone(), 1, |job| {
        assert!(!job.has_input_file);
        solve(&job.input)
    });
    let careful = drive_runs(naming("Main"), plain.clone(), 3, |job| solve(&job.input));
    assert_eq!((careful.verdict.unwrap(), careful.runs), (Verdict::Passed, without_file.runs));

    for (reads_count, adaptations) in
        [(false, &[ClassName, InputFile][..]), (true, &[ClassName, InputFile, CaseCount])]
    {
        let report = drive_runs(naming("Solution"), plain.clone(), 3, |job| {
            let has_count = !job.input.lines().next().unwrap().contains(' ');
            let can_read = job.has_input_file && has_count == reads_count;
            if can_read { solve(&job.input) } else { stopped(Verdict::Crash) }
        });
        assert_eq!(
            (report.verdict.unwrap(), &report.adaptations[..]),
            (Verdict::PassedWithChanges, adaptations)
        );
    }
}

#[test]
fn the_output_file_counts_only_if_nothing_is_printed() {
    for (stdout, file, reply, adaptations) in [
        ("\n", "28\n", Reply::Number(28), vec![Adaptation::OutputFile]),
        ("28", "7", Reply::Number(28), vec![]),
        ("", "", Reply::NoNumber, vec![]),
    ] {
        let run = Run { output_file: Some(file.to_owned()), ..Run::printing(stdout) };
        assert_eq!(run.reply(), (reply, adaptations), "{run:?}");
    }
}

/// A program in the format of Samsung's exam. `answer` gets each case, and the one before it.
fn check_with_cases(answer: impl Fn(&Puzzle, Option<&Puzzle>) -> u64) -> Report {
    drive(Settings { cases: 60, ..Settings::new(Rules::Boj) }, 1, |input| {
        if input.lines().next().unwrap().contains(' ') {
            return stopped(Verdict::Crash);
        }
        let cases = blizzard_core::text::read(input, Some(Rules::Boj)).unwrap();
        let before = |index: usize| Some(&cases[index.checked_sub(1)?].puzzle);
        let line = |index: usize| {
            format!("#{} {}\n", index + 1, answer(&cases[index].puzzle, before(index)))
        };
        Run::printing((0..cases.len()).map(line).collect::<String>())
    })
}

#[test]
fn a_program_that_reads_a_case_count_must_start_each_case_afresh() {
    let right = check_with_cases(|puzzle, _| puzzle.score());
    assert_eq!(right.describe().name.en, "Right, in the format of Samsung's exam");
    assert!(right.coverage.unwrap().pairs > 10);

    let adding =
        check_with_cases(|puzzle, before| puzzle.score() + before.map_or(0, Puzzle::score));
    assert_eq!(adding.verdict, Some(Verdict::WrongAnswer));
    assert_eq!(ids(&adding), ["cases-not-reset", "wants-case-count"]);
    assert!(adding.describe().markdown.en.contains("The score is not reset"));

    let keeping_cells = check_with_cases(|puzzle, before| {
        puzzle.score() + u64::from(before.is_some_and(|it| it.size > puzzle.size))
    });
    let cases = blizzard_core::text::read(&keeping_cells.counterexamples[0].input(), None).unwrap();
    assert_eq!(Vec::from_iter(cases.iter().map(|it| it.puzzle.size)), [5, 3]);
    assert!(!keeping_cells.describe().markdown.en.contains("The score is not reset"));
}

#[test]
fn one_run_is_called_right_or_wrong_only_on_a_clear_answer() {
    let sample = blizzard_judge::testing::samples::puzzles(Rules::Boj).next();
    for (output, title) in [
        ("0 1 2\n28\n", "Right on this input"),
        ("28\n0 1 2\n", "Right on this input"),
        ("0 1 2\nscore: 27\n", "Wrong answer on this input"),
        ("28.0\n", "Wrong answer on this input"),
        ("0 1 28\n", "No clear answer in the output"),
        ("score: 28\n0 1 2\n", "No clear answer in the output"),
        ("1\n0 1 2\n28\n[0, 1, 2]\n", "No clear answer in the output"),
    ] {
        let settings = Settings { only: sample.clone(), ..Settings::new(Rules::Boj) };
        assert_eq!(
            drive(settings, 1, |_| Run::printing(output)).describe().title.en,
            title,
            "{output}"
        );
    }
}

#[test]
fn a_wrong_program_that_reads_a_case_count_is_given_one() {
    let report = check_with_cases(|puzzle, _| puzzle.score() + 1);
    assert_eq!((report.verdict, report.has_case_count), (Some(Verdict::WrongAnswer), Some(true)));
}
