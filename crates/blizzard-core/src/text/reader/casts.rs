//! Tells the casts after a grid from labels, answers and the next case.

use super::{Opening, Reader};
use crate::{
    error::Fault,
    note::Remark,
    text::{
        draft::LocatedFault,
        row::{Row, Token},
        start,
    },
};

impl<'a> Reader<'a> {
    /// Reads casts and skips what follows them, up to the case numbered `next_number`.
    pub(super) fn casts(
        &mut self,
        next_number: usize,
    ) -> Result<Option<Opening<'a>>, LocatedFault> {
        // A row that may be a cast is only a fault if casts are missing in the end.
        let (mut doubt, mut first_extra, mut opening) = (None, None, None);
        let (mut extra_count, mut first_labelled) = (0, None);
        while let Some(row) = self.rows.next() {
            let is_cast = row.pair().is_some_and(|pair| self.draft.parse_cast(pair).is_ok());
            let is_plain = (row.is_set_apart() || row.is_pair_after(self.grid_lead))
                && (self.grid_is_commented || !row.is_commented());
            let casts_in_row = self.draft.casts.is_empty()
                && self.draft.announced.is_some_and(|casts| casts > 1 && row.count() == 2 * casts);
            let is_labelled = row.chosen.start > 0 && row.lead() != self.grid_lead;
            self.refuse_extra_row(&row)?;
            if casts_in_row && is_plain {
                self.draft.remark(Remark::SplitByCount, row.numbers()[0].bytes());
                self.draft.add_casts(row.numbers())?;
            } else if let Some(start) = start::recognise(&row, &self.rows, is_cast) {
                opening = Some((row, start));
                break;
            } else if is_plain && row.count() == 2 && self.draft.wants_casts() {
                self.draft.add_casts(row.numbers())?;
                self.leftovers.answer = None;
                first_labelled = first_labelled.or(is_labelled.then(|| row.bytes()));
            } else if is_plain && is_cast {
                // With a plain cast left over, "shark: (3, 3)" may have taken its place.
                if let Some(labelled) = first_labelled.take_if(|_| !is_labelled) {
                    return Err((Fault::AmbiguousCast, labelled));
                }
                extra_count += 1;
                self.draft.end = row.bytes().end;
                first_extra.get_or_insert(row.bytes());
            } else {
                if self.draft.wants_casts() {
                    doubt = doubt.or(self.broken_cast(&row, is_plain, is_cast)?);
                }
                let is_heading = row.numbers().first().and_then(|it| it.number)
                    == Some(next_number as i32)
                    && self.case_follows();
                let answer = self.leftovers.answer;
                self.leftovers.skip(self.text, &row);
                if is_heading && row.tokens.len() == 1 {
                    self.leftovers.answer = answer;
                }
                continue;
            }
            self.leftovers.skip_around(self.text, &row);
        }

        let (found, header) = (self.draft.casts.len(), self.draft.header.clone());
        match (self.draft.announced, doubt, first_extra) {
            (_, Some(doubt), _) if self.draft.wants_casts() => return Err(doubt),
            (Some(announced), ..) if found < announced => {
                self.draft.remark(Remark::FewerCasts { announced, found }, header);
            }
            (Some(announced), _, Some(first)) => {
                let found = found + extra_count;
                self.draft.remark(Remark::ExtraCasts { announced, found }, first);
            }
            _ => {}
        }
        Ok(opening)
    }

    fn case_follows(&self) -> bool {
        let mut rows = self.rows.clone();
        rows.next().is_some_and(|row| start::recognise(&row, &rows, false).is_some())
    }

    /// One more row straight after the grid means that some row is not where the user thinks.
    fn refuse_extra_row(&self, row: &Row) -> Result<(), LocatedFault> {
        let size = self.draft.size;
        let is_joined = self.draft.remarks.iter().any(|(it, _)| *it == Remark::JoinedDigits);
        let is_row = |row: &Row| row.grid_width() == Some(size) && (is_joined || row.count() > 1);
        if !self.draft.casts.is_empty() || !is_row(row) {
            return Ok(());
        }
        let extra = 1 + self.rows.clone().take(size).take_while(is_row).count();
        if extra >= size {
            return Ok(());
        }
        Err((Fault::RowCount { found: size + extra, size }, row.bytes()))
    }

    /// Refuses a row that is plainly a damaged cast, and returns the fault if it only may be one.
    fn broken_cast(
        &self,
        row: &Row,
        is_plain: bool,
        is_cast: bool,
    ) -> Result<Option<LocatedFault>, LocatedFault> {
        let length = (Fault::CastLength { found: row.count() }, row.bytes());
        let is_code = row.count() == 1 && matches!(row.numbers()[0].number, Some(0..=4));
        if is_plain && row.is_bare() && (row.count() > 2 || is_code) {
            let cast_follows = self.rows.clone().next().is_some_and(|next| next.count() == 2);
            let may_be_answer = is_code && self.draft.announced.is_none() && !cast_follows;
            return if may_be_answer { Ok(None) } else { Err(length) };
        }
        let is_typo = |word: &&Token| {
            let text = word.text(self.text);
            word.number.is_none()
                && (text.len() == 1 || text.starts_with(|it: char| it.is_ascii_digit()))
        };
        // As in "31" or "dir=3, dist=1".
        let numbers: Vec<Token> = match row.tokens[..] {
            [joined] => joined.split(self.text).take(3).collect(),
            _ => row.tokens.iter().copied().filter(|it| it.number.is_some()).take(3).collect(),
        };
        let is_disguised = self.draft.announced.is_some()
            && numbers.iter().all(|it| it.number > Some(0))
            && numbers.try_into().is_ok_and(|pair| self.draft.parse_cast(pair).is_ok());
        Ok(match row.phrase() {
            _ if is_cast || is_disguised => Some((Fault::AmbiguousCast, row.bytes())),
            pair @ [_, _] if row.count() == 1 => (pair.iter().find(is_typo))
                .map(|word| self.draft.refuse(*word, |found| Fault::NotANumber { found })),
            _ => None,
        })
    }
}
