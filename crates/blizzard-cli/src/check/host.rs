//! The machine that a solution runs on. It is a value, so that tests can pose as another system.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use regex_lite::Regex;

use crate::report::{Failure, Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Unix,
    MacOs,
    Windows,
}

#[derive(Clone)]
pub struct Host {
    pub platform: Platform,
    /// The value of PATH.
    pub path: OsString,
    /// Whether the compilers and programs of files run confined.
    pub confines: bool,
}

pub struct Tool {
    pub program: PathBuf,
    /// The folders that it is installed in, such as `/usr` or `~/.pyenv/versions/3.11.7`.
    pub prefixes: Vec<PathBuf>,
    /// As in "Python 3.11" or "GCC 12".
    pub version: Option<String>,
}

impl Tool {
    fn at(program: PathBuf) -> Tool {
        let places = [Some(program.clone()), program.canonicalize().ok()];
        let prefixes = places.iter().flatten().filter_map(|it| Some(it.parent()?.parent()?.into()));
        Tool { prefixes: prefixes.collect(), program, version: None }
    }

    /// `real` if it exists. Version managers put a stand-in on PATH, which needs the user's
    /// environment and can take longer to start than a whole run.
    fn behind(stand_in: PathBuf, real: Option<PathBuf>) -> Tool {
        Tool::at(real.filter(|it| it.is_file()).unwrap_or(stand_in))
    }

