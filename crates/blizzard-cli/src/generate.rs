use std::{fs, io::Write, path::PathBuf};

use blizzard_core::{Rules, constraints::MOST_CASTS, limits};
use blizzard_judge::{
    check::USUAL_SEED,
    testing::{
        generate::{Family, Shape},
        rng::Rng,
    },
};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::report::{Result, Status, refuse, say};

/// Write valid inputs from the families that `check` uses
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  blizzard gen --family colliding --size 7 --seed 3\n  blizzard gen --count 50 --dir test"
)]
pub struct Generate {
    /// The situation to aim at [default: each in turn]
    #[arg(long)]
    #[arg(value_parser = PossibleValuesParser::new(Family::ALL.iter().map(|it| it.name())).try_map(|name| name.parse::<Family>()))]
    family: Option<Family>,

    /// N [default: from 5 to 11]
    #[arg(long, value_name = "N")]
    size: Option<u32>,

    /// M [default: what suits the family]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u32).range(1..))]
    casts: Option<u32>,

    /// The same seed gives the same inputs
    #[arg(long, default_value_t = USUAL_SEED)]
    seed: u64,

    /// How many inputs to write into the folder
    #[arg(long, requires = "dir", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,

    /// Write NAME.in and NAME.out here, in place of standard output
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Generate {
    pub fn run(self, rules: Option<Rules>, out: &mut impl Write) -> Result {
        let (rules, count) = (rules.unwrap_or_default(), self.count.unwrap_or(1) as usize);
        let (size, casts) = (self.size.unwrap_or(3), self.casts.unwrap_or(1));
        limits::check(size.into(), casts.into()).map_err(refuse)?;
        if size as usize > rules.largest_size() || casts as usize > MOST_CASTS {
            say("warning: this is larger than the puzzle allows; the judge would never give it");
        }

        let rng = &mut Rng::new(self.seed);
        for (number, &in_turn) in (1..=count).zip(Family::ALL.iter().cycle()) {
            let family = self.family.unwrap_or(in_turn);
            let size = self.size.map_or_else(|| rng.pick(&[5, 7, 9, 11]), |size| size as usize);
            let casts = self.casts.map_or_else(|| family.enough_casts(rng), |casts| casts as usize);
            let puzzle = family.generate(Shape::new(size, casts, rules), rng);
            let Some(folder) = &self.dir else {
                write!(out, "{puzzle}")?;
                continue;
            };
            let path = folder.join(format!("{}-{}-{number:03}", family.name(), self.seed));
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(path.with_extension("in"), puzzle.to_string()))
                .and_then(|()| {
                    fs::write(path.with_extension("out"), format!("{}\n", puzzle.score()))
                })
                .map_err(|error| {
                    refuse(format!("cannot write to {}: {error}", folder.display()))
                })?;
        }
        if let Some(folder) = &self.dir {
            say(format!("Wrote {count} inputs and their answers to {}.", folder.display()));
        }
        Ok(Status::Success)
    }
}
