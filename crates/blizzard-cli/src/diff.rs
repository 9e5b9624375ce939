use std::{
    io::{self, Write},
    path::PathBuf,
};

use anstyle::AnsiColor;
use blizzard_core::{Rules, phase::Kind, puzzle::Puzzle, spiral};
use blizzard_judge::prints::{self, Comparison, Conclusion, Difference, Form, Refusal};
use serde_json::json;

use crate::{
    input::{Input, read_text},
    link::Site,
    report::{Result, Status, conclude, refuse, say},
    trace::{BOLD, describe, paint},
};

const MOST_LISTED_CELLS: usize = 8;

/// Find the first of your debug prints that differs from the rules
#[derive(clap::Args)]
#[command(mut_arg("input", |input| input.index(1).required(true).default_value(None)))]
#[command(after_help = "Example:\n  python3 solution.py < input.txt | blizzard diff input.txt -")]
pub struct Diff {
    #[command(flatten)]
    input: Input,

    /// What your program printed for that input: a file, or - for standard input
    #[arg(index = 2)]
    prints: PathBuf,

    /// Print { verdict, cast, phase, print_line }
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    site: Site,
}

impl Diff {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        if self.prints == self.input.input {
            return Err(refuse("INPUT and PRINTS must come from different places"));
        }
        let puzzle = self.input.case(rules)?.puzzle;
        let comparison = prints::compare(&puzzle, &read_text(&self.prints)?).map_err(|refusal| {
            refuse(match refusal {
                Refusal::NoBoards => format!("no board found in the prints: print the {0}×{0} grid, or the line of marbles", puzzle.size),
                Refusal::RunTooLong => "this run has too many boards to compare; use a smaller input".to_owned(),
            })
        })?;
        say(summary(&comparison));

        // A wrong final number counts as a difference at the end of the run.
        let fault = match (&comparison.difference, comparison.final_number) {
            (Some(it), _) if it.right.at.cast == 0 => Some((1, Kind::Blizzard, it.print.line)),
            (Some(it), _) => Some((it.right.at.cast, it.right.at.kind, it.print.line)),
            (None, Some(number)) if comparison.conclusion == Conclusion::WrongScore => {
                Some((puzzle.casts.len().max(1), Kind::Transform, number.line))
            }
            _ => None,
        };
        let written = if self.json {
            let result = json!({
                "verdict": if fault.is_some() { "differs" } else { "agrees" },
                "cast": fault.map(|(cast, ..)| cast),
                "phase": fault.map(|(_, kind, _)| <&str>::from(kind)),
                "print_line": fault.map(|(.., line)| line),
            });
            writeln!(out, "{result}")
        } else {
            write_matches(&puzzle, &comparison, out).and_then(|()| match &comparison.difference {
                Some(difference) => self.write_difference(&puzzle, difference, out),
                None => writeln!(out, "{}", agreement(&puzzle, &comparison)),
            })
        };
        conclude(if fault.is_some() { Status::Rejected } else { Status::Success }, written)
    }

    fn write_difference(
        &self,
        puzzle: &Puzzle,
        found: &Difference,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (size, Difference { print, right, cells, .. }) = (puzzle.size, found);
        let (line, moment) = (print.line, describe(puzzle, right.at));
        if found.is_unfinished {
            let fault = match right.at.kind {
                Kind::Blizzard => "the blizzard, but still holds the marbles that it hits",
                Kind::Slide => "the slide, but still has gaps",
                Kind::Explode => "the explosion, but still holds a run of four or more",
                Kind::Transform => "the transform, but has not changed",
            };
            writeln!(
                out,
                "{BOLD}The board printed at line {line} is labelled as {fault}.{BOLD:#}"
            )?;
            writeln!(out, "The phase that is due: {moment}\n")?;
        } else {
            writeln!(out, "{BOLD}The board printed at line {line} fits no phase.{BOLD:#}")?;
            writeln!(out, "The nearest is: {moment}\n")?;
        }

        let right_cells: Vec<i64> = right.cells.iter().map(|&marble| marble.into()).collect();
        let [yours, rights] = [&print.cells, &right_cells].map(|line| spiral::roll_up(size, line));
        let alarm = AnsiColor::Red.on_default().bold().invert();
        writeln!(out, "{:width$}right", "yours", width = 2 * size + 4)?;
        for row in 0..size {
            for (grid, end) in [(&yours, "    "), (&rights, "\n")] {
                for place in row * size..(row + 1) * size {
                    match yours[place] == rights[place] {
                        true => write!(out, "{} ", paint(grid[place]))?,
                        false => write!(out, "{alarm}{}{alarm:#}*", grid[place])?,
                    }
                }
                write!(out, "{end}")?;
            }
        }

        writeln!(
            out,
            "\n{} Rows and columns count from 1.",
            match cells.len() {
                1 => "1 cell differs, marked *.".to_owned(),
                count => format!("{count} cells differ, marked *."),
            }
        )?;
        for &index in cells.iter().take(MOST_LISTED_CELLS) {
            let place = spiral::places(size).nth(index);
            let place = place.map_or("beyond the board".to_owned(), |it| {
                format!("row {}, column {}", it / size + 1, it % size + 1)
            });
            let [yours, right] =
                [&print.cells, &right_cells].map(|line| line.get(index).unwrap_or(&0));
            writeln!(out, "  cell {} ({place}): yours {yours}, right {right}", index + 1)?;
        }
        self.site.link(puzzle, right.at).map_or(Ok(()), |link| writeln!(out, "\nSee it: {link}"))
    }
}

