//! Finds the answer that a text states, and tells it from what the writer's own program printed.

use super::{
    names::is_among,
    row::{Row, Token, joins},
};

/// What the words beside a number say of it, from the least sure to be the answer to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// `my answer 58`, which is never the stated answer.
    Own,
    /// `output 27`, which could as well be the heading `Output 1`.
    Output,
    /// `27`
    Alone,
    /// `output: 27` or `=> 27`
    Pointed,
    /// `answer 27`
    Answer,
    /// `expected 27`
    Correct,
}

const WORDS: [(Label, &str); 4] = [
    (Label::Own, "my mine your got wrong 내 내가 내답* 나의 제 제가 제출* 오답* 틀린* 나와* 나옴"),
    (Label::Output, "output* actual result* score* 출력* 결과* 점수*"),
    (Label::Answer, "ans* 답*"),
    (Label::Correct, "expect* correct 정답* 기대* 예상*"),
];
const ARROWS: [&str; 3] = ["=>", "->", "→"];
const COLONS: [char; 3] = [':', '=', '：'];
const CLAUSE_ENDS: [char; 3] = [',', '.', '/'];
/// A longer row without numbers is prose.
const MOST_HEADING_WORDS: usize = 6;

/// The number with the best label in the rows seen so far.
#[derive(Clone, Copy, Default)]
pub struct StatedAnswer {
    best: Option<(Label, Token)>,
    place: Place,
    /// Another number has as good a label.
    pub is_ambiguous: bool,
    /// The label of a row without numbers, for the numbers that stand alone under it.
    heading: Option<Label>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    OwnRow,
    /// `answer 1`, where the number may only count the answers.
    AfterWords,
    /// After a colon or an arrow.
    AfterMark,
}

impl StatedAnswer {
    pub fn token(&self) -> Option<Token> {
        self.best.map(|(_, token)| token)
    }

    /// Whether it shares its row with a label.
    pub fn is_labelled(&self) -> bool {
        self.place != Place::OwnRow
    }

    /// Weighs the answer of later rows against this one.
    pub fn extend(&mut self, later: &StatedAnswer) {
        if let Some((label, token)) = later.best {
            self.add(label, token, later.place);
            self.is_ambiguous |= later.is_ambiguous && self.best.is_some_and(|it| it.0 == label);
        }
    }

    /// Looks at a row of which nothing was used.
    pub fn read_row(&mut self, row: &Row) {
        let last_label = self.read_from(row, 0);
        if row.count() == 0 {
            // Other words, such as a copy button's, can stand between a heading and its number.
            self.heading.take_if(|heading| self.best.is_some_and(|(best, _)| best == *heading));
            let label = last_label.filter(|_| row.tokens.len() <= MOST_HEADING_WORDS);
            self.heading = label.or(self.heading);
        } else if row.count() == 1 && row.is_bare() {
            let token = row.tokens[0];
            let is_above = self.token().is_some_and(|best| best.start < token.start);
            if is_above && self.place == Place::AfterWords && last_label.or(self.heading).is_none()
            {
                // Above a lone number, `Answer 1` turns out to be a heading.
                self.heading = self.best.take().map(|(label, _)| label);
            }
            let label = last_label.or(self.heading).filter(|&label| label != Label::Output);
            self.add(label.unwrap_or(Label::Alone), token, Place::OwnRow);
        } else {
            self.heading = None;
        }
    }

    /// Takes the labelled numbers from token `from` on. Gives the label after the last number.
    pub fn read_from(&mut self, row: &Row, from: usize) -> Option<Label> {
        let mut label = None;
        // Held back, since in `answer 1: 27` the label is the second number's.
        let mut held = None;
        let mut first = None;
        let mut last_labelled = None;
        let mut index = from;
        for stretch in row.tokens[from..].chunk_by(joins) {
            let gap = row.gap_before(index);
            index += stretch.len();
            let ends_clause = gap.contains(CLAUSE_ENDS);
            match *stretch {
                [word @ Token { number: None, .. }] => {
                    label.take_if(|label| ends_clause && *label == Label::Own);
                    label = with_word(label, row.text_of(word));
                }
                [token @ Token { number: Some(0..), .. }] => {
                    first.get_or_insert((label, token));
                    let has_arrow = ARROWS.iter().any(|arrow| gap.contains(arrow));
                    let is_marked = has_arrow || gap.contains(COLONS);
                    if is_marked && label.is_none() {
                        label = held.take().map(|(label, _)| label);
                        label.take_if(|label| has_arrow && *label == Label::Own);
                        label = label.or(has_arrow.then_some(Label::Pointed));
                    }
                    let Some(label) = label.take() else { continue };
                    last_labelled = Some(token);
                    self.release(&mut held);
                    match label {
                        _ if !is_marked => held = Some((label, token)),
                        Label::Output => self.add(Label::Pointed, token, Place::AfterMark),
                        _ => self.add(label, token, Place::AfterMark),
                    }
                    continue;
                }
                _ => {}
            }
            if ends_clause {
                self.release(&mut held);
            }
        }
        self.release(&mut held);
        // In `62 (expected), 58 (mine)` the labels may belong to the numbers before them.
        if let (Some((None, first)), Some(last), Some(_)) = (first, last_labelled, label)
            && first.start != last.start
        {
            self.add(Label::Correct, first, Place::AfterMark);
            self.add(Label::Correct, last, Place::AfterMark);
        }
        label
    }

    fn release(&mut self, held: &mut Option<(Label, Token)>) {
        if let Some((label, token)) = held.take() {
            self.add(label, token, Place::AfterWords);
        }
    }

    fn add(&mut self, label: Label, token: Token, place: Place) {
        // Of several numbers alone, as when all answers follow the last case, the last is its own.
        let is_listed = self.place == Place::OwnRow && place == Place::OwnRow;
        match self.best {
            _ if label == Label::Own => {}
            Some((best, _)) if label < best => {}
            Some((best, rival)) if label == best && !is_listed => {
                self.is_ambiguous |= token.number != rival.number;
            }
            _ => {
                self.best = Some((label, token));
                self.place = place;
                self.is_ambiguous = false;
            }
        }
    }
}

/// What the words before a number say, once `word` has joined those that said `label`.
fn with_word(label: Option<Label>, word: &str) -> Option<Label> {
    let found = WORDS.iter().find(|(_, known)| is_among(word, known)).map(|&(found, _)| found);
    // The last word that says whose number it is counts, as in `Wrong answer: expected 62`.
    match (label, found) {
        (_, Some(Label::Own | Label::Correct)) => found,
        (Some(Label::Own), _) => label,
        _ => label.max(found),
    }
}
