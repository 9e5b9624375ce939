//! A solution that is ready to run, in a temporary folder of its own.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use blizzard_judge::{
    check::{Job, Run},
    source::{INPUT_FILE, Language, OUTPUT_FILE},
};
use tempfile::TempDir;

use super::{
    host::Host,
    language::{self, CommandLine, Recipe},
    process, shell, source,
};
use crate::report::{Result, refuse};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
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
    Copy { recipe: Recipe, source: String },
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
        let errors = match compile(&host, &recipe, &source, folder.path())? {
            Ok(compiler_output) => {
                let start = Start::Copy { recipe, source };
                return Ok(Built::Ready(Solution { host, folder, start, limit, compiler_output }));
            }
            Err(errors) => errors,
        };
        // macOS has stubs for the compilers that are not installed, and MinGW has no sanitizers.
        match compile(&host, &recipe, language::empty_program(language), folder.path())? {
            Err(errors) => Err(refuse(format!(
                "the compiler on PATH cannot build even an empty program:\n{errors}"
            ))),
            Ok(_) => Ok(Built::Failed(errors)),
        }
    }

    /// A folder for one worker, so that parallel runs share no file.
    pub fn work_dir(&self, worker: usize) -> io::Result<PathBuf> {
        let work_dir = self.folder.path().join(format!("run-{worker}"));
        fs::create_dir_all(&work_dir)?;
        if let Start::Copy { recipe, source } = &self.start {
            fs::write(work_dir.join(recipe.source_name), source)?;
        }
        Ok(work_dir)
    }

    pub fn run(&self, work_dir: &Path, job: &Job, is_unwanted: &AtomicBool) -> io::Result<Run> {
        // The run before this one may have left them.
        let files = [INPUT_FILE, OUTPUT_FILE].map(|name| work_dir.join(name));
        files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
        if job.has_input_file {
            fs::write(work_dir.join(INPUT_FILE), &job.input)?;
        }
        let mut command = match &self.start {
            Start::Shell(line) => shell::command(&self.host, line),
            Start::Copy { recipe, .. } => command(&self.host, &recipe.start, work_dir),
        };
        // Solutions rarely free their memory, and no judge minds. The stacks give a crash its line.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        command.env("UBSAN_OPTIONS", "print_stacktrace=1");
        // With this set, Node colours a number even when it prints to a file.
        command.env_remove("FORCE_COLOR");
        let short_limit = job.short_limit.map(|it| Duration::from_secs_f64(it / 1000.0));
        let limit = short_limit.map_or(self.limit, |short| short.min(self.limit));
        let ended = process::run(command, work_dir, &job.input, limit, is_unwanted)?;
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
) -> io::Result<std::result::Result<String, String>> {
    fs::write(folder.join(recipe.source_name), source)?;
    let mut errors = None;
    let warning_build = recipe.warning_build.iter().map(|build| (build, true));
    for (build, warns) in warning_build.chain(recipe.builds.iter().map(|build| (build, false))) {
        let command = command(host, build, folder);
        let run = process::run(command, folder, "", BUILD_LIMIT, &AtomicBool::new(false))?.run;
        let output = run.stdout + &run.stderr;
        if run.stopped.is_none() {
            return Ok(Ok(output));
        }
        errors = errors.or((!warns).then_some(output));
    }
    Ok(Err(errors.unwrap_or_default()))
}

fn new_folder() -> io::Result<TempDir> {
    TempDir::with_prefix("blizzard-")
}

fn command(host: &Host, words: &CommandLine, folder: &Path) -> Command {
    let mut command = host.command(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    command
}
