use blizzard_core::{Cast, Rules, constraints, puzzle::Puzzle, text};
use blizzard_judge::{
    check::{Adaptation, Check, Job, Reply, Report, Run, Settings, Verdict, diagnosis, judge_pack},
    generate::suite::{USUAL_CASES, small_inputs, suite},
    mistake::Mistake::{self, *},
    pack,
    plain::flat_list::{self, Stop},
    samples,
};

/// A mistake with the smallest input known for it: N, the line, the casts, both answers.
type Known = (Mistake, usize, &'static str, &'static str, u64, Result<u64, Stop>);

#[rustfmt::skip]
const KNOWN: [Known; 20] = [
    (StaleTail, 3, "222333", "11 31", 0, Ok(12)),
    (ExplodeLastRun, 3, "11211", "21", 4, Ok(0)),
    (StackGreedy, 5, "1212122211122211121", "42", 24, Ok(25)),
    (SkipAfterExplosion, 5, "2121112221112122211", "22", 25, Ok(24)),
    (TailRunLate, 5, "11212111222111222121", "42", 24, Ok(26)),
    (TransformLastRun, 5, "132132", "11 32", 4, Ok(0)),
    (TransformLastSingle, 5, "132132", "11 32", 4, Ok(0)),
    (OverflowKept, 5, "13112132121212", "21 12", 5, Ok(6)),
    (OverflowEarly, 5, "1311213212121", "21 12", 5, Ok(0)),
    (LastCellUnread, 3, "11122232", "11", 8, Ok(0)),
    (EmptyCrash, 3, "1", "31", 0, Err(Stop::Crash)),
    (EmptyPhantom, 5, "", "11 11 11 11 11 41 11 11 32", 0, Ok(4)),
    (ExplodeFirstRun, 3, "11211", "21", 4, Ok(0)),
    (SingleWave, 5, "112212211", "41", 12, Ok(8)),
    (ThresholdThree, 3, "111", "41", 0, Ok(3)),
    (ScoreDestroyed, 3, "2", "31", 0, Ok(2)),
    (ScoreReset, 3, "11211", "21 11", 4, Ok(0)),
    (OtherDirections, 3, "11211", "21", 4, Ok(0)),
    (DeleteShifts, 5, "12122211131", "32", 4, Ok(0)),
    (PairOrder, 3, "121", "11 21", 0, Ok(5)),
];

fn read(input: &str, rules: Rules) -> Puzzle {
    let case = text::read(input, Some(rules)).unwrap().remove(0);
    assert!(case.notes.iter().all(|note| !note.remark.breaks_constraints()), "invalid:\n{input}");
    case.puzzle
}

fn stopped(verdict: Verdict) -> Run {
    Run { stopped: Some(verdict), ..Run::default() }
}

fn making(mistakes: &[Mistake], puzzle: &Puzzle) -> Run {
    match flat_list::solve(puzzle, mistakes, &mut ()) {
        Ok(score) => Run::printing(score),
        Err(Stop::Crash) => stopped(Verdict::Crash),
        Err(Stop::Runaway) => stopped(Verdict::Timeout),
    }
}

/// Hands `at_once` runs back in reverse, as parallel runs might.
fn drive(settings: Settings, at_once: usize, solution: impl Fn(&str) -> Run) -> Report {
    drive_jobs(settings, at_once, |job| solution(&job.input))
}

fn drive_jobs(settings: Settings, at_once: usize, solution: impl Fn(&Job) -> Run) -> Report {
    let mut check = Check::new(settings);
    while check.report().is_none() {
        let jobs: Vec<_> = std::iter::from_fn(|| check.next_job()).take(at_once).collect();
        assert!(!jobs.is_empty(), "the check is stuck");
        jobs.iter().rev().for_each(|job| check.submit(job.id, solution(job)));
    }
    check.report().unwrap().clone()
}

fn check(solution: impl Fn(&Puzzle) -> Run) -> Report {
    drive(Settings::new(Rules::Boj), 1, |input| solution(&read(input, Rules::Boj)))
}

fn ids(report: &Report) -> Vec<&'static str> {
    report.diagnosis.findings.iter().map(|finding| finding.id()).collect()
}

#[test]
fn each_mistake_gives_its_known_wrong_answer() {
    for (index, (mistake, size, line, casts, right, wrong)) in KNOWN.into_iter().enumerate() {
        let cast = |it: &str| {
            let [code, reach] = [0, 1].map(|at| it.as_bytes()[at] - b'0');
            Cast::new(Rules::Boj.direction(code.into()).unwrap(), reach.into())
        };
        let cells = line.bytes().map(|digit| digit - b'0').collect();
        let puzzle =
            Puzzle { size, rules: Rules::Boj, cells, casts: casts.split(' ').map(cast).collect() };
        assert_eq!(
            (puzzle.score(), flat_list::solve(&puzzle, &[mistake], &mut ())),
            (right, wrong),
            "{mistake:?}"
        );
        assert_eq!(
            diagnosis::divergence(&puzzle, &[mistake]).is_some(),
            mistake != EmptyCrash,
            "{mistake:?}"
        );

        let passes = |it: Puzzle| flat_list::solve(&it, &[mistake], &mut ()) == Ok(it.score());
        assert_eq!(
            samples::puzzles(Rules::Boj).all(passes),
            index < 12,
            "{mistake:?} on the samples"
        );
    }
}

