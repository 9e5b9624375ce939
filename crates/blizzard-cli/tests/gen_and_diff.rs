mod common;

use std::fs;

use common::{blizzard, piped};
use serde_json::json;

fn prints(name: &str) -> String {
    format!("../blizzard-judge/tests/data/prints/{name}.txt")
}

#[test]
fn gen_writes_valid_inputs_with_their_answers() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        blizzard(&["gen", "--count", "12", "--dir", folder.path().to_str().unwrap()]).code,
        0
    );
    let files: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 24);
    for path in files.iter().filter(|path| path.extension().unwrap() == "in") {
        let answer = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(
            blizzard(&["solve", "--strict", path.to_str().unwrap()]).out,
            answer,
            "{path:?}"
        );
    }
}

#[test]
fn a_seed_repeats_gen() {
    let made = |seed| {
        blizzard(&["gen", "--family", "cascade", "--size", "9", "--casts", "3", "--seed", seed]).out
    };
    assert!(made("1").starts_with("9 3\n") && made("1") == made("1") && made("1") != made("2"));
    assert!(blizzard(&["gen", "--size", "4"]).err.contains("N must be odd"));
}

#[test]
fn diff_finds_the_first_wrong_print() {
    let run = blizzard(&["diff", &prints("input"), &prints("labelled-grids.wrong"), "--json"]);
    assert_eq!(
        (run.code, run.json()),
        (1, json!({ "verdict": "differs", "cast": 1, "phase": "transform", "print_line": 16 }))
    );
    assert!(run.err.contains("Found 9 boards, read 9 in grid form"), "{}", run.err);
    let words = blizzard(&["diff", &prints("input"), &prints("flat-with-shark.wrong")]).out;
    assert!(
        words.contains("2*2 2 3 0     0*2 2 3 0")
            && words.contains("cell 11 (row 4, column 1): yours 2, right 0"),
        "{words}"
    );
}

#[test]
fn diff_agrees_with_trace_and_never_with_nothing() {
    let diff = |text: String| piped(&["diff", &prints("input"), "-", "--json"], text);
    let run = diff(blizzard(&["trace", &prints("input")]).out);
    assert_eq!((run.code, &run.json()["verdict"]), (0, &json!("agrees")));
    assert_eq!(diff("5\n".to_owned()).code, 2);
}

#[test]
fn diff_lists_the_prints_and_checks_the_final_number() {
    let boards = fs::read_to_string(prints("flat-with-holes.right")).unwrap();
    let score = blizzard(&["solve", &prints("input")]).out;
    let right = piped(&["diff", &prints("input"), "-"], format!("{boards}{score}"));
    assert_eq!(right.code, 0);
    for words in ["line 2: cast 1, slide after wave 1 (skips 2 phases)", "is right."] {
        assert!(right.out.contains(words), "{}", right.out);
    }
    let wrong = piped(&["diff", &prints("input"), "-", "--json"], format!("{boards}999\n"));
    assert_eq!(
        (wrong.code, wrong.json()),
        (1, json!({ "verdict": "differs", "cast": 3, "phase": "transform", "print_line": 10 }))
    );
}
