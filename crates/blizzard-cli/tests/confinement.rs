//! What a checked program can reach. Each test aims only at files, variables, sockets and processes
//! that it makes itself, and shows with `--unconfined` that the attempt would otherwise succeed.

#![cfg(target_os = "linux")]

mod common;

use std::{
    collections::BTreeMap,
    fs,
    io::{BufRead, BufReader, ErrorKind},
    net::TcpListener,
    os::unix::{
        fs::{PermissionsExt, symlink},
        net::UnixDatagram,
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use common::{Run, command};
use nix::{
    libc,
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use tempfile::TempDir;

const PLAIN_C: &str = include_str!("../../blizzard-judge/baselines/plain.c");
const SECRET: &str = "the-users-secret";

fn check_in(folder: &Path, name: &str, source: &str, options: &[&str]) -> Run {
    fs::write(folder.join(name), source).unwrap();
    let mut command = command(&["check", name, "--cases", "0"]);
    Run::of(command.args(options).env("USERS_VARIABLE", SECRET).current_dir(folder))
}

/// As a C expression. The command would redirect a file name that it saw in the source.
fn unseen(path: &Path) -> String {
    let bytes: String = path.to_str().unwrap().bytes().map(|it| format!("{it},")).collect();
    format!("((char[]){{{bytes}0}})")
}

const HEADERS: &str = "#define _GNU_SOURCE\n#include <arpa/inet.h>\n#include <fcntl.h>
#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>
#include <sys/stat.h>\n#include <sys/un.h>\n#include <unistd.h>\n#include <utime.h>\n";

#[test]
fn a_program_reaches_nothing_of_the_users() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("diary");
    fs::write(&file, SECRET).unwrap();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let local = home.path().join("socket");
    let _local_server = UnixDatagram::bind(&local).unwrap();
    let port = server.local_addr().unwrap().port();
    let attempts = [
        ("read", "open(diary, O_RDONLY) >= 0".to_owned()),
        ("write", "open(diary, O_WRONLY) >= 0".to_owned()),
        ("list", format!("open({}, O_RDONLY) >= 0", unseen(home.path()))),
        ("create", format!("creat({}, 0600) >= 0", unseen(&home.path().join("new")))),
        ("delete", format!("!unlink({})", unseen(&home.path().join("new")))),
        ("truncate", format!("!truncate(diary, {})", SECRET.len())),
        ("chmod", "!chmod(diary, 0600)".to_owned()),
        ("touch", "!utime(diary, 0)".to_owned()),
        ("symlink", "!symlink(diary, \"soft\")".to_owned()),
        ("link", "!link(diary, \"hard\")".to_owned()),
        ("variable", "getenv(\"USERS_VARIABLE\")".to_owned()),
        (
            "parent",
            "sprintf(path, \"/proc/%d/environ\", getppid()) && fopen(path, \"r\")".to_owned(),
        ),
        ("signal", "!kill(getppid(), 0)".to_owned()),
        ("leave", "(fork() ? wait(&status) && !status : (_exit(setsid() < 0), 0))".to_owned()),
        (
            "tcp",
            format!(
                "!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}, 16)"
            ),
        ),
        (
            "datagram",
            format!(
                "strcpy(local.sun_path, {}) && !socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) && !connect(pair[0], (void *)&local, sizeof local)",
                unseen(&local)
            ),
        ),
    ];
    let tries: String = attempts
        .iter()
        .map(|(name, attempt)| format!("if ({attempt}) fputs(\" {name}\", stderr);\n"))
        .collect();
    // The server takes no connection, so only its first few would succeed.
    let source = format!(
        "{HEADERS}#include <sys/wait.h>\nint main() {{ char *diary = {}, path[99]; int status, pair[2];
        struct sockaddr_un local = {{AF_UNIX}}; fputs(\"reached:\", stderr);\n{tries} return 1; }}",
        unseen(&file)
    );
    let reached = |options: &[&str]| {
        let run = check_in(home.path(), "a.c", &source, options);
        let line = run.out.lines().find_map(|line| line.trim().strip_prefix("reached:"));
        line.unwrap_or_else(|| panic!("{}{}", run.out, run.err)).trim().to_owned()
    };

    fs::write(home.path().join("new"), "").unwrap();
    assert_eq!(reached(&[]), "");
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    server.set_nonblocking(false).unwrap();
    thread::spawn(move || server.incoming().for_each(drop));
    let all = attempts.map(|(name, _)| name).join(" ");
    assert_eq!(reached(&["--unconfined", "-j", "1"]), all);
}

#[test]
fn a_compiler_quotes_no_file_of_the_users() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("diary");
    fs::write(&file, SECRET).unwrap();
    for (name, source) in [
        ("a.c", format!("#include <{}>", file.display())),
        ("a.rs", format!("compile_error!(include_str!({file:?}));")),
        ("b.rs", "compile_error!(env!(\"USERS_VARIABLE\"));".to_owned()),
    ] {
        let confined = check_in(home.path(), name, &source, &[]).out;
        assert!(confined.starts_with("Compile error") && !confined.contains(SECRET), "{confined}");
        assert!(check_in(home.path(), name, &source, &["--unconfined"]).out.contains(SECRET));
    }
}

#[test]
fn memory_processes_and_disk_are_bounded() {
    let folder = TempDir::new().unwrap();
    for (body, said) in [
        (
            "for (int i = 0; i < 1500; i++) kept = memset(malloc(1 << 20), 1, 1 << 20); pause();",
            "(out of memory: it used more than 1024 MB)",
        ),
        ("for (int i = 0; i < 80 && fork(); i++); pause();", "more than 64 processes"),
        (
            "for (int i = 0; i < 5; i++) ftruncate(mkstemp(strdup(\"XXXXXX\")), 9 << 20); pause();",
            "too much output",
        ),
    ] {
        // Only the first sample, so that few runs take that much.
        let source = format!(
            "{HEADERS}void *volatile kept;\nint main() {{ char input[999] = {{0}}; read(0, input, 998);
            if (!strcmp(input, {:?})) {{ {body} }} }}",
            include_str!("../../blizzard-judge/samples/sample-1.in")
        );
        let words = check_in(folder.path(), "a.c", &source, &["-t", "60"]).out;
        assert!(words.contains(said), "{words}");
    }
    // Judges count the memory that is used, not what is reserved.
    let spacious = format!("char unused[1500 << 20];\n{PLAIN_C}");
    assert_eq!(check_in(folder.path(), "a.c", &spacious, &[]).code, 0);
}

