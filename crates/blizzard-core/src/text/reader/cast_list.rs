//! Decides which of the rows that could be casts are. M settles doubts; without it they are errors.

use std::ops::Range;

use crate::{
    error::Fault,
    limits,
    note::Remark,
    text::draft::{CastTokens, Draft, LocatedFault, Way},
};

/// Why a row that holds digits is not a sure cast.
pub enum Doubt {
    /// Only numbers, and not a cast: `31`, `3.1`, `2 2 1`.
    Damaged { fault: LocatedFault, may_be_answer: bool },
    /// One number that could not be a cast, such as an answer or a date.
    Number(Range<usize>),
    /// Words and numbers that do not make a cast.
    Text(Range<usize>),
    /// A distance beside a word that was lost, and may have been a direction.
    Lost(Range<usize>),
    /// A cast behind a comment mark.
    Commented(Range<usize>),
}

struct Candidate<'a> {
    cast: CastTokens,
    bytes: Range<usize>,
    /// The words that leave it unsure.
    label: Option<Vec<&'a str>>,
    is_set_apart: bool,
}

#[derive(Default)]
pub struct CastList<'a> {
    candidates: Vec<Candidate<'a>>,
    sure: usize,
    /// A heading has put the distance before the direction.
    pub is_reversed: bool,
    /// The casts are numbered as `#1`, `#2` and so on.
    pub has_hash_ordinals: bool,
    /// Sure casts after the M-th: how many, and the first.
    extra: Option<(usize, Range<usize>)>,
    /// With the number of candidates before each. Only the first of a kind in a gap is kept.
    doubts: Vec<(usize, Doubt)>,
    /// The start of a list that is taken as the casts although its name does not say so.
    pub guess: Option<Range<usize>>,
    /// The first row with one more cast where its comment or its points would stand.
    pub trailing: Option<Range<usize>>,
}

impl<'a> CastList<'a> {
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    pub fn has_way_in_words(&self) -> bool {
        self.candidates.last().is_some_and(|it| matches!(it.cast.0, Way::Word(_)))
    }

    /// Whether M casts are sure, so that no later row can change the score.
    pub fn is_full(&self, draft: &Draft) -> bool {
        draft.announced.is_some_and(|announced| self.sure >= announced)
    }

    pub fn add_sure(
        &mut self,
        draft: &mut Draft,
        cast: CastTokens,
        bytes: Range<usize>,
    ) -> Result<(), LocatedFault> {
        if !self.is_full(draft) {
            draft.parse_cast(cast)?;
            self.sure += 1;
            limits::check(draft.size as i64, self.sure as i64).map_err(|it| (it, bytes.clone()))?;
            self.candidates.push(Candidate { cast, bytes, label: None, is_set_apart: true });
        } else if draft.parse_cast(cast).is_ok() {
            draft.cover(bytes.clone());
            self.extra.get_or_insert((0, bytes)).0 += 1;
        }
        Ok(())
    }

    /// Whether a row with this label belongs with the one before, even if it is no valid cast.
    pub fn continues(&self, label: &[&str]) -> bool {
        self.candidates.last().is_some_and(|last| last.label.as_deref() == Some(label))
    }

