//! Real programs, right and wrong: each is a plain solution with a few edits.

#[path = "../common/mod.rs"]
mod common;

use std::{fs, io::Write};

use common::{Run, blizzard, command};
use serde_json::{Value, json};
use tempfile::TempDir;

const PYTHON: (&str, &str, &str) =
    ("python3", "a.py", include_str!("../../../blizzard-judge/baselines/plain.py"));
const C: (&str, &str, &str) =
    ("gcc", "a.c", include_str!("../../../blizzard-judge/baselines/plain.c"));
const CPP: (&str, &str, &str) = ("g++", "a.cpp", include_str!("../programs/right.cpp"));
const JAVA: (&str, &str, &str) =
    ("javac", "풀이.java", include_str!("../../../blizzard-judge/baselines/Main.java"));
const NODE: (&str, &str, &str) =
    ("node", "a.js", include_str!("../../../blizzard-judge/baselines/plain.js"));
const FEW: &[&str] = &["--cases", "0"];
/// All of GCC's headers take longer to compile than the rest of a check.
const FEW_HEADERS: (&str, &str) = ("<bits/stdc++.h>", "<iostream>\n#include <vector>");

macro_rules! need {
    ($tool:expr) => {
        if which::which($tool).is_err() {
            assert!(std::env::var_os("CI").is_none(), "CI skips nothing: install {}", $tool);
            // Written directly, since the harness hides what a passing test prints.
            return writeln!(std::io::stderr(), "skipped: {} is not on PATH", $tool).unwrap();
        }
    };
}

mod c_and_cpp;
mod options;
mod other_languages;
#[cfg(unix)]
mod processes;
mod python;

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