#[test]
fn a_toolchain_in_the_home_folder_works_and_exposes_nothing_beside_it() {
    let home = TempDir::new().unwrap();
    let bin = home.path().join("bin");
    fs::create_dir(&bin).unwrap();
    fs::create_dir(home.path().join("include")).unwrap();
    fs::write(home.path().join("include/own.h"), PLAIN_C).unwrap();
    fs::write(home.path().join("diary.h"), PLAIN_C).unwrap();
    let gcc = which::which("gcc").unwrap();
    let wrapper = format!("#!/bin/sh\nexec {gcc:?} -I{:?} \"$@\"", home.path());
    // A file that this process wrote could still be open in another test's fork, and busy.
    let write = ["-c", r#"printf %s "$0" > gcc && chmod +x gcc"#, &wrapper];
    assert!(Command::new("sh").args(write).current_dir(&bin).status().unwrap().success());
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    for (header, verdict) in [("include/own.h", "passed"), ("diary.h", "compile-error")] {
        fs::write(home.path().join("a.c"), format!("#include <{header}>")).unwrap();
        let mut check = command(&["check", "a.c", "--cases", "0", "--json"]);
        let run = Run::of(check.env("PATH", &path).current_dir(&home));
        assert_eq!(run.json()["verdict"], verdict, "{}", run.err);
    }
}

/// The state letters of the processes that run a program from below `folder`.
fn states_below(folder: &Path) -> String {
    let processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let is_ours =
        |it: &PathBuf| fs::read_link(it.join("exe")).is_ok_and(|it| it.starts_with(folder));
    let stats = processes.filter(is_ours).filter_map(|it| fs::read_to_string(it.join("stat")).ok());
    stats.filter_map(|stat| stat.rsplit_once(") ")?.1.chars().next()).collect()
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        thread::yield_now();
    }
}

