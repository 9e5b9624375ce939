//! The steps of a solution, and what the rules make of any board, even one that no right program has.

use blizzard_core::{Cast, spiral};
use serde::{Deserialize, Serialize};

use crate::words::Sentence;

/// A board in spiral order, up to its last marble, with 0 for an empty cell.
pub type Cells = Vec<i32>;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Spiral,
    Blizzard,
    Slide,
    /// Every wave of a cast.
    Explode,
    Score,
    Transform,
}

impl Step {
    pub const ALL: [Step; 6] =
        [Step::Spiral, Step::Blizzard, Step::Slide, Step::Explode, Step::Score, Step::Transform];
    /// Those that change the board, in the order of a cast.
    pub const OF_A_CAST: [Step; 4] = [Step::Blizzard, Step::Slide, Step::Explode, Step::Transform];

    pub fn name(self) -> Sentence {
        match self {
            Step::Spiral => say!("Spiral", "나선"),
            Step::Blizzard => say!("Blizzard", "블리자드"),
            Step::Slide => say!("Slide", "이동"),
            Step::Explode => say!("Explode", "폭발"),
            Step::Score => say!("Score", "점수"),
            Step::Transform => say!("Transform", "변화"),
        }
    }

    /// As in "the explosion".
    pub fn noun(self) -> Sentence {
        let Sentence { en, ko } = self.name();
        Sentence {
            en: if self == Step::Explode { "explosion".into() } else { en.to_lowercase() },
            ko,
        }
    }

    pub fn apply(self, cells: &[i32], cast: Cast, size: usize) -> Cells {
        let mut cells = match self {
            Step::Spiral | Step::Score => cells.to_vec(),
            Step::Blizzard => {
                let is_hit = |index| cast.hits().any(|hit| hit == index);
                (0..cells.len()).map(|at| if is_hit(at) { 0 } else { cells[at] }).collect()
            }
            Step::Slide => marbles(cells),
            Step::Explode => waves(cells).pop().unwrap_or_default(),
            Step::Transform => pairs(cells).into_iter().take(spiral::capacity(size)).collect(),
        };
        spiral::trim(&mut cells);
        cells
    }
}

pub fn marbles(cells: &[i32]) -> Cells {
    cells.iter().copied().filter(|&cell| cell != 0).collect()
}

pub fn runs(marbles: &[i32]) -> impl DoubleEndedIterator<Item = &[i32]> + Clone {
    marbles.chunk_by(PartialEq::eq)
}

pub fn explodes(run: &&[i32]) -> bool {
    run.len() >= 4
}

/// The marbles before the first wave, and after each.
pub fn waves(cells: &[i32]) -> Vec<Cells> {
    let next = |before: &Cells| {
        let after: Cells = runs(before).filter(|run| !explodes(run)).flatten().copied().collect();
        (after.len() < before.len()).then_some(after)
    };
    std::iter::successors(Some(marbles(cells)), next).collect()
}

/// What the transform makes, before it is cut to the board.
pub fn pairs(cells: &[i32]) -> Cells {
    runs(&marbles(cells)).flat_map(|run| [run.len() as i32, run[0]]).collect()
}
