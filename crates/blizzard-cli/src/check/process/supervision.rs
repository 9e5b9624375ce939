//! Makes the runs follow the command: they pause when it is suspended, and end however it ends.
//!
//! Runs have process groups of their own, which the terminal's keys do not reach. And a command that
//! is killed cannot clean up, so a watchdog process does that when its pipe from the command closes.
//! On Windows, a job object does the same.

use std::{
    collections::BTreeSet,
    env, fs,
    io::{self, Write},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{ChildStdin, Command, Stdio},
    sync::{Mutex, MutexGuard},
    thread,
    time::Instant,
};

use nix::{
    sys::signal::{Signal, killpg, raise},
    unistd::Pid,
};
use serde::{Deserialize, Serialize};
use signal_hook::{consts::SIGTSTP, iterator::Signals};

use super::group::SUSPENDED;

pub const FLAG: &str = "--internal-watchdog";

#[derive(Serialize, Deserialize)]
enum Message {
    Started(u32),
    Ended(u32),
    Folder(PathBuf),
}

struct State {
    groups: BTreeSet<u32>,
    watchdog: Option<ChildStdin>,
}

fn state() -> MutexGuard<'static, State> {
    static ALL: Mutex<State> = Mutex::new(State { groups: BTreeSet::new(), watchdog: None });
    ALL.lock().expect("nothing panics while it is locked")
}

pub fn start() -> io::Result<()> {
    let mut watchdog = Command::new(env::current_exe()?);
    watchdog.arg(FLAG).process_group(0).current_dir("/");
    watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    state().watchdog = watchdog.spawn()?.stdin;

    let mut suspensions = Signals::new([SIGTSTP])?;
    thread::spawn(move || suspensions.forever().for_each(|_| suspend()));
    Ok(())
}

fn suspend() {
    let mut suspended = SUSPENDED.write().expect("nothing panics while it is locked");
    let start = Instant::now();
    signal_all(&state().groups, Signal::SIGSTOP);
    // This returns when the user resumes the command.
    let _ = raise(Signal::SIGSTOP);
    signal_all(&state().groups, Signal::SIGCONT);
    *suspended += start.elapsed();
}

fn signal_all(groups: &BTreeSet<u32>, signal: Signal) {
    for group in groups {
        // It may have just ended.
        let _ = killpg(Pid::from_raw(group.cast_signed()), signal);
    }
}

/// A process group follows the command for as long as this lives.
pub struct Supervised(u32);

impl Supervised {
    pub fn new(group: u32) -> Supervised {
        tell_watchdog(&Message::Started(group));
        state().groups.insert(group);
        Supervised(group)
    }
}

impl Drop for Supervised {
    fn drop(&mut self) {
        tell_watchdog(&Message::Ended(self.0));
        state().groups.remove(&self.0);
    }
}

pub fn add_folder(folder: &Path) {
    tell_watchdog(&Message::Folder(folder.to_owned()));
}

fn tell_watchdog(message: &Message) {
    if let (Some(pipe), Ok(json)) = (&mut state().watchdog, serde_json::to_vec(message)) {
        // Without its watchdog, the command still ends its runs itself.
        let _ = pipe.write_all(&json);
    }
}

/// What the hidden flag does.
pub fn be_watchdog() {
    let mut groups = BTreeSet::new();
    let mut folders = Vec::new();
    let messages = serde_json::Deserializer::from_reader(io::stdin().lock()).into_iter();
    for message in messages.map_while(Result::ok) {
        match message {
            Message::Started(id) => _ = groups.insert(id),
            Message::Ended(id) => _ = groups.remove(&id),
            Message::Folder(folder) => folders.push(folder),
        }
    }
    signal_all(&groups, Signal::SIGKILL);
    for folder in folders {
        // After an ordinary end, they are gone already.
        let _ = fs::remove_dir_all(folder);
    }
}
