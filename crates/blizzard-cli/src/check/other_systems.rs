//! Tests of what is done for Windows and macOS, with shell scripts that stand in for their tools.

use std::{fs, os::unix::fs::symlink, path::PathBuf, process::Command};

use blizzard_judge::{
    job::RunRequest,
    run::{Run, Verdict},
    source::{self, Language},
};
use tempfile::TempDir;

use super::{
    host::{Host, Platform},
    language::Sanitizers,
    process::Ended,
    shell,
    solution::Solution,
};
use crate::report::Failure;

const STORE_STUB: &str = "echo 'Python was not found; install it from the Store' >&2; exit 49";

/// A machine with only these programs on its PATH. The scripts themselves see the real one.
fn machine(platform: Platform, programs: &[(&str, &str)]) -> (Host, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, script) in programs {
        let text = format!("#!/bin/sh\nPATH='{}'\n{script}\n", Host::current().path.display());
        // A file that this process wrote could still be open in another test's fork, and busy.
        let write = ["-c", r#"printf %s "$1" > "$0" && chmod +x "$0""#, name, &text];
        assert!(Command::new("sh").args(write).current_dir(&folder).status().unwrap().success());
    }
    (Host { platform, path: folder.path().into(), confines: false }, folder)
}

/// Only CI insists on every tool.
fn real(tool: &str) -> Option<PathBuf> {
    let found = which::which(tool).ok();
    assert!(
        found.is_some() || std::env::var_os("CI").is_none(),
        "CI skips nothing: install {tool}"
    );
    found
}

fn message(failure: Failure) -> String {
    if let Failure::Refused(message) = failure { message } else { panic!("no usage error") }
}

fn run_once(solution: &Solution) -> Result<Run, String> {
    let request = RunRequest { input: "12 18".to_owned(), limit: 6e5, ..RunRequest::default() };
    solution.run(&request, true, &false.into()).map_err(message)
}

/// What it prints, or the usage error.
fn output(host: Host, language: Language, text: &str) -> Result<String, String> {
    let text = source::adapt(text, language).text;
    let solution = Solution::build(host, &text, language, Sanitizers::Off, &Default::default())
        .map_err(message)?
        .unwrap();
    run_once(&solution).map(|run| run.stdout + &run.stderr)
}

fn run_line(host: &Host, line: &str) -> Result<Run, String> {
    run_once(&Solution::from_command(host.clone(), line).map_err(message)?)
}

#[test]
fn each_system_gets_the_flags_that_its_compiler_needs() {
    for (platform, wanted) in [
        (Platform::MacOs, "-Wno-c++11-narrowing"),
        (Platform::Windows, "-Wl,--stack=8388608 -include quiet-crash.h -static"),
    ] {
        let compiler = r#"printf '#!/bin/sh\necho %s' "$*" > main; chmod +x main"#;
        let (host, _folder) = machine(
            platform,
            &[("g++", &format!("case $1 in -print*|--version) exit;; esac; {compiler}"))],
        );
        let flags = output(host, Language::Cpp, "").unwrap();
        assert!(flags.contains(wanted), "{flags}");
    }
}

#[test]
fn the_first_python_that_answers_is_taken() {
    let names = ["python3", "python", "py"];
    for stubs in 0..3 {
        let script = |index| {
            if index < stubs { STORE_STUB } else { r"printf '%s\n' 'C:\Python\python.exe'" }
        };
        let programs = [0, 1, 2].map(|index| (names[index], script(index)));
        let (host, folder) = machine(Platform::Windows, &programs);
        assert_eq!(
            host.python().map(|it| it.program).map_err(message),
            Ok(folder.path().join(names[stubs]))
        );
    }
    let (host, _folder) = machine(Platform::Windows, &[("python3", STORE_STUB), ("py", "exit 0")]);
    let error = output(host, Language::Python, "print(1)").unwrap_err();
    assert!(error.contains("needs python3 or python or py on PATH"), "{error}");
}

