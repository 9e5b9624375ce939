//! Real programs, right and wrong: each is a plain solution with a few edits.

mod common;

use std::{fs, io::Write};

use blizzard_judge::{
    check::baseline,
    source::{Language, missing_includes},
};
use common::{Run, blizzard, command};
use serde_json::{Value, json};
use tempfile::TempDir;

const PYTHON: (&str, &str, &str) =
    ("python3", "a.py", include_str!("../../blizzard-judge/baselines/plain.py"));
const C: (&str, &str, &str) =
    ("gcc", "a.c", include_str!("../../blizzard-judge/baselines/plain.c"));
const CPP: (&str, &str, &str) = ("g++", "a.cpp", include_str!("programs/right.cpp"));
const JAVA: (&str, &str, &str) =
    ("javac", "풀이.java", include_str!("../../blizzard-judge/baselines/Main.java"));
const NODE: (&str, &str, &str) =
    ("node", "a.js", include_str!("../../blizzard-judge/baselines/plain.js"));
const FEW: &[&str] = &["--cases", "0"];

macro_rules! need {
    ($tool:expr) => {
        if which::which($tool).is_err() {
            assert!(std::env::var_os("CI").is_none(), "CI skips nothing: install {}", $tool);
            // Written directly, since the harness hides what a passing test prints.
            return writeln!(std::io::stderr(), "skipped: {} is not on PATH", $tool).unwrap();
        }
    };
}

fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |source, (from, to)| {
        assert!(source.contains(from), "{from:?} is not in the program");
        source.replace(from, to)
    })
}

fn check_bytes(name: &str, source: &[u8], options: &[&str]) -> Run {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let run = Run::of(command(&["check", name]).args(options).current_dir(&folder));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "the user's folder was touched");
    assert_eq!(fs::read(folder.path().join(name)).unwrap(), source);
    run
}

fn check((_, name, source): (&str, &str, &str), edits: &[(&str, &str)], options: &[&str]) -> Run {
    check_bytes(name, edited(source, edits).as_bytes(), &[options, &["--json"]].concat())
}

