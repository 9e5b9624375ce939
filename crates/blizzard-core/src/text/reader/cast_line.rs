//! What one row after the grid could be.

use crate::text::{
    draft::{CastTokens, Draft, Way},
    names::{Meaning, abbreviated_way, meaning, words_in},
    row::{Gap, Row, Token, joins},
};

/// After one of these, the rest of a cast's row is a comment, its points or the answer.
const AFTER_A_CAST: [&str; 9] = ["#", "//", "/*", "--", "=>", "->", "→", "<-", "+"];
/// A longer row with words is prose.
const MOST_WORDS: usize = 1000;

pub enum Line<'a> {
    Casts(Vec<CastTokens>),
    /// Numbers in twos, beside these words, which do not say that they are casts.
    MaybeCasts(Vec<CastTokens>, Vec<&'a str>),
    /// As in `d = [1, 2]`. Its other half is on the next row.
    Half(Meaning, Vec<Token>),
    /// Known to hold no cast: it has no digit, or its words say what else it is.
    Other,
    /// It holds digits or a direction, and is not understood.
    Unread,
}

pub struct Context<'a, 'b> {
    pub draft: &'b Draft<'a>,
    /// What stood before the numbers of the grid's last row, such as `REM`.
    pub grid_lead: &'a str,
    /// Of the list that the row is in.
    pub list_name: &'a str,
    /// Whether `→ 2` is a cast here, and not an answer.
    pub takes_arrows: bool,
    /// A heading has put the distance before the direction.
    pub is_reversed: bool,
}

pub fn classify<'a>(row: &Row<'a>, context: &Context<'a, '_>) -> Line<'a> {
    if !row.has_digits() {
        let lacks_distance =
            row.tokens.len() <= 2 && row.tokens.iter().any(|&it| way_of(row, it).is_some());
        return if lacks_distance { Line::Unread } else { Line::Other };
    }
    let body = body(row, context.grid_lead);
    let numbers = without_ordinals(row, body);
    let own_words = body.iter().filter(|it| it.number.is_none()).map(|&it| row.text_of(it));
    let words: Vec<&str> = own_words.chain(words_in(context.list_name)).take(MOST_WORDS).collect();
    let meanings: Vec<Option<Meaning>> = words.iter().map(|word| meaning(word)).collect();
    let position = |wanted| meanings.iter().position(|it| *it == Some(wanted));
    let has = |wanted| position(wanted).is_some();
    let is_known = meanings.iter().all(|it| it.is_some_and(|it| it != Meaning::Title));

    if let Some(casts) = abbreviated(row, context) {
        return Line::Casts(casts);
    }
    // Without an assignment, the x of "x 2" is as likely a slip.
    let is_assigned = body.iter().any(|it| it.gap == Gap::Divider) || !context.list_name.is_empty();
    let is_place = position(Meaning::Place).is_some_and(|at| is_assigned || words[at].len() > 1);
    if is_place && !has(Meaning::Cast) {
        return Line::Other;
    }
    if let Some(casts) = in_words(row, body) {
        // `LEFT = 3` gives a direction its code.
        if meanings.iter().all(|it| matches!(it, Some(Meaning::Way(_) | Meaning::Filler)))
            && (1..row.tokens.len()).any(|index| row.gap_before(index).trim() == "=")
        {
            return Line::Other;
        }
        return if is_known { Line::Casts(casts) } else { Line::MaybeCasts(casts, words) };
    }
    let is_reversed = match (position(Meaning::Direction), position(Meaning::Distance)) {
        (Some(direction), Some(distance)) => Some(distance < direction),
        (None, None) => None,
        _ if !is_known
            || (has(Meaning::Cast) && context.list_name.is_empty())
            || numbers.is_empty() =>
        {
            None
        }
        (Some(_), None) => return Line::Half(Meaning::Direction, numbers),
        (None, Some(_)) => return Line::Half(Meaning::Distance, numbers),
    };
    let numbers = is_reversed.and_then(|_| named_numbers(row, body)).unwrap_or(numbers);
    let (pairs, odd) = numbers.as_chunks::<2>();
    let cast = |&[a, b]: &[Token; 2]| match is_reversed.unwrap_or(context.is_reversed) {
        true => (Way::Code(b), a),
        false => (Way::Code(a), b),
    };
    let casts: Vec<CastTokens> = match row.pair() {
        _ if odd.is_empty() && !pairs.is_empty() => pairs.iter().map(cast).collect(),
        Some(pair) if row.is_bare() && !has(Meaning::Cast) && is_reversed.is_none() => {
            vec![cast(&pair)]
        }
        _ => return Line::Unread,
    };

    let is_spaced = row.count() >= 2 && (words.is_empty() || row.is_set_apart());
    let is_bare_pair = row.is_bare()
        && row.count() == 2
        && casts.len() == 1
        && words_in(context.list_name).next().is_none();
    let has_ordinal = row.count() == 3 && numbers.len() == 2;
    let is_named =
        has(Meaning::Cast) && (is_spaced || has_ordinal || !context.list_name.is_empty());
    if is_reversed.is_some() || is_named || (is_spaced && is_known) || is_bare_pair {
        // A longer row that is not all casts is something else, such as a row of a grid.
        let is_valid = |&cast: &CastTokens| context.draft.parse_cast(cast).is_ok();
        let is_other = casts.len() > 1 && words.is_empty() && !casts.iter().all(is_valid);
        return if is_other { Line::Unread } else { Line::Casts(casts) };
    }
    Line::MaybeCasts(casts, words)
}

