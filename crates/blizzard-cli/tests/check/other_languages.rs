//! Solutions in Java, JavaScript and Rust.

use super::*;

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
