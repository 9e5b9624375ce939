//! A solution that is ready to run, in a temporary folder of its own.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use blizzard_judge::{
    adaptation::Objection,
    job::{Compilation, CompileError, Remark, RunRequest},
    run::{MOST_OUTPUT_BYTES, Run, Verdict},
    source::{INPUT_FILE, Language},
    steps::recording::RawTrace,
};
use tempfile::TempDir;

use super::{
    confine::{self, Rights},
    diagnostics,
    host::Host,
    language::{self, CommandLine, Newer, Recipe, Sanitizers},
    node,
    process::{self, Ended, Limits},
    python, shell, source,
};
use crate::report::{Result, refuse};

const BUILD_LIMIT: Duration = Duration::from_secs(120);
/// A large array with a first value is written out in full, several times.
const MOST_BUILD_BYTES: u64 = 1 << 30;
const MOST_TRACE_BYTES: u64 = 128 << 20;
const EVERY_HEADER: &str = include_str!("../../include/bits/stdc++.h");

pub struct Solution {
    host: Host,
    folder: TempDir,
    start: Start,
    pub compilation: Compilation,
}

enum Start {
    /// The command line of `-c`, which runs where the user is.
    Shell(String),
    /// An adapted source, which runs in a work folder.
    Copy {
        recipe: Box<Recipe>,
        source: String,
        language: Language,
        is_sanitized: bool,
        readable: Vec<PathBuf>,
    },
}

struct Built {
    output: String,
    /// Which of the recipe's newer builds it took, and the errors under the judges' version.
    refusal: Option<(usize, String)>,
    /// Those of the recipe's critic.
    objections: Vec<Objection>,
}

impl Built {
    fn compilation(mut self, recipe: &Recipe, language: Language) -> Compilation {
        let newer = self.refusal.as_ref().map(|(index, errors)| (&recipe.newer[*index], errors));
        self.objections.extend(newer.and_then(|(Newer { needs, judges, .. }, errors)| {
            let (message, line) = match language {
                Language::Java => {
                    diagnostics::first_java_error(errors).map(|it| (it.message, Some(it.line)))?
                }
                _ => (
                    diagnostics::first_error_of_judges(errors)?.to_owned(),
                    diagnostics::named_line(language, errors),
                ),
            };
            let (needs, judges) = (needs.clone(), judges.clone());
            Some(Objection::NewerLanguage { needs, judges, message, line })
        }));
        Compilation {
            version: newer.map_or(&recipe.version, |(newer, _)| &newer.version).clone(),
            warnings: diagnostics::warnings(&self.output),
            objections: self.objections,
        }
    }
}

impl Solution {
    pub fn from_command(host: Host, line: &str) -> Result<Solution> {
        let start = Start::Shell(line.to_owned());
        Ok(Solution { host, folder: new_folder()?, start, compilation: Compilation::default() })
    }

    pub fn can_trace(language: Language) -> bool {
        language == Language::Python
    }

