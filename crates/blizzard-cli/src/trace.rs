use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use blizzard_core::{
    Rules,
    phase::{Kind, Moment, Playhead, moments},
    puzzle::Puzzle,
    spiral,
};
use serde_json::json;

use crate::{
    input::Input,
    report::{Result, Status},
};

pub const BOLD: Style = Style::new().bold();

/// Print the board after every phase
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  blizzard trace input.txt\n  blizzard trace input.txt --json")]
pub struct Trace {
    #[command(flatten)]
    input: Input,

    /// Print a JSON array of { kind, wave, points, cast, line }
    #[arg(long)]
    json: bool,
}

impl Trace {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        let puzzle = self.input.case(rules)?.puzzle;
        if self.json {
            write_json(&puzzle, out)?
        } else {
            write_grids(&puzzle, out)?
        }
        Ok(Status::Success)
    }
}

fn write_json(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, Moment { at, points, cells, .. }) in moments(puzzle).skip(1).enumerate() {
        let kind: &str = at.kind.into();
        let phase = json!({ "kind": kind, "wave": at.wave, "points": points, "cast": at.cast, "line": cells });
        write!(out, "{}\n{phase}", if index == 0 { "" } else { "," })?;
    }
    writeln!(out, "\n]")
}

fn write_grids(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    for Moment { at, points, score, cells } in moments(puzzle) {
        let scored = if points > 0 { format!(": +{points}, score {score}") } else { String::new() };
        writeln!(out, "{BOLD}{}{scored}{BOLD:#}", describe(puzzle, at))?;
        for row in spiral::roll_up(puzzle.size, &cells).chunks(puzzle.size) {
            let painted: Vec<String> = row.iter().map(|&marble| paint(marble.into())).collect();
            writeln!(out, "{}", painted.join(" "))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{BOLD}final score {}{BOLD:#}", puzzle.score())
}

pub fn paint(marble: i64) -> String {
    let style = match marble {
        1 => AnsiColor::Cyan.on_default(),
        2 => AnsiColor::Yellow.on_default(),
        3 => AnsiColor::Magenta.on_default(),
        _ => Style::new().dimmed(),
    };
    format!("{style}{marble}{style:#}")
}

pub fn describe(puzzle: &Puzzle, Playhead { cast, kind, wave }: Playhead) -> String {
    let Some(blizzard) = cast.checked_sub(1).map(|turn| puzzle.casts[turn]) else {
        return "start".to_owned();
    };
    let direction: &str = blizzard.direction.into();
    match kind {
        Kind::Blizzard => format!("cast {cast}, blizzard {direction} {}", blizzard.distance),
        Kind::Slide if wave == 0 => format!("cast {cast}, slide"),
        Kind::Slide => format!("cast {cast}, slide after wave {wave}"),
        Kind::Explode => format!("cast {cast}, explode wave {wave}"),
        Kind::Transform => format!("cast {cast}, transform"),
    }
}
