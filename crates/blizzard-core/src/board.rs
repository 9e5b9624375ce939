//! A puzzle with its history: it can stand after any of its casts, and take new ones.

use crate::{
    Cast, Engine, Error, Line, Rules, Tally,
    error::Fault,
    limits,
    phase::{Kind, Phases, Playhead},
    puzzle::Puzzle,
    spiral, text,
};

/// Checkpoints are spaced so that the longest run allowed keeps no more than this.
const CHECKPOINT_BYTES: usize = 32 << 20;

/// A board, its recorded casts, and the turn at which it stands.
pub struct Board {
    puzzle: Puzzle,
    engine: Engine,
    /// The line after 0, `spacing`, 2 × `spacing`, … casts.
    checkpoints: Vec<Line>,
    spacing: usize,
    /// The running tally after 0, 1, 2, … casts.
    totals: Vec<Tally>,
    turn: usize,
    line: Line,
}

impl Board {
    /// Reads the first case of `text`, or a share link, and stands before the first cast.
    pub fn from_text(text: &str, rules: Rules) -> Result<Board, Error> {
        Ok(Board::new(text::read(text, Some(rules))?.swap_remove(0).puzzle))
    }

    /// Casts at the current turn, in place of any later casts, and returns the points scored.
    pub fn cast(&mut self, cast: Cast) -> Result<u64, Error> {
        self.puzzle.check_reach(cast)?;
        limits::check(self.size() as i64, self.turn as i64 + 1)?;
        self.puzzle.casts.truncate(self.turn);
        self.totals.truncate(self.turn + 1);
        self.checkpoints.truncate(self.turn / self.spacing + 1);
        self.puzzle.casts.push(Cast::new(cast.direction, cast.distance));
        Ok(self.record_next().points())
    }

    /// Plays the next recorded cast and returns its points, or `None` at the end.
    pub fn step(&mut self) -> Option<u64> {
        let cast = *self.puzzle.casts.get(self.turn)?;
        self.turn += 1;
        Some(self.engine.cast(&mut self.line, cast).points())
    }

    /// Goes to just after cast `turn`; 0 is the start.
    pub fn seek(&mut self, turn: usize) -> Result<(), Error> {
        if turn > self.puzzle.casts.len() {
            return Err(Fault::NoSuchTurn { casts: self.puzzle.casts.len() }.into());
        }
        let checkpoint = turn / self.spacing;
        if !(checkpoint * self.spacing..=turn).contains(&self.turn) {
            self.line.clone_from(&self.checkpoints[checkpoint]);
            self.turn = checkpoint * self.spacing;
        }
        while self.turn < turn {
            self.step();
        }
        Ok(())
    }

    /// N, the length of a side.
    pub fn size(&self) -> usize {
        self.puzzle.size
    }

    /// How many casts have been played.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// All recorded casts, played or not.
    pub fn casts(&self) -> &[Cast] {
        &self.puzzle.casts
    }

    /// The score of the casts played.
    pub fn score(&self) -> u64 {
        self.totals[self.turn].points()
    }

    /// The cells in spiral order, up to the last marble. Only a starting board can have gaps (0).
    pub fn line(&self) -> &[u8] {
        self.line.cells()
    }

    /// The rows of the grid, from the top.
    pub fn grid(&self) -> Vec<Vec<u8>> {
        spiral::roll_up(self.size(), self.line()).chunks(self.size()).map(<[u8]>::to_vec).collect()
    }

    fn record_next(&mut self) -> Tally {
        let tally = self.engine.cast(&mut self.line, self.puzzle.casts[self.turn]);
        self.totals.push(self.totals[self.turn] + tally);
        self.turn += 1;
        if self.turn.is_multiple_of(self.spacing) {
            self.checkpoints.push(self.line.clone());
        }
        tally
    }
}

#[doc(hidden)]
impl Board {
    pub fn new(puzzle: Puzzle) -> Board {
        let mut board = Board::unplayed(puzzle);
        board.record(usize::MAX);
        board
    }

    /// Of no use until `record` has given the score.
    pub fn unplayed(puzzle: Puzzle) -> Board {
        let longest_run = limits::most_casts(puzzle.size) * spiral::capacity(puzzle.size);
        Board {
            engine: puzzle.engine(),
            checkpoints: vec![puzzle.line()],
            spacing: longest_run.div_ceil(CHECKPOINT_BYTES),
            totals: vec![Tally::default()],
            turn: 0,
            line: puzzle.line(),
            puzzle,
        }
    }

    /// Plays up to `count` more of an unplayed board's casts. After the last, it goes back to the
    /// start and gives the final score.
    pub fn record(&mut self, count: usize) -> Option<u64> {
        for _ in 0..count.min(self.casts().len() - self.turn) {
            self.record_next();
        }
        let score = (self.turn == self.casts().len()).then(|| self.score())?;
        (self.turn, self.line) = (0, self.puzzle.line());
        Some(score)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn totals(&self) -> &[Tally] {
        &self.totals
    }

    /// How many phases the first `turn` casts have.
    pub fn phases_before(&self, turn: usize) -> usize {
        3 * turn + 2 * self.totals[turn].waves as usize
    }

    /// How many phases lead to `playhead`. A wave that its cast does not have counts as the last.
    pub fn position_of(&self, playhead: Playhead) -> usize {
        let end = self.phases_before(playhead.cast);
        let start = self.phases_before(playhead.cast.saturating_sub(1));
        end.min(match playhead.kind {
            Kind::Blizzard => start + 1,
            Kind::Explode => start + 1 + 2 * playhead.wave,
            Kind::Slide => start + 2 + 2 * playhead.wave,
            Kind::Transform => end,
        })
    }

    /// The moment after `position` phases, or the end if there are not that many.
    pub fn playhead_at(&self, position: usize) -> Playhead {
        let last = self.casts().len();
        let cast = (0..last).find(|&turn| self.phases_before(turn) >= position).unwrap_or(last);
        if position >= self.phases_before(cast) {
            return Playhead { cast, ..Playhead::START };
        }
        let earlier = position - 1 - self.phases_before(cast - 1);
        let kind = match earlier {
            0 => Kind::Blizzard,
            _ if earlier % 2 == 1 => Kind::Slide,
            _ => Kind::Explode,
        };
        Playhead { cast, kind, wave: earlier / 2 }
    }

    /// The phases that `cast` would have at the current turn.
    pub fn phases(&self, cast: Cast) -> Phases {
        Phases::new(&self.puzzle, self.line.clone(), cast)
    }

    /// What `cast` would score at the current turn.
    pub fn preview(&mut self, cast: Cast) -> u64 {
        self.engine.preview(&self.line, cast).points()
    }
}
