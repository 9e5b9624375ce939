use std::{
    io::Write,
    time::{Duration, Instant},
};

use blizzard_core::{Rules, limits, puzzle::Puzzle, search};

use crate::{
    input::Input,
    report::{Result, Status, refuse, say},
    seconds,
};

/// Print the input again, with the casts that score most in place of its own
#[derive(clap::Args)]
#[command(after_help = "Example:\n  blizzard best input.txt --casts 4 | blizzard link")]
pub struct Best {
    #[command(flatten)]
    input: Input,

    /// How many casts to plan
    #[arg(long, value_name = "K")]
    casts: u32,

    /// The time budget. If an exact search does not fit, the result is not proved best
    #[arg(long, value_name = "T", default_value = "2", value_parser = seconds)]
    seconds: Duration,
}

impl Best {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        let puzzle = self.input.case(rules)?.puzzle;
        limits::check(puzzle.size as i64, self.casts.into()).map_err(refuse)?;
        let start = Instant::now();
        let plan = search::best(&puzzle, self.casts as usize, || {
            start.elapsed().div_duration_f64(self.seconds)
        });
        let certainty =
            if plan.is_proved { "proved best" } else { "not proved: the best found in the time" };
        say(format!("score {}, {certainty}", plan.score));
        write!(out, "{}", Puzzle { casts: plan.casts, ..puzzle })?;
        Ok(Status::Success)
    }
}
