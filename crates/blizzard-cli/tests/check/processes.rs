//! Commands that do not end by themselves.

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
