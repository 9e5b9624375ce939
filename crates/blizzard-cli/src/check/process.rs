//! Runs one process within limits, and leaves none of its children behind.
//!
//! Input and output are files and not pipes, so no program can block us by not reading or by
//! printing without end.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom},
    path::Path,
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use blizzard_judge::{
    check::{FLOOD_BYTES, MOST_OUTPUT_BYTES, Run, Verdict},
    source::OUTPUT_FILE,
};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::input::decode;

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

/// Kills the whole group however the run ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail harmlessly when the group is already gone.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// `folder` holds the files that stand for the three streams, and the output file if one is made.
pub fn run(
    mut command: Command,
    folder: &Path,
    input: &str,
    limit: Duration,
    is_unwanted: &AtomicBool,
) -> io::Result<Ended> {
    let [stdin, stdout, stderr] = STREAMS.map(|name| folder.join(name));
    let output = folder.join(OUTPUT_FILE);
    fs::write(&stdin, input)?;
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let (mut group, start) = (Group(command.spawn()?), Instant::now());
    let (mut ending, mut code) = (String::new(), None);
    let stopped = loop {
        let status = group.0.try_wait()?;
        let sizes =
            [&stdout, &stderr, &output].map(|file| fs::metadata(file).map_or(0, |it| it.len()));
        let printed = sizes.iter().sum::<u64>() as usize;
        let is_late = status.is_none() && start.elapsed() > limit;
        if printed > MOST_OUTPUT_BYTES || (is_late && printed > FLOOD_BYTES) {
            break Some(Verdict::OutputLimit);
        } else if is_late || is_interrupted() || is_unwanted.load(Ordering::Relaxed) {
            break Some(Verdict::Timeout);
        } else if let Some(status) = status {
            code = status.code();
            ending = if status.success() { ending } else { format!("({status})") };
            break (!status.success()).then_some(Verdict::Crash);
        }
        thread::sleep(
            (start.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(4)),
        );
    };
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    drop(group);

    let stderr = read_end(&stderr)?;
    // The address sanitizer ends with a map of memory; its finding comes before that.
    let stderr = stderr.split("Shadow bytes around").next().unwrap_or_default().trim_end();
    let stderr = format!("{stderr}\n{ending}").trim().to_owned();
    let output_file = output.exists().then(|| read_end(&output)).transpose()?;
    Ok(Ended {
        run: Run { stopped, stdout: read_end(&stdout)?, stderr, output_file, milliseconds },
        code,
    })
}

fn read_end(path: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_BYTES)))?;
    file.take(KEPT_BYTES).read_to_end(&mut bytes)?;
    // The cut may fall inside a character.
    let whole = bytes.iter().take(3).take_while(|byte| (0x80..0xc0).contains(*byte)).count();
    let is_utf8 = std::str::from_utf8(&bytes[whole..]).is_ok();
    Ok(if is_utf8 {
        String::from_utf8_lossy(&bytes[whole..]).into_owned()
    } else {
        decode(&bytes).0
    })
}
