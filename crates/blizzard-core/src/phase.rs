//! A cast seen one phase at a time, each naming what it changed.

use std::ops::Range;

use crate::{Cast, Engine, Line, Tally, puzzle::Puzzle, spiral};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Blizzard,
    Slide,
    Explode,
    Transform,
}

/// Neighbouring cells of the line that hold the same marble, or nothing (0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub length: usize,
    pub marble: u8,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }

    /// What the transform makes of a run.
    pub(crate) fn pair(self) -> [u8; 2] {
        [self.length as u8, self.marble]
    }

    pub(crate) fn hits(cells: &[u8], cast: Cast) -> impl Iterator<Item = Span> {
        let marble = |index: usize| cells.get(index).copied().unwrap_or(0);
        cast.hits().map(move |start| Span { start, length: 1, marble: marble(start) })
    }
}

/// The runs of a line, and the gaps between them.
pub fn runs(cells: &[u8]) -> impl Iterator<Item = Span> + Clone {
    cells.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some(Span { start: *end - run.len(), length: run.len(), marble: run[0] })
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phase {
    pub kind: Kind,
    /// From 1 for an explosion and the slide after it; otherwise 0.
    pub wave: usize,
    pub points: u64,
    /// In the line before the phase: the cells hit, the gaps that close, the runs that explode,
    /// or the runs that transform. Run `i` becomes cells `2i` and `2i + 1`, or falls off the end.
    pub spans: Vec<Span>,
}

/// The phases of one cast, found as they are asked for.
pub struct Phases {
    engine: Engine,
    line: Line,
    cast: Cast,
    last: Option<Kind>,
    /// What the next slide will close.
    holes: Vec<Span>,
}

impl Phases {
    pub fn new(puzzle: &Puzzle, line: Line, cast: Cast) -> Phases {
        Phases { engine: puzzle.engine(), line, cast, last: None, holes: Vec::new() }
    }

    /// What the phases so far have scored.
    pub fn tally(&self) -> Tally {
        self.engine.tally
    }

    /// The cells after the phases so far, up to the last marble. This takes a pass over the board.
    pub fn cells(&self) -> Vec<u8> {
        if matches!(self.last, None | Some(Kind::Transform)) {
            return self.line.cells().to_vec();
        }
        let mut marbles = self.engine.survivors(&self.line).into_iter();
        let mut cells = Vec::new();
        for hole in &self.holes {
            cells.extend(marbles.by_ref().take(hole.start - cells.len()));
            cells.resize(hole.range().end, 0);
        }
        cells.extend(marbles);
        spiral::trim(&mut cells);
        cells
    }

    fn blizzard(&mut self) -> Vec<Span> {
        let hits: Vec<Span> = Span::hits(self.line.cells(), self.cast).collect();
        let mut struck = self.line.cells().to_vec();
        for hit in hits.iter().filter(|hit| hit.marble != 0) {
            struck[hit.start] = 0;
        }
        self.holes = runs(&struck).filter(|run| run.marble == 0).collect();
        self.engine.blizzard(&mut self.line, self.cast);
        hits
    }

    fn explode_or_transform(&mut self) -> (Kind, Vec<Span>) {
        let mut spans = Vec::new();
        if self.engine.wave(&self.line, |run| spans.push(run)) {
            self.holes = spans.iter().map(|&run| Span { marble: 0, ..run }).collect();
            return (Kind::Explode, spans);
        }
        spans.extend(runs(&self.engine.survivors(&self.line)));
        let pairs = spans.iter().flat_map(|run| run.pair()).take(self.engine.capacity);
        self.line = Line::new(&pairs.collect::<Vec<u8>>());
        (Kind::Transform, spans)
    }
}

impl Iterator for Phases {
    type Item = Phase;

    fn next(&mut self) -> Option<Phase> {
        let points_before = self.tally().points();
        let (kind, spans) = match self.last {
            None => (Kind::Blizzard, self.blizzard()),
            Some(Kind::Blizzard | Kind::Explode) => (Kind::Slide, std::mem::take(&mut self.holes)),
            Some(Kind::Slide) => self.explode_or_transform(),
            Some(Kind::Transform) => return None,
        };
        self.last = Some(kind);
        let wave = if kind == Kind::Transform { 0 } else { self.tally().waves as usize };
        Some(Phase { kind, wave, points: self.tally().points() - points_before, spans })
    }
}

/// The moment just after one phase. Cast 0 is the start, which counts as a transform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playhead {
    pub cast: usize,
    pub kind: Kind,
    pub wave: usize,
}

impl Playhead {
    pub const START: Playhead = Playhead { cast: 0, kind: Kind::Transform, wave: 0 };
}

/// The board at one moment of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub at: Playhead,
    pub points: u64,
    pub score: u64,
    pub cells: Vec<u8>,
}

/// The board at the start and after every phase of every cast.
pub fn moments(puzzle: &Puzzle) -> impl Iterator<Item = Moment> {
    let start = Moment { at: Playhead::START, points: 0, score: 0, cells: puzzle.cells.clone() };
    let mut phases: Option<Phases> = None;
    std::iter::successors(Some(start), move |last| {
        let mut cast = last.at.cast;
        if last.at.kind == Kind::Transform {
            phases = Some(Phases::new(puzzle, Line::new(&last.cells), *puzzle.casts.get(cast)?));
            cast += 1;
        }
        let phases = phases.as_mut()?;
        let Phase { kind, wave, points, .. } = phases.next()?;
        let at = Playhead { cast, kind, wave };
        Some(Moment { at, points, score: last.score + points, cells: phases.cells() })
    })
}
