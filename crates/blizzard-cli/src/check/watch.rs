//! Checks a file again each time that it is saved.

use std::{
    cell::Cell,
    fs,
    io::Write,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use super::{files, jobs::Checker, output::Output, process};
use crate::report::{Failure, Result, say};

/// The file is read by its name, which also follows an editor that saves by renaming.
const INTERVAL: Duration = Duration::from_millis(150);

/// It ends with Ctrl-C.
pub fn follow(mut checker: Checker, file: &Path, output: &Output, out: &mut impl Write) -> Result {
    loop {
        let checked = fs::read(file).ok();
        let has_changed = || fs::read(file).is_ok_and(|bytes| Some(bytes) != checked);
        let read_at = Cell::new(Instant::now());
        let is_saved = || {
            let is_due = read_at.get().elapsed() >= INTERVAL;
            is_due && {
                read_at.set(Instant::now());
                has_changed()
            }
        };
        match files::read(file).and_then(|source| checker.check_source(source, &is_saved)) {
            Ok(report) if report.is_cut_short && !process::is_interrupted() => continue,
            Ok(report) => {
                let fix = checker.seek_fix(&report, file, &is_saved)?;
                // A save has ended the search, and the report is of the text before it.
                if has_changed() {
                    continue;
                }
                output.write(&report, fix.as_ref(), file, out)?;
                if report.compile_error.is_none() {
                    checker.settings.earlier_steps =
                        report.judgements().map(|it| it.state()).into();
                }
                let found = report.counterexamples.first().map(|it| it.puzzle.clone());
                checker.settings.first = found.or(checker.settings.first);
            }
            Err(Failure::Refused(message)) => say(message),
            Err(failure) => return Err(failure),
        }
        let name = file.display();
        say(tr!(
            "\nSave {name} to check it again. Ctrl-C ends.\n",
            "\n{name} 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.\n"
        ));
        while !is_saved() {
            if process::is_interrupted() {
                return Err(Failure::Interrupted);
            }
            thread::sleep(INTERVAL);
        }
        // An editor may write the file in several steps.
        thread::sleep(INTERVAL);
    }
}
