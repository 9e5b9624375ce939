//! Runs one process within limits, and leaves none of its children behind.
//!
//! Input and output are files and not pipes, so no program can block us by not reading or by
//! printing without end.

mod group;
#[cfg(unix)]
pub mod launcher;
#[cfg(unix)]
pub mod supervision;
mod usage;

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use blizzard_judge::{
    run::{FLOOD_BYTES, MOST_MEMORY_MEGABYTES, Run, Verdict},
    source::OUTPUT_FILE,
};
use group::Group;

use super::confine::Rights;

/// How often memory and disk are measured. No program fills much of either in less.
const MEASURING_INTERVAL: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 100 });
const MOST_PROCESSES: usize = 64;
/// A busy machine stretches the time limit up to this many times. A program's own threads can keep it busy.
const MOST_STRETCH: u32 = 10;

/// Of each output, only this much of the end is read.
const KEPT_BYTES: u64 = 64 << 10;

/// The names of the files that stand for the standard streams.
pub const STREAMS: [&str; 3] = ["stdin", "stdout", "stderr"];

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// For Ctrl-C: every run ends at once.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

pub struct Ended {
    pub run: Run,
    /// Its exit status, unless it was killed.
    pub code: Option<i32>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Of its output, and for a confined process of all the files in its folder.
    pub written_bytes: u64,
    /// Otherwise only the end of its standard output is read.
    pub keeps_all_output: bool,
}

/// `folder` holds the files that stand for the three streams, and the output file if one is made.
/// With `rights` it is confined to `folder`, and only then are its memory and its number of processes limited.
pub fn run(
    mut command: Command,
    rights: Option<Rights>,
    folder: &Path,
    input: &str,
    limits: Limits,
    is_unwanted: &AtomicBool,
) -> io::Result<Ended> {
    let [stdin, stdout, stderr] = STREAMS.map(|name| folder.join(name));
    let output = folder.join(OUTPUT_FILE);
    fs::write(&stdin, input)?;
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    // Opened now, since the program can put something else under those names.
    let [stdout, stderr] = [File::open(stdout)?, File::open(stderr)?];
    let output_size = || fs::symlink_metadata(&output).ok().filter(|it| it.is_file());

    let is_confined = rights.is_some();
    let mut group = Group::spawn(command, rights)?;
    let id = group.leader.id();
    let mut ending = String::new();
    let mut code = None;
    let mut measured_at = Duration::ZERO;
    let mut most_bytes = None;
    let mut deadline = limits.time;
    let stopped = loop {
        let status = group.leader.wait(Duration::from_millis(4))?;
        let elapsed = group.elapsed();
        let files = [stdout.metadata().ok(), stderr.metadata().ok(), output_size()];
        let printed: u64 = files.iter().flatten().map(fs::Metadata::len).sum();
        if elapsed > deadline {
            let stretched = limits.time.saturating_add(usage::time_held_up(id));
            deadline = stretched.min(limits.time.saturating_mul(MOST_STRETCH));
        }
        let is_late = status.is_none() && elapsed > deadline;
        if printed > limits.written_bytes || (is_late && printed > FLOOD_BYTES as u64) {
            break Some(Verdict::OutputLimit);
        } else if is_late || is_interrupted() || is_unwanted.load(Ordering::Relaxed) {
            break Some(Verdict::Timeout);
        } else if let Some(status) = status {
            code = status.code();
            ending = if status.success() { ending } else { format!("({status})") };
            break (!status.success()).then_some(Verdict::Crash);
        } else if is_confined && elapsed > measured_at + MEASURING_INTERVAL {
            measured_at = elapsed;
            let memory = usage::memory(id);
            most_bytes = most_bytes.max(Some(memory.iter().sum::<u64>()).filter(|&it| it > 0));
            if let Some(excess) = excess_of(&memory) {
                ending = excess;
                break Some(Verdict::Crash);
            } else if usage::has_more_bytes(folder, limits.written_bytes) {
                break Some(Verdict::OutputLimit);
            }
        }
    };
    let milliseconds = group.elapsed().as_secs_f64() * 1000.0;
    drop(group);

    let stderr = read_end(stderr, KEPT_BYTES)?;
    // The address sanitizer ends with a map of memory; its finding comes before that.
    let stderr = stderr.split("Shadow bytes around").next().unwrap_or_default().trim_end();
    let stderr = format!("{stderr}\n{ending}").trim().to_owned();
    let output_file = output_size()
        .and_then(|_| File::open(&output).and_then(|it| read_end(it, KEPT_BYTES)).ok());
    Ok(Ended {
        run: Run {
            stopped,
            stdout: read_end(
                stdout,
                if limits.keeps_all_output { limits.written_bytes } else { KEPT_BYTES },
            )?,
            stderr,
            output_file,
            milliseconds,
            megabytes: most_bytes.map(|bytes| bytes as f64 / f64::from(1 << 20)),
            ..Run::default()
        },
        code,
    })
}

/// `memory` has the bytes of each process.
fn excess_of(memory: &[u64]) -> Option<String> {
    if memory.len() > MOST_PROCESSES {
        return Some(tr!(
            "(stopped: it started more than {MOST_PROCESSES} processes)",
            "(중지: 프로세스를 {MOST_PROCESSES}개 넘게 만들었습니다)"
        ));
    }
    (memory.iter().sum::<u64>() > MOST_MEMORY_MEGABYTES << 20).then(|| {
        tr!(
            "(out of memory: it used more than {MOST_MEMORY_MEGABYTES} MB)",
            "(out of memory: 메모리를 {MOST_MEMORY_MEGABYTES} MB 넘게 썼습니다)"
        )
    })
}

fn read_end(mut file: File, bytes_kept: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(bytes_kept)))?;
    file.take(bytes_kept).read_to_end(&mut bytes)?;
    // A report would show the carriage returns of Windows as signs.
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// A file that a run has left. A link in its place could lead out of the run's folder.
pub fn read_file(path: &Path) -> Option<Vec<u8>> {
    fs::symlink_metadata(path).ok().filter(|it| it.is_file()).and_then(|_| fs::read(path).ok())
}
