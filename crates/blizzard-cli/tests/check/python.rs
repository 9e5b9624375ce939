//! Solutions in Python.

use super::*;

#[test]
fn python_right_and_wrong() {
    need!(PYTHON.0);
    assert_eq!(expect(&check(PYTHON, &[], &["--cases", "10"]), "passed", &[], &[])["runs"], 29);

    let stale = [("line = pairs[: n * n - 1]", "line[: len(pairs)] = pairs[: n * n - 1]")];
    let result = expect(&check(PYTHON, &stale, &[]), "wrong-answer", &["stale-tail"], &[]);
    assert!(result["input"].as_str().unwrap().starts_with("3 2\n"), "{result}");
    assert_eq!(
        blizzard(&["solve", result["link"].as_str().unwrap()]).out,
        format!("{}\n", result["expected"])
    );
    assert_ne!(result["expected"], result["actual"]);

    let crashing = edited(PYTHON.2, &[("    pairs = [", "    line[0]\n    pairs = [")]);
    let words = check_bytes("a.py", crashing.as_bytes(), FEW).out;
    for part in [
        "Crash · line 44",
        "Samples  1 ✓  2 ✓  3 ✓  4 ✓",
        "start it with `marble-blizzard`",
        "Reduced input\n3 1\n",
        "IndexError",
        "empty-crash",
        "Replay this input: http://localhost:21611/#v1.",
    ] {
        assert!(words.contains(part), "{part}\n{words}");
    }
    let broken = check(PYTHON, &[("def runs(marbles):", "def runs(marbles)")], &[]);
    assert_eq!(expect(&broken, "compile-error", &[], &[])["lines"], json!([18]));
    assert!(broken.err.contains("line 18"), "{}", broken.err);
}

#[test]
fn an_unfinished_program_for_the_other_rules_is_judged_by_them() {
    need!(PYTHON.0);
    let directions = (
        "[(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1]",
        "[(0, 1), (1, 0), (0, -1), (-1, 0)][direction % 4]",
    );
    let source = edited(PYTHON.2, &[directions, ("print(score)", "print(0)")]);
    let words = check_bytes("a.py", source.as_bytes(), FEW).out;
    for part in ["Not finished yet", "follows the CodeTree rules", "✓ Blizzard", "… Score"] {
        assert!(words.contains(part), "{part}\n{words}");
    }
}

#[test]
fn a_program_that_only_mixes_up_the_directions_gets_its_blizzard_blamed() {
    need!(PYTHON.0);
    let edit = ("[(-1, 0), (1, 0), (0, -1), (0, 1)][", "[(1, 0), (0, -1), (-1, 0), (0, 1)][");
    let words = check_bytes("a.py", edited(PYTHON.2, &[edit]).as_bytes(), FEW).out;
    assert!(words.contains("✗ Blizzard: wrong") && words.contains("other-directions"), "{words}");
}

#[test]
fn python_gets_its_lines_marked_and_quoted() {
    need!(PYTHON.0);
    let source = edited(PYTHON.2, &[("if length >= 4:", "if length >= 3:")]);
    let line = 1 + source.lines().position(|it| it.contains(">= 3")).unwrap();
    let words = check_bytes("a.py", source.as_bytes(), &["--lang", "ko"]).out;
    for part in ["틀렸습니다: 내 답 ", "예제  1 ", &format!("{line} │ "), "if length >= 3:"]
    {
        assert!(words.contains(part), "{part}\n{words}");
    }
}

#[test]
fn an_endless_loop_in_python_is_stopped_by_its_turns_and_not_by_the_clock() {
    need!(PYTHON.0);
    let edits = [(
        "    pairs = [",
        "    while not line:\n        try: line = []\n        except: pass\n    pairs = [",
    )];
    let result = check(PYTHON, &edits, &["-t", "6000"]).json();
    assert_eq!(
        json!([result["verdict"], result["lines"][0], result["lines"][1]]),
        json!(["timeout", 44, 45])
    );
}

#[test]
fn python_as_it_arrives() {
    need!(PYTHON.0);
    let arrives = |edits: &[(&str, &str)], findings: &[&str], adaptations: &[&str]| {
        expect(&check(PYTHON, edits, FEW), "passed-with-changes", findings, adaptations);
    };
    arrives(
        &[("import sys", r#"import sys; sys.stdin = open(file=r"C:\work\예제", mode="r")"#)],
        &[],
        &["input-file"],
    );
    arrives(
        &[("import sys", "import sys; sys.stdout = open('a.txt', mode='w')")],
        &[],
        &["output-file"],
    );
    arrives(&[("    pairs = [", "    print(line)\n    pairs = [")], &[], &["debug-output"]);
    let counted = [("n, m =", "read()\nn, m ="), ("print(score)", "print('#1', score)")];
    arrives(&counted, &["wants-case-count"], &["case-label", "case-count"]);

    let trying = "import sys\ntry: sys.stdin = open('input.txt')\nexcept OSError: pass";
    assert_eq!(
        expect(&check(PYTHON, &[("import sys", trying)], FEW), "passed", &[], &[])["runs"],
        19
    );
    let commented = format!("# 블리자드\n{}", PYTHON.2);
    let cp949 = encoding_rs::EUC_KR.encode(&commented).0;
    expect(
        &check_bytes("a.py", &cp949, &["--json", "--cases", "0"]),
        "passed-with-changes",
        &[],
        &["encoding"],
    );
}

#[test]
fn a_pass_claims_only_what_was_tried() {
    need!(PYTHON.0);
    let words = check_bytes("a.py", PYTHON.2.as_bytes(), &["--cases", "0"]).out;
    for part in [
        "0 generated inputs, up to N=7 with 7 casts",
        "Not tried: the puzzle's limits",
        "as a plain solution takes",
    ] {
        assert!(words.contains(part), "{part}\n{words}");
    }
}

#[test]
fn a_fix_is_a_diff_with_the_line_ends_of_the_file() {
    need!(PYTHON.0);
    let source = edited(PYTHON.2, &[("length >= 4", "length > 4"), ("\n", "\r\n")]);
    let run = check_bytes("a.py", source.as_bytes(), &["--cases", "0", "--json", "--fix"]);
    let diff = run.json()["fix"].as_str().expect(&run.err).to_owned();
    let changed: Vec<&str> = diff.split('\n').filter(|it| it.starts_with(['+', '-'])).collect();
    let lines = ["-            if length > 4:\r", "+            if length >= 4:\r"];
    assert_eq!(changed, [["--- a.py", "+++ a.py"], lines].concat());
    assert!(run.err.contains("With this change it passes all 19 inputs"), "{}", run.err);
    assert_eq!(run.code, 1);

    let folder = blizzard(&["check", ".", "--fix"]);
    assert_eq!((folder.code, folder.err.contains("--fix takes one file")), (2, true));
}
