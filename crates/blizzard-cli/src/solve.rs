use std::io::Write;

use annotate_snippets::Level;
use blizzard_core::Rules;

use crate::{
    input::Input,
    report::{Failure, Result, Status},
};

/// Print the score, one line a case
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  blizzard solve < input.txt\n  blizzard solve --strict input.txt"
)]
pub struct Solve {
    #[command(flatten)]
    input: Input,

    /// Refuse input that breaks the puzzle's constraints
    #[arg(long)]
    strict: bool,
}

impl Solve {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        let (text, cases) = self.input.cases(rules)?;
        let mut notes = cases.iter().flat_map(|case| &case.notes);
        if self.strict
            && let Some(breach) = notes.find(|note| note.remark.breaks_constraints())
        {
            return Err(Failure::Refused(text.describe(Level::ERROR, breach)));
        }
        for mut case in cases {
            let score = case.puzzle.score();
            case.compare_answer(score);
            text.print_notes(&case);
            writeln!(out, "{score}")?;
        }
        Ok(Status::Success)
    }
}
