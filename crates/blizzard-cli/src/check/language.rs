//! How a solution in each language is built and started, with the tools on PATH.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    path::{Path, PathBuf},
};

use blizzard_judge::source::Language;

use super::host::Host;
use crate::report::{Result, refuse};

/// A folder in the build folder, searched for the headers that the compiler lacks.
pub const SPARE_HEADERS: &str = "include";

pub const KNOWN_KINDS: &str = ".py, .cpp, .c, .java, .js and .rs";

/// A program and its arguments.
pub type CommandLine = Vec<OsString>;

pub struct Recipe {
    pub source_name: &'static str,
    /// Tried before the others, which are silent so that no warning hides an error.
    pub warning_build: Option<CommandLine>,
    /// Ways to build it, in the build folder. The first that works is used.
    pub builds: Vec<CommandLine>,
    pub start: CommandLine,
}

fn words(program: impl Into<OsString>, arguments: &[&str]) -> CommandLine {
    [program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
}

pub fn language_of(file: &Path) -> Result<Language> {
    Ok(match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("py") => Language::Python,
        Some("cpp" | "cc" | "cxx") => Language::Cpp,
        Some("c") => Language::C,
        Some("java") => Language::Java,
        Some("js" | "mjs" | "cjs") => Language::JavaScript,
        Some("rs") => Language::Rust,
        _ => {
            return Err(refuse(format!(
                "cannot run {}: the known kinds are {KNOWN_KINDS}; use -c COMMAND for others",
                file.display()
            )));
        }
    })
}

pub fn empty_program(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp => "int main() {}",
        Language::Java => "class Main {}",
        Language::Rust => "fn main() {}",
        Language::Python | Language::JavaScript => "",
    }
}

pub fn recipe(
    host: &Host,
    language: Language,
    source: &str,
    build: &Path,
    sanitize: bool,
) -> Result<Recipe> {
    let executable = format!("main{EXE_SUFFIX}");
    let native = |source_name, warning_build, builds| Recipe {
        source_name,
        warning_build,
        builds,
        start: words(build.join(&executable), &[]),
    };
    let flags: &[&str] = match sanitize {
        true => &[
            "-O1",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ],
        false => &["-O2"],
    };
    let compile = |compiler: &PathBuf, standard, warnings, source| {
        words(
            compiler,
            &[
                flags,
                &["-idirafter", SPARE_HEADERS],
                &[standard, warnings, "-DONLINE_JUDGE", "-DBOJ", source, "-o", &executable, "-lm"],
            ]
            .concat(),
        )
    };
    Ok(match language {
        Language::Cpp => {
            let compiler = host.tool(&["g++", "clang++"], "C++")?;
            let build = |standard, warnings| compile(&compiler, standard, warnings, "main.cpp");
            let builds = vec![build("-std=gnu++17", "-w"), build("-std=gnu++20", "-w")];
            native("main.cpp", Some(build("-std=gnu++17", "-Wall")), builds)
        }
        Language::C => {
            let compiler = host.tool(&["gcc", "clang"], "C")?;
            let build = |warnings| compile(&compiler, "-std=gnu11", warnings, "main.c");
            native("main.c", Some(build("-Wall")), vec![build("-w")])
        }
        Language::Rust => {
            let arguments = ["-O", "--edition=2021", "-Awarnings", "main.rs", "-o", &executable];
            native("main.rs", None, vec![words(host.tool(&["rustc"], "Rust")?, &arguments)])
        }
        Language::Java => {
            let compile = words(
                host.tool(&["javac"], "Java")?,
                &["-encoding", "UTF-8", "-nowarn", "Main.java"],
            );
            let quick = [
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmx1g",
            ];
            let mut start = words(host.tool(&["java"], "Java")?, &quick);
            start.extend(["-DONLINE_JUDGE=1".into(), "-cp".into(), build.into(), "Main".into()]);
            Recipe { source_name: "Main.java", warning_build: None, builds: vec![compile], start }
        }
        Language::Python => {
            let python = host.python()?;
            let compile = words(&python, &["-m", "py_compile", "main.py"]);
            Recipe {
                source_name: "main.py",
                warning_build: None,
                builds: vec![compile],
                start: words(python, &["-X", "utf8", "main.py"]),
            }
        }
        Language::JavaScript => {
            let node = host.tool(&["node"], "JavaScript")?;
            let is_module = source.lines().any(|line| line.starts_with("import "));
            let source_name = if is_module { "main.mjs" } else { "main.cjs" };
            let compile = words(&node, &["--check", source_name]);
            Recipe {
                source_name,
                warning_build: None,
                builds: vec![compile],
                start: words(node, &[source_name]),
            }
        }
    })
}
