//! A program, with the rights and the environment that it is to run in.

use std::{env, error::Error, ffi::OsString, io, path::Path, process::Command};

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};

use super::{Rights, system};

#[derive(Serialize, Deserialize)]
pub struct Confined {
    pub rights: Rights,
    words: Vec<OsString>,
    environment: Vec<(OsString, OsString)>,
}

impl Confined {
    /// Of the environment, it keeps only what was set on `command` itself.
    pub fn new(mut command: Command, rights: Rights) -> io::Result<Confined> {
        command.env("HOME", &rights.work).env("TMPDIR", &rights.work);
        command.env("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
        // Otherwise ccache needs its folder in the user's home, and Node a file in /etc.
        command.env("CCACHE_DISABLE", "1").env("OPENSSL_CONF", "/dev/null");
        // A toolchain finds its own parts through these, so the entries that lead to them stay.
        let is_readable = |path: &Path| rights.readable.iter().any(|it| path.starts_with(it));
        for name in ["PATH", "LD_LIBRARY_PATH"] {
            let Some(paths) = env::var_os(name) else { continue };
            let kept = env::split_paths(&paths).filter(|path| is_readable(path));
            command.env(name, env::join_paths(kept).map_err(io::Error::other)?);
        }
        let words = [command.get_program()].into_iter().chain(command.get_args());
        let environment =
            command.get_envs().filter_map(|(name, it)| Some((name.into(), it?.into())));
        Ok(Confined {
            rights,
            words: words.map(Into::into).collect(),
            environment: environment.collect(),
        })
    }

    /// Confines this process, and gives the program that it should become.
    pub fn enter(self) -> Result<Command, Box<dyn Error>> {
        let Confined { rights, words, environment } = self;
        let mut program = system::enter(&rights, &words)?;
        program.env_clear().envs(environment);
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
        Ok(program)
    }
}
