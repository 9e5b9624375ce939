mod host;
mod language;
#[cfg(all(test, unix))]
mod other_systems;
mod process;
mod shell;
mod solution;
mod source;
mod verdict;
mod workers;

use std::{io::Write, num::NonZero, path::PathBuf, sync::atomic::Ordering, thread, time::Duration};

use blizzard_core::{Rules, phase::Playhead};
use blizzard_judge::{
    check::{self, Report, Settings, USUAL_SEED, Verdict},
    generate::suite::USUAL_CASES,
    source::Language,
};
use host::Host;
use process::IS_CANCELLED;
use solution::{Built, Solution};
use verdict::Conclusion;

use crate::{
    input::read_bytes,
    link::Site,
    report::{Failure, Result, Status, conclude, refuse, say},
    seconds,
};

/// Find a small input on which a solution fails, and name the mistake
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  blizzard check solution.py\n  blizzard check main.cpp --sanitize\n  blizzard check -c 'java -jar solution.jar' -t 10"
)]
pub struct Check {
    /// A solution: .py, .cpp, .c, .java, .js or .rs
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,

    /// Check a shell command in place of a file
    #[arg(short, long)]
    command: Option<String>,

    /// The time limit of one run
    #[arg(short, long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    /// How many runs at once [default: one for each core]
    #[arg(short, long, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,

    /// How many generated inputs to try after the samples and the pack
    #[arg(long, value_name = "K", default_value_t = USUAL_CASES as u32)]
    cases: u32,

    /// The same seed repeats a check
    #[arg(long, default_value_t = USUAL_SEED)]
    seed: u64,

    /// Build C and C++ with the address and undefined-behaviour sanitizers
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,

    /// Print { verdict, runs, input, expected, actual, consistent_with, adaptations, link }
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    site: Site,
}

impl Check {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        // The runs are in process groups of their own, which the terminal's Ctrl-C does not reach.
        ctrlc::set_handler(|| IS_CANCELLED.store(true, Ordering::Relaxed)).map_err(refuse)?;
        let rules = rules.unwrap_or_default();
        let mut settings =
            Settings { seed: self.seed, cases: self.cases as usize, ..Settings::new(rules) };
        let built = match (&self.file, &self.command) {
            (Some(file), _) => {
                let language = language::language_of(file)?;
                if self.sanitize && !matches!(language, Language::C | Language::Cpp) {
                    return Err(refuse("--sanitize is for C and C++"));
                }
                let source = source::adapt(&read_bytes(file)?, language);
                settings.source_adaptations = source.adaptations;
                settings.names_input_file = source.names_input_file;
                Solution::build(
                    Host::current(),
                    &source.text,
                    language,
                    self.sanitize,
                    self.time_limit,
                )
            }
            (_, command) => Solution::from_command(
                Host::current(),
                command.as_deref().unwrap_or_default(),
                self.time_limit,
            )
            .map(Built::Ready),
        };
        // An interrupted build fails, which says nothing about the solution or the compiler.
        if IS_CANCELLED.load(Ordering::Relaxed) {
            return Err(Failure::Interrupted);
        }
        let (report, compiler_output) = match built? {
            Built::Ready(solution) => (self.investigate(&solution, &settings)?, String::new()),
            Built::Failed(error_output) => {
                let adaptations = settings.source_adaptations.clone();
                let (verdict, diagnosis) = (Verdict::CompileError, Default::default());
                (
                    Report { verdict, runs: 0, counterexample: None, diagnosis, adaptations },
                    error_output,
                )
            }
        };

        let status =
            if report.verdict == Verdict::Passed { Status::Success } else { Status::Rejected };
        let link = report
            .counterexample
            .as_ref()
            .and_then(|it| self.site.link(&it.puzzle, Playhead::START));
        let conclusion = Conclusion { report, settings, link, compiler_output };
        if !self.json {
            return conclude(status, conclusion.write(out));
        }
        Some(conclusion.error_output()).filter(|it| !it.is_empty()).into_iter().for_each(say);
        conclude(status, writeln!(out, "{}", conclusion.json()))
    }

    fn investigate(&self, solution: &Solution, settings: &Settings) -> Result<Report> {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = self.jobs.map_or_else(cores, usize::from);
        let report = workers::drive(check::Check::new(settings.clone()), solution, jobs)?;
        report.ok_or(Failure::Interrupted)
    }
}