#[test]
fn the_pack_tells_all_mistakes_apart() {
    for rules in [Rules::Boj, Rules::Codetree] {
        assert!(pack::puzzles(rules).all(|puzzle| constraints::breaches(&puzzle).is_empty()));
        let answers = |it: &[Mistake]| {
            pack::puzzles(rules)
                .map(|puzzle| flat_list::solve(&puzzle, it, &mut ()))
                .collect::<Vec<_>>()
        };
        let mut seen = vec![(None, answers(&[]))];
        for &mistake in Mistake::ALL {
            let twin = seen.iter().find(|(_, known)| *known == answers(&[mistake]));
            assert!(twin.is_none(), "{rules:?}: {mistake:?} answers like {:?}", twin.unwrap().0);
            seen.push((Some(mistake), answers(&[mistake])));
        }
    }
}

#[test]
fn without_the_pack_a_large_failure_is_reduced_and_named() {
    for (mistake, _, line, ..) in KNOWN {
        for seed in 0..3 {
            let fails =
                |it: &Puzzle| making(&[mistake], it).reply().0 != Reply::Number(it.score() as i64);
            let first = small_inputs(Rules::Boj, &[9, 11, 15], seed).take(3000).find(fails);
            assert!(first.is_some(), "no large input exposes {mistake:?}");
            let settings = Settings { uses_pack: false, first, seed, ..Settings::new(Rules::Boj) };
            let report = drive(settings, 1, |input| match input.starts_with("1\n") {
                true => stopped(Verdict::Crash),
                false => making(&[mistake], &read(input, Rules::Boj)),
            });
            let reduced = &report.counterexample.as_ref().unwrap().puzzle;
            assert!(
                fails(reduced) && reduced.size <= 5 && reduced.cells.len() <= line.len() + 6,
                "{mistake:?}, seed {seed}\n{reduced}"
            );
            assert_eq!(ids(&report), [mistake.id()], "seed {seed}");
        }
    }
}

#[test]
fn the_generators_alone_find_every_mistake_under_both_rules() {
    for rules in [Rules::Boj, Rules::Codetree] {
        let inputs: Vec<Puzzle> = suite(rules, USUAL_CASES, 7).collect();
        assert_eq!(inputs.len(), USUAL_CASES);
        assert!(inputs.iter().all(|puzzle| constraints::breaches(puzzle).is_empty()));
        for &mistake in Mistake::ALL {
            let fails = |it: &Puzzle| {
                flat_list::solve(it, &[mistake], &mut ()).is_ok_and(|score| score != it.score())
            };
            assert!(mistake == EmptyCrash || inputs.iter().any(fails), "{rules:?}: {mistake:?}");
        }
    }
}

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
fn two_bugs_are_named_together() {
    let report = check(|puzzle| making(&[StaleTail, ExplodeLastRun], puzzle));
    assert_eq!(
        (ids(&report), report.diagnosis.together),
        (vec!["stale-tail", "explode-last-run"], true)
    );
}

#[test]
fn a_known_mistake_is_not_named_when_some_answers_do_not_fit() {
    let report = check(|puzzle| match puzzle.size {
        7 if puzzle.casts.len() == 2 => Run::printing(puzzle.score() + 1),
        _ => making(&[StaleTail], puzzle),
    });
    assert_eq!((report.verdict, ids(&report)), (Verdict::WrongAnswer, vec![]));
}

#[test]
fn an_unknown_bug_at_the_limits_is_reduced() {
    let report = check(|puzzle| match puzzle.cells.len() > 2000 {
        true => stopped(Verdict::Crash),
        false => making(&[], puzzle),
    });
    let puzzle = &report.counterexample.as_ref().unwrap().puzzle;
    assert_eq!(
        (report.verdict, puzzle.size, puzzle.casts.len(), puzzle.cells.len()),
        (Verdict::Crash, 45, 1, 2001)
    );
}

#[test]
fn parallel_runs_give_the_same_report() {
    let solution = |input: &str| making(&[TailRunLate], &read(input, Rules::Boj));
    let [one, many] =
        [1, 7].map(|at_once| format!("{:?}", drive(Settings::new(Rules::Boj), at_once, solution)));
    assert_eq!(one, many);
}

#[test]
fn an_endless_program_is_run_only_a_few_times() {
    let report = drive(Settings::new(Rules::Boj), 1, |_| stopped(Verdict::Timeout));
    assert_eq!((report.verdict, report.runs), (Verdict::Timeout, 4));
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
    let naming = Settings { names_input_file: true, ..plain.clone() };
    let solve = |input: &str| making(&[], &read(input, Rules::Boj));
    let without_file = drive_jobs(plain, 1, |job| {
        assert!(!job.has_input_file);
        solve(&job.input)
    });
    let careful = drive(naming.clone(), 3, solve);
    assert_eq!((careful.verdict, careful.runs), (Verdict::Passed, without_file.runs));

    for (count, adaptations) in
        [("", &[ClassName, InputFile][..]), ("1\n", &[ClassName, InputFile, CaseCount])]
    {
        let settings = Settings { source_adaptations: vec![ClassName], ..naming.clone() };
        let report = drive_jobs(settings, 3, |job| {
            let input = job.input.strip_prefix(count).filter(|_| job.has_input_file);
            input.map_or(stopped(Verdict::Crash), solve)
        });
        assert_eq!(
            (report.verdict, &report.adaptations[..]),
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

#[test]
fn the_answers_to_the_pack_alone_name_each_mistake() {
    for &mistake in Mistake::ALL {
        let runs = pack::puzzles(Rules::Boj).map(|puzzle| making(&[mistake], &puzzle));
        assert_eq!(ids(&judge_pack(Rules::Boj, runs.collect())), [mistake.id()]);
    }
}
