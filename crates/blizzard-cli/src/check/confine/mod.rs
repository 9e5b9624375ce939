//! Keeps a compiler or a solution away from the user's files, network, environment and processes.
//!
//! The command starts itself with a hidden flag. That process gives up its own rights and then
//! becomes the program, which needs no root, no container and no `unsafe`.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", all(test, unix)))]
mod macos;
mod readable;
#[cfg(target_os = "linux")]
mod system_calls;

use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
pub use readable::readable;
use serde::{Deserialize, Serialize};

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod system {
    pub fn is_available() -> bool {
        false
    }

    #[cfg(unix)]
    pub fn enter(
        _: &super::Rights,
        _: &[std::ffi::OsString],
    ) -> Result<std::process::Command, Box<dyn std::error::Error>> {
        Err("this system has no means for it".into())
    }
}
pub use system::is_available;

pub const FLAG: &str = "--internal-confine";

#[derive(Serialize, Deserialize)]
pub struct Rights {
    /// The only folder that it can write.
    pub work: PathBuf,
    pub readable: Vec<PathBuf>,
    pub is_compiler: bool,
    pub time_limit: Duration,
    pub most_file_bytes: u64,
}

/// A command that runs `words` with these rights only, and with an environment of our own.
pub fn command(rights: &Rights, words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).arg(serde_json::to_string(rights)?).args(words).env_clear();
    command.env("HOME", &rights.work).env("TMPDIR", &rights.work);
    command.env("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
    // Otherwise ccache needs its folder in the user's home, and Node a file in /etc.
    command.env("CCACHE_DISABLE", "1").env("OPENSSL_CONF", "/dev/null");
    // A toolchain finds its own parts through these, so the entries that lead to them stay.
    let is_readable = |path: &Path| rights.readable.iter().any(|folder| path.starts_with(folder));
    for name in ["PATH", "LD_LIBRARY_PATH"] {
        let Some(paths) = env::var_os(name) else { continue };
        let kept = env::split_paths(&paths).filter(|path| is_readable(path));
        command.env(name, env::join_paths(kept).map_err(io::Error::other)?);
    }
    Ok(command)
}

/// What the hidden flag does. It returns only if the program could not be started confined.
#[cfg(unix)]
pub fn become_program(
    arguments: &[OsString],
) -> Result<std::convert::Infallible, Box<dyn std::error::Error>> {
    use std::os::unix::process::CommandExt;

    use nix::sys::resource::{Resource, getrlimit, setrlimit};

    let [rights, words @ ..] = arguments else { return Err("no rights were given".into()) };
    let rights: Rights = serde_json::from_slice(rights.as_encoded_bytes())?;

    // The user's shell may have left files or sockets open.
    let open_files: Vec<_> = std::fs::read_dir("/dev/fd")?.flatten().collect();
    let numbers: Vec<i32> =
        open_files.into_iter().filter_map(|it| it.file_name().to_str()?.parse().ok()).collect();
    for number in numbers.into_iter().filter(|&number| number > 2) {
        // That of the listing itself is closed already.
        let _ = nix::unistd::close(number);
    }

    let mut program = system::enter(&rights, words)?;
    // The command ends a run long before it has used this much, unless it is frozen itself.
    let cpu_seconds = rights.time_limit.as_secs().saturating_mul(4).saturating_add(4);
    for (resource, most) in [
        (Resource::RLIMIT_CPU, cpu_seconds),
        (Resource::RLIMIT_FSIZE, rights.most_file_bytes),
        (Resource::RLIMIT_CORE, 0),
        // A deleted file that is still open takes room that no listing shows.
        (Resource::RLIMIT_NOFILE, if rights.is_compiler { 1024 } else { 64 }),
    ] {
        let most = getrlimit(resource)?.1.min(most as _);
        setrlimit(resource, most, most)?;
    }
    Err(program.exec().into())
}
