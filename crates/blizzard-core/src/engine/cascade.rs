//! Finds the waves of one cast without moving a marble, in time linear in what explodes.
//!
//! The line stays as it is, and a linked list of gaps says what has gone. A run of 4 can only
//! form where a gap has just closed, so each wave looks at those seams and nowhere else.

use crate::{phase::Span, rules::EXPLODING_RUN};

/// Two empty gaps stand at the ends of the list, so that every other gap has both neighbours.
/// The last one leads back here.
const HEAD: usize = 0;

#[derive(Clone, Copy)]
struct Gap {
    start: usize,
    end: usize,
    previous: usize,
    next: usize,
}

/// A gap that closed in the last slide.
#[derive(Clone, Copy)]
struct Seam {
    gap: usize,
    marbles_before: usize,
}

/// A run that explodes. With the gaps `first..=last` in and beside it, it covers `start..end`.
struct Burst {
    run: Span,
    start: usize,
    end: usize,
    first: usize,
    last: usize,
}

#[derive(Default)]
pub struct Cascade {
    gaps: Vec<Gap>,
    seams: Vec<Seam>,
    bursts: Vec<Burst>,
}

impl Cascade {
    /// Starts on a line of `length` marbles, with a gap `width` wide at each of `starts`. The
    /// first wave looks only at those that `may_burst`.
    #[inline]
    pub fn open(
        &mut self,
        length: usize,
        starts: impl Iterator<Item = usize>,
        width: usize,
        may_burst: impl Fn(usize) -> bool,
    ) {
        self.gaps.clear();
        self.seams.clear();
        self.gaps.push(Gap { start: 0, end: 0, previous: HEAD, next: 1 });
        self.gaps.extend(starts.enumerate().map(|(previous, start)| {
            if may_burst(start) {
                self.seams
                    .push(Seam { gap: previous + 1, marbles_before: start - previous * width });
            }
            Gap { start, end: start + width, previous, next: previous + 2 }
        }));
        self.gaps.push(Gap {
            start: length,
            end: length,
            previous: self.gaps.len() - 1,
            next: HEAD,
        });
    }

    /// Explodes one wave and says whether there was one. `observe` gets each run, in order, at
    /// its place in the line as it looks after the last slide.
    pub fn wave(&mut self, line: &[u8], mut observe: impl FnMut(Span)) -> bool {
        // All runs are found before any is removed: that is what makes a wave simultaneous.
        self.bursts.clear();
        let mut covered = 0;
        for &seam in &self.seams {
            if self.gaps[seam.gap].start > covered
                && let Some(burst) = self.burst_at(line, seam)
            {
                covered = burst.end;
                self.bursts.push(burst);
            }
        }

        self.seams.clear();
        let mut removed = 0;
        for burst in &self.bursts {
            observe(burst.run);
            let gap = match self.seams.last() {
                Some(touching) if self.gaps[touching.gap].end >= burst.start => touching.gap,
                _ => {
                    let marbles_before = burst.run.start - removed;
                    self.seams.push(Seam { gap: burst.first, marbles_before });
                    self.gaps[burst.first].start = burst.start;
                    burst.first
                }
            };
            let next = self.gaps[burst.last].next;
            self.gaps[gap].end = burst.end;
            self.gaps[gap].next = next;
            self.gaps[next].previous = gap;
            removed += burst.run.length;
        }
        removed > 0
    }

    #[inline(always)]
    fn burst_at(&self, line: &[u8], seam: Seam) -> Option<Burst> {
        let Gap { mut start, mut end, .. } = self.gaps[seam.gap];
        let marble = *line.get(end).filter(|&&marble| marble == line[start - 1])?;
        let (mut first, mut last) = (seam.gap, seam.gap);
        let (mut inward, mut outward) = (0, 0);
        while start > 0 {
            let previous = self.gaps[first].previous;
            if self.gaps[previous].end == start {
                (first, start) = (previous, self.gaps[previous].start);
            } else if line[start - 1] == marble {
                (start, inward) = (start - 1, inward + 1);
            } else {
                break;
            }
        }
        while end < line.len() {
            let next = self.gaps[last].next;
            if self.gaps[next].start == end {
                (last, end) = (next, self.gaps[next].end);
            } else if line[end] == marble {
                (end, outward) = (end + 1, outward + 1);
            } else {
                break;
            }
        }
        let run = Span { start: seam.marbles_before - inward, length: inward + outward, marble };
        (run.length >= EXPLODING_RUN).then_some(Burst { run, start, end, first, last })
    }

    /// The stretches of the line that are left, in order.
    pub fn survivors(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let mut at = HEAD;
        std::iter::from_fn(move || {
            let gap = Some(self.gaps[at]).filter(|gap| gap.next != HEAD)?;
            at = gap.next;
            Some(gap.end..self.gaps[at].start)
        })
    }
}