    /// The outer error is the fault of the machine, and the inner one that of the source.
    pub fn build(
        host: Host,
        source: &str,
        language: Language,
        sanitizers: Sanitizers,
        is_unwanted: &AtomicBool,
    ) -> Result<std::result::Result<Solution, CompileError>> {
        let (source, folder) = (source::with_streams_of(host.platform, source), new_folder()?);
        let mut recipe = language::recipe(&host, language, &source, folder.path(), sanitizers)?;
        if language == Language::Cpp {
            let bits = folder.path().join(language::SPARE_HEADERS).join("bits");
            fs::create_dir_all(&bits)?;
            fs::write(bits.join("stdc++.h"), EVERY_HEADER)?;
        }
        let readable = |recipe: &Recipe| {
            [confine::readable(&recipe.prefixes), vec![folder.path().to_owned()]].concat()
        };
        let compile = |recipe: &Recipe, source: &str| {
            compile(&host, recipe, language, source, folder.path(), &readable(recipe), is_unwanted)
        };
        let mut outcome = compile(&recipe, &source)?;
        if let (Err(errors), Some(module)) = (&outcome, recipe.as_module.take()) {
            let as_module = compile(&module, &source)?;
            if node::is_module(&source, errors, as_module.as_ref().err().map(String::as_str)) {
                (recipe, outcome) = (*module, as_module);
            }
        }
        if outcome.is_err()
            && let Some(later) = recipe.version.as_ref().and_then(|it| host.python_after(it))
        {
            recipe = python::recipe(later, folder.path())?;
            outcome = compile(&recipe, &source)?;
        }
        let message = match outcome {
            Ok(built) => {
                let compilation = built.compilation(&recipe, language);
                let (readable, recipe) = (readable(&recipe), Box::new(recipe));
                let is_sanitized = sanitizers != Sanitizers::Off;
                let start = Start::Copy { recipe, source, language, is_sanitized, readable };
                return Ok(Ok(Solution { host, folder, start, compilation }));
            }
            Err(errors) => errors,
        };
        // macOS has stubs for the compilers that are not installed, and MinGW has no sanitizers.
        if let Err(errors) = compile(&recipe, language::empty_program(language))? {
            let hint = tr!(
                "If it works by itself, try --unconfined.",
                "따로 실행할 때는 된다면 --unconfined를 붙여 보세요."
            );
            let hint = if host.confines { &hint } else { "" };
            return Err(refuse(tr!(
                "the compiler on PATH cannot build even an empty program:\n{errors}\n{hint}",
                "PATH에 있는 컴파일러가 빈 프로그램도 빌드하지 못합니다.\n{errors}\n{hint}"
            )));
        }
        let line = diagnostics::named_line(language, &message);
        Ok(Err(CompileError { message, line, ..CompileError::default() }))
    }

    fn language(&self) -> Option<Language> {
        if let Start::Copy { language, .. } = self.start { Some(language) } else { None }
    }

    /// Only a command's first run can show that it is mistyped.
    pub fn run(
        &self,
        request: &RunRequest,
        is_first: bool,
        is_unwanted: &AtomicBool,
    ) -> Result<Run> {
        let is_python = self.language() == Some(Language::Python);
        let arguments = if is_python { python::run_arguments(request) } else { Vec::new() };
        let (ended, folder) =
            self.start(request, &arguments, MOST_OUTPUT_BYTES as u64, is_unwanted)?;
        if let (Start::Shell(line), true) = (&self.start, is_first)
            && let Some(complaint) = shell::complaint(&self.host, line, &ended)
        {
            return Err(refuse(tr!(
                "the command cannot be run: {complaint}",
                "명령어를 실행할 수 없습니다: {complaint}"
            )));
        }
        let mut run = ended.run;
        if is_python {
            python::add_turns(&mut run, folder.path());
        }
        Ok(run)
    }

    /// For C and C++, the run with the line and the cause that the sanitizers find.
    /// `run_sanitized` repeats the run with them.
    pub fn explain(
        &self,
        run: Run,
        run_sanitized: impl FnOnce(&str, Language) -> Option<Run>,
    ) -> Option<Run> {
        let Start::Copy { source, language, is_sanitized, .. } = &self.start else { return None };
        if !language::has_sanitizers(*language)
            || run.stopped.is_some_and(|it| it != Verdict::Crash)
        {
            return None;
        }
        let stderr = match is_sanitized {
            true => run.stderr.clone(),
            false => run_sanitized(source, *language)?.stderr,
        };
        let Remark { line, message } = diagnostics::sanitizer_finding(&stderr, source)?;
        Some(Run { lines: Some(vec![line]), cause: Some(message), ..run })
    }

    pub fn trace(
        &self,
        request: &RunRequest,
        most_lines: usize,
        is_unwanted: &AtomicBool,
    ) -> io::Result<Option<(Run, RawTrace)>> {
        let arguments = ["tracing".to_owned(), most_lines.to_string()];
        let (Ended { run, .. }, folder) =
            self.start(request, &arguments, MOST_TRACE_BYTES, is_unwanted)?;
        Ok(python::read_trace(&run, folder.path()).map(|trace| (run, trace)))
    }