fn write_matches(puzzle: &Puzzle, comparison: &Comparison, out: &mut impl Write) -> io::Result<()> {
    for found in &comparison.matches {
        let remark = match found.skips {
            _ if found.repeats => " (repeats the print before)".to_owned(),
            0 => String::new(),
            1 => " (skips 1 phase)".to_owned(),
            skips => format!(" (skips {skips} phases)"),
        };
        writeln!(out, "line {}: {}{remark}", found.line, describe(puzzle, found.at))?;
    }
    if comparison.matches.is_empty() { Ok(()) } else { writeln!(out) }
}

/// How far the prints agree, when no board is wrong.
fn agreement(puzzle: &Puzzle, comparison: &Comparison) -> String {
    let score = comparison.right_score;
    let last = comparison.matches.last().map_or(String::new(), |it| describe(puzzle, it.at));
    if let Some(line) = comparison.cut_line {
        return format!(
            "The output ends inside the grid at line {line}. The boards before it agree as far as: {last}."
        );
    }
    let boards = match comparison.conclusion {
        Conclusion::StopsEarly => {
            format!("The boards agree, but stop before the end of the run. The last is: {last}.")
        }
        Conclusion::WrongScore => format!("The boards agree as far as: {last}."),
        _ => "Every board agrees with the rules, to the end of the run.".to_owned(),
    };
    match comparison.final_number {
        Some(number) if comparison.conclusion == Conclusion::WrongScore => {
            format!(
                "The final number, at line {}, is {}, but the score is {score}. {boards}",
                number.line, number.value
            )
        }
        Some(_) => format!("{boards} The final number, {score}, is right."),
        None => format!("{boards} No final score was found: it should be {score}."),
    }
}

fn summary(Comparison { forms, skipped, matches, .. }: &Comparison) -> String {
    let read = forms.iter().map(|(form, count)| match form {
        Form::Grid => format!("{count} in grid form"),
        Form::PaddedGrid => format!("{count} in grid form with padding"),
        Form::Line => format!("{count} in list form"),
        Form::LineWithShark => format!("{count} in list form, the shark's cell first"),
    });
    let found: usize = forms.iter().map(|(_, count)| count).sum();
    let skipped = if *skipped > 0 {
        format!(" Skipped {skipped} that are not marbles.")
    } else {
        String::new()
    };
    let boards = if found == 1 { "board" } else { "boards" };
    let agreeing = match matches.len() {
        0 => "None agrees".to_owned(),
        1 => "The first agrees".to_owned(),
        count => format!("The first {count} agree"),
    };
    format!(
        "Found {found} {boards}, read {}.{skipped} {agreeing}.",
        read.collect::<Vec<_>>().join(" and ")
    )
}
