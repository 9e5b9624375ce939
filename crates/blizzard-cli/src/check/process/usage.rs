//! Measures what a running process group takes of the machine.
//!
//! Memory is what is in use, as judges count it. The system's own limits count what is reserved,
//! which stops Java and the sanitizers from starting, and a large array that is barely touched.

use std::{io::ErrorKind, path::Path};

use walkdir::WalkDir;

/// Even an empty file takes about this much of a disk.
const ENTRY_BYTES: u64 = 4096;

/// The resident bytes of each process in the group.
#[cfg(target_os = "linux")]
pub fn memory(group: u32) -> Vec<u64> {
    use nix::unistd::{Pid, getpgid};

    let resident = |path: std::path::PathBuf| {
        let status = std::fs::read(path.join("status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let field = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        Some(field.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
    };
    let list = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().flatten();
    let members = list(Path::new("/proc")).filter(|entry| {
        let id = entry.file_name().to_str().and_then(|name| name.parse().ok());
        id.is_some_and(|id| getpgid(Some(Pid::from_raw(id))) == Ok(Pid::from_raw(group as i32)))
    });
    // Any thread knows the whole, but one that has ended no longer does.
    let threads = members.map(|process| list(&process.path().join("task")));
    threads.map(|mut threads| threads.find_map(|it| resident(it.path())).unwrap_or(0)).collect()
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
