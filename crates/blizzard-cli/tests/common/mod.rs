#![allow(dead_code, reason = "each test file uses some of these")]

use assert_cmd::{Command, cargo::cargo_bin_cmd};

pub fn data(name: &str) -> String {
    format!("{}/../blizzard-core/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}\n{}", self.out, self.err))
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("blizzard");
    command.args(arguments).env_remove("BLIZZARD_URL").env_remove("CLICOLOR_FORCE");
    command.env("LANGUAGE", "en");
    command
}

pub fn blizzard(arguments: &[&str]) -> Run {
    Run::of(&mut command(arguments))
}

pub fn piped(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    Run::of(command(arguments).write_stdin(input))
}
