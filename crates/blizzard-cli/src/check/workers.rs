//! Makes the runs that the judge asks for, several at a time, behind a progress bar.

use std::{
    io,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use blizzard_judge::check::{Check, Report, Stage};
use indicatif::{ProgressBar, ProgressStyle};

use super::{process, solution::Solution};

/// A slow program gets this long for diagnosis, and as long again for reduction.
const PATIENCE: Duration = Duration::from_secs(25);

/// `None` if the user interrupted it.
pub fn drive(mut check: Check, solution: &Solution, workers: usize) -> io::Result<Option<Report>> {
    let mut free = workers;
    let style = ProgressStyle::with_template("{msg:10} {bar:30.cyan} {pos}/{len}")
        .map_err(io::Error::other)?;
    let bar = ProgressBar::no_length().with_style(style);
    let (sender, results) = mpsc::channel();
    let is_over = &AtomicBool::new(false);
    let mut stage = (Stage::Testing, Instant::now());

    let result = thread::scope(|scope| {
        let mut work = || loop {
            if let Some(report) = check.report() {
                return Ok(Some(report.clone()));
            }
            while free > 0
                && let Some(job) = check.next_job()
            {
                free -= 1;
                let sender = sender.clone();
                scope.spawn(move || sender.send((job.id, solution.run(&job, is_over))).is_ok());
            }
            let (id, run) = results.recv().map_err(io::Error::other)?;
            if process::is_interrupted() {
                return Ok(None);
            }
            free += 1;
            check.submit(id, run?);

            let progress = check.progress();
            if progress.stage != stage.0 {
                stage = (progress.stage, Instant::now());
            } else if stage.1.elapsed() > PATIENCE {
                check.hurry();
            }
            bar.set_message(<&str>::from(progress.stage));
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
        };
        let result = work();
        // Runs that are still out are no longer wanted.
        is_over.store(true, Ordering::Relaxed);
        result
    });
    bar.finish_and_clear();
    result
}
