mod conclusion;
mod confine;
mod diagnostics;
mod examination;
mod files;
mod group;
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

use std::{io::Write, num::NonZero, path::PathBuf, thread, time::Duration};

use blizzard_core::Rules;
use blizzard_judge::{
    check::{Settings, USUAL_SEED, Verdict},
    generate::suite::USUAL_CASES,
};
use conclusion::Conclusion;
use examination::{Examiner, has_sanitizers};
use host::Host;

use crate::{
    link::Site,
    report::{Result, Status, conclude, refuse},
    seconds,
};

/// Find a small input on which a solution fails, and name the mistake
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  blizzard check solution.py\n  blizzard check main.cpp --sanitize\n  blizzard check study-group/\n  blizzard check -c 'java -jar solution.jar' -t 10"
)]
pub struct Check {
    /// A solution: .py, .cpp, .c, .java, .js or .rs. Several, or a folder, get a row each
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    files: Vec<PathBuf>,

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

    /// Run solutions with all your rights: your files, network and environment
    #[arg(long, conflicts_with = "command")]
    unconfined: bool,

    /// Print { verdict, runs, input, expected, actual, consistent_with, adaptations, link }; for
    /// several solutions, one a line, each with its `file`
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    site: Site,
}

/// The command starts itself again as a watchdog, and to confine each run.
#[cfg(unix)]
pub fn act_as_helper() -> Option<std::process::ExitCode> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    match arguments.first()?.to_str()? {
        process::supervision::FLAG => {
            process::supervision::be_watchdog();
            Some(std::process::ExitCode::SUCCESS)
        }
        confine::FLAG => {
            let Err(error) = confine::become_program(&arguments[1..]);
            crate::report::say(format!("blizzard could not start it confined: {error}"));
            Some(std::process::ExitCode::from(126))
        }
        _ => None,
    }
}

impl Check {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        // The runs are in process groups of their own, which the terminal's Ctrl-C does not reach.
        ctrlc::set_handler(process::interrupt).map_err(refuse)?;
        #[cfg(unix)]
        process::supervision::start()?;
        let confines = self.command.is_none() && !self.unconfined && confine::is_available();
        let usual = Settings::new(rules.unwrap_or_default());
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let examiner = Examiner {
            host: Host { confines, ..Host::current() },
            settings: Settings { seed: self.seed, cases: self.cases as usize, ..usual },
            limit: self.time_limit,
            jobs: self.jobs.map_or_else(cores, usize::from),
            sanitize: self.sanitize,
        };
        let examination = match (&self.command, &self.files[..]) {
            (Some(line), _) => examiner.command(line)?,
            (_, [file]) if !file.is_dir() => {
                let file = files::read(file)?;
                if self.sanitize && !has_sanitizers(file.language) {
                    return Err(refuse("--sanitize is for C and C++"));
                }
                examiner.file(&file)?
            }
            _ if !confines && !self.unconfined => {
                return Err(refuse(
                    "this system cannot confine programs, so each of these could read, change or \
                     send your files. Open them in the page (Find my bug), which runs them in the \
                     browser's sandbox, or add --unconfined if you trust them all",
                ));
            }
            (_, paths) => {
                let files = files::solutions_in(paths)?;
                return group::check_all(&examiner, &files, &self.site, self.json, out);
            }
        };

        let is_passed = examination.report.verdict == Verdict::Passed;
        let status = if is_passed { Status::Success } else { Status::Rejected };
        let conclusion = Conclusion::new(examination, &self.site);
        if !self.json {
            return conclude(status, verdict::write(&conclusion, self.seed, out));
        }
        // The verdict stands even if nobody reads standard error.
        let _ = verdict::write_remarks(&conclusion.examination, &mut anstream::stderr());
        conclude(status, writeln!(out, "{}", conclusion.json()))
    }
}
