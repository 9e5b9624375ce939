//! Does the jobs that the judge hands out, several at a time, behind a progress bar.

use std::{
    collections::HashMap,
    io,
    path::Path,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use blizzard_judge::{
    check::{Check, Report, Settings, baseline},
    fix::Search,
    job::{Course, Findings, Job, Outcome, Task},
    source::{Language, Source},
};
use indicatif::{ProgressBar, ProgressStyle};

use super::{fix::Fix, host::Host, language::Sanitizers, process, solution::Solution};
use crate::{locale::text, report::Result};

/// How soon a check notices that it should stop.
const PULSE: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub struct Checker {
    pub host: Host,
    pub settings: Settings,
    pub workers: usize,
    /// Applies to C and C++.
    pub sanitize: bool,
    pub seeks_fix: bool,
}

#[derive(Default)]
struct Programs {
    /// By the number that the jobs give them.
    built: Mutex<HashMap<usize, Arc<Solution>>>,
    /// By their source: the plain solution that a pass is timed against, and builds with sanitizers.
    extras: Mutex<HashMap<(String, Sanitizers), Arc<Extra>>>,
    /// Ends the builds of extras that turned out not to be needed.
    is_over: AtomicBool,
}

/// It may be built ahead of need, and a verdict stands without it.
type Extra = OnceLock<Option<Arc<Solution>>>;

impl Checker {
    pub fn check_command(&self, line: &str) -> Result<Report> {
        let solution = Arc::new(Solution::from_command(self.host.clone(), line)?);
        let programs =
            Programs { built: Mutex::new(HashMap::from([(0, solution)])), ..Programs::default() };
        self.drive(Check::new(None, self.settings.clone()), &programs, &|| false)
    }

    /// The check is cut short by Ctrl-C, or once it `is_stale`.
    pub fn check_source(&self, source: Source, is_stale: &dyn Fn() -> bool) -> Result<Report> {
        let can_trace = Solution::can_trace(source.language);
        let check = Check::new(Some(source), Settings { can_trace, ..self.settings.clone() });
        self.drive(check, &Programs::default(), is_stale)
    }

    /// `None` unless a fix is asked for, the program fails, and the search is not cut short.
    pub fn seek_fix(
        &self,
        report: &Report,
        file: &Path,
        is_stale: &dyn Fn() -> bool,
    ) -> Result<Option<Fix>> {
        let Some(clues) = report.clues().filter(|_| self.seeks_fix) else {
            return Ok(Fix::unsought(report).filter(|_| self.seeks_fix));
        };
        let search = Search::new(clues.clone(), self.settings.clone());
        let offer = self.drive(search, &Programs::default(), is_stale)?;
        Ok(offer.map(|it| Fix::searched(it, &clues, file)))
    }

    fn sanitizers(&self) -> Sanitizers {
        if self.sanitize { Sanitizers::On } else { Sanitizers::Off }
    }

    fn extra(
        &self,
        (source, language): (&str, Language),
        sanitizers: Sanitizers,
        programs: &Programs,
    ) -> Option<Arc<Solution>> {
        let extras = || programs.extras.lock().expect("nothing panics while it is locked");
        let extra = extras().entry((source.to_owned(), sanitizers)).or_default().clone();
        let host = self.host.clone();
        let build = || Solution::build(host, source, language, sanitizers, &programs.is_over);
        extra.get_or_init(|| Some(Arc::new(build().ok()?.ok()?))).clone()
    }

    /// The other cores have nothing to do until the solution is built.
    fn build_ahead(&self, source: &str, language: Language, programs: &Programs) {
        // C builds so quickly that this would only take a core from its runs.
        if language == Language::Cpp && !self.sanitize {
            self.extra((source, language), Sanitizers::ForExplaining, programs);
        }
        self.extra(baseline::source(language), self.sanitizers(), programs);
    }

    fn drive<Found: Findings>(
        &self,
        mut course: Course<Found>,
        programs: &Programs,
        is_stale: &dyn Fn() -> bool,
    ) -> Result<Found> {
        let style =
            ProgressStyle::with_template("{bar:30.cyan} {msg}").map_err(io::Error::other)?;
        let bar = ProgressBar::no_length().with_style(style);
        let (sender, outcomes) = mpsc::channel();
        // For each job that is out, the flag that ends it.
        let mut out: HashMap<usize, Arc<AtomicBool>> = HashMap::new();
        let mut failure = None;
        thread::scope(|scope| {
            while !course.is_over() {
                while out.len() < self.workers
                    && let Some(job) = course.next_job()
                {
                    let is_unwanted = out.entry(job.id).or_default().clone();
                    if let (0, Task::Compile { source, language }) = (job.id, job.task.clone())
                        && self.workers > 1
                    {
                        scope.spawn(move || self.build_ahead(&source, language, programs));
                    }
                    let sender = sender.clone();
                    scope.spawn(move || {
                        sender.send((job.id, self.perform(job, programs, &is_unwanted))).is_ok()
                    });
                }
                match outcomes.recv_timeout(PULSE) {
                    // What an interrupted job gives says nothing about the program.
                    _ if process::is_interrupted() || is_stale() => course.stop(),
                    Ok((id, Ok(outcome))) => {
                        out.remove(&id);
                        course.finish(id, outcome);
                    }
                    Ok((_, Err(error))) => {
                        failure = Some(error);
                        course.stop();
                    }
                    Err(_) => {}
                }
                for (&id, is_unwanted) in &out {
                    is_unwanted.store(!course.wants(id), Ordering::Relaxed);
                }
                let progress = course.progress();
                bar.set_message(text(&progress.stage.label()).to_owned());
                bar.set_length(progress.total.max(1) as u64);
                bar.set_position(progress.done as u64);
            }
            programs.is_over.store(true, Ordering::Relaxed);
        });
        bar.finish_and_clear();
        failure.map_or(Ok(course.into_found()), Err)
    }

    fn perform(&self, job: Job, programs: &Programs, is_unwanted: &AtomicBool) -> Result<Outcome> {
        let built = || programs.built.lock().expect("nothing panics while it is locked");
        let program = || built()[&job.program].clone();
        let keep = |solution: Arc<Solution>| {
            built().insert(job.program, solution.clone());
            Outcome::Compiled(solution.compilation.clone())
        };
        Ok(match job.task {
            Task::Compile { source, language }
                if job.program > 0 && source == baseline::source(language).0 =>
            {
                self.extra((&source, language), self.sanitizers(), programs)
                    .map_or(Outcome::Unavailable, keep)
            }
            Task::Compile { source, language } => {
                match Solution::build(
                    self.host.clone(),
                    &source,
                    language,
                    self.sanitizers(),
                    is_unwanted,
                ) {
                    Ok(Ok(solution)) => keep(Arc::new(solution)),
                    Ok(Err(error)) => Outcome::Rejected(error),
                    // A verdict stands without the programs that the judge adds.
                    Err(_) if job.program > 0 => Outcome::Unavailable,
                    Err(failure) => return Err(failure),
                }
            }
            Task::Run { request } => {
                Outcome::Ran(program().run(&request, job.id == 0, is_unwanted)?)
            }
            Task::Explain { request, run } => program()
                .explain(run, |source, language| {
                    let sanitized =
                        self.extra((source, language), Sanitizers::ForExplaining, programs)?;
                    sanitized.run(&request, false, is_unwanted).ok()
                })
                .map_or(Outcome::Unavailable, Outcome::Ran),
            Task::Trace { request, most_lines } => {
                match program().trace(&request, most_lines, is_unwanted)? {
                    Some((run, trace)) => Outcome::Traced(run, trace),
                    None => Outcome::Unavailable,
                }
            }
        })
    }
}
