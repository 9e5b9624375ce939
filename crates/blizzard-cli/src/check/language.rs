//! How a solution in each language is built and started, with the tools on PATH.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use blizzard_judge::source::{Language, missing_includes};

use super::{
    host::{Host, Platform, Tool},
    node, python,
};
use crate::report::Result;

/// A folder in the build folder, searched for the headers that the compiler lacks.
pub const SPARE_HEADERS: &str = "include";

/// A program and its arguments.
pub type CommandLine = Vec<OsString>;

#[derive(Default)]
pub struct Recipe {
    pub source_name: &'static str,
    /// Tried before the others, which are silent so that no warning hides an error.
    pub warning_build: Option<CommandLine>,
    /// Ways to build it, in the build folder. The first that works is used.
    pub builds: Vec<CommandLine>,
    /// Tried last, in order. A source that needs one is too new for a judge.
    pub newer: Vec<Newer>,
    /// Prints the `Objection`s to a source that has been built, as JSON.
    pub critic: Option<CommandLine>,
    /// For JavaScript that turns out to be no script.
    pub as_module: Option<Box<Recipe>>,
    pub start: CommandLine,
    /// What runs it, as in "C++17 (GCC 12)".
    pub version: Option<String>,
    /// Where its tools are installed.
    pub prefixes: Vec<PathBuf>,
}

/// A build for a later version of the language than judges run.
pub struct Newer {
    pub build: CommandLine,
    /// The language's two versions, as in "C++20" and "C++17".
    pub needs: String,
    pub judges: String,
    /// Takes the place of the recipe's.
    pub version: Option<String>,
}

/// Of a C or C++ program.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sanitizers {
    Off,
    On,
    /// Not optimised, since the build takes longer than its few runs.
    ForExplaining,
}

pub fn words(program: impl Into<OsString>, arguments: &[&str]) -> CommandLine {
    [program.into()].into_iter().chain(arguments.iter().map(OsString::from)).collect()
}

