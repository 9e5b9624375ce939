//! Measures what a running process group takes of the machine.
//!
//! Memory is what is in use, as judges count it. The system's own limits count what is reserved,
//! which stops Java and the sanitizers from starting, and a large array that is barely touched.

use std::{io::ErrorKind, path::Path, time::Duration};

use walkdir::WalkDir;

/// Even an empty file takes about this much of a disk.
const ENTRY_BYTES: u64 = 4096;

/// For each process in the group, the folders that describe its threads.
#[cfg(target_os = "linux")]
fn threads(group: u32) -> impl Iterator<Item = impl Iterator<Item = std::path::PathBuf>> {
    use nix::unistd::{Pid, getpgid};

    let list = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().flatten();
    let members = list(Path::new("/proc")).filter(move |entry| {
        let id = entry.file_name().to_str().and_then(|name| name.parse().ok());
        id.is_some_and(|id| getpgid(Some(Pid::from_raw(id))) == Ok(Pid::from_raw(group as i32)))
    });
    members.map(move |process| list(&process.path().join("task")).map(|it| it.path()))
}

/// The longest that a thread of the group has waited for a free core.
#[cfg(target_os = "linux")]
pub fn time_held_up(group: u32) -> Duration {
    let nanoseconds = |path: std::path::PathBuf| {
        std::fs::read_to_string(path.join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    };
    Duration::from_nanos(threads(group).flatten().filter_map(nanoseconds).max().unwrap_or(0))
}

#[cfg(not(target_os = "linux"))]
pub fn time_held_up(_: u32) -> Duration {
    Duration::ZERO
}

/// The resident bytes of each process in the group.
#[cfg(target_os = "linux")]
pub fn memory(group: u32) -> Vec<u64> {
    let resident = |path: std::path::PathBuf| {
        let status = std::fs::read(path.join("status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let field = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        Some(field.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
    };
    // Any thread knows the whole, but one that has ended no longer does.
    threads(group).map(|mut threads| threads.find_map(resident).unwrap_or(0)).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn memory(group: u32) -> Vec<u64> {
    let question = ["-o", "rss=", "-g", &group.to_string()];
    let answer = std::process::Command::new("/bin/ps").args(question).output();
    let answer = answer.map(|it| it.stdout).unwrap_or_default();
    let answer = String::from_utf8_lossy(&answer);
    answer.split_whitespace().filter_map(|it| Some(it.parse::<u64>().ok()? << 10)).collect()
}

pub fn has_more_bytes(folder: &Path, most: u64) -> bool {
    let mut total = 0;
    WalkDir::new(folder).into_iter().any(|entry| match entry.and_then(|it| it.metadata()) {
        Ok(metadata) => {
            total += metadata.len().max(ENTRY_BYTES);
            total > most
        }
        // A folder that cannot be listed could hold anything.
        Err(error) => error.io_error().is_none_or(|it| it.kind() != ErrorKind::NotFound),
    })
}
