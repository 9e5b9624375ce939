//! The options, and what `check` takes besides one file.

use super::*;

#[test]
fn the_locale_chooses_the_language_of_errors_too() {
    let run = Run::of(command(&["check", "lost.py"]).env("LANGUAGE", "ko_KR.UTF-8"));
    let is_korean = run.err.starts_with("오류: lost.py 파일을 읽을 수 없습니다");
    assert!(is_korean || !cfg!(target_os = "linux"), "{}", run.err);
    assert!(blizzard(&["check", "lost.py", "--lang", "ko"]).err.starts_with("오류: "));
}

#[test]
fn saving_a_failing_input_replaces_no_file() {
    need!(C.0);
    let folder = TempDir::new().unwrap();
    let saved = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("a-1.out"), "mine").unwrap();
    for _ in 0..2 {
        let options = ["--save", folder.path().to_str().unwrap()];
        let result = check(C, &[("start < 4", "start < 3")], &options).json();
        assert_eq!(result["input"], saved("a-2.in"));
        assert_eq!(format!("{}\n", result["expected"]), saved("a-2.out"));
    }
    assert_eq!((saved("a-1.out"), fs::read_dir(&folder).unwrap().count()), ("mine".into(), 3));
}

#[test]
fn a_watched_file_is_checked_after_each_save_also_by_renaming() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };
    need!(C.0);
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("내 풀이.c");
    let save = |source: &str| {
        fs::write(folder.path().join("new"), source).unwrap();
        fs::rename(folder.path().join("new"), &file).unwrap();
    };
    save(&edited(C.2, &[("start < 4", "start < 3")]));
    let mut watch = Command::new(env!("CARGO_BIN_EXE_blizzard"));
    watch.args(["check", "--watch", "--json"]).args(FEW).arg(&file);
    let mut child = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut seen = Vec::new();
    for next in ["int main( {", C.2, ""] {
        let report: Value = serde_json::from_str(&reports.next().unwrap().unwrap()).unwrap();
        seen.push(json!([report["verdict"], report["runs"] == 20]));
        save(next);
    }
    child.kill().unwrap();
    child.wait().unwrap();
    // The last counterexample is tried besides the 19 fixed inputs.
    assert_eq!(
        json!(seen),
        json!([["wrong-answer", false], ["compile-error", false], ["passed", true]])
    );
}

#[test]
fn programs_for_another_task_are_told_so() {
    need!(C.0);
    let constant = b"#include <stdio.h>\nint main(void) { puts(\"28\"); }";
    expect(&check_bytes("a.c", constant, &["--json"]), "wrong-answer", &["ignores-input"], &[]);
    let hit = "line[index_of[n * n / 2 + k * strides[direction - 1]]] = 0;";
    let scored_hit = "{ int at = index_of[n * n / 2 + k * strides[direction]];
        if (at < length) score += line[at];
        line[at] = 0; }";
    let codetree = [("{-n, n, -1, 1}", "{1, n, -1, -n}"), (hit, scored_hit)];
    assert_eq!(expect(&check(C, &codetree, FEW), "passed", &[], &[])["rules"], "codetree");
    expect(&check(C, &codetree, &["--rules", "boj"]), "wrong-answer", &["other-rule-set"], &[]);
    expect(&check(C, &codetree, &["--rules", "codetree", "--cases", "0"]), "passed", &[], &[]);
    expect(&check(C, &[], &["--rules", "codetree"]), "wrong-answer", &["other-rule-set"], &[]);
}

#[test]
fn a_folder_gets_a_row_for_each_solution() {
    need!(C.0);
    let folder = TempDir::new().unwrap();
    let right = C.2;
    for (name, source) in [
        ("group/가.c", right),
        ("group/week 2/b.c", &edited(right, &[("start < 4", "start < 3")])),
        ("group/week 2/c.c", "int main( {"),
        ("group/.git/hook.c", ""),
        ("group/input.txt", ""),
    ] {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, source).unwrap();
    }
    let run =
        |more: &[&str]| Run::of(command(&["check"]).args(FEW).args(more).current_dir(&folder));

    let json = run(&["group", "--json"]);
    let rows: Vec<Value> = json.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let brief = |row: &Value| {
        let file = row["file"].as_str().unwrap().replace('\\', "/");
        json!([file, row["verdict"], row["consistent_with"], row["link"].is_string()])
    };
    assert_eq!(
        json!(rows.iter().map(brief).collect::<Vec<_>>()),
        json!([
            ["group/week 2/b.c", "wrong-answer", ["threshold-three"], true],
            ["group/week 2/c.c", "compile-error", [], false],
            ["group/가.c", "passed", [], false],
        ])
    );
    assert_eq!(json.code, 1);
    let passed = run(&["group/가.c", "group/가.c", "--seed", "1"]);
    assert_eq!((passed.code, passed.out.lines().count()), (0, 2));

    let table = run(&["lost.c", "group/week 2/b.c"]);
    let rows: Vec<&str> = table.out.lines().collect();
    assert!(rows[0].contains("not checked") && rows[0].contains("cannot read lost.c"), "{rows:?}");
    assert!(rows[1].contains("threshold-three  http://localhost:21611/#v1."), "{rows:?}");
    assert_eq!(table.code, 2);
    fs::create_dir(folder.path().join("empty")).unwrap();
    assert!(run(&["empty"]).err.contains("empty holds no solution"));
}

#[test]
fn a_missing_tool_is_named() {
    let run = Run::of(command(&["check", "../blizzard-judge/baselines/Main.java"]).env("PATH", ""));
    assert!(run.code == 2 && run.err.contains("needs javac on PATH"), "{}", run.err);
}

#[test]
fn solve_stands_in_for_a_judged_solution() {
    // Two quoted words, which cmd mangles unless the line is passed with care.
    let solve = format!(r#""{}" solve "--strict""#, env!("CARGO_BIN_EXE_blizzard"));
    expect(&blizzard(&["check", "-c", &solve, "--json"]), "passed", &[], &[]);
}

#[test]
fn a_mistyped_command_is_a_usage_error() {
    let run = blizzard(&["check", "-c", "no-such-program-here"]);
    assert!(run.code == 2 && run.err.contains("no-such-program-here"), "{}", run.err);
    expect(&blizzard(&["check", "-c", "exit 127", "--json"]), "crash", &[], &[]);
}
