use crate::common::{self, check};
use blizzard_core::link;
use blizzard_judge::{
    check::verdict_link::{SharedVerdict, Unreadable},
    diagnosis::{Fit, finding_with_id},
    run::{Reply, Run, Verdict},
};

const VERSION_1: &str =
    "v1.BMAAAAY2CALCYy8O.r1.0.together.last-cell-unread.empty-crash.score-reset.c669de9a";

fn shared(reply: Reply, fit: Fit, ids: &[&str]) -> SharedVerdict {
    SharedVerdict {
        reply,
        fit,
        findings: ids.iter().map(|id| finding_with_id(id).unwrap()).collect(),
    }
}

#[test]
fn a_link_of_version_1_opens() {
    let ids = ["last-cell-unread", "empty-crash", "score-reset"];
    let expected = shared(Reply::Number(0), Fit::Together, &ids);
    for after in ["", ".", "), and so on"] {
        assert_eq!(
            SharedVerdict::decode(&format!("{VERSION_1}{after}")),
            Ok(Some(expected.clone()))
        );
    }
    let board = link::find(VERSION_1).unwrap();
    assert_eq!(link::decode(board).unwrap().0.score(), 8);
    assert_eq!(SharedVerdict::decode(&format!("{board}. Thanks")), Ok(None));
}

#[test]
fn every_kind_comes_back_and_no_damaged_one_does() {
    for verdict in [
        shared(Reply::Number(-3), Fit::Together, &["stale-tail", "empty-crash"]),
        shared(Reply::NoNumber, Fit::Alone, &[]),
        shared(Reply::Stopped(Verdict::Crash), Fit::Partly, &["empty-crash", "unstable"]),
        shared(Reply::Stopped(Verdict::Timeout), Fit::Alone, &[]),
        shared(Reply::Stopped(Verdict::OutputLimit), Fit::Alone, &["wants-case-count"]),
    ] {
        let text = verdict.encode("v1.AAAA");
        assert_eq!(SharedVerdict::decode(&text), Ok(Some(verdict)));
        for cut in "v1.AAAA.r1".len()..text.len() {
            assert_eq!(SharedVerdict::decode(&text[..cut]), Err(Unreadable), "{}", &text[..cut]);
        }
        for changed in [text.replace("AAAA", "AAAB"), text.replace(".r1.", ".r2.")] {
            assert_eq!(SharedVerdict::decode(&changed), Err(Unreadable), "{changed}");
        }
    }
}

#[test]
fn it_names_no_mistake_that_its_input_does_not_show() {
    let report = check(|puzzle| match common::making(&["empty-crash"], puzzle) {
        run if run.stopped.is_none() && puzzle.size == 7 => Run::printing(9999),
        run => run,
    });
    let expected = shared(Reply::Number(9999), Fit::Partly, &[]);
    assert_eq!(SharedVerdict::of(&report, &report.counterexamples[0]), expected);
}

#[test]
fn it_holds_nothing_that_the_program_printed() {
    let report = check(|_| Run::printing("def secret():"));
    let text = SharedVerdict::of(&report, &report.counterexamples[0]).encode("v1.AAAA");
    assert_eq!(text.rsplit_once('.').unwrap().0, "v1.AAAA.r1.wrong-answer.alone");
}
