//! Programs with several bugs, and with bugs that have no name.

use crate::common::{self, check, check_with, ids, making, stopped};
use blizzard_core::{Rules, puzzle::Puzzle};
use blizzard_judge::{
    check::{Settings, description::Block},
    diagnosis::Fit,
    mistake::catalogue,
    run::{Run, Verdict},
    testing::rng::Rng,
};

/// An unknown bug: it shows on about one input in `rarity`, always the same ones.
fn is_unlucky(puzzle: &Puzzle, rarity: usize) -> bool {
    let mix = |sum: u64, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    Rng::new(puzzle.to_string().bytes().fold(0, mix)).between(1, rarity) == 1
}

#[test]
fn up_to_four_mistakes_are_named_together() {
    for mistakes in [
        &["stale-tail", "explode-last-run"][..],
        &["last-cell-unread", "empty-crash", "score-reset"],
        &["stale-tail", "explode-last-run", "overflow-kept", "single-wave"],
    ] {
        let report = check(|puzzle| making(mistakes, puzzle));
        assert_eq!((&ids(&report)[..], report.diagnosis.fit), (mistakes, Fit::Together));
    }
}

#[test]
fn what_is_certain_is_named_beside_an_unknown_bug() {
    for id in ["stale-tail", "empty-crash", "single-wave"] {
        let report = check(|puzzle| match making(&[id], puzzle) {
            run if run.stopped.is_none() && is_unlucky(puzzle, 6) => Run::printing(9999),
            run => run,
        });
        assert_eq!((ids(&report), report.diagnosis.fit), (vec![id], Fit::Partly));
    }
}

#[test]
fn an_unknown_bug_gets_no_name() {
    let bugs: [fn(&Puzzle) -> Run; 4] = [
        |_| Run::printing(0),
        |_| stopped(Verdict::Crash),
        |puzzle| Run::printing(puzzle.score() + 4),
        |puzzle| Run::printing(puzzle.score().saturating_sub(4)),
    ];
    for (index, bug) in bugs.into_iter().enumerate() {
        for rarity in [2, 5, 30] {
            let report = check(|puzzle| match is_unlucky(puzzle, rarity) {
                true => bug(puzzle),
                false => making(&[], puzzle),
            });
            assert_eq!(
                report.verdict,
                Some(if index == 1 { Verdict::Crash } else { Verdict::WrongAnswer })
            );
            assert_eq!(ids(&report), [""; 0], "bug {index}, one input in {rarity}");
        }
    }
}

#[test]
fn a_mistake_that_was_not_made_is_never_named() {
    let rng = &mut Rng::new(13);
    for round in 0..24 {
        let mut chosen: Vec<usize> =
            (0..2 + round % 2).map(|_| rng.between(0, catalogue::ALL.len() - 1)).collect();
        chosen.sort();
        chosen.dedup();
        let made: Vec<&str> = chosen.iter().map(|&it| catalogue::ALL[it].finding.id).collect();
        let rules = rng.pick(&[Rules::Boj, Rules::Codetree]);
        let report = check_with(Settings::new(rules), |puzzle| making(&made, puzzle));
        let named = ids(&report);
        // One mistake can hide another, so not all need be named.
        let is_true = !named.is_empty() && named.iter().all(|id| made.contains(id));
        assert!(is_true, "{made:?} were named {named:?} under {rules:?}");
    }
}

#[test]
fn each_named_mistake_stands_beside_an_input_that_it_changes() {
    let made = ["stale-tail", "explode-last-run", "overflow-kept", "single-wave"];
    let mut input = None;
    let mut shown = Vec::new();
    for block in check(|puzzle| making(&made, puzzle)).describe().blocks {
        match block {
            Block::Answers { input: Some(text), .. } => {
                input = Some(common::read(&text, Rules::Boj))
            }
            Block::Finding { id, .. } => {
                let puzzle = input.as_ref().unwrap();
                let others: Vec<&str> = made.into_iter().filter(|&it| it != id).collect();
                assert_ne!(
                    making(&others, puzzle).stdout,
                    making(&made, puzzle).stdout,
                    "{id}\n{puzzle}"
                );
                shown.push(id);
            }
            _ => {}
        }
    }
    shown.sort_by_key(|id| made.iter().position(|it| it == id));
    assert_eq!(shown, made);
}
