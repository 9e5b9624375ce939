//! A solution that is ready to run, in a temporary folder of its own.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use blizzard_judge::{
    check::{Job, MOST_OUTPUT_BYTES, Run},
    source::{INPUT_FILE, Language},
};
use tempfile::TempDir;

use super::{
    confine::{self, Rights},
    host::Host,
    language::{self, CommandLine, Recipe},
    process::{self, Limits},
    shell, source,
};
use crate::report::{Result, refuse};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
/// A large array with a first value is written out in full, several times.
const MOST_BUILD_BYTES: u64 = 1 << 30;
const EVERY_HEADER: &str = include_str!("../../include/bits/stdc++.h");

pub struct Solution {
    host: Host,
    folder: TempDir,
    start: Start,
    limit: Duration,
    /// What the build that worked said.
    pub compiler_output: String,
}

enum Start {
    /// The command line of `-c`, which runs where the user is.
    Shell(String),
    /// An adapted source, which runs in a work folder.
    Copy { recipe: Recipe, source: String, readable: Vec<PathBuf> },
}

pub enum Built {
    Ready(Solution),
    /// What the compiler said.
    Failed(String),
}

impl Solution {
    pub fn from_command(host: Host, line: &str, limit: Duration) -> Result<Solution> {
        let start = Start::Shell(line.to_owned());
        Ok(Solution { host, folder: new_folder()?, start, limit, compiler_output: String::new() })
    }

    pub fn build(
        host: Host,
        source: &str,
        language: Language,
        sanitize: bool,
        limit: Duration,
    ) -> Result<Built> {
        let (source, folder) = (source::with_streams_of(host.platform, source), new_folder()?);
        let recipe = language::recipe(&host, language, &source, folder.path(), sanitize)?;
        if language == Language::Cpp {
            let bits = folder.path().join(language::SPARE_HEADERS).join("bits");
            fs::create_dir_all(&bits)?;
            fs::write(bits.join("stdc++.h"), EVERY_HEADER)?;
        }
        let mut readable = confine::readable(&recipe.prefixes);
        readable.push(folder.path().to_owned());
        let compile = |source| compile(&host, &recipe, source, folder.path(), &readable);
        let errors = match compile(&source)? {
            Ok(compiler_output) => {
                let start = Start::Copy { recipe, source, readable };
                return Ok(Built::Ready(Solution { host, folder, start, limit, compiler_output }));
            }
            Err(errors) => errors,
        };
        // macOS has stubs for the compilers that are not installed, and MinGW has no sanitizers.
        match compile(language::empty_program(language))? {
            Err(errors) => {
                let hint =
                    if host.confines { "\nIf it works by itself, try --unconfined." } else { "" };
                Err(refuse(format!(
                    "the compiler on PATH cannot build even an empty program:\n{errors}{hint}"
                )))
            }
            Ok(_) => Ok(Built::Failed(errors)),
        }
    }

    pub fn run(&self, job: &Job, is_unwanted: &AtomicBool) -> io::Result<Run> {
        // A folder for each run, so that none finds what another has left.
        let folder = TempDir::with_prefix_in("run-", &self.folder)?;
        let work_dir = folder.path();
        if job.has_input_file {
            fs::write(work_dir.join(INPUT_FILE), &job.input)?;
        }
        let short_limit = job.short_limit.map(|it| Duration::from_secs_f64(it / 1000.0));
        let limits = Limits {
            time: short_limit.map_or(self.limit, |short| short.min(self.limit)),
            written_bytes: MOST_OUTPUT_BYTES as u64,
            is_confined: self.host.confines,
        };
        let mut command = match &self.start {
            Start::Shell(line) => shell::command(&self.host, line),
            Start::Copy { recipe, source, readable } => {
                fs::write(work_dir.join(recipe.source_name), source)?;
                command(&self.host, &recipe.start, rights(work_dir, readable, limits))?
            }
        };
        // Solutions rarely free their memory, and no judge minds. The stacks give a crash its line.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        command.env("UBSAN_OPTIONS", "print_stacktrace=1");
        // With this set, Node colours a number even when it prints to a file.
        command.env_remove("FORCE_COLOR");
        let ended = process::run(command, work_dir, &job.input, limits, is_unwanted)?;
        // A command that has started once is not mistyped.
        if let (Start::Shell(line), 0) = (&self.start, job.id)
            && let Some(complaint) = shell::complaint(&self.host, line, &ended)
        {
            return Err(io::Error::other(format!("the command cannot be run: {complaint}")));
        }
        Ok(ended.run)
    }
}

/// What the build that worked said, or else the errors of the first.
fn compile(
    host: &Host,
    recipe: &Recipe,
    source: &str,
    folder: &Path,
    readable: &[PathBuf],
) -> io::Result<std::result::Result<String, String>> {
    fs::write(folder.join(recipe.source_name), source)?;
    let limits =
        Limits { time: BUILD_LIMIT, written_bytes: MOST_BUILD_BYTES, is_confined: host.confines };
    let mut errors = None;
    let warning_build = recipe.warning_build.iter().map(|build| (build, true));
    for (build, warns) in warning_build.chain(recipe.builds.iter().map(|build| (build, false))) {
        let command =
            command(host, build, Rights { is_compiler: true, ..rights(folder, readable, limits) })?;
        let run = process::run(command, folder, "", limits, &AtomicBool::new(false))?.run;
        let output = run.stdout + &run.stderr;
        if run.stopped.is_none() {
            return Ok(Ok(output));
        }
        errors = errors.or((!warns).then_some(output));
    }
    Ok(Err(errors.unwrap_or_default()))
}

fn new_folder() -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("blizzard-")?;
    #[cfg(unix)]
    process::supervision::add_folder(folder.path());
    Ok(folder)
}

fn rights(work: &Path, readable: &[PathBuf], limits: Limits) -> Rights {
    Rights {
        work: work.to_owned(),
        readable: readable.to_vec(),
        is_compiler: false,
        time_limit: limits.time,
        // One more, so that a program that is stopped there is seen to be over the limit.
        most_file_bytes: limits.written_bytes + 1,
    }
}

fn command(host: &Host, words: &CommandLine, rights: Rights) -> io::Result<Command> {
    let mut command = match host.confines {
        true => confine::command(&rights, words)?,
        false => {
            let mut command = host.command(&words[0]);
            command.args(&words[1..]);
            command
        }
    };
    command.current_dir(rights.work);
    Ok(command)
}