#[track_caller]
fn expect(run: &Run, verdict: &str, findings: &[&str], adaptations: &[&str]) -> Value {
    let result = run.json();
    let seen = json!([result["verdict"], result["consistent_with"], result["adaptations"]]);
    assert_eq!(seen, json!([verdict, findings, adaptations]), "{}\n{}", run.out, run.err);
    assert_eq!(run.code, i32::from(verdict != "passed"));
    result
}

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
fn python_gets_its_lines_marked_and_quoted() {
    need!(PYTHON.0);
    let source = edited(PYTHON.2, &[("if length >= 4:", "if length >= 3:")]);
    let line = 1 + source.lines().position(|it| it.contains(">= 3")).unwrap();
    let lines = check_bytes("a.py", source.as_bytes(), &["--json"]).json()["lines"].take();
    assert!(lines.as_array().unwrap().contains(&json!(line)), "{lines}");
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
fn cpp_right_and_wrong() {
    need!(CPP.0);
    let guarded =
        "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\ncin >> n >> m;";
    expect(&check(CPP, &[("cin >> n >> m;", guarded)], &[]), "passed", &[], &[]);
    let edits = [
        ("cin >> n >> m;", "freopen(\"../sample.txt\", \"r\", stdin); cin >> n >> m;"),
        ("if (length >= 4)", "if (length >= 4 && end < line.size())"),
    ];
    expect(&check(CPP, &edits, &[]), "wrong-answer", &["explode-last-run"], &["input-file"]);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn the_sanitizers_catch_a_read_out_of_bounds() {
    need!(CPP.0);
    let run = check(
        CPP,
        &[(
            "end < line.size() && line[end] == line[start]",
            "line[end] == line[start] && end < line.size()",
        )],
        &["--sanitize", "--cases", "0"],
    );
    expect(&run, "crash", &[], &[]);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn a_crash_in_cpp_gets_its_line_from_the_sanitizers() {
    need!(CPP.0);
    let start = "#include <vector>\nint main() {\n  std::vector<int> line;\n";
    for (fault, cause) in [
        ("return line[-2];", "index -2 out of bounds: the size is 0"),
        ("return line.at(3);", "out_of_range"),
    ] {
        let words = check_bytes("a.cpp", format!("{start}  {fault}\n}}").as_bytes(), &[]).out;
        let found = words.split_once("With the sanitizers\nline 4: ").map_or("", |it| it.1);
        // Apple's library has no assertions that could name a bad index.
        let is_named = found.contains(cause) || cfg!(target_os = "macos");
        assert!(is_named && found.contains(fault), "{words}");
        assert!(!words.contains("Print your board"), "{words}");
    }
}

#[test]
fn a_local_that_is_read_before_it_is_set_is_named() {
    need!(CPP.0);
    let others =
        "int spare[9]; string text; struct Cell { int row = 0; }; Cell cell; spare[0] = 0;";
    let declared = format!("{others}\n  int n, m, score;\n  if (cell.row + text.size()) return 1;");
    let source = edited(CPP.2, &[("int n, m, score = 0;", &declared)]);
    let words = check_bytes("a.cpp", source.as_bytes(), FEW).out;
    assert!(
        words.contains("`score` is read before it is set") && words.contains("8 │ "),
        "{words}"
    );
    // What it holds is never used.
    expect(
        &check(CPP, &[("int n, m, score = 0;", &declared.replace("score", "score = 0"))], FEW),
        "passed",
        &[],
        &[],
    );
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn an_overrun_that_gives_a_wrong_number_is_named() {
    need!(C.0);
    let source = "#include <stdio.h>\nint made[4][2], k;\nint main() {\n  scanf(\"%d\", &k);\n  made[k / 99][k / 99 + 2] = 1;\n  puts(\"1\");\n}";
    let words = check_bytes("a.c", source.as_bytes(), FEW).out;
    let cause = "line 5: index 2 out of bounds in `made[k / 99][k / 99 + 2]`: the size is 2";
    assert!(words.contains("Wrong answer") && words.contains(cause), "{words}");
}

#[test]
fn what_a_judges_gcc_would_refuse_is_no_plain_pass() {
    need!(CPP.0);
    let edits = [
        ("<bits/stdc++.h>", "<iostream>\n#include <vector>\nconsteval int none() { return 0; }"),
        ("cin >> n >> m;", "cin >> n >> m; memset(grid, none(), sizeof grid);"),
    ];
    let words = check_bytes("a.cpp", edited(CPP.2, &edits).as_bytes(), FEW).out;
    for part in [
        "Right answers, but",
        "Run with C++20 (",
        "Add `#include <cstring>` for `memset`",
        "It needs C++20, and judges run C++17: ",
        "3 │ consteval",
    ] {
        assert!(words.contains(part), "{part}\n{words}");
    }
}

/// With each header alone, g++ must refuse every name that the judge would ask another header for.
#[test]
#[cfg_attr(target_os = "macos", ignore = "its g++ is Clang")]
#[cfg_attr(windows, ignore = "its C library is not a judge's")]
fn nothing_that_gcc_declares_is_said_to_need_a_header() {
    need!(CPP.0);
    let table = include_str!("../../blizzard-judge/src/source/gcc-headers.tsv");
    let mut rows =
        table.lines().filter(|it| it.contains('\t')).map(|it| Vec::from_iter(it.split('\t')));
    let headers = rows.next().unwrap()[2].split(' ');
    let names = Vec::from_iter(rows.flat_map(|row| row[1].split(' ')));
    let folder = TempDir::new().unwrap();
    for header in headers {
        let include = format!("#include <{header}>\nnamespace std {{}}\nusing namespace std;\n");
        let is_objected = |name: &&&str| {
            !missing_includes(&format!("{include}auto a = {name}(1, 2, 3);")).is_empty()
        };
        let objected = Vec::from_iter(names.iter().filter(is_objected));
        // <cstdio> has another `remove`, which the judge tells apart.
        let probes = objected.iter().filter(|it| ***it != "remove");
        let uses = probes
            .clone()
            .map(|name| format!("#ifndef {name}\nnamespace probe {{ using ::{name}; }}\n#endif\n"));
        fs::write(folder.path().join("a.cpp"), include + &uses.collect::<String>()).unwrap();
        let mut gcc = std::process::Command::new("g++");
        gcc.args(["-std=gnu++17", "-fsyntax-only", "a.cpp"])
            .env("LC_ALL", "C")
            .current_dir(&folder);
        let errors = String::from_utf8(gcc.output().unwrap().stderr).unwrap();
        let declared = Vec::from_iter(
            probes.filter(|it| !errors.contains(&format!("error: '{it}' has not been declared"))),
        );
        assert!(!objected.is_empty() && declared.is_empty(), "<{header}> declares {declared:?}");
    }
}

#[test]
fn a_missing_return_is_shown_and_harmless_warnings_are_not() {
    need!(CPP.0);
    let source =
        "#include <cstdio>\nint show() {\n  int unused;\n  puts(\"0\");\n}\nint main() { show(); }";
    let words = check_bytes("a.cpp", source.as_bytes(), &["-t", "0.5"]).out;
    assert!(words.contains("The compiler warns\nline 5: ") && !words.contains("unused"), "{words}");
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
fn the_plain_solutions_in_c_and_rust_are_right() {
    need!(C.0);
    for (name, language) in
        [("a.c", Language::C), ("a.cpp", Language::Cpp), ("a.rs", Language::Rust)]
    {
        let run = check_bytes(name, baseline::source(language).0.as_bytes(), &["--json"]);
        expect(&run, "passed", &[], &[]);
    }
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
fn java_right_and_wrong() {
    need!(JAVA.0);
    expect(&check(JAVA, &[], FEW), "passed", &[], &[]);
    let edits = [
        (
            "import java.io",
            "\u{feff}package boj.gold;\n// class Old { void main() {} }\nimport java.io",
        ),
        ("class Main", "class 블리자드_21611"),
        (
            "    tokens = new",
            "    System.setIn(new FileInputStream(\"res/input\"));\n    tokens = new",
        ),
        ("n * n - 1));", "n * n - 3));"),
    ];
    expect(
        &check(JAVA, &edits, &[]),
        "wrong-answer",
        &["overflow-early"],
        &["encoding", "package-line", "class-name", "input-file"],
    );
}

#[test]
fn javascript_right_and_wrong() {
    need!(NODE.0);
    let either = r#"process.platform === "linux" ? "./dev/stdin" : __dirname + "/input.txt""#;
    expect(&check(NODE, &[(r#""/dev/stdin""#, either)], FEW), "passed", &[], &[]);
    let edits = [(r#""/dev/stdin""#, r#"__dirname + "/input.txt""#), ("wave < n * n", "wave < 1")];
    expect(&check(NODE, &edits, &[]), "wrong-answer", &["single-wave"], &["input-file"]);
}

#[test]
fn java_is_held_to_the_judges_release_and_gets_their_properties() {
    need!(JAVA.0);
    let start =
        "    record Cell(int row) {}\n    System.getProperty(\"BOJ\").length();\n    tokens = new";
    let source = edited(JAVA.2, &[("    tokens = new", start)]);
    let words = check_bytes("Main.java", source.as_bytes(), FEW).out;
    for part in ["Right answers, but", "judges run Java 11: records are not supported"] {
        assert!(words.contains(part), "{part}\n{words}");
    }
}

#[test]
fn the_parser_tells_a_module_from_a_script() {
    need!(NODE.0);
    let reading = (r#"require("node:fs").readFileSync"#, "readFileSync");
    let module = format!("import{{readFileSync}}from\"fs\";{}", edited(NODE.2, &[reading]));
    let check = |source: &str| check_bytes("a.mjs", source.as_bytes(), &["--json", "--cases", "0"]);
    expect(&check(&module), "passed", &[], &[]);
    expect(&check(&format!("{module}/[a]/v")), "passed-with-changes", &[], &["newer-language"]);
    for broken in ["import 'fs';\nconst = 1;", "require('fs');\nawait 0;"] {
        assert_eq!(expect(&check(broken), "compile-error", &[], &[])["lines"], json!([2]));
    }
}

#[test]
fn an_installed_package_is_not_found() {
    need!(NODE.0);
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("installed.js"), "").unwrap();
    fs::write(folder.path().join("a.js"), format!("require('installed');{}", NODE.2)).unwrap();
    let mut check = command(&["check", "a.js", "--json", "--unconfined", "--cases", "0"]);
    let run = Run::of(check.env("NODE_PATH", folder.path()).current_dir(&folder));
    assert_eq!(run.json()["verdict"], "crash");
    assert!(run.err.contains("Cannot find module 'installed'"), "{}", run.err);
}

#[test]
fn a_panic_in_rust_is_a_crash() {
    // Without the backtrace, which takes longer to print than the rest of a run.
    let source = br#"fn main() {
        std::panic::set_hook(Box::new(|panic| eprintln!("{panic}")));
        panic!("lost the shark")
    }"#;
    let rust = check_bytes("a.rs", source, &["--json"]);
    expect(&rust, "crash", &[], &[]);
    assert!(rust.err.contains("lost the shark"), "{}", rust.err);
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

#[cfg(unix)]
mod commands {
    use std::{io::Read, process::Command};

    use super::*;

    #[test]
    fn printing_without_end_is_its_own_verdict() {
        expect(&blizzard(&["check", "-c", "yes", "--json"]), "output-limit", &[], &[]);
    }

    /// Every child holds a pipe open, so reading reaches its end only when all of them are gone.
    fn outlives_nothing(limit: &str, interrupt: bool) -> Option<i32> {
        let folder = TempDir::new().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // Held at both ends here, so that no child waits to open it.
        let keeper = fs::OpenOptions::new().read(true).write(true).open(&pipe).unwrap();
        let mut reader = fs::File::open(&pipe).unwrap();
        let script = format!("exec 3>'{}'; tail -f /dev/null & echo >&3; wait", pipe.display());
        let mut child = Command::new(env!("CARGO_BIN_EXE_blizzard"))
            .args(["check", "-c", &script, "-t", limit])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        if interrupt {
            reader.read_exact(&mut [0]).unwrap();
            let signal = format!("kill -INT {}", child.id());
            assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        }
        let code = child.wait().unwrap().code();
        drop(keeper);
        let (sender, ended) = std::sync::mpsc::channel();
        std::thread::spawn(move || sender.send(reader.read_to_end(&mut Vec::new()).is_ok()));
        assert_eq!(
            ended.recv_timeout(std::time::Duration::from_secs(60)),
            Ok(true),
            "a process was left behind"
        );
        code
    }

    #[test]
    fn a_time_out_leaves_no_process_behind() {
        expect(
            &blizzard(&["check", "-c", "tail -f /dev/null", "-t", "0.1", "--json"]),
            "timeout",
            &[],
            &[],
        );
        assert_eq!(outlives_nothing("0.2", false), Some(1));
    }

    #[test]
    fn ctrl_c_leaves_no_process_behind() {
        assert_eq!(outlives_nothing("600", true), Some(130));
    }
}
