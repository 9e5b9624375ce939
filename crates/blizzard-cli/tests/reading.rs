mod common;

use std::{fs, process::Stdio};

use common::{Run, blizzard, command, data, piped};
use insta::assert_snapshot;

const SMALL: &str = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";

#[test]
fn solve_prints_the_scores_and_nothing_else() {
    for row in fs::read_to_string(data("pastes/expected.tsv")).unwrap().lines().skip(1) {
        let columns: Vec<&str> = row.split('\t').collect();
        let run = piped(&["solve"], fs::read(data(&format!("pastes/{}", columns[0]))).unwrap());
        let expected = match columns[1] {
            "error" => (2, String::new()),
            scores => (0, scores.replace(' ', "\n") + "\n"),
        };
        assert_eq!((run.code, run.out), expected, "{row}");
        assert_eq!(
            run.err.contains("warning:"),
            columns[2].starts_with("warning") || row.starts_with("grid-only"),
            "{row}"
        );
    }
}

#[test]
fn utf16_without_its_mark_is_refused_with_the_cause() {
    let little: Vec<u8> = SMALL.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = SMALL.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (mark, text) in [([0xff, 0xfe], little), ([0xfe, 0xff], big)] {
        assert_eq!(piped(&["solve"], [&mark[..], &text].concat()).out, "4\n");
        assert!(piped(&["solve"], text).err.contains("save the file as UTF-8"));
    }
}

#[test]
fn errors_quote_the_line_with_a_caret() {
    assert_snapshot!(blizzard(&["solve", &data("pastes/distance-too-far.txt")]).err, @"
    error: line 8, column 3: the distance is at most 2 on this board and never negative, not 3
      |
    8 | 1 3
      |   ^
    ");
}

#[test]
fn strict_refuses_what_the_judge_would_never_give() {
    let run = blizzard(&["solve", "--strict", &data("pastes/run-of-four.txt")]);
    assert_eq!((run.code, run.out.as_str()), (2, ""));
    assert!(run.err.contains("spiral cells 2, 3, 4, 5, 6"), "{}", run.err);
    assert_eq!(blizzard(&["solve", "--strict", &data("pastes/js-array.txt")]).out, "27\n");
}

#[test]
fn trace_prints_aligned_grids_without_colour_in_a_pipe() {
    let trace = piped(&["trace"], SMALL).out;
    let start = "start\n0 0 0\n1 0 1\n1 2 1\n\ncast 1, blizzard down 1\n0 0 0\n1 0 1\n1 0 1\n\n";
    assert!(trace.starts_with(start) && trace.contains("explode wave 1: +4, score 4"), "{trace}");
    let phases = piped(&["trace", "--json"], SMALL).json();
    assert_eq!(phases[0]["line"], serde_json::json!([1, 1, 0, 1, 1]));
    assert_eq!(
        phases[2].to_string(),
        r#"{"kind":"explode","wave":1,"points":4,"cast":1,"line":[]}"#
    );
}

#[test]
fn a_link_carries_its_rules_unless_they_are_overridden() {
    let input = data("cases/codetree-rules.in");
    let link = blizzard(&["link", &input, "--rules", "codetree"]).out;
    assert!(link.starts_with("http://localhost:21611/#v1."), "{link}");
    assert_eq!(blizzard(&["solve", link.trim()]).out, "53\n");
    assert_eq!(blizzard(&["--rules", "boj", "solve", link.trim()]).out, "39\n");
    assert!(blizzard(&["solve", &link[..link.len() - 3]]).err.contains("cut short"));

    let on_site = |arguments| {
        Run::of(command(arguments).env("BLIZZARD_URL", "https://a.example/").write_stdin(SMALL)).out
    };
    assert!(on_site(&["link"]).starts_with("https://a.example/#v1."));
    assert!(
        on_site(&["link", "--base-url", "https://b.example/x/"])
            .starts_with("https://b.example/x/#v1.")
    );
}

#[test]
fn several_cases_need_a_choice() {
    let input = data("pastes/two-cases.txt");
    assert!(blizzard(&["trace", &input]).err.contains("pick one with --case 1 to 2"));
    assert!(blizzard(&["trace", &input, "--case", "2"]).out.ends_with("final score 28\n"));
    assert_eq!(blizzard(&["link", &input, "--case", "3"]).code, 2);
}

#[test]
fn a_missing_file_is_named() {
    let run = blizzard(&["solve", "no-such-file.txt"]);
    assert!(run.code == 2 && run.err.contains("cannot read no-such-file.txt"), "{}", run.err);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_blizzard"))
        .args(["trace", &data("cases/full-49.in")])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn best_prints_an_input_that_scores_what_it_says() {
    let run = blizzard(&["best", &data("cases/sample-3.in"), "--casts", "4", "--seconds", "600"]);
    assert_eq!(run.err, "score 53, proved best\n");
    assert_eq!(piped(&["solve", "--strict"], run.out).out, "53\n");
}
