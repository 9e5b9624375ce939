//! What a right program's board holds in each cast, in the forms that programs keep it in.

use blizzard_core::{
    Board,
    phase::{Kind, Moment, moments},
    puzzle::Puzzle,
    spiral,
};

/// The points of a cast at which a program's board can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Start,
    Hit,
    /// For a site that is passed once a wave: at its first visit, this many waves have exploded.
    Wave(usize),
    Settled,
    /// Transformed, and perhaps not yet cut to the board.
    Uncut,
    Transformed,
}

pub struct ExpectedCast {
    /// How many phases come before it.
    pub position: usize,
    pub start: Vec<i32>,
    /// The marbles after the blizzard, and after each wave.
    pub waves: Vec<Vec<i32>>,
    pub uncut: Vec<i32>,
    pub transformed: Vec<i32>,
    /// How many 1s, 2s and 3s have scored by its end.
    pub counts: [i64; 3],
}

pub struct Expected {
    pub puzzle: Puzzle,
    /// By position.
    pub moments: Vec<Moment>,
    pub casts: Vec<ExpectedCast>,
}

pub fn marbles(cells: &[i32]) -> Vec<i32> {
    cells.iter().copied().filter(|&cell| cell != 0).collect()
}

pub fn cells_of(moment: &Moment) -> Vec<i32> {
    moment.cells.iter().map(|&cell| i32::from(cell)).collect()
}

impl Expected {
    pub fn of(puzzle: Puzzle) -> Expected {
        let moments: Vec<Moment> = moments(&puzzle).collect();
        let board = Board::new(puzzle.clone());
        let line = |position: usize| marbles(&cells_of(&moments[position]));
        let casts = (0..puzzle.casts.len()).map(|turn| {
            let (position, end) = (board.phases_before(turn), board.phases_before(turn + 1));
            let settled = line(end - 1);
            ExpectedCast {
                position,
                start: line(position),
                waves: (position..end)
                    .filter(|&it| moments[it].at.kind == Kind::Slide)
                    .map(line)
                    .collect(),
                uncut: settled
                    .chunk_by(PartialEq::eq)
                    .flat_map(|run| [run.len() as i32, run[0]])
                    .collect(),
                transformed: line(end),
                counts: board.totals()[turn + 1].marbles.map(|count| count as i64),
            }
        });
        Expected { casts: casts.collect(), puzzle, moments }
    }

    pub fn capacity(&self) -> usize {
        spiral::capacity(self.puzzle.size)
    }

    pub fn score(&self) -> i64 {
        self.moments.last().map_or(0, |last| last.score as i64)
    }
}

impl ExpectedCast {
    pub fn wave_count(&self) -> usize {
        self.waves.len() - 1
    }

    /// How many waves have exploded at a stage, on the `visit`th pass of its site, from 0.
    fn waves_at(&self, stage: Stage, visit: usize) -> usize {
        match stage {
            Stage::Start | Stage::Hit => 0,
            Stage::Wave(first) => (first + visit).min(self.wave_count()),
            _ => self.wave_count(),
        }
    }

    pub fn marbles(&self, stage: Stage, visit: usize) -> &[i32] {
        match stage {
            Stage::Start => &self.start,
            Stage::Uncut | Stage::Transformed => &self.transformed,
            _ => &self.waves[self.waves_at(stage, visit)],
        }
    }

    pub fn agrees(&self, stage: Stage, visit: usize, marbles: &[i32]) -> bool {
        let is_cut_late = stage == Stage::Uncut && marbles.len() > self.transformed.len();
        if is_cut_late {
            self.uncut.starts_with(marbles)
        } else {
            marbles == self.marbles(stage, visit)
        }
    }

    /// The position of a stage, before or after the slide that follows it.
    pub fn position(&self, stage: Stage, visit: usize, has_slid: bool) -> usize {
        let before_slide = self.position + 1 + 2 * self.waves_at(stage, visit);
        match stage {
            Stage::Start => self.position,
            Stage::Uncut | Stage::Transformed => before_slide + 2,
            _ => before_slide + usize::from(has_slid),
        }
    }

    /// Every line that it passes through after its start.
    pub fn later_lines(&self) -> impl Iterator<Item = &Vec<i32>> {
        self.waves.iter().chain([&self.uncut, &self.transformed])
    }
}
