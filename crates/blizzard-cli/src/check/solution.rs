//! A solution that is ready to run, in a temporary folder of its own.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use blizzard_core::Rules;
use blizzard_judge::{
    check::{Adaptation, Run},
    samples,
};
use tempfile::TempDir;

use super::{
    language::{CommandLine, Language},
    process,
    source::{self, INPUT_FILE, OUTPUT_FILE},
};
use crate::{
    input::read_bytes,
    report::{Result, refuse},
};

const BUILD_LIMIT: Duration = Duration::from_secs(120);

pub struct Solution {
    folder: TempDir,
    start: CommandLine,
    limit: Duration,
    /// The adapted source and its name. A `-c` command has none, and runs where the user is.
    copy: Option<(&'static str, String)>,
    gets_input_file: bool,
    pub adaptations: Vec<Adaptation>,
}

pub enum Built {
    Ready(Solution),
    /// What the compiler said.
    Failed(String, Vec<Adaptation>),
}

impl Solution {
    pub fn from_command(command: &str, limit: Duration) -> Result<Solution> {
        let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
        let start = [shell[0], shell[1], command].map(Into::into).into();
        let solution = Solution {
            folder: new_folder()?,
            start,
            limit,
            copy: None,
            gets_input_file: false,
            adaptations: Vec::new(),
        };
        Ok(solution)
    }

    pub fn build(file: &Path, sanitize: bool, limit: Duration, rules: Rules) -> Result<Built> {
        let language = Language::of(file)?;
        if sanitize && !matches!(language, Language::C | Language::Cpp) {
            return Err(refuse("--sanitize is for C and C++"));
        }
        let (source, folder) = (source::adapt(&read_bytes(file)?, language), new_folder()?);
        let recipe = language.recipe(&source.text, folder.path(), sanitize)?;
        fs::write(folder.path().join(recipe.source_name), &source.text)?;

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
            return Ok(Built::Failed(error_output, source.adaptations));
        }

        let copy = Some((recipe.source_name, source.text));
        let mut solution = Solution {
            folder,
            start: recipe.start,
            limit,
            copy,
            gets_input_file: false,
            adaptations: source.adaptations,
        };
        if source.names_input_file {
            solution.find_out_about_input_file(rules)?;
        }
        Ok(Built::Ready(solution))
    }

    /// Runs a sample with and without the input file that the source names. A judge has no such
    /// file, so it is reported if the answers differ.
    fn find_out_about_input_file(&mut self, rules: Rules) -> io::Result<()> {
        let sample: String = samples::puzzles(rules).take(1).map(|it| it.to_string()).collect();
        let work_dir = self.work_dir(0)?;
        let without = self.run(&work_dir, &sample)?;
        self.gets_input_file = true;
        let with = self.run(&work_dir, &sample)?;
        if with.reply().0 != without.reply().0 {
            self.adaptations.push(Adaptation::InputFile);
        }
        Ok(())
    }

    /// A folder for one worker, so that parallel runs share no file.
    pub fn work_dir(&self, worker: usize) -> io::Result<PathBuf> {
        let work_dir = self.folder.path().join(format!("run-{worker}"));
        fs::create_dir_all(&work_dir)?;
        self.copy.iter().try_for_each(|(name, text)| fs::write(work_dir.join(name), text))?;
        Ok(work_dir)
    }

    pub fn run(&self, work_dir: &Path, input: &str) -> io::Result<Run> {
        if self.gets_input_file {
            fs::write(work_dir.join(INPUT_FILE), input)?;
        }
        let place = self.copy.is_some().then_some(work_dir);
        let mut run = process::run(command(&self.start, place), work_dir, input, self.limit)?;
        let output = work_dir.join(OUTPUT_FILE);
        if output.exists() {
            if run.stdout.trim().is_empty() {
                run.stdout = process::read_end(&output)?;
                run.adaptations.push(Adaptation::OutputFile);
            }
            fs::remove_file(output)?;
        }
        Ok(run)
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
