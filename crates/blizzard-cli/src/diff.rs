use std::{
    io::{self, Write},
    path::PathBuf,
};

use anstyle::AnsiColor;
use blizzard_core::{Rules, puzzle::Puzzle, spiral};
use blizzard_judge::prints::{self, Comparison, Difference, Form, Refusal};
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

        let difference = comparison.difference.as_ref();
        let written = match difference {
            _ if self.json => {
                let at = difference.map(|it| it.right.at);
                let result = json!({
                    "verdict": if difference.is_some() { "differs" } else { "agrees" },
                    "cast": at.map(|at| at.cast.max(1)),
                    "phase": at.map(|at| if at.cast == 0 { "blizzard" } else { at.kind.into() }),
                    "print_line": difference.map(|it| it.print.line),
                });
                writeln!(out, "{result}")
            }
            Some(difference) => self.write_difference(&puzzle, difference, out),
            None => writeln!(
                out,
                "Every board agrees with the rules, up to cast {} of {}. The right score is {}.",
                comparison.reached,
                puzzle.casts.len(),
                puzzle.score()
            ),
        };
        conclude(if difference.is_some() { Status::Rejected } else { Status::Success }, written)
    }

    fn write_difference(
        &self,
        puzzle: &Puzzle,
        found: &Difference,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (size, Difference { print, right, cells, .. }) = (puzzle.size, found);
        writeln!(out, "{BOLD}The board printed at line {} fits no phase.{BOLD:#}", print.line)?;
        writeln!(out, "The nearest is: {}\n", describe(puzzle, right.at))?;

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
            "\n{} cell(s) differ, marked *. Rows and columns count from 1.",
            cells.len()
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

fn summary(Comparison { forms, skipped, agreeing, .. }: &Comparison) -> String {
    let read = forms.iter().map(|(form, count)| match form {
        Form::Grid => format!("{count} as grids"),
        Form::PaddedGrid => format!("{count} as grids with padding"),
        Form::Line => format!("{count} as flat lines"),
        Form::LineWithShark => format!("{count} as flat lines that start with the shark's cell"),
    });
    let found: usize = forms.iter().map(|(_, count)| count).sum();
    let skipped = if *skipped > 0 {
        format!(" Skipped {skipped} that are not marbles.")
    } else {
        String::new()
    };
    format!(
        "Found {found} board(s), read {}.{skipped} The first {agreeing} agree.",
        read.collect::<Vec<_>>().join(" and ")
    )
}
