use std::io::{self, IsTerminal, Write};

use blizzard_core::{Rules, link, phase::Playhead, puzzle::Puzzle};

use crate::{
    input::Input,
    report::{Result, Status, refuse, say},
};

const LOCAL_PAGE: &str = "http://localhost:21611/";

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
    #[arg(long, env = "BLIZZARD_URL", value_name = "URL", default_value = LOCAL_PAGE)]
    base_url: String,
}

impl Site {
    pub fn link(&self, puzzle: &Puzzle, playhead: Playhead) -> Option<String> {
        Some(self.address(&link::encode_if_short(puzzle, playhead)?))
    }

    pub fn address(&self, fragment: &str) -> String {
        format!("{}#{fragment}", self.base_url.split('#').next().unwrap_or_default())
    }

    /// Nothing answers at the default address until the user starts the page.
    pub fn how_to_open(&self) -> Option<String> {
        (self.base_url == LOCAL_PAGE).then(|| {
            tr!(
                "A link opens while the page runs: start it with `marble-blizzard`, or with `npm start` in the project's folder. \
                 Or paste the link into the input of any copy of the page.",
                "링크는 웹 페이지가 켜져 있어야 열립니다. `marble-blizzard`를 실행하거나 프로젝트 폴더에서 `npm start`를 실행하세요. \
                 이미 열려 있는 페이지의 입력 칸에 링크를 붙여 넣어도 됩니다."
            )
        })
    }
}

impl Link {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        let case = self.input.case(rules)?;
        let link = self.site.link(&case.puzzle, case.playhead.unwrap_or(Playhead::START));
        let too_long = || refuse("the link would be over 8,000 characters; share the file instead");
        writeln!(out, "{}", link.ok_or_else(too_long)?)?;
        self.site.how_to_open().filter(|_| io::stdout().is_terminal()).into_iter().for_each(say);
        Ok(Status::Success)
    }
}
