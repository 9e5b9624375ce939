mod confine;
mod diagnostics;
mod files;
mod fix;
mod group;
mod host;
mod jobs;
mod language;
mod node;
#[cfg(all(test, unix))]
mod other_systems;
mod output;
mod process;
mod python;
mod shell;
mod solution;
mod source;
mod view;
mod watch;

use std::{
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use blizzard_core::Rules;
use blizzard_judge::{
    check::{Settings, USUAL_SEED},
    testing::generate::suite::USUAL_CASES,
};
use host::Host;
use jobs::Checker;
use output::Output;

use crate::{
    locale::{self, Locale},
    report::{Result, refuse},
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

    /// How many generated inputs to try after the samples and the edge cases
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

    /// Check the file again each time that it is saved
    #[arg(long, conflicts_with = "command")]
    watch: bool,

    /// Search for a small change that mends a Python solution, and print it as a diff
    #[arg(long, conflicts_with = "command")]
    fix: bool,

    /// The language of the report [default: that of your locale]
    #[arg(long)]
    lang: Option<Locale>,

    #[command(flatten)]
    output: Output,
}

/// The command starts itself again as a watchdog, and as the launchers of confined runs.
#[cfg(unix)]
pub fn acts_as_helper() -> bool {
    match std::env::args_os().nth(1).unwrap_or_default().to_str() {
        Some(process::supervision::FLAG) => process::supervision::be_watchdog(),
        // The command learns of a failure from the launcher's closed pipe.
        Some(process::launcher::FLAG) => _ = process::launcher::be_launcher(),
        _ => return false,
    }
    true
}

impl Check {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        locale::choose(self.lang);
        // The runs are in process groups of their own, which the terminal's Ctrl-C does not reach.
        ctrlc::set_handler(process::interrupt).map_err(refuse)?;
        #[cfg(unix)]
        process::supervision::start()?;
        let confines = self.command.is_none() && !self.unconfined && confine::is_available();
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let checker = Checker {
            host: Host { confines, ..Host::current() },
            settings: Settings {
                detects_rules: rules.is_none(),
                seed: self.seed,
                cases: self.cases as usize,
                time_limit: Some(self.time_limit.as_secs_f64() * 1000.0),
                ..Settings::new(rules.unwrap_or_default())
            },
            workers: self.jobs.map_or_else(cores, usize::from),
            sanitize: self.sanitize,
            seeks_fix: self.fix,
        };
        let output = &self.output;
        match (&self.command, &self.files[..]) {
            (Some(line), _) => {
                output.write(&checker.check_command(line)?, None, Path::new("command"), out)
            }
            (_, [file]) if !file.is_dir() => {
                let source = files::read(file)?;
                if self.sanitize && !language::has_sanitizers(source.language) {
                    Err(refuse(tr!(
                        "--sanitize is for C and C++",
                        "--sanitize는 C와 C++에만 쓸 수 있습니다"
                    )))
                } else if self.watch {
                    watch::follow(checker, file, output, out)
                } else {
                    let report = checker.check_source(source, &|| false)?;
                    let fix = checker.seek_fix(&report, file, &|| false)?;
                    output.write(&report, fix.as_ref(), file, out)
                }
            }
            _ if self.watch => {
                Err(refuse(tr!("--watch takes one file", "--watch에는 파일 하나만 줄 수 있습니다")))
            }
            _ if self.fix => {
                Err(refuse(tr!("--fix takes one file", "--fix에는 파일 하나만 줄 수 있습니다")))
            }
            _ if !confines && !self.unconfined => Err(refuse(tr!(
                "this system cannot confine programs, so each of these could read, change or \
                 send your files. Open them in the page (Find my bug), which runs them in the \
                 browser's sandbox, or add --unconfined if you trust them all",
                "이 시스템에서는 프로그램을 격리할 수 없어, 검사하는 코드가 내 파일을 읽거나 바꾸거나 \
                 밖으로 보낼 수 있습니다. 브라우저 안에서 실행하는 웹 페이지(반례 찾기)에서 열거나, \
                 모두 믿을 수 있는 코드라면 --unconfined를 붙이세요"
            ))),
            (_, paths) => group::check_all(&checker, &files::solutions_in(paths)?, output, out),
        }
    }
}