#[test]
fn syntax_that_the_usual_python_refuses_is_given_to_the_latest() {
    let Some(latest) = real("python3") else { return };
    let usual = r#"case "$*" in *sys.executable*) printf 'none\nnone\nPython 3.11';; *) test ! -s main.py;; esac"#;
    let latest = format!(r#"exec '{}' "$@""#, latest.display());
    let (host, _folder) = machine(Platform::Unix, &[("python3", usual), ("python3.13", &latest)]);
    assert_eq!(output(host, Language::Python, "print(input())"), Ok("12 18\n".to_owned()));
}

#[test]
fn a_stub_for_a_compiler_is_no_compile_error() {
    let stub = "echo 'Unable to locate a Java Runtime.' >&2; exit 1";
    let (host, _folder) = machine(Platform::Unix, &[("javac", stub), ("java", stub)]);
    let error = output(host, Language::Java, "class Main {}").unwrap_err();
    assert!(error.contains("Unable to locate a Java Runtime."), "{error}");
}

#[test]
fn a_compiler_without_the_header_of_everything_gets_ours() {
    let Some(compiler) = real("g++") else { return };
    let search = Command::new(compiler).args(["-xc++", "-E", "-v", "/dev/null"]).output().unwrap();
    let search = String::from_utf8(search.stderr).unwrap();
    let folders =
        search.lines().map(str::trim).filter(|it| it.starts_with('/') && it.contains("/c++/"));
    // The library's own folders, with links to everything in `bits` but that header.
    let (copy, mut flags) = (TempDir::new().unwrap(), String::from("-nostdinc++"));
    for folder in folders.map(PathBuf::from).filter(|it| it.is_dir()) {
        let has_header = folder.join("bits/stdc++.h").exists();
        if has_header {
            fs::create_dir(copy.path().join("bits")).unwrap();
            let entries = ["", "bits"].map(|it| fs::read_dir(folder.join(it)).unwrap());
            for path in entries.into_iter().flatten().map(|entry| entry.unwrap().path()) {
                if !path.ends_with("bits") && !path.ends_with("stdc++.h") {
                    symlink(&path, copy.path().join(path.strip_prefix(&folder).unwrap())).unwrap();
                }
            }
        }
        flags +=
            &format!(" -isystem '{}'", if has_header { copy.path() } else { &folder }.display());
    }
    let (host, _folder) = machine(Platform::Unix, &[("g++", &format!("exec g++ {flags} \"$@\""))]);
    // GCC's own header has <regex>, which takes this name, so the program builds only with ours.
    let program = "#include <bits/stdc++.h>\nusing namespace std;\nint regex, other;\n\
                   int main() { cin >> regex >> other; cout << __gcd(regex, other) << __lg(8); }";
    assert_eq!(output(host, Language::Cpp, program).as_deref(), Ok("63"));
}

#[test]
fn node_on_windows_reads_its_input_without_dev_stdin() {
    let Some(_) = real("node") else { return };
    let node = "grep -q /dev/ main.cjs 2>&- && [ $1 != --check ] && exit 1; exec node \"$@\"";
    let (host, _folder) = machine(Platform::Windows, &[("node", node)]);
    let program = "const fs = require('fs');\n\
                   const name = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';\n\
                   fs.writeFileSync(`/dev/stdout`, fs.readFileSync(name));";
    assert_eq!(output(host, Language::JavaScript, program).as_deref(), Ok("12 18"));
}

#[test]
fn lines_that_end_as_on_windows_are_read_as_any_others() {
    let run = run_line(&Host::current(), r"printf 'a\r\n28\r\n'; printf 'b\r\nc' >&2").unwrap();
    assert_eq!([run.stdout, run.stderr], ["a\n28\n", "b\nc"]);
}

#[test]
fn cmd_gets_the_command_as_typed() {
    let cmd = r#"[ "$1 $2 $3" = "/D /S /C" ] && printf %s "$4""#;
    let (host, _folder) = machine(Platform::Windows, &[("cmd", cmd)]);
    let line = r#""C:\Program Files\java.exe" -jar "my solution.jar""#;
    assert_eq!(run_line(&host, line).unwrap().stdout, format!("\"{line}\""));
}

#[test]
fn a_mistyped_command_on_windows_is_told_from_a_crash() {
    let (host, _folder) = machine(Platform::Windows, &[]);
    for (line, code, stdout, stderr, is_mistyped) in [
        (
            "pyhton a.py",
            1,
            "",
            "'pyhton' is not recognized as an internal or external command,\n",
            true,
        ),
        (
            "cd a && ./a.exe",
            1,
            "",
            "'.'은(는) 내부 또는 외부 명령, 실행할 수 있는 프로그램, 또는\n",
            true,
        ),
        (r#""no folder\a.exe" 1"#, 1, "", "The system cannot find the path specified.\n", true),
        ("python3 a.py", 9009, "", "Python was not found\n", true),
        ("python a.py", 1, "", "Traceback (most recent call last):\n", false),
        ("python a.py", 1, "", "'a' is no marble\n", false),
        (r"%HOME%\a.exe", 1, "", "bad marble\n", false),
        ("a.exe", 9009, "", "", false),
        ("a.exe", 9009, "28", "done\n", false),
    ] {
        let run = Run { stderr: format!("{stderr}(exit code: {code})"), ..Run::printing(stdout) };
        let ended = Ended { run, code: Some(code) };
        assert_eq!(
            shell::complaint(&host, line, &ended).is_some(),
            is_mistyped,
            "{line}: {stderr}"
        );
    }
}

#[test]
fn a_mistyped_command_on_unix_is_told_from_a_crash() {
    let host = Host::current();
    for line in ["no-such-program", "./Cargo.toml", "./src", "env no-such-program", "cat 'open"] {
        let error = run_line(&host, line).expect_err(line);
        assert!(error.contains("the command cannot be run: "), "{line}: {error}");
    }
    for line in ["exit 127", "echo lost >&2; exit 126", "echo 28; no-such-program", "exit 2"] {
        assert_eq!(
            run_line(&host, line).map(|run| run.stopped),
            Ok(Some(Verdict::Crash)),
            "{line}"
        );
    }
}
