//! What holds for every known mistake.

use crate::common::{BOTH_RULES, check_with, ids, making};
use blizzard_core::{Rules, constraints, puzzle::Puzzle};
use blizzard_judge::{
    check::{Settings, description::gallery, judge_typed_answers},
    diagnosis::{self, Fit, finding_with_id},
    mistake::{
        Mistake, catalogue,
        model::{self, Stop},
    },
    testing::edge_cases,
    testing::generate::suite::{USUAL_CASES, small_inputs, suite},
};

#[test]
fn each_gives_the_wrong_answer_of_its_witness() {
    for &mistake in catalogue::ALL {
        let (witness, puzzle) = (&mistake.witness, mistake.witness.puzzle());
        assert_eq!(constraints::breaches(&puzzle), [], "{mistake:?}");
        assert_eq!(
            (puzzle.score(), model::solve(&puzzle, &[mistake])),
            (witness.right, witness.wrong),
            "{mistake:?}"
        );
        assert_ne!(witness.wrong, Ok(witness.right), "{mistake:?}");
        let diverges = diagnosis::divergence(&puzzle, &[mistake]).is_some();
        assert_eq!(diverges, witness.wrong != Err(Stop::Crash), "{mistake:?}");
        assert_eq!(finding_with_id(mistake.finding.id), Some(&mistake.finding), "a second id");
    }
}

#[test]
fn the_gallery_shows_each_with_two_answers_and_two_boards_that_differ() {
    let entries = gallery();
    assert_eq!(entries.len(), catalogue::ALL.len());
    for entry in entries {
        let [right, wrong] = &entry.boards;
        let ending = |title: &str| title.split_once(": ").unwrap().1.to_owned();
        assert_ne!(entry.answers[0].en, entry.answers[1].en, "{}", entry.id);
        assert_ne!(
            (&right.cells, ending(&right.title.en)),
            (&wrong.cells, ending(&wrong.title.en)),
            "{}",
            entry.id
        );
    }
}

#[test]
fn each_is_listed_in_the_manual() {
    let english = include_str!("../../../docs/finding-a-bug.md");
    let korean = include_str!("../../../docs/finding-a-bug.ko.md");
    for mistake in catalogue::ALL {
        let id = format!("`{}`", mistake.finding.id);
        assert!(english.contains(&id) && korean.contains(&id), "{mistake:?}");
    }
}

#[test]
fn the_answers_to_the_edge_cases_alone_name_each() {
    for rules in BOTH_RULES {
        assert!(edge_cases::puzzles(rules).all(|puzzle| constraints::breaches(&puzzle).is_empty()));
        for id in catalogue::ALL.iter().map(|mistake| mistake.finding.id) {
            let runs = edge_cases::puzzles(rules).map(|puzzle| making(&[id], &puzzle));
            assert_eq!(ids(&judge_typed_answers(rules, runs.collect())), [id], "{rules:?}");
        }
    }
}

#[test]
fn a_check_names_each() {
    for rules in BOTH_RULES {
        for id in catalogue::ALL.iter().map(|mistake| mistake.finding.id) {
            let report = check_with(Settings::new(rules), |puzzle| making(&[id], puzzle));
            assert_eq!((ids(&report), report.diagnosis.fit), (vec![id], Fit::Alone), "{rules:?}");
        }
    }
}

fn fails(mistake: &Mistake, puzzle: &Puzzle) -> bool {
    let answer = model::solve(puzzle, &[mistake]);
    answer != Ok(puzzle.score()) && answer != Err(Stop::Runaway)
}

#[test]
fn without_the_edge_cases_a_large_failure_is_reduced_and_named() {
    for (&mistake, seed) in catalogue::ALL.iter().zip(0..) {
        let id = mistake.finding.id;
        let mut large = small_inputs(Rules::Boj, &[9, 11, 15], seed).take(3000);
        let first = large.find(|puzzle| fails(mistake, puzzle));
        assert!(first.is_some(), "no large input exposes {id}");
        let settings =
            Settings { uses_edge_cases: false, first, seed, ..Settings::new(Rules::Boj) };
        let report = check_with(settings, |puzzle| making(&[id], puzzle));
        let (reduced, witness) = (&report.counterexamples[0].puzzle, mistake.witness.puzzle());
        // A cut that is fixed at 48 cells gives a wrong answer only on a board with more.
        let largest = if id == "cut-hard-coded" { 9 } else { witness.size.max(5) };
        assert!(fails(mistake, reduced) && reduced.size <= largest, "{id}, seed {seed}\n{reduced}");
        assert_eq!(ids(&report), [id], "seed {seed}");
    }
}

#[test]
fn the_generators_alone_find_each_under_both_rules() {
    for rules in BOTH_RULES {
        let inputs: Vec<Puzzle> = suite(rules, USUAL_CASES, 7).collect();
        assert_eq!(inputs.len(), USUAL_CASES);
        assert!(inputs.iter().all(|puzzle| constraints::breaches(puzzle).is_empty()));
        for &mistake in catalogue::ALL {
            assert!(inputs.iter().any(|puzzle| fails(mistake, puzzle)), "{rules:?}: {mistake:?}");
        }
    }
}
