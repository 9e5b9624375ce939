//! A starting board and its casts: what a text or a link describes.

use std::fmt::{self, Write};

use crate::{Cast, Engine, Line, Rules, Tally, error::Fault, limits, spiral};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub size: usize,
    pub rules: Rules,
    /// The cells in spiral order, up to the last marble. A gap is 0.
    pub cells: Vec<u8>,
    pub casts: Vec<Cast>,
}

impl Puzzle {
    pub fn engine(&self) -> Engine {
        Engine::new(self.size, self.rules)
    }

    pub fn line(&self) -> Line {
        Line::new(&self.cells)
    }

    pub fn score(&self) -> u64 {
        let (mut engine, mut line) = (self.engine(), self.line());
        self.casts.iter().map(|&cast| engine.cast(&mut line, cast)).map(Tally::points).sum()
    }

    /// Accepts a puzzle that was not made by the reader.
    pub fn validate(&self) -> Result<(), Fault> {
        limits::check(self.size as i64, self.casts.len() as i64)?;
        if self.cells.len() > spiral::capacity(self.size) {
            let (found, most) = (self.cells.len(), spiral::capacity(self.size));
            return Err(Fault::LineTooLong { found, most });
        }
        if let Some(marble) = self.cells.iter().find(|&&marble| marble > 3) {
            return Err(Fault::BadMarble { found: marble.to_string() });
        }
        self.casts.iter().try_for_each(|&cast| self.check_reach(cast))
    }

    pub fn check_reach(&self, cast: Cast) -> Result<(), Fault> {
        let most = self.size / 2;
        if cast.distance > most {
            return Err(Fault::BadDistance { found: cast.distance.to_string(), most });
        }
        Ok(())
    }
}

/// The input as a judge would give it.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.size, self.casts.len())?;
        for row in spiral::roll_up(self.size, &self.cells).chunks(self.size) {
            for (column, marble) in row.iter().enumerate() {
                out.write_char(char::from(b'0' + marble))?;
                out.write_char(if column + 1 == self.size { '\n' } else { ' ' })?;
            }
        }
        for cast in &self.casts {
            writeln!(out, "{} {}", self.rules.code(cast.direction), cast.distance)?;
        }
        Ok(())
    }
}
