//! The machine that a solution runs on. It is a value, so that tests can pose as another system.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::PathBuf,
    process::{Command, Stdio},
};

use crate::report::{Failure, Result, refuse};

/// macOS is `Unix`: what differs there is found by trying its tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Unix,
    Windows,
}

#[derive(Clone)]
pub struct Host {
    pub platform: Platform,
    /// The value of PATH.
    pub path: OsString,
}

impl Host {
    pub fn current() -> Host {
        let platform = if cfg!(windows) { Platform::Windows } else { Platform::Unix };
        Host { platform, path: env::var_os("PATH").unwrap_or_default() }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", &self.path);
        command
    }

    /// Every program with one of these names, the first name first.
    pub fn programs(&self, names: &[&str]) -> impl Iterator<Item = PathBuf> {
        names.iter().flat_map(|name| which::which_in_all(name, Some(&self.path), ".")).flatten()
    }

    pub fn tool(&self, names: &[&str], language: &str) -> Result<PathBuf> {
        self.programs(names).next().ok_or_else(|| missing(names, language))
    }

    /// The first Python 3 that answers. Windows' `python3` is often a stub that only advertises
    /// the Store, and Python 2 refuses `-X`.
    pub fn python(&self) -> Result<PathBuf> {
        let names = ["python3", "python", "py"];
        let ask = |python: PathBuf| {
            let question = ["-X", "utf8", "-c", "import sys; print(sys.executable)"];
            let answer = self.command(&python).args(question).stdin(Stdio::null()).output().ok()?;
            let real = PathBuf::from(String::from_utf8_lossy(&answer.stdout).trim());
            // pyenv and its like put a script on PATH that takes longer to start than a whole run.
            (answer.status.success() && !answer.stdout.is_empty())
                .then(|| if real.is_file() { real } else { python })
        };
        self.programs(&names).find_map(ask).ok_or_else(|| missing(&names, "Python"))
    }
}

fn missing(names: &[&str], language: &str) -> Failure {
    let names = names.join(" or ");
    refuse(format!("checking {language} needs {names} on PATH; install it, or use -c COMMAND"))
}