/// The row without the grid's own prefix, and without what follows a cast.
fn body<'r>(row: &'r Row, grid_lead: &str) -> &'r [Token] {
    let start = row.tokens_within(grid_lead);
    let (mut numbers, mut has_way) = (0, false);
    for (index, token) in row.tokens.iter().enumerate().skip(start) {
        let has_cast = numbers >= 2 || (has_way && numbers >= 1);
        let ends_cast = || {
            let gap = row.gap_before(index);
            (gap.contains('(') && !gap.contains(')'))
                || AFTER_A_CAST.iter().any(|it| gap.contains(it))
        };
        if has_cast && ends_cast() {
            return &row.tokens[start..index];
        }
        match token.number {
            Some(_) => numbers += 1,
            None if way_of(row, *token).is_some() => (numbers, has_way) = (0, true),
            None => {}
        }
    }
    &row.tokens[start..]
}

/// The last thing like a cast in what follows a row's casts, as in `2 2 -> 3 2`.
pub fn trailing_cast(row: &Row, grid_lead: &str) -> Option<CastTokens> {
    let rest = &row.tokens[row.tokens_within(grid_lead) + body(row, grid_lead).len()..];
    let mut numbers = rest.iter().rev().filter(|it| it.number.is_some());
    let distance = *numbers.next()?;
    let way = rest.iter().rev().find_map(|&it| way_of(row, it));
    Some((way.or_else(|| numbers.next().copied().map(Way::Code))?, distance))
}

/// The numbers, less those that only count the casts, as in `cast 1: 2 2` or `1번째 마법 2 2`.
fn without_ordinals(row: &Row, body: &[Token]) -> Vec<Token> {
    let mut left = body.iter().filter(|token| token.number.is_some()).count();
    let mut numbers = Vec::with_capacity(left);
    for (index, &token) in body.iter().enumerate().filter(|(_, it)| it.number.is_some()) {
        left -= 1;
        let name = body[..index].last().filter(|it| it.number.is_none());
        let is_parted = |next: &Token| {
            next.gap == Gap::Divider || (next.number.is_none() && next.start == token.end)
        };
        let is_named_ordinal = left == 2 && numbers.is_empty() && body.len() == 4 && index == 1;
        let is_ordinal = (is_named_ordinal || body.get(index + 1).is_some_and(is_parted))
            && match name.and_then(|&word| meaning(row.text_of(word))) {
                Some(Meaning::Direction | Meaning::Distance) => false,
                Some(Meaning::Cast) => left >= 1,
                _ if is_named_ordinal && !is_parted(&body[index + 1]) => false,
                _ => left >= 2 && numbers.len() % 2 == 0,
            };
        numbers.extend((!is_ordinal).then_some(token));
    }
    numbers
}

/// Where each `d` and `s` has its number right after it, those numbers, and no others of the row.
fn named_numbers(row: &Row, body: &[Token]) -> Option<Vec<Token>> {
    let is_name = |(_, token): &(usize, &Token)| {
        token.number.is_none()
            && matches!(meaning(row.text_of(**token)), Some(Meaning::Direction | Meaning::Distance))
    };
    let after = |(index, _)| body.get(index + 1).copied().filter(|it: &Token| it.number.is_some());
    body.iter()
        .enumerate()
        .filter(is_name)
        .map(after)
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.len() >= 2)
}

/// For a row without digits, such as `distance,direction`: whether it heads columns in that order.
pub fn reverses_columns(row: &Row) -> bool {
    let meanings: Vec<_> = row.words().take(4).filter_map(meaning).collect();
    !row.has_digits() && meanings == [Meaning::Distance, Meaning::Direction]
}

/// Whether a row without digits is two cells of a table.
pub fn heads_columns(row: &Row) -> bool {
    let text = row.text();
    !row.has_digits() && text.split([',', '\t', ';', '|']).count() == 2
}

fn way_of(row: &Row, token: Token) -> Option<Way> {
    match meaning(row.text_of(token)).filter(|_| token.number.is_none())? {
        Meaning::Way(direction) => Some(Way::Word(direction)),
        _ => None,
    }
}

/// `up 3, down 2`, `3 up`, or `1 up 3` with its ordinal.
fn in_words(row: &Row, body: &[Token]) -> Option<Vec<CastTokens>> {
    let is_word = |token: &&Token| token.number.is_none();
    let ways: Vec<Way> = body.iter().filter(is_word).filter_map(|&it| way_of(row, it)).collect();
    let numbers: Vec<Token> = body.iter().copied().filter(|it| it.number.is_some()).collect();
    let last = body.iter().rfind(|&&it| it.number.is_some() || way_of(row, it).is_some())?;
    let has_ordinals = numbers.len() == 2 * ways.len()
        && last.number.is_some()
        && !body.windows(2).any(|it| joins(&it[0], &it[1]));
    if ways.is_empty() || (numbers.len() != ways.len() && !has_ordinals) {
        return None;
    }
    let step = numbers.len() / ways.len();
    Some(ways.into_iter().zip(numbers.into_iter().skip(step - 1).step_by(step)).collect())
}

/// `↑ 3`, `U 3`, or several of them.
fn abbreviated(row: &Row, context: &Context) -> Option<Vec<CastTokens>> {
    let (mut casts, mut from) = (Vec::new(), row.tokens_within(context.grid_lead));
    for (index, &token) in row.tokens.iter().enumerate().skip(from) {
        if token.number.is_none() {
            continue;
        }
        let mark = match row.tokens[from..index] {
            [] => row.gap_before(index).trim(),
            [initial] if initial.end - initial.start == 1 && token.gap == Gap::Space => {
                row.text_of(initial)
            }
            _ => return None,
        };
        casts.push((Way::Word(abbreviated_way(mark)?), token));
        from = index + 1;
    }
    let is_answer = casts.len() == 1 && row.lead().ends_with('→') && !context.takes_arrows;
    Some(casts).filter(|casts| !casts.is_empty() && !is_answer && from == row.tokens.len())
}
