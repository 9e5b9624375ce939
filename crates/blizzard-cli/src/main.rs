//! The `blizzard` command. Results go to standard output, and all else to standard error.

#[macro_use]
mod locale;

mod best;
mod check;
mod diff;
mod generate;
mod input;
mod link;
mod report;
mod solve;
mod trace;

use std::{
    io::{BufWriter, Write},
    process::ExitCode,
    time::Duration,
};

use blizzard_core::Rules;
use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use report::{Failure, Status};

const EXAMPLES: &str = "\
Examples:
  blizzard solve input.txt             print the score
  blizzard trace input.txt             print the board after every phase
  blizzard link input.txt              print a link that plays it in the browser
  blizzard check solution.py           find a small input that the solution gets wrong
  blizzard diff input.txt prints.txt   find the first wrong board in debug prints
  blizzard gen --family colliding      print a hard input
  blizzard best input.txt --casts 4    find the casts that score most

Exit codes: 0 fine; 1 the solution or prints would be rejected; 2 bad input or usage.";

/// Solve, trace and debug the marble puzzle 마법사 상어와 블리자드 (Baekjoon 21611).
#[derive(Parser)]
#[command(name = "blizzard", version, after_help = EXAMPLES)]
struct Arguments {
    /// The rule set [default: a link's own, or what a checked solution fits; else boj]
    #[arg(long, global = true)]
    #[arg(value_parser = PossibleValuesParser::new(["boj", "codetree"]).try_map(|name| name.parse::<Rules>()))]
    rules: Option<Rules>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Trace(trace::Trace),
    Link(link::Link),
    Check(check::Check),
    Diff(diff::Diff),
    Gen(generate::Generate),
    Best(best::Best),
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let positive = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    positive
        .and_then(|it| Duration::try_from_secs_f64(it).ok())
        .ok_or("expected a number of seconds above 0")
}

fn main() -> ExitCode {
    #[cfg(unix)]
    if check::acts_as_helper() {
        return ExitCode::SUCCESS;
    }
    // Windows' shells leave `*.py` to the program.
    let Arguments { rules, command } = Arguments::parse_from(wild::args_os());
    let out = &mut BufWriter::new(anstream::stdout().lock());
    let result = match command {
        Command::Solve(solve) => solve.run(rules, out),
        Command::Trace(trace) => trace.run(rules, out),
        Command::Link(link) => link.run(rules, out),
        Command::Check(check) => check.run(rules, out),
        Command::Diff(diff) => diff.run(rules, out),
        Command::Best(best) => best.run(rules, out),
        Command::Gen(generate) => generate.run(rules, out),
    };
    let flushed = out.flush().map_err(Failure::from);
    match (result, flushed) {
        (Err(Failure::Refused(message)), _) | (_, Err(Failure::Refused(message))) => {
            report::say(message);
            ExitCode::from(2)
        }
        (Err(Failure::Interrupted), _) => ExitCode::from(130),
        (Ok(Status::Rejected), _) => ExitCode::from(1),
        (Ok(Status::Success) | Err(Failure::ClosedPipe), _) => ExitCode::SUCCESS,
    }
}
