//! Solutions in C and C++.

use std::collections::BTreeSet;

use blizzard_judge::{check::baseline, source::Language};

use super::*;

#[test]
fn cpp_right_and_wrong() {
    need!(CPP.0);
    let guarded =
        "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\ncin >> n >> m;";
    expect(&check(CPP, &[("cin >> n >> m;", guarded)], FEW), "passed", &[], &[]);
    let edits = [
        FEW_HEADERS,
        ("cin >> n >> m;", "freopen(\"../sample.txt\", \"r\", stdin); cin >> n >> m;"),
        ("if (length >= 4)", "if (length >= 4 && end < line.size())"),
    ];
    expect(&check(CPP, &edits, &[]), "wrong-answer", &["explode-last-run"], &["input-file"]);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn the_sanitizers_catch_a_read_out_of_bounds() {
    need!(CPP.0);
    let too_early = (
        "end < line.size() && line[end] == line[start]",
        "line[end] == line[start] && end < line.size()",
    );
    let run = check(CPP, &[FEW_HEADERS, too_early], &["--sanitize", "--cases", "0"]);
    expect(&run, "crash", &[], &[]);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn a_crash_in_cpp_gets_its_line_from_the_sanitizers() {
    need!(CPP.0);
    let macros = ["-xc++", "-E", "-dM", "-include", "vector", "-"];
    let macros = std::process::Command::new(CPP.0).args(macros).output().unwrap().stdout;
    let is_libcxx = String::from_utf8_lossy(&macros).contains("_LIBCPP_VERSION");
    let start = "#include <vector>\nint main() {\n  std::vector<int> line;\n";
    for (fault, cause) in [
        ("return line[-2];", "index -2 out of bounds: the size is 0"),
        ("return line.at(3);", "out_of_range"),
    ] {
        let words = check_bytes("a.cpp", format!("{start}  {fault}\n}}").as_bytes(), &[]).out;
        let found = words.split_once("With the sanitizers\nline 4: ").map_or("", |it| it.1);
        // libc++ has no assertion that could name a bad index.
        let is_named = found.contains(cause) || (is_libcxx && found.contains("null pointer"));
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
    let source = edited(CPP.2, &[FEW_HEADERS, ("int n, m, score = 0;", &declared)]);
    let words = check_bytes("a.cpp", source.as_bytes(), FEW).out;
    assert!(
        words.contains("`score` is read before it is set") && words.contains("9 │ "),
        "{words}"
    );
    // What it holds is never used.
    let edits = [FEW_HEADERS, ("int n, m, score = 0;", &declared.replace("score", "score = 0"))];
    expect(&check(CPP, &edits, FEW), "passed", &[], &[]);
}

#[test]
#[cfg_attr(windows, ignore = "MinGW has no sanitizers")]
fn an_overrun_that_gives_a_wrong_number_is_named() {
    need!(C.0);
    // The `inline` function links only when optimised.
    let source = "#include <stdio.h>\nint made[4][2], k; inline void none() {}\nint main() {\n  none(); scanf(\"%d\", &k);\n  made[k / 99][k / 99 + 2] = 1;\n  puts(\"1\");\n}";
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

/// With a header alone, g++ must refuse every name that the table does not give it. One script makes
/// the rows of all headers, so the usual ones stand for the rest.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "its libraries are not a judge's")]
fn nothing_that_gcc_declares_is_said_to_need_a_header() {
    need!("g++-12");
    let table = include_str!("../../../blizzard-judge/limits/gcc-headers.tsv");
    let rows = table.lines().filter(|it| it.contains('\t')).skip(1);
    let rows = rows.map(|it| Vec::from_iter(it.split('\t')));
    let headers = "algorithm cmath cstdio cstring deque iostream map queue stdio.h string vector";
    let folder = TempDir::new().unwrap();
    for header in headers.split(' ') {
        let is_given = |it: &str| it.trim_start_matches(['~', '?']) == header;
        let others = rows.clone().filter(|row| !row[2].split(' ').any(is_given));
        let names = Vec::from_iter(others.flat_map(|row| row[1].split(' ')));
        let uses = names.iter().map(|it| format!("using ::{};\n", it.trim_end_matches("()")));
        let source =
            format!("#include <{header}>\nnamespace probe {{\n{}}}", String::from_iter(uses));
        fs::write(folder.path().join("a.cpp"), source).unwrap();
        let mut gcc = std::process::Command::new("g++-12");
        gcc.args(["-std=gnu++17", "-fsyntax-only", "a.cpp"]).current_dir(&folder);
        let errors = String::from_utf8(gcc.output().unwrap().stderr).unwrap();
        let refused =
            BTreeSet::from_iter(errors.lines().filter_map(|it| {
                it.strip_prefix("a.cpp:")?.split(':').next()?.parse::<usize>().ok()
            }));
        let declared = Vec::from_iter((3..).zip(&names).filter(|it| !refused.contains(&it.0)));
        assert!(!names.is_empty() && declared.is_empty(), "<{header}> declares {declared:?}");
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
fn the_plain_solutions_in_c_and_rust_are_right() {
    need!(C.0);
    for (name, language) in [("a.c", Language::C), ("a.rs", Language::Rust)] {
        let run = check_bytes(name, baseline::source(language).0.as_bytes(), &["--json"]);
        expect(&run, "passed", &[], &[]);
    }
}
