//! Python runs through a small package, which shares the page's counter of turns and its tracer.

use std::{fs, io, path::Path};

use blizzard_judge::{
    job::RunRequest,
    run::{Run, Verdict},
    steps::recording::RawTrace,
};

use super::{
    host::Tool,
    language::{CommandLine, Recipe},
    process,
};

const PACKAGE: &str = "blizzard_runner";

macro_rules! files_in {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_str!(concat!($folder, $name)))),+]
    };
}

pub fn recipe(python: Tool, build: &Path) -> io::Result<Recipe> {
    install(build)?;
    let command = |module| command(&python.program, build, module);
    Ok(Recipe {
        source_name: "main.py",
        builds: vec![command("prepare")],
        critic: Some(command("objections")),
        start: command("start"),
        version: python.version,
        prefixes: python.prefixes,
        ..Recipe::default()
    })
}

fn install(build: &Path) -> io::Result<()> {
    let own = files_in!("../../python/": "objections.py", "prepare.py", "start.py");
    let shared = files_in!("../../../../www/src/runtimes/python/":
        "instrument.py", "library.py", "tracer.py", "turns.py", "values.py", "versions.py", "watch.py");
    let format = files_in!("../../../../www/src/runtimes/": "trace-format.json");
    let newer = files_in!("../../../blizzard-judge/limits/": "newer-python.tsv");
    let folder = build.join(PACKAGE);
    fs::create_dir_all(&folder)?;
    let mut all =
        own.into_iter().chain(shared).chain(format).chain(newer).chain([("__init__.py", "")]);
    all.try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

/// Calls the `main` of one of the package's modules. `-S` hides installed packages, as on a judge,
/// and halves the time to start.
fn command(python: &Path, build: &Path, module: &str) -> CommandLine {
    let script = format!(
        "import sys; sys.path.insert(0, sys.argv.pop(1)); from {PACKAGE}.{module} import main; \
         del sys.path[0]; main()"
    );
    let options = ["-I", "-S", "-X", "utf8", "-c", &script].map(Into::into);
    [python.into()].into_iter().chain(options).chain([build.into()]).collect()
}

pub fn run_arguments(request: &RunRequest) -> Vec<String> {
    match request.most_turns {
        Some(most) => vec!["counting".into(), most.to_string()],
        None => vec!["plain".into()],
    }
}

/// Adds what a counted run has left in its folder.
pub fn add_turns(run: &mut Run, folder: &Path) {
    let saved = process::read_file(&folder.join(".turns")).unwrap_or_default();
    let Ok((turns, lines)) = serde_json::from_slice::<(u32, Vec<usize>)>(&saved) else { return };
    run.turns = Some(turns);
    if !lines.is_empty() {
        run.stopped = run.stopped.or(Some(Verdict::Timeout));
        run.lines = Some(lines);
    }
}

pub fn read_trace(run: &Run, folder: &Path) -> Option<RawTrace> {
    let trace = serde_json::from_slice(&process::read_file(&folder.join(".trace"))?).ok()?;
    let bytes = process::read_file(&folder.join(".events"))?;
    let events = bytes.as_chunks().0.iter().map(|&it| i32::from_ne_bytes(it)).collect();
    (run.stopped != Some(Verdict::Timeout)).then_some(RawTrace { events, ..trace })
}
