//! Everything that is done with one solution: build it, check it, and follow up on the result.

use std::{io, sync::atomic::AtomicBool, time::Duration};

use blizzard_judge::{
    baseline,
    check::{Check, Counterexample, Job, Report, Run, Settings, Slowest, Verdict},
    source::Language,
};

use super::{
    diagnostics::{self, Remark},
    files::SolutionFile,
    host::Host,
    process,
    solution::{Built, Solution},
    source, workers,
};
use crate::report::{Failure, Result};

const BASELINE_RUNS: usize = 3;

pub struct Examiner {
    pub host: Host,
    pub settings: Settings,
    pub limit: Duration,
    pub jobs: usize,
    /// Applies to C and C++.
    pub sanitize: bool,
}

pub struct Examination {
    pub report: Report,
    /// As it was built, with the lines of the original. Empty for a command.
    pub source: String,
    pub compile_errors: String,
    pub warnings: Vec<Remark>,
    /// What the sanitizers found, and on the counterexample of which job.
    pub sanitized: Option<(usize, Remark)>,
    /// The plain solution's time on the slowest input.
    pub plain_milliseconds: Option<f64>,
}

impl Examination {
    fn of(report: Report) -> Examination {
        let (source, compile_errors, warnings, sanitized, plain_milliseconds) = Default::default();
        Examination { report, source, compile_errors, warnings, sanitized, plain_milliseconds }
    }

    pub fn speed(&self) -> Option<baseline::Comparison> {
        Some(baseline::compare(
            self.report.slowest.as_ref()?.milliseconds,
            self.plain_milliseconds?,
        ))
    }
}

pub fn has_sanitizers(language: Language) -> bool {
    matches!(language, Language::C | Language::Cpp)
}

impl Examiner {
    pub fn command(&self, line: &str) -> Result<Examination> {
        let solution = Solution::from_command(self.host.clone(), line, self.limit)?;
        Ok(Examination::of(self.check(&solution, self.settings.clone())?))
    }

    pub fn file(&self, file: &SolutionFile) -> Result<Examination> {
        let examination = self.build_and_check(file);
        // An interrupted build fails, which says nothing about the solution or the compiler.
        if process::is_interrupted() { Err(Failure::Interrupted) } else { examination }
    }

    fn build_and_check(&self, file: &SolutionFile) -> Result<Examination> {
        let language = file.language;
        let source = source::adapt(&file.bytes, language);
        let sanitize = self.sanitize && has_sanitizers(language);
        let solution = match self.build(&source.text, language, sanitize)? {
            Built::Ready(solution) => solution,
            Built::Failed(compile_errors) => {
                let report = Report::new(Verdict::CompileError, self.settings.rules);
                let report = Report { adaptations: source.adaptations, ..report };
                return Ok(Examination { compile_errors, ..Examination::of(report) });
            }
        };
        let (source_adaptations, names_input_file) = (source.adaptations, source.names_input_file);
        let settings = Settings { source_adaptations, names_input_file, ..self.settings.clone() };
        let report = self.check(&solution, settings)?;

        let is_undefined =
            |it: &&Counterexample| it.verdict() == Verdict::Crash || it.is_unstable();
        let found = report.counterexamples.iter().filter(|_| has_sanitizers(language));
        let sanitized = found.filter(is_undefined).min_by_key(|it| it.verdict() != Verdict::Crash);
        let sanitized = sanitized.and_then(|found| {
            let input = report.set_up().input(&found.puzzle);
            let stderr = match sanitize {
                true => found.run.stderr.clone(),
                false => {
                    let solution = self.ready(&source.text, language, true)?;
                    run_once(&solution, input, names_input_file).ok()?.stderr
                }
            };
            Some((found.job, diagnostics::sanitizer_finding(&stderr)?))
        });
        Ok(Examination {
            warnings: diagnostics::warnings(&solution.compiler_output),
            sanitized,
            plain_milliseconds: report
                .slowest
                .as_ref()
                .and_then(|it| self.time(language, sanitize, it)),
            source: source.text,
            ..Examination::of(report)
        })
    }

    fn check(&self, solution: &Solution, settings: Settings) -> Result<Report> {
        workers::drive(Check::new(settings), solution, self.jobs)?.ok_or(Failure::Interrupted)
    }

    fn build(&self, text: &str, language: Language, sanitize: bool) -> Result<Built> {
        Solution::build(self.host.clone(), text, language, sanitize, self.limit)
    }

    /// A verdict stands without its follow-up, so a build that fails here is no error.
    fn ready(&self, text: &str, language: Language, sanitize: bool) -> Option<Solution> {
        let Built::Ready(solution) = self.build(text, language, sanitize).ok()? else {
            return None;
        };
        Some(solution)
    }

    /// The plain solution's shortest time, built and run as the user's was.
    fn time(&self, language: Language, sanitize: bool, slowest: &Slowest) -> Option<f64> {
        let plain = self.ready(baseline::source(language), language, sanitize)?;
        let input = baseline::input(&slowest.puzzle).to_string();
        let runs = (0..BASELINE_RUNS).filter_map(|_| run_once(&plain, input.clone(), false).ok());
        runs.filter(|run| run.stopped.is_none()).map(|run| run.milliseconds).min_by(f64::total_cmp)
    }
}

fn run_once(solution: &Solution, input: String, has_input_file: bool) -> io::Result<Run> {
    let job = Job { id: 0, input, size: 0, has_input_file, short_limit: None };
    solution.run(&job, &AtomicBool::new(false))
}