pub fn has_sanitizers(language: Language) -> bool {
    matches!(language, Language::C | Language::Cpp)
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
    sanitizers: Sanitizers,
) -> Result<Recipe> {
    let executable = format!("main{EXE_SUFFIX}");
    let native = |source_name, compiler: Tool, warning_build, builds| Recipe {
        source_name,
        warning_build,
        builds,
        start: words(build.join(&executable), &[]),
        version: compiler.version,
        prefixes: compiler.prefixes,
        ..Recipe::default()
    };
    let sanitize = sanitizers != Sanitizers::Off;
    let flags: &[&str] = match sanitize {
        true => &[
            "-O1",
            "-g1",
            "-fsanitize=address,undefined",
            // It would come before the check of an index, and says less.
            "-fno-sanitize=object-size",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ],
        false => &["-O2"],
    };
    let system_flags: &[&str] = match host.platform {
        Platform::Unix => &[],
        // `g++` is Clang there, which refuses `{size}` for an `int` where GCC only warns.
        Platform::MacOs => &["-Wno-c++11-narrowing"],
        Platform::Windows => {
            fs::write(build.join("quiet-crash.h"), include_str!("../../include/quiet-crash.h"))?;
            // The stack of Linux and of the page. MinGW's is a quarter of that.
            &["-Wl,--stack=8388608", "-include", "quiet-crash.h"]
        }
    };
    // Otherwise the program loads the first `libstdc++` on PATH, which is often Git's. The
    // sanitizers refuse it.
    let linking: &[&str] =
        if host.platform == Platform::Windows && !sanitize { &["-static"] } else { &[] };
    // The judge reports these headers, and the answers can be checked all the same.
    let missing = if language == Language::Cpp { missing_includes(source) } else { Vec::new() };
    let mut includes: Vec<&str> = missing.iter().flat_map(|it| ["-include", it.header]).collect();
    // The library's debug mode checks indices itself, and must be chosen before any of its headers.
    if sanitize && language == Language::Cpp && !source.contains("_GLIBCXX_DEBUG") {
        fs::write(build.join("checked-index.h"), include_str!("../../include/checked-index.h"))?;
        includes.splice(0..0, ["-include", "checked-index.h"]);
    }
    let compile = |compiler: &Tool, standard, warnings, source| {
        words(
            &compiler.program,
            &[
                flags,
                system_flags,
                linking,
                &includes,
                &["-idirafter", SPARE_HEADERS],
                &[standard, warnings, "-DONLINE_JUDGE", "-DBOJ", source, "-o", &executable, "-lm"],
            ]
            .concat(),
        )
    };
    // Some programs link only when optimised, and then get the next build.
    let first = if sanitizers == Sanitizers::ForExplaining { "-O0" } else { "-Wall" };
    let version = |standard, compiler: &Tool| {
        compiler.version.as_ref().map(|compiler| format!("{standard} ({compiler})"))
    };
    Ok(match language {
        Language::Cpp => {
            let compiler = host.c_compiler(&["g++", "clang++"], "C++")?;
            let build = |standard, warnings| compile(&compiler, standard, warnings, "main.cpp");
            let builds = vec![build("-std=gnu++17", "-w")];
            let newer = vec![Newer {
                build: build("-std=gnu++20", "-w"),
                needs: "C++20".to_owned(),
                judges: "C++17".to_owned(),
                version: version("C++20", &compiler),
            }];
            let version = version("C++17", &compiler);
            let warning_build = build("-std=gnu++17", first);
            Recipe { newer, version, ..native("main.cpp", compiler, Some(warning_build), builds) }
        }
        Language::C => {
            let compiler = host.c_compiler(&["gcc", "clang"], "C")?;
            let build = |warnings| compile(&compiler, "-std=gnu11", warnings, "main.c");
            let [warning_build, build] = [first, "-w"].map(build);
            let version = version("C11", &compiler);
            Recipe { version, ..native("main.c", compiler, Some(warning_build), vec![build]) }
        }
        Language::Rust => {
            let arguments = ["-O", "--edition=2021", "-Awarnings", "main.rs", "-o", &executable];
            let rustc = host.rustc()?;
            let build = words(&rustc.program, &arguments);
            native("main.rs", rustc, None, vec![build])
        }
        Language::Java => {
            let javac = host.java("javac")?;
            let java = host.java("java")?;
            let (build_for_judges, newer) = java_builds(&javac);
            let quick = [
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Xss64m",
                "-Xmx1g",
            ];
            let mut start = words(java.program, &quick);
            start.extend(["-DONLINE_JUDGE=1", "-DBOJ=1", "-cp"].map(OsString::from));
            start.extend([build.into(), "Main".into()]);
            Recipe {
                source_name: "Main.java",
                builds: vec![build_for_judges],
                newer,
                start,
                version: java.version,
                prefixes: [javac.prefixes, java.prefixes].concat(),
                ..Recipe::default()
            }
        }
        Language::Python => python::recipe(host.python()?, build)?,
        Language::JavaScript => node::recipe(&host.node()?, build)?,
    })
}

/// The build for the judges' Java, and those for the later long-term releases that `javac` knows.
fn java_builds(javac: &Tool) -> (CommandLine, Vec<Newer>) {
    const JUDGES: u32 = 11;
    let own = javac.version.as_ref().and_then(|it| it.strip_prefix("Java ")?.parse().ok());
    let own = own.unwrap_or(JUDGES);
    let build = |release: u32| {
        let machine = ["-J-XX:-UsePerfData", "-J-Duser.language=en"];
        // `-cp` hides the libraries of CLASSPATH.
        let options = ["-encoding", "UTF-8", "-Xlint:none", "-cp", "."];
        let number = release.to_string();
        // Java 8 has no `--release`.
        let target: &[&str] = if release < own { &["--release", &number] } else { &[] };
        words(&javac.program, &[&machine[..], &options, target, &["Main.java"]].concat())
    };
    let releases = [17, 21].into_iter().filter(|&it| it < own).chain((own > JUDGES).then_some(own));
    let newer = releases.map(|release| Newer {
        build: build(release),
        needs: format!("Java {release}"),
        judges: format!("Java {JUDGES}"),
        version: javac.version.clone(),
    });
    (build(JUDGES), newer.collect())
}
