//! Reads the rows after a grid: casts, labels and answers, up to the next case.

use super::{
    Opening, Reader,
    cast_line::{Context, Line, classify, heads_columns, reverses_columns, trailing_cast},
    cast_list::Doubt,
};
use crate::{
    error::Fault,
    note::Remark,
    text::{
        answer::StatedAnswer,
        draft::{CastTokens, LocatedFault, Way},
        header::labelled_numbers,
        lexer::{Rows, digit},
        names::{Meaning, meaning},
        row::{Row, Token},
        start::is_exact,
    },
};

impl<'a> Reader<'a> {
    /// Reads casts and skips what follows them, up to the case numbered `next_number`.
    pub(super) fn casts(
        &mut self,
        next_number: usize,
    ) -> Result<Option<Opening<'a>>, LocatedFault> {
        let mut opening = None;
        while let Some(row) = self.rows.next() {
            let row = self.without_hash_ordinal(row);
            self.refuse_extra_row(&row)?;
            let line = self.classify(&row, "");
            let casts = match &line {
                Line::Casts(casts) | Line::MaybeCasts(casts, _) if self.are_valid(casts) => {
                    casts.len()
                }
                _ => 0,
            };
            // Several casts on a row could also be the row of a grid, or a whole input.
            let is_named = casts > 0 && row.count() > 2 && matches!(line, Line::Casts(_));
            let is_list =
                (casts > 1 || is_named) && !is_exact(&row) && !self.list.is_full(&self.draft);
            if let Some(start) =
                self.starts.recognise(&row, &self.rows, casts > 0).filter(|_| !is_list)
            {
                opening = Some((row, start));
                break;
            }
            let (answer, is_heading) = (self.leftovers.answer, self.is_heading(&row, next_number));
            self.take(&row, line)?;
            if is_heading {
                self.leftovers.answer = answer;
            }
        }
        self.finish_casts()?;
        Ok(opening)
    }

    /// What follows the `#1` of a row.
    fn after_hash_ordinal(&self, row: &Row) -> Option<Row<'a>> {
        let [ordinal @ Token { number: Some(_), .. }, _, ..] = row.tokens[..] else { return None };
        let is_marked = !self.grid_is_commented && row.gap_before(0).trim() == "#";
        is_marked.then(|| Rows { text: self.text, at: ordinal.end as usize }.next())?
    }

    fn holds_casts(&self, row: &Row<'a>) -> bool {
        matches!(self.classify(row, ""), Line::Casts(casts) if self.are_valid(&casts))
    }

    /// As the first cast, `#1 2 2` is no comment, unless a plain cast stands under it. Nor are the
    /// later rows that are numbered so.
    fn without_hash_ordinal(&mut self, row: Row<'a>) -> Row<'a> {
        let Some(rest) = self.after_hash_ordinal(&row) else { return row };
        let is_plain = |next: Row<'a>| !next.is_commented() && self.holds_casts(&next);
        self.list.has_hash_ordinals |= self.list.len() == 0
            && matches!(self.classify(&rest, ""), Line::Casts(casts) if casts.len() == 1)
            && !self.rows.clone().next().is_some_and(is_plain);
        if self.list.has_hash_ordinals { rest } else { row }
    }

    pub(super) fn classify(&self, row: &Row<'a>, list_name: &'a str) -> Line<'a> {
        let is_missing = self.draft.announced.is_some_and(|it| self.list.len() < it);
        let is_cast_ahead = || self.rows.clone().next().is_some_and(|it| it.has_arrow());
        let takes_arrows =
            row.has_arrow() && (is_missing || self.list.has_way_in_words() || is_cast_ahead());
        let (grid_lead, is_reversed) = (self.grid_lead, self.list.is_reversed);
        classify(
            row,
            &Context { draft: &self.draft, grid_lead, list_name, takes_arrows, is_reversed },
        )
    }

    pub(super) fn are_valid(&self, casts: &[CastTokens]) -> bool {
        casts.iter().all(|&cast| self.draft.parse_cast(cast).is_ok())
    }

    pub(super) fn take(&mut self, row: &Row<'a>, line: Line<'a>) -> Result<(), LocatedFault> {
        let is_comment = row.is_commented() && !self.grid_is_commented;
        let is_full = self.list.is_full(&self.draft);
        match line {
            Line::Casts(casts) | Line::MaybeCasts(casts, _)
                if is_comment && self.are_valid(&casts) =>
            {
                self.list.add_doubt(Doubt::Commented(row.bytes()));
            }
            _ if is_comment => {
                if self.after_hash_ordinal(row).is_some_and(|rest| self.holds_casts(&rest)) {
                    self.list.add_doubt(Doubt::Commented(row.bytes()));
                }
            }
            Line::Casts(casts) if !is_full || self.are_valid(&casts) => {
                return self.take_casts(row, casts);
            }
            _ if is_full => {}
            // The lost words may have put the distance first: `거리 3 방향 1`, or `거리,방향` above.
            Line::MaybeCasts(..) if row.has_lost_letters() && row.count() < 2 => {
                self.list.add_doubt(Doubt::Lost(row.bytes()));
            }
            Line::Other if row.has_lost_letters() && self.list.len() == 0 && heads_columns(row) => {
                return Err((Fault::LostLetters, row.bytes()));
            }
            // The first of a list of pairs carries the list's name, and the others none.
            Line::MaybeCasts(casts, _) if row.opens_list() && self.list.len() == 0 => {
                self.list.guess = Some(row.bytes());
                return self.take_casts(row, casts);
            }
            Line::MaybeCasts(casts, label)
                if self.are_valid(&casts) || self.list.continues(&label) =>
            {
                let is_set_apart = row.is_set_apart() && row.count() == 2;
                casts
                    .into_iter()
                    .for_each(|it| self.list.add_unsure(it, row.bytes(), &label, is_set_apart));
                return Ok(());
            }
            Line::Half(name, numbers) => return self.take_half(row, name, numbers),
            Line::Other => self.list.is_reversed |= reverses_columns(row),
            _ if self.is_label(row)? => {
                self.leftovers.skip_label(row.bytes());
                return Ok(());
            }
            _ => self.list.add_doubt(self.doubt_about(row)),
        }
        self.leftovers.skip(row);
        Ok(())
    }

    pub(super) fn finish_casts(&mut self) -> Result<(), LocatedFault> {
        if let Some((.., bytes)) = self.half.take() {
            self.list.add_doubt(Doubt::Damaged {
                fault: (Fault::UnreadLine, bytes),
                may_be_answer: false,
            });
        }
        for bytes in std::mem::take(&mut self.list).finish(&mut self.draft)? {
            self.leftovers.skip_label(bytes);
        }
        Ok(())
    }

    fn take_casts(&mut self, row: &Row<'a>, casts: Vec<CastTokens>) -> Result<(), LocatedFault> {
        if !self.list.is_full(&self.draft) {
            self.leftovers.answer = StatedAnswer::default();
        }
        if casts.len() > 1 && row.count() > 2 && matches!(casts[0].0, Way::Code(_)) {
            self.draft.remark(Remark::SplitByCount, row.numbers()[0].bytes());
        }
        for &cast in &casts {
            self.list.add_sure(&mut self.draft, cast, row.bytes())?;
        }
        if let Some(trailing @ (way, _)) = trailing_cast(row, self.grid_lead) {
            let parse = |cast| self.draft.parse_cast(cast).ok();
            // As in `2 2 # down 2`.
            let only_explains = matches!((casts[0].0, way), (Way::Code(_), Way::Word(_)))
                && parse(casts[0]) == parse(trailing);
            if parse(trailing).is_some() && !only_explains {
                self.list.trailing.get_or_insert(row.bytes());
            }
        }
        match casts[0].0 {
            Way::Code(_) if row.count() >= 2 => self.leftovers.skip_around(row),
            Way::Code(_) => {}
            Way::Word(_) => self.skip_points(),
        }
        Ok(())
    }

    /// Copied from the page's list, a cast is followed by its points and the score, a row each.
    fn skip_points(&mut self) {
        let mut rows = self.rows.clone();
        let mut next_is =
            |lead| rows.next().is_some_and(|it| it.is_lone_number() && it.lead() == lead);
        if next_is("+") && next_is("") {
            self.rows = rows;
        }
    }

    fn take_half(
        &mut self,
        row: &Row,
        name: Meaning,
        numbers: Vec<Token>,
    ) -> Result<(), LocatedFault> {
        let Some((other_name, others, bytes)) = self.half.take() else {
            self.half = Some((name, numbers, row.bytes()));
            return Ok(());
        };
        if other_name == name || others.len() != numbers.len() {
            return Err((Fault::UnreadLine, bytes));
        }
        let [codes, distances] =
            if name == Meaning::Distance { [others, numbers] } else { [numbers, others] };
        let mut casts = codes.into_iter().map(Way::Code).zip(distances);
        casts.try_for_each(|cast| self.list.add_sure(&mut self.draft, cast, row.bytes()))
    }

    /// Whether the row only numbers the next cast, or says how many there are.
    fn is_label(&mut self, row: &Row) -> Result<bool, LocatedFault> {
        let Some((number, None)) = labelled_numbers(row) else { return Ok(false) };
        let says = |wanted| row.words().any(|word| meaning(word) == Some(wanted));
        let is_ordinal = number.number == Some(self.list.len() as i32 + 1) && !says(Meaning::Count);
        if row.is_lone_number() {
            let next = self.rows.clone().next().map(|next| self.classify(&next, ""));
            return Ok(is_ordinal
                && matches!(next, Some(Line::Casts(it)) if matches!(it[0].0, Way::Word(_))));
        }
        let is_plural = says(Meaning::Cast)
            && (!is_ordinal || row.words().any(|it| it.eq_ignore_ascii_case("casts")));
        let is_count =
            self.list.len() == 0 && number.number > Some(0) && (says(Meaning::Count) || is_plural);
        if is_count && self.draft.announced.is_none() {
            self.draft.announce(number)?;
        }
        Ok(is_count || (is_ordinal && says(Meaning::Cast)))
    }

    fn doubt_about(&self, row: &Row) -> Doubt {
        let tokens = &row.tokens[row.tokens_within(self.grid_lead)..];
        let starts_with_digit =
            |it: &Token| row.text_of(*it).chars().next().and_then(digit).is_some();
        let is_typo = |it: &Token| it.end - it.start == 1 || starts_with_digit(it);
        let is_of_a_cast = |word| {
            use Meaning::*;
            matches!(meaning(word), Some(Cast | Direction | Distance | Way(_)))
        };
        let is_distance =
            |it: &Token| it.number.is_some_and(|it| (1..=self.draft.size as i32 / 2).contains(&it));
        let damaged = |fault, may_be_answer| Doubt::Damaged { fault, may_be_answer };
        let length = (Fault::CastLength { found: row.count() }, row.bytes());
        match (tokens, tokens.iter().find(|it| it.number.is_none() && is_typo(it))) {
            _ if row.has_lost_letters() && tokens.iter().any(is_distance) => {
                Doubt::Lost(row.bytes())
            }
            ([_, _], Some(&typo)) if row.count() == 1 && row.phrase().len() == 2 => {
                damaged(self.draft.refuse(typo, |found| Fault::NotANumber { found }), false)
            }
            ([Token { number: Some(0..=4), .. }], _)
                if row.lead() == self.grid_lead || row.lead().is_empty() =>
            {
                damaged(length, true)
            }
            _ if row.words().any(is_of_a_cast) => damaged((Fault::UnreadLine, row.bytes()), true),
            (&[token], _) => {
                let digits: Vec<Token> =
                    token.split(self.text).filter(|it| it.number.is_some()).take(3).collect();
                match digits[..] {
                    [code, distance]
                        if distance.number > Some(0)
                            && self.are_valid(&[(Way::Code(code), distance)]) =>
                    {
                        damaged((Fault::AmbiguousCast, row.bytes()), token.number.is_some())
                    }
                    _ => Doubt::Number(row.bytes()),
                }
            }
            _ if row.is_bare() && row.count() > 2 => damaged(length, false),
            // As in "lfet 2" after "down 2".
            _ if self.list.has_way_in_words() && labelled_numbers(row).is_some() => {
                damaged((Fault::UnreadLine, row.bytes()), true)
            }
            _ => Doubt::Text(row.bytes()),
        }
    }

    /// Whether the row is the number of the next case, and not this one's answer.
    fn is_heading(&mut self, row: &Row, next_number: usize) -> bool {
        let mut rows = self.rows.clone();
        row.is_lone_number()
            && row.tokens[0].number == Some(next_number as i32)
            && rows.next().is_some_and(|next| self.starts.recognise(&next, &rows, false).is_some())
    }

    /// One more row straight after the grid means that some row is not where the user thinks.
    fn refuse_extra_row(&self, row: &Row) -> Result<(), LocatedFault> {
        let size = self.draft.size;
        let is_joined = self.draft.remarks.iter().any(|(it, _)| *it == Remark::JoinedDigits);
        let is_row = |row: &Row| row.grid_width() == Some(size) && (is_joined || row.count() > 1);
        if self.list.len() > 0 || !is_row(row) || matches!(self.classify(row, ""), Line::Half(..)) {
            return Ok(());
        }
        let extra = 1 + self.rows.clone().take(size).take_while(is_row).count();
        if extra >= size {
            return Ok(());
        }
        Err((Fault::RowCount { found: size + extra, size }, row.bytes()))
    }
}
