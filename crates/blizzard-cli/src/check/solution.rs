//! A solution that is ready to run, in a temporary folder of its own.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use blizzard_judge::{
    check::{Job, Run},
    source::{INPUT_FILE, Language, OUTPUT_FILE},
};
use tempfile::TempDir;

use super::{
    language::{self, CommandLine},
    process,
};
use crate::report::Result;

const BUILD_LIMIT: Duration = Duration::from_secs(120);

pub struct Solution {
    folder: TempDir,
    start: CommandLine,
    limit: Duration,
    /// The adapted source and its name. A `-c` command has none, and runs where the user is.
    copy: Option<(&'static str, String)>,
}

pub enum Built {
    Ready(Solution),
    /// What the compiler said.
    Failed(String),
}

impl Solution {
    pub fn from_command(command: &str, limit: Duration) -> Result<Solution> {
        let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        let start = [shell[0], shell[1], command].map(Into::into).into();
        Ok(Solution { folder: new_folder()?, start, limit, copy: None })
    }

    pub fn build(
        source: String,
        language: Language,
        sanitize: bool,
        limit: Duration,
    ) -> Result<Built> {
        let folder = new_folder()?;
        let recipe = language::recipe(language, &source, folder.path(), sanitize)?;
        fs::write(folder.path().join(recipe.source_name), &source)?;

        let mut error_output = None;
        for build in &recipe.builds {
            let run =
                process::run(command(build, Some(folder.path())), folder.path(), "", BUILD_LIMIT)?;
            if run.stopped.is_none() {
                error_output = None;
                break;
            }
            error_output.get_or_insert(run.stdout + &run.stderr);
        }
        if let Some(error_output) = error_output {
            return Ok(Built::Failed(error_output));
        }

        let copy = Some((recipe.source_name, source));
        Ok(Built::Ready(Solution { folder, start: recipe.start, limit, copy }))
    }

    /// A folder for one worker, so that parallel runs share no file.
    pub fn work_dir(&self, worker: usize) -> io::Result<PathBuf> {
        let work_dir = self.folder.path().join(format!("run-{worker}"));
        fs::create_dir_all(&work_dir)?;
        self.copy.iter().try_for_each(|(name, text)| fs::write(work_dir.join(name), text))?;
        Ok(work_dir)
    }

    pub fn run(&self, work_dir: &Path, job: &Job) -> io::Result<Run> {
        // The run before this one may have left them.
        let files = [INPUT_FILE, OUTPUT_FILE].map(|name| work_dir.join(name));
        files.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
        if job.has_input_file {
            fs::write(work_dir.join(INPUT_FILE), &job.input)?;
        }
        let place = self.copy.is_some().then_some(work_dir);
        process::run(command(&self.start, place), work_dir, &job.input, self.limit)
    }
}

fn new_folder() -> io::Result<TempDir> {
    TempDir::with_prefix("blizzard-")
}

fn command(words: &CommandLine, folder: Option<&Path>) -> Command {
    let mut command = Command::new(&words[0]);
    // Solutions rarely free their memory, and no judge minds.
    command.args(&words[1..]).env("ASAN_OPTIONS", "detect_leaks=0");
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    command
}
