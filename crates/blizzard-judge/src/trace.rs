//! Boards in order, from any source, and the search for the first that breaks the rules.

use blizzard_core::phase::{Kind, Moment};

#[derive(Clone, Debug, Default)]
pub struct TracedBoard {
    /// In spiral order, up to the last marble, with 0 for a hole.
    pub cells: Vec<i64>,
    pub score: Option<u64>,
    pub variable: Option<String>,
    pub line: Option<usize>,
    /// How many phases of the right run it stands after, if `placement` is `Known`.
    pub position: usize,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    #[default]
    Known,
    /// Anywhere at or after the board before it.
    Unknown,
    /// As `Unknown`, with a label that names a phase. Unless it `is_sure`, the board may as well
    /// have been printed just before that phase.
    Labelled { kind: Kind, is_sure: bool },
}

#[derive(Clone, Debug, Default)]
pub struct Trace(pub Vec<TracedBoard>);

#[derive(Clone, Debug)]
pub struct Difference {
    /// An index of the trace.
    pub board: usize,
    /// For a board of unknown position, the nearest.
    pub position: usize,
    /// Indexes of the line. Empty if only the score differs.
    pub cells: Vec<usize>,
    /// The board is a true one, but from before the phase that its label names.
    pub is_unfinished: bool,
}

/// How a trace lines up with the right run.
#[derive(Debug, Default)]
pub struct Alignment {
    /// Of each board before the difference.
    pub positions: Vec<usize>,
    pub difference: Option<Difference>,
    /// A board from before the phase that its label names, where no later board shows that phase
    /// done. It is to blame only if something else shows that the program is wrong.
    pub doubt: Option<Difference>,
}

/// The indexes at which two lines differ.
pub fn differing(right: &[u8], found: &[i64]) -> impl Iterator<Item = usize> {
    (0..right.len().max(found.len())).filter(|&index| {
        right.get(index).map_or(0, |&marble| i64::from(marble))
            != found.get(index).copied().unwrap_or(0)
    })
}

/// The last position up to which the board stays as it is at `position`.
pub fn unchanged_until(moments: &[Moment], position: usize) -> usize {
    let later = moments[position + 1..].iter();
    position + later.take_while(|it| it.cells == moments[position].cells).count()
}

impl Trace {
    /// `moments` is the right run, by position.
    pub fn first_difference(&self, moments: &[Moment]) -> Option<Difference> {
        self.align(moments).difference
    }

    /// Places each board in the right run, up to the first difference.
    pub fn align(&self, moments: &[Moment]) -> Alignment {
        let (mut found, mut labels_come_early) = (Alignment::default(), false);
        for (index, board) in self.0.iter().enumerate() {
            let previous = found.positions.last().copied();
            let difference = |position: usize, is_unfinished| Difference {
                board: index,
                position,
                cells: differing(&moments[position].cells, &board.cells).collect(),
                is_unfinished,
            };
            let Some(position) = board.place(moments, previous) else {
                let nearest = board.nearest(moments, previous.unwrap_or(0));
                // A second print of the phase in one cast means that the first was not its end.
                let doubt = found.doubt.take().filter(|doubt| {
                    let at = moments[doubt.position].at;
                    board.label() != Some(at.kind) || moments[nearest].at.cast != at.cast
                });
                found.blame(doubt.unwrap_or_else(|| difference(nearest, false)));
                break;
            };
            if let Some(doubt) = found.doubt.take_if(|doubt| position >= doubt.position) {
                labels_come_early |= !is_later_wave(&moments[doubt.position]);
            }
            if let Placement::Labelled { kind, is_sure } = board.placement {
                let due = unchanged_until(moments, position) + 1;
                // The phase may also be one that ran and had nothing to change.
                let has_run = moments[position].at.kind == kind;
                match moments.get(due).filter(|it| it.at.kind == kind && !has_run) {
                    Some(next) if is_sure && !is_later_wave(next) => {
                        found.doubt = None;
                        found.blame(difference(due, true));
                        break;
                    }
                    Some(_) if found.doubt.is_none() && (is_sure || !labels_come_early) => {
                        found.doubt = Some(difference(due, true));
                    }
                    _ => {}
                }
            }
            found.positions.push(position);
        }
        found
    }
}

impl Alignment {
    pub fn blame(&mut self, difference: Difference) {
        self.positions.truncate(difference.board);
        self.difference = Some(difference);
    }
}

/// A right program may print after each wave, while the next wave's run is on the board.
fn is_later_wave(moment: &Moment) -> bool {
    moment.at.kind == Kind::Explode && moment.at.wave > 1
}

impl TracedBoard {
    fn label(&self) -> Option<Kind> {
        if let Placement::Labelled { kind, .. } = self.placement { Some(kind) } else { None }
    }

    fn fits(&self, right: &Moment) -> bool {
        differing(&right.cells, &self.cells).next().is_none()
            && self.score.is_none_or(|score| score == right.score)
    }

    /// Where the board is right, given the position of the one before it.
    fn place(&self, moments: &[Moment], previous: Option<usize>) -> Option<usize> {
        if self.placement == Placement::Known {
            return self.fits(&moments[self.position]).then_some(self.position);
        }
        let first = (previous.unwrap_or(0)..moments.len()).find(|&it| self.fits(&moments[it]))?;
        // Phases that change nothing leave equal boards: take the next that the label allows.
        let mut equal = (first..moments.len()).take_while(|&it| self.fits(&moments[it]));
        let is_next = |&it: &usize| {
            Some(it) != previous
                && self.label().is_none_or(|kind| it > 0 && kind == moments[it].at.kind)
        };
        Some(equal.find(is_next).unwrap_or(first))
    }

    /// The position from `from` on that differs in the fewest cells. Each later cast counts as a
    /// row of them, since boards that have nothing to do with each other can look alike.
    fn nearest(&self, moments: &[Moment], from: usize) -> usize {
        if self.placement == Placement::Known {
            return self.position;
        }
        let row = moments.iter().map(|it| it.cells.len() + 1).max().unwrap_or(0).isqrt().max(3);
        let next_cast = moments.get(from + 1).map_or(0, |it| it.at.cast);
        let rank = |&index: &usize| {
            let Moment { at, cells: right, .. } = &moments[index];
            let distance =
                differing(right, &self.cells).count() + at.cast.saturating_sub(next_cast) * row;
            // Among equals, a phase that has work to do is the likeliest to have done it wrong.
            let is_idle = index == from || *right == moments[index - 1].cells;
            (distance, self.label() != Some(at.kind), is_idle, index == from)
        };
        (from..moments.len()).min_by_key(rank).unwrap_or(from)
    }
}