#[test]
fn programs_pause_with_the_command_and_end_however_it_ends() {
    // SIGUSR1 ends it as Ctrl-\ does. A shell's background jobs, as tests may be, ignore SIGQUIT.
    for ending in [Signal::SIGUSR1, Signal::SIGKILL] {
        let [folder, temporary] = [(); 2].map(|()| TempDir::new().unwrap());
        let source = format!("{HEADERS}int main() {{ fork(); for (;;) pause(); }}");
        fs::write(folder.path().join("a.c"), source).unwrap();
        let mut check: Child = Command::new(env!("CARGO_BIN_EXE_blizzard"))
            .args(["check", "a.c", "-t", "600", "-j", "1"])
            .env("TMPDIR", temporary.path())
            .current_dir(&folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let send = |signal| kill(Pid::from_raw(check.id() as i32), signal).unwrap();
        let states = || states_below(temporary.path());
        wait_until(|| states() == "SS");
        send(Signal::SIGTSTP);
        let own_state = || fs::read_to_string(format!("/proc/{}/stat", check.id())).unwrap();
        wait_until(|| states() == "TT" && own_state().contains(") T "));
        send(Signal::SIGCONT);
        wait_until(|| states() == "SS");
        send(ending);
        check.wait().unwrap();
        wait_until(|| states().is_empty() && fs::read_dir(&temporary).unwrap().count() == 0);
    }
}

/// Those of every thread of the process.
fn children_of(id: &str) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    lists.collect::<String>().split_whitespace().map(str::to_owned).collect()
}

#[test]
fn a_check_goes_on_after_its_idle_helpers_were_ended() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.c"), PLAIN_C).unwrap();
    let mut watch = Command::new(env!("CARGO_BIN_EXE_blizzard"))
        .args(["check", "a.c", "--watch", "--json", "--cases", "0"])
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = reports.next();
    let forks = || -> Vec<String> {
        children_of(&watch.id().to_string()).iter().flat_map(|it| children_of(it)).collect()
    };
    wait_until(|| !forks().is_empty());
    for fork in forks() {
        kill(Pid::from_raw(fork.parse().unwrap()), Signal::SIGKILL).unwrap();
    }
    fs::write(folder.path().join("b.c"), "int main() {").unwrap();
    fs::rename(folder.path().join("b.c"), folder.path().join("a.c")).unwrap();
    let second = reports.next();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(first.unwrap().contains(r#""verdict":"passed""#));
    assert!(second.unwrap().contains(r#""verdict":"compile-error""#));
}

/// Runs `test` on a thread of its own, since what it gives up cannot be taken back.
fn on_own_thread(test: impl FnOnce() + Send + 'static) {
    thread::spawn(test).join().unwrap();
}

#[test]
fn without_confinement_only_one_file_runs_unasked() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    on_own_thread(|| {
        let old_kernel = SeccompFilter::new(
            BTreeMap::from([(libc::SYS_landlock_create_ruleset, Vec::new())]),
            SeccompAction::Allow,
            SeccompAction::Errno(libc::ENOSYS as u32),
            std::env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(old_kernel.unwrap()).unwrap()).unwrap();
        let folder = TempDir::new().unwrap();
        let check = |options: &[&str]| check_in(folder.path(), "a.c", PLAIN_C, options);
        assert_eq!(check(&[]).code, 0);
        for several in ["a.c", "."] {
            let run = Run::of(command(&["check", ".", several]).current_dir(&folder));
            assert_eq!((run.code, run.out.as_str()), (2, ""));
            assert!(
                run.err.contains("the page") && run.err.contains("--unconfined"),
                "{}",
                run.err
            );
        }
        assert_eq!(check(&[".", "--unconfined"]).code, 0);
    });
}

#[test]
fn what_a_folder_holds_is_checked_or_listed_with_the_reason() {
    use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
    on_own_thread(|| {
        // Root would read the locked folder. Anyone else has neither right to give up.
        for right in [CapabilitySet::DAC_OVERRIDE, CapabilitySet::DAC_READ_SEARCH] {
            let _ = remove_capability_from_bounding_set(right);
        }
        let folder = TempDir::new().unwrap();
        for (name, text) in [
            ("a.c++", PLAIN_C),
            ("b.py3", "print("),
            ("c.txt", PLAIN_C),
            ("d.kt", "fun main() {}"),
            ("input.txt", "3 1"),
        ] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        symlink("nowhere", folder.path().join("e.py")).unwrap();
        let locked = folder.path().join("b-locked");
        fs::create_dir(&locked).unwrap();
        fs::set_permissions(&locked, fs::Permissions::from_mode(0o000)).unwrap();
        let run = Run::of(command(&["check", ".", "--cases", "0"]).current_dir(&folder));
        let rows: Vec<&str> = run.out.lines().collect();
        let expected = [
            ("./a.c++", "passed"),
            ("./b-locked", "permission denied"),
            ("./b.py3", "compile-error"),
            ("./c.txt", "passed"),
            ("./d.kt", "cannot run"),
            ("./e.py", "cannot read"),
        ];
        assert_eq!((rows.len(), run.code), (expected.len(), 2), "{}", run.out);
        for (row, (name, said)) in rows.iter().zip(expected) {
            assert!(row.starts_with(name) && row.contains(said), "{row}");
        }
    });
}
