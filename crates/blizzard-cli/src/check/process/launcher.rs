//! Starts confined programs, one after another.
//!
//! A process can confine only itself, and starting the whole command again for that would cost more
//! than most runs do. So the command keeps a few launchers: copies of itself with a hidden flag.
//! A launcher forks, and the fork reads a request, gives up its rights and becomes the program.
//! For each run the launcher writes two numbers: the fork's id, and later how it ended.

use std::{
    convert::Infallible,
    env,
    error::Error,
    fs::{self, File},
    io::{self, BufRead, Read, Write},
    os::{
        fd::AsFd,
        unix::process::{CommandExt, ExitStatusExt},
    },
    process::{self, Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::Mutex,
    time::Duration,
};

use fork::Fork;
use nix::{
    poll::{PollFd, PollFlags, PollTimeout, poll},
    sys::signal::{Signal, killpg},
    unistd::{self, Pid},
};

use super::{STREAMS, group::Leader, supervision::Supervised};
use crate::check::confine::{Confined, Rights};

pub const FLAG: &str = "--internal-launcher";

static IDLE: Mutex<Vec<Launcher>> = Mutex::new(Vec::new());

struct Launcher {
    process: Child,
    requests: ChildStdin,
    replies: ChildStdout,
}

impl Launcher {
    fn start() -> io::Result<Launcher> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(FLAG).env_clear().process_group(0).current_dir("/");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn()?;
        let (requests, replies) = process.stdin.take().zip(process.stdout.take()).expect("piped");
        Ok(Launcher { process, requests, replies })
    }

    fn reply(&mut self) -> io::Result<i32> {
        let mut bytes = [0; 4];
        self.replies.read_exact(&mut bytes).map_err(lost)?;
        Ok(i32::from_ne_bytes(bytes))
    }
}

/// As it is, a broken pipe would pass for a reader of our output that has had enough.
fn lost(_: io::Error) -> io::Error {
    io::Error::other(tr!(
        "the process that starts confined programs has ended",
        "격리된 프로그램을 실행하는 프로세스가 종료되었습니다"
    ))
}

/// A launcher's fork, which leads a process group of its own.
pub struct Launch {
    /// Taken only when this is dropped.
    launcher: Option<Launcher>,
    id: u32,
    status: Option<ExitStatus>,
    _supervised: Supervised,
}

impl Launch {
    pub fn start(command: Command, rights: Rights) -> io::Result<Launch> {
        let request = serde_json::to_string(&Confined::new(command, rights)?)? + "\n";
        let idle = IDLE.lock().expect("nothing panics while it is locked").pop();
        // Someone may have ended the idle one.
        let reused = idle.and_then(|launcher| Launch::by(launcher, &request).ok());
        reused.map_or_else(|| Launch::by(Launcher::start()?, &request), Ok)
    }

    fn by(mut launcher: Launcher, request: &str) -> io::Result<Launch> {
        let id = launcher.reply()?.cast_unsigned();
        // Before the request, so that no program runs unknown to the watchdog.
        let supervised = Supervised::new(id);
        launcher.requests.write_all(request.as_bytes()).map_err(lost)?;
        Ok(Launch { launcher: Some(launcher), id, status: None, _supervised: supervised })
    }
}

impl Leader for Launch {
    fn id(&self) -> u32 {
        self.id
    }

    fn wait(&mut self, most: Duration) -> io::Result<Option<ExitStatus>> {
        if let (Some(launcher), None) = (&mut self.launcher, self.status) {
            let replies = &mut [PollFd::new(launcher.replies.as_fd(), PollFlags::POLLIN)];
            // A signal only cuts the wait short.
            if poll(replies, PollTimeout::try_from(most).unwrap_or(PollTimeout::MAX)) == Ok(1) {
                self.status = Some(ExitStatus::from_raw(launcher.reply()?));
            }
        }
        Ok(self.status)
    }
}

impl Drop for Launch {
    fn drop(&mut self) {
        // It fails harmlessly when the group is already gone.
        let _ = killpg(Pid::from_raw(self.id.cast_signed()), Signal::SIGKILL);
        let Some(mut launcher) = self.launcher.take() else { return };
        let status = self.status.or_else(|| launcher.reply().ok().map(ExitStatus::from_raw));
        if status.is_some_and(|it| it.success()) {
            IDLE.lock().expect("nothing panics while it is locked").push(launcher);
        } else {
            let _ = launcher.process.wait();
        }
    }
}

/// What the hidden flag does. It ends with the first fork that fails, which may have left a part of
/// its request unread. A fork also fails once the command has ended.
pub fn be_launcher() -> io::Result<()> {
    close_inherited_files()?;
    let reply = |number: i32| unistd::write(io::stdout(), &number.to_ne_bytes());
    loop {
        // This process has one thread, so its fork may do anything.
        let Fork::Parent(id) = fork::fork()? else {
            let Err(error) = become_program();
            eprintln!("blizzard could not start it confined: {error}");
            process::exit(126);
        };
        unistd::setpgid(Pid::from_raw(id), Pid::from_raw(id))?;
        reply(id)?;
        let status = fork::waitpid(id)?;
        reply(status)?;
        if status != 0 {
            return Ok(());
        }
    }
}

fn become_program() -> Result<Infallible, Box<dyn Error>> {
    let mut request = String::new();
    io::stdin().lock().read_line(&mut request)?;
    let program: Confined = serde_json::from_str(&request)?;
    env::set_current_dir(&program.rights.work)?;
    let [stdin, stdout, stderr] = STREAMS;
    unistd::dup2_stderr(File::options().write(true).open(stderr)?)?;
    unistd::dup2_stdout(File::options().write(true).open(stdout)?)?;
    unistd::dup2_stdin(File::open(stdin)?)?;
    Err(program.enter()?.exec().into())
}

/// The user's shell may have left files or sockets open.
fn close_inherited_files() -> io::Result<()> {
    let names: Vec<_> = fs::read_dir("/dev/fd")?.flatten().map(|it| it.file_name()).collect();
    let numbers = names.iter().filter_map(|it| it.to_str()?.parse::<i32>().ok());
    for number in numbers.filter(|&number| number > 2) {
        // That of the listing itself is closed already.
        let _ = unistd::close(number);
    }
    Ok(())
}
