use std::io::Write;

use blizzard_core::{Rules, link, phase::Playhead, puzzle::Puzzle};

use crate::{
    input::Input,
    report::{Result, Status, refuse},
};

/// Print a share link
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  blizzard link input.txt --base-url https://example.org/blizzard/"
)]
pub struct Link {
    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    site: Site,
}

#[derive(clap::Args)]
pub struct Site {
    /// Where the playground is served
    #[arg(
        long,
        env = "BLIZZARD_URL",
        value_name = "URL",
        default_value = "http://localhost:21611/"
    )]
    base_url: String,
}

impl Site {
    pub fn link(&self, puzzle: &Puzzle, playhead: Playhead) -> Option<String> {
        let page = self.base_url.split('#').next()?;
        Some(format!("{page}#{}", link::encode_if_short(puzzle, playhead)?))
    }
}

impl Link {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        let case = self.input.case(rules)?;
        let link = self.site.link(&case.puzzle, case.playhead.unwrap_or(Playhead::START));
        let too_long = || refuse("the link would be over 8,000 characters; share the file instead");
        writeln!(out, "{}", link.ok_or_else(too_long)?)?;
        Ok(Status::Success)
    }
}