    /// Each run has a folder of its own, so that none finds what another has left.
    fn start(
        &self,
        request: &RunRequest,
        arguments: &[String],
        written_bytes: u64,
        is_unwanted: &AtomicBool,
    ) -> io::Result<(Ended, TempDir)> {
        let folder = TempDir::with_prefix_in("run-", &self.folder)?;
        let work_dir = folder.path();
        if request.has_input_file {
            fs::write(work_dir.join(INPUT_FILE), &request.input)?;
        }
        let time = Duration::try_from_secs_f64(request.limit / 1000.0).unwrap_or(Duration::MAX);
        let limits = Limits { time, written_bytes, keeps_all_output: request.keeps_all_output };
        let (mut command, rights) = match &self.start {
            Start::Shell(line) => (shell::command(&self.host, line), None),
            Start::Copy { recipe, source, readable, language, .. } => {
                if matches!(language, Language::Python | Language::JavaScript) {
                    fs::write(work_dir.join(recipe.source_name), source)?;
                }
                (
                    command(&self.host, &recipe.start, work_dir),
                    rights(&self.host, work_dir, readable, limits),
                )
            }
        };
        command.args(arguments);
        // Solutions rarely free their memory, and no judge minds. The stacks give a crash its line.
        command.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1");
        command.env("UBSAN_OPTIONS", "print_stacktrace=1");
        // With this set, Node colours a number even when it prints to a file.
        command.env_remove("FORCE_COLOR");
        let mut ended =
            process::run(command, rights, work_dir, &request.input, limits, is_unwanted)?;
        let run = &mut ended.run;
        let crashed = self.language().filter(|_| run.stopped == Some(Verdict::Crash));
        if crashed == Some(Language::JavaScript) {
            run.stderr = node::without_own_calls(&run.stderr);
        }
        run.lines =
            crashed.and_then(|it| diagnostics::named_line(it, &run.stderr)).map(|line| vec![line]);
        Ok((ended, folder))
    }
}

/// What the build that worked said, or else the errors of the first.
fn compile(
    host: &Host,
    recipe: &Recipe,
    language: Language,
    source: &str,
    folder: &Path,
    readable: &[PathBuf],
    is_unwanted: &AtomicBool,
) -> io::Result<std::result::Result<Built, String>> {
    fs::write(folder.join(recipe.source_name), source)?;
    let limits =
        Limits { time: BUILD_LIMIT, written_bytes: MOST_BUILD_BYTES, keeps_all_output: false };
    let attempt = |build| {
        let rights =
            rights(host, folder, readable, limits).map(|it| Rights { is_compiler: true, ..it });
        let mut command = command(host, build, folder);
        // A compiler that is killed leaves its temporary files.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        let run = process::run(command, rights, folder, "", limits, is_unwanted)?.run;
        if is_unwanted.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        io::Result::Ok((run.stopped.is_none(), run.stdout + &run.stderr))
    };
    let mut errors = None;
    let warning_build = recipe.warning_build.iter().map(|build| (build, true));
    for (build, warns) in warning_build.chain(recipe.builds.iter().map(|build| (build, false))) {
        match attempt(build)? {
            (true, output) => {
                // A critic that fails has no objection.
                let said = recipe.critic.as_ref().map(&attempt).transpose()?;
                let objections = said.and_then(|(_, json)| {
                    serde_json::from_str(json.lines().next().unwrap_or_default()).ok()
                });
                let objections = objections.unwrap_or_default();
                return Ok(Ok(Built { output, refusal: None, objections }));
            }
            (false, output) => errors = errors.or((!warns).then_some(output)),
        }
    }
    let refusal = errors.unwrap_or_default();
    let mut errors = refusal.clone();
    for (index, newer) in recipe.newer.iter().enumerate() {
        match attempt(&newer.build)? {
            (true, output) => {
                let refusal = Some((index, refusal));
                return Ok(Ok(Built { output, refusal, objections: Vec::new() }));
            }
            // An old javac reads a record as a broken method, which would hide the real error.
            (false, output) if language == Language::Java => errors = output,
            _ => {}
        }
    }
    Ok(Err(errors))
}

fn new_folder() -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("blizzard-")?;
    #[cfg(unix)]
    process::supervision::add_folder(folder.path());
    Ok(folder)
}

fn rights(host: &Host, work: &Path, readable: &[PathBuf], limits: Limits) -> Option<Rights> {
    host.confines.then(|| Rights {
        work: work.to_owned(),
        readable: readable.to_vec(),
        is_compiler: false,
        time_limit: limits.time,
        // One more, so that a program that is stopped there is seen to be over the limit.
        most_file_bytes: limits.written_bytes + 1,
    })
}

fn command(host: &Host, words: &CommandLine, work: &Path) -> Command {
    let mut command = host.command(&words[0]);
    command.args(&words[1..]).current_dir(work);
    command
}