    /// A JDK names its version in a file, which is quicker to read than Java is to start.
    fn with_java_version(self) -> Tool {
        let release =
            self.prefixes.iter().find_map(|it| fs::read_to_string(it.join("release")).ok());
        let version = release.and_then(|it| version("Java", r#"JAVA_VERSION="(?:1\.)?(\d+)"#, &it));
        Tool { version, ..self }
    }
}

impl Host {
    pub fn current() -> Host {
        let platform = match env::consts::OS {
            "windows" => Platform::Windows,
            "macos" => Platform::MacOs,
            _ => Platform::Unix,
        };
        Host { platform, path: env::var_os("PATH").unwrap_or_default(), confines: false }
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("PATH", &self.path);
        command
    }

    /// Every program with one of these names, the first name first.
    pub fn programs(&self, names: &[&str]) -> impl Iterator<Item = PathBuf> {
        names.iter().flat_map(|name| which::which_in_all(name, Some(&self.path), ".")).flatten()
    }

    fn first(&self, names: &[&str], language: &str) -> Result<PathBuf> {
        self.programs(names).next().ok_or_else(|| missing(names, language))
    }

    /// What a tool says about itself on both streams, if it ends well.
    fn ask(&self, program: &Path, question: &[&str], folder: &Path) -> Option<String> {
        let mut command = self.command(program);
        let answer =
            command.args(question).current_dir(folder).stdin(Stdio::null()).output().ok()?;
        let text = String::from_utf8_lossy(&[answer.stdout, answer.stderr].concat()).into_owned();
        (answer.status.success() && !text.is_empty()).then_some(text)
    }

    /// It is asked in a neutral folder: a `rust-toolchain.toml` among the solutions could name
    /// any program.
    fn ask_for_path(&self, program: &Path, question: &[&str], label: &str) -> Option<PathBuf> {
        let answer = self.ask(program, question, Path::new("/"))?;
        Some(answer.lines().find_map(|line| line.trim().strip_prefix(label))?.into())
    }

    fn version_text(&self, program: &Path) -> Option<String> {
        self.ask(program, &["--version"], Path::new("/"))
    }

    pub fn python(&self) -> Result<Tool> {
        let names = ["python3", "python", "py"];
        self.first_python(&names).ok_or_else(|| missing(&names, "Python (3.8+)"))
    }

    /// The latest that is named like `python3.13`, for syntax that this `version` does not know.
    pub fn python_after(&self, version: &str) -> Option<Tool> {
        let minor: u32 = version.strip_prefix("Python 3.")?.parse().ok()?;
        (minor + 1..minor + 10).rev().find_map(|it| self.first_python(&[&format!("python3.{it}")]))
    }

    /// The first from 3.8 on that answers. Windows' `python3` is often a stub that only advertises
    /// the Store, and Python 2 refuses `-X`.
    fn first_python(&self, names: &[&str]) -> Option<Tool> {
        let script = "import sys; assert sys.version_info >= (3, 8); print(sys.executable); print(sys.base_prefix); print('Python %d.%d' % sys.version_info[:2])";
        let ask = |python: PathBuf| {
            let answer = self.ask(&python, &["-I", "-X", "utf8", "-c", script], Path::new("."))?;
            let mut paths = answer.lines().map(PathBuf::from);
            let mut tool = Tool::behind(python, paths.next());
            tool.prefixes.extend(paths.next());
            tool.version = answer.lines().nth(2).map(str::to_owned);
            Some(tool)
        };
        self.programs(names).find_map(ask)
    }

    pub fn node(&self) -> Result<Tool> {
        let node = self.first(&["node"], "JavaScript")?;
        let real = self.ask_for_path(&node, &["-p", "process.execPath"], "");
        let version = self.version_text(&node).and_then(|it| version("Node", r"^v(\d+)", &it));
        Ok(Tool { version, ..Tool::behind(node, real.filter(|_| self.confines)) })
    }

    pub fn rustc(&self) -> Result<Tool> {
        let rustc = self.first(&["rustc"], "Rust")?;
        let sysroot = self.ask_for_path(&rustc, &["--print", "sysroot"], "");
        let mut tool = Tool::behind(rustc, sysroot.map(|it| program_in(&it, "rustc")));
        tool.version =
            self.version_text(&tool.program).and_then(|it| version("Rust", r"(\d+\.\d+)", &it));
        tool.prefixes
            .extend(self.c_compiler(&["cc"], "Rust").into_iter().flat_map(|it| it.prefixes));
        Ok(tool)
    }

    /// `name` is `java` or `javac`.
    pub fn java(&self, name: &str) -> Result<Tool> {
        let program = self.first(&[name], "Java")?;
        let tool = Tool::at(program.clone()).with_java_version();
        if tool.version.is_some() {
            return Ok(tool);
        }
        let flag = if name == "javac" { "-J-XshowSettings" } else { "-XshowSettings" };
        let home = self.ask_for_path(&program, &[flag, "-version"], "java.home = ");
        Ok(Tool::behind(program, home.map(|it| program_in(&it, name))).with_java_version())
    }

    pub fn c_compiler(&self, names: &[&str], language: &str) -> Result<Tool> {
        let mut tool = Tool::at(self.first(names, language)?);
        // It may be a wrapper, as ccache is, round a compiler that is installed elsewhere.
        let library = self.ask_for_path(&tool.program, &["-print-libgcc-file-name"], "");
        let lib = library.iter().flat_map(|it| it.ancestors()).filter(|it| it.ends_with("lib"));
        tool.prefixes.extend(lib.filter_map(|it| Some(it.parent()?.to_owned())));
        // On macOS, `g++` is Clang.
        tool.version = self.version_text(&tool.program).and_then(|text| {
            version("Clang", r"clang version (\d+)", &text)
                .or_else(|| version("GCC", r"\) (\d+)\.\d", &text))
        });
        Ok(tool)
    }
}

/// `name` with the number that `pattern` finds in what a tool says of itself.
fn version(name: &str, pattern: &str, text: &str) -> Option<String> {
    Some(format!("{name} {}", &Regex::new(pattern).ok()?.captures(text)?[1]))
}

fn program_in(prefix: &Path, name: &str) -> PathBuf {
    prefix.join("bin").join(format!("{name}{EXE_SUFFIX}"))
}

fn missing(names: &[&str], language: &str) -> Failure {
    let names = names.join(&tr!(" or ", " 또는 "));
    refuse(tr!(
        "checking {language} needs {names} on PATH; install it, or use -c COMMAND",
        "{language} 풀이를 검사하려면 PATH에 {names} 명령이 있어야 합니다. 설치하거나 -c 명령어를 쓰세요"
    ))
}