    pub fn add_unsure(
        &mut self,
        cast: CastTokens,
        bytes: Range<usize>,
        label: &[&'a str],
        is_set_apart: bool,
    ) {
        if self.len() <= limits::CASTS {
            self.candidates.push(Candidate {
                cast,
                bytes,
                label: Some(label.to_vec()),
                is_set_apart,
            });
        }
    }

    pub fn add_doubt(&mut self, doubt: Doubt) {
        let kind = |it: &Doubt| {
            (std::mem::discriminant(it), matches!(it, Doubt::Damaged { may_be_answer: true, .. }))
        };
        let mut in_gap = self.doubts.iter().rev().take_while(|(before, _)| *before == self.len());
        if !in_gap.any(|(_, known)| kind(known) == kind(&doubt)) {
            self.doubts.push((self.len(), doubt));
        }
    }

    /// Adds the casts to the draft. Gives the unsure rows that were skipped.
    pub fn finish(self, draft: &mut Draft) -> Result<Vec<Range<usize>>, LocatedFault> {
        let takes_unsure = self.takes_unsure(draft)?;
        let is_taken = |it: &Candidate| takes_unsure || it.label.is_none();
        let (mut extra, mut skipped, mut end) = (self.extra.clone(), Vec::new(), 0);
        for (index, candidate) in self.candidates.iter().enumerate() {
            if !is_taken(candidate) {
                skipped.push(candidate.bytes.clone());
            } else if draft.wants_casts() {
                draft.add_cast(candidate.cast)?;
                end = index + 1;
            } else {
                draft.cover(candidate.bytes.clone());
                extra.get_or_insert((0, candidate.bytes.clone())).0 += 1;
            }
        }
        if let Some(passed) = self.candidates[..end].iter().find(|it| !is_taken(it)) {
            draft.warn_of_skipping(passed.bytes.clone());
        }
        if let Some(bytes) = self.trailing.filter(|_| draft.wants_casts()) {
            draft.warn_of_skipping(bytes);
        }
        if let Some(bytes) = self.guess.filter(|_| draft.wants_casts()) {
            draft.warn_of_guessing(bytes);
        }
        // Beside casts in numbers, one in words may be only a heading for the next.
        let is_worded = |it: &&Candidate| matches!(it.cast.0, Way::Word(_));
        if draft.wants_casts()
            && let Some(worded) = self.candidates.iter().find(is_worded)
            && self.candidates.iter().any(|it| is_taken(it) && !is_worded(&it))
        {
            draft.warn_of_guessing(worded.bytes.clone());
        }
        for (before, doubt) in self.doubts {
            settle(draft, doubt, before < end)?;
        }

        let (found, header) = (draft.casts.len(), draft.header.clone());
        match (draft.announced, extra) {
            (Some(announced), _) if found < announced => {
                draft.remark(Remark::FewerCasts { announced, found }, header);
            }
            (Some(announced), Some((count, first))) => {
                draft.remark(Remark::ExtraCasts { announced, found: found + count }, first);
            }
            _ => {}
        }
        Ok(skipped)
    }

    fn takes_unsure(&self, draft: &mut Draft) -> Result<bool, LocatedFault> {
        let mut unsure = self.candidates.iter().filter(|it| it.label.is_some());
        let Some(first) = unsure.clone().next().filter(|_| !self.is_full(draft)) else {
            return Ok(false);
        };
        let is_alike = self.sure == 0 && unsure.clone().all(|it| it.label == first.label);
        // Words and numbers under the casts, as in the foot of a web page.
        let mut last = self.candidates[self.sure..].iter();
        if self.sure > 0 && draft.announced.is_none() && last.all(|it| !it.is_set_apart) {
            draft.warn_of_skipping(first.bytes.clone());
            return Ok(false);
        }
        let is_counted = draft.announced == Some(self.len());
        if !(is_alike || (is_counted && unsure.all(|it| it.is_set_apart))) {
            return Err((Fault::AmbiguousCast, first.bytes.clone()));
        }
        if !(is_alike && is_counted) {
            draft.warn_of_guessing(first.bytes.clone());
        }
        Ok(true)
    }
}

/// `is_among` says that a cast follows the row.
fn settle(draft: &mut Draft, doubt: Doubt, is_among: bool) -> Result<(), LocatedFault> {
    let is_complete = !draft.wants_casts();
    match doubt {
        Doubt::Damaged { fault, .. } if is_among => Err(fault),
        Doubt::Number(bytes) if is_among => Err((Fault::UnreadLine, bytes)),
        _ if is_complete => Ok(()),
        Doubt::Damaged { fault, may_be_answer: true } if draft.announced.is_none() => {
            draft.doubtful_answer = Some(fault.1);
            Ok(())
        }
        Doubt::Damaged { fault, .. } => Err(fault),
        Doubt::Lost(bytes) => Err((Fault::LostLetters, bytes)),
        Doubt::Commented(bytes) => Err((Fault::AmbiguousCast, bytes)),
        Doubt::Text(bytes) if is_among => Err((Fault::UnreadLine, bytes)),
        Doubt::Number(_) | Doubt::Text(_) => Ok(()),
    }
}
