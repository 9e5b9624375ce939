//! Runs the command line of `-c`, and tells a mistyped one from a solution that crashes.

use std::process::Command;

use super::{
    host::{Host, Platform},
    process::Ended,
};

/// How Unix programs that start another, such as `env` or a script, say that they could not.
const LAUNCH_ERRORS: [&str; 3] = ["not found", "No such file or directory", "Permission denied"];

pub fn command(host: &Host, line: &str) -> Command {
    match host.platform {
        Platform::Unix | Platform::MacOs => {
            let mut sh = host.command("sh");
            sh.args(["-c", line]);
            sh
        }
        Platform::Windows => {
            // With /S, cmd drops the outer quotes and keeps the rest as typed. It does not know
            // the backslashes with which `arg` would escape quotes on Windows.
            let (mut cmd, quoted) = (host.command("cmd"), format!("\"{line}\""));
            cmd.args(["/D", "/S", "/C"]);
            #[cfg(windows)]
            std::os::windows::process::CommandExt::raw_arg(&mut cmd, quoted);
            #[cfg(not(windows))]
            cmd.arg(quoted);
            cmd
        }
    }
}

/// The shell's complaint, if no solution was started. A solution may exit with any status, so
/// the status alone proves nothing.
pub fn complaint<'a>(host: &Host, line: &str, ended: &'a Ended) -> Option<&'a str> {
    let mut lines = ended.run.stderr.lines();
    // The last line is the status, which is ours.
    lines.next_back();
    let message = lines.next().filter(|_| ended.run.stdout.is_empty())?;
    let is_from_sh = message.starts_with("sh: ");
    let is_complaint = match (host.platform, ended.code?) {
        (Platform::Unix | Platform::MacOs, 2) => is_from_sh,
        (Platform::Unix | Platform::MacOs, 126 | 127) => {
            is_from_sh || LAUNCH_ERRORS.iter().any(|error| message.ends_with(error))
        }
        (Platform::Windows, 9009) => true,
        // cmd speaks the user's language, so its words cannot be matched.
        (Platform::Windows, 1) => quotes_part_of(line, message) || is_missing_path(host, line),
        _ => false,
    };
    is_complaint.then_some(message)
}

/// As in "'pyhton' is not recognized", and its Korean translation.
fn quotes_part_of(line: &str, message: &str) -> bool {
    let quoted = message.strip_prefix('\'').and_then(|rest| rest.split_once('\''));
    quoted.is_some_and(|(name, _)| {
        !name.is_empty() && line.split(['&', '|']).any(|part| part.trim_start().starts_with(name))
    })
}

/// Of a program in a missing folder, cmd says only that it cannot find the path.
fn is_missing_path(host: &Host, line: &str) -> bool {
    let program = match line.trim_start().strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => line.split([' ', '<', '>', '&', '|']).find(|word| !word.is_empty()),
    };
    program.is_some_and(|path| {
        let is_plain_path =
            path.contains('\\') && !path.contains(['%', '@', '^']) && !path.starts_with('(');
        is_plain_path && host.programs(&[path]).next().is_none()
    })
}
