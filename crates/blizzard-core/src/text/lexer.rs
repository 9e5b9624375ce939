//! Cuts text into rows of numbers and words. Punctuation and markup count as spacing.

use super::{
    is_lost,
    names::{
        Meaning::{Direction, Distance, Size},
        meaning,
    },
    row::{Gap, Row, Token},
};

/// More than the largest input has. Further tokens in a row are counted and not kept.
const MOST_TOKENS: usize = 1 << 21;
const DIVIDERS: [&str; 10] = [":", "=", "#", "//", "/*", "--", "->", "<-", "→", "："];
const BRACKETS: &str = "()[]{}\"'`“”‘’「」";
const LINE_ENDS: &str = "\n\r\u{b}\u{c}\u{85}\u{2028}\u{2029}";
const ROW_TAGS: [&str; 6] = ["br", "tr", "p", "div", "li", "pre"];

/// The rows of a text that hold a number or a word. A clone is a cheap way to look ahead.
#[derive(Clone)]
pub struct Rows<'a> {
    pub text: &'a str,
    pub at: usize,
}

enum Spacing {
    Gap(Gap),
    RowEnd,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let (mut tokens, mut dropped) = (Vec::new(), 0);
        let (mut start, mut gap, mut bracketed) = (self.at, Gap::Space, 0);
        while self.at < self.text.len() {
            if let Some(token) = self.token(gap) {
                bracketed += usize::from(token.number.is_some());
                // In "1) 2 2" the first number only counts the lines.
                let rest = &self.text[self.at..];
                let is_numbering = tokens.is_empty()
                    && gap == Gap::Space
                    && token.number.is_some()
                    && (rest.starts_with(") ") || rest.starts_with(". "));
                gap = if is_numbering { Gap::Divider } else { Gap::Space };
                if tokens.len() < MOST_TOKENS {
                    push(&mut tokens, token, self.text);
                } else {
                    dropped += 1;
                }
                continue;
            }
            let is_remark = bracketed >= 2 && starts_remark(&self.text[self.at..]);
            match self.spacing() {
                _ if is_remark => (gap, bracketed) = (Gap::Divider, 0),
                // Brackets round several numbers make a row; round one, as in CSV, they do not.
                Spacing::Gap(Gap::Bracket) if bracketed >= 2 => break,
                Spacing::Gap(Gap::Bracket) => (gap, bracketed) = (gap.max(Gap::Bracket), 0),
                Spacing::Gap(other) => gap = gap.max(other),
                Spacing::RowEnd if tokens.is_empty() => (start, gap) = (self.at, Gap::Space),
                Spacing::RowEnd => break,
            }
        }
        (!tokens.is_empty()).then(|| Row::new(self.text, start, tokens, dropped))
    }
}

/// As after the cast in `2 2 (down 2)`.
fn starts_remark(rest: &str) -> bool {
    let inside = |rest: &str| {
        rest.chars().take(40).take_while(|it| !"()\n".contains(*it)).any(char::is_alphabetic)
    };
    rest.strip_prefix('(').is_some_and(inside)
}

/// In `N=5 M=2` the second name does not part the numbers. One that may change their order stays.
fn push(tokens: &mut Vec<Token>, mut token: Token, text: &str) {
    if token.gap == Gap::Divider
        && token.number.is_some()
        && let [.., before, name] = tokens[..]
        && before.number.is_some()
        && name.number.is_none()
        && name.text(text).len() == 1
        && !matches!(meaning(name.text(text)), Some(Size | Direction | Distance))
    {
        tokens.pop();
        token.gap = Gap::Space;
    }
    tokens.push(token);
}

impl Rows<'_> {
    fn token(&mut self, gap: Gap) -> Option<Token> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        // Nearly all of a large input is one digit and a space.
        let (length, number) = match rest.as_bytes() {
            [b' ', ..] => return None,
            [digit @ b'0'..=b'9', b' ', ..] => (1, Some(i32::from(digit - b'0'))),
            _ => scan_token(rest)?,
        };
        self.at += length;
        // The 3 of "3번째" belongs to its word, and never to the numbers before it.
        let is_attached = number.is_some()
            && !rest[length..].starts_with(' ')
            && rest[length..].starts_with(char::is_alphabetic);
        let gap = if is_attached { Gap::Divider } else { gap };
        Some(Token { start: start as u32, end: self.at as u32, number, gap })
    }

    fn spacing(&mut self) -> Spacing {
        let rest = &self.text[self.at..];
        let first = rest.chars().next().unwrap_or(' ');
        let (length, spacing) = match first {
            ' ' | '\t' | ',' => (1, Spacing::Gap(Gap::Space)),
            _ if LINE_ENDS.contains(first) => (first.len_utf8(), Spacing::RowEnd),
            _ if BRACKETS.contains(first) => (first.len_utf8(), Spacing::Gap(Gap::Bracket)),
            _ => match DIVIDERS.iter().find(|divider| rest.starts_with(**divider)) {
                Some(divider) => (divider.len(), Spacing::Gap(Gap::Divider)),
                None => escape(rest).unwrap_or((first.len_utf8(), Spacing::Gap(Gap::Space))),
            },
        };
        self.at += length;
        spacing
    }
}

/// Spacing as source code and HTML spell it.
fn escape(rest: &str) -> Option<(usize, Spacing)> {
    match rest.as_bytes() {
        [b'\\', b'n' | b'r', ..] => Some((2, Spacing::RowEnd)),
        [b'\\', b't', ..] => Some((2, Spacing::Gap(Gap::Space))),
        [b'&', name @ ..] => {
            let length = name.iter().take(8).position(|&byte| byte == b';')?;
            let is_entity =
                name[..length].iter().all(|it| it.is_ascii_alphanumeric() || *it == b'#');
            is_entity.then_some((length + 2, Spacing::Gap(Gap::Space)))
        }
        [b'<', tag @ ..] => {
            let length = tag.iter().take(12).position(|&byte| byte == b'>')?;
            let name = rest[1..=length].trim_matches(['/', ' ']);
            let spacing =
                if ROW_TAGS.contains(&name) { Spacing::RowEnd } else { Spacing::Gap(Gap::Space) };
            name.bytes().all(|byte| byte.is_ascii_lowercase()).then_some((length + 2, spacing))
        }
        _ => None,
    }
}

pub fn digit(character: char) -> Option<i32> {
    ['0', '０']
        .into_iter()
        .map(|zero| character as i32 - zero as i32)
        .find(|it| (0..10).contains(it))
}

/// The length of the token that `rest` starts with, and its value if it is a whole number.
fn scan_token(rest: &str) -> Option<(usize, Option<i32>)> {
    let is_latin = |it: char| it.is_ascii_alphabetic() || digit(it).is_some();
    let is_other_letter = |it: char| (it.is_alphanumeric() || is_lost(it)) && !is_latin(it);
    let starts_with_digit = |text: &str| text.chars().next().and_then(digit).is_some();

    // Korean attaches words to numbers ("27점"), so other scripts are tokens of their own.
    if rest.starts_with(is_other_letter) {
        return Some((rest.len() - rest.trim_start_matches(is_other_letter).len(), None));
    }
    let negative = rest.strip_prefix(['-', '−']).filter(|digits| starts_with_digit(digits));
    let body = negative.unwrap_or(rest);
    let mut after = body.strip_prefix(is_latin)?.trim_start_matches(is_latin);
    // "1.5", "1e+00" and "2021-04-25" are one token each.
    while let Some(more) =
        after.strip_prefix(['.', '-', '+']).filter(|more| starts_with_digit(more))
    {
        after = more.trim_start_matches(is_latin);
    }

    let number = whole_number(&body[..body.len() - after.len()]);
    // The sizes in `board[7][7]` are part of the name.
    while number.is_none()
        && let Some(inside) = after.strip_prefix('[')
        && let Some(more) = inside.trim_start_matches(is_latin).strip_prefix(']')
    {
        after = more;
    }
    Some((rest.len() - after.len(), number.map(|it| if negative.is_some() { -it } else { it })))
}

/// Also as spreadsheets and NumPy write them: `2.0`, `4.9e+01`.
fn whole_number(token: &str) -> Option<i32> {
    let (mantissa, exponent) =
        token.split_once("e+").or(token.split_once("E+")).unwrap_or((token, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let shift = usize::from(exponent.parse::<u8>().ok()?);
    let mut digits =
        whole.chars().chain(fraction.chars().chain(std::iter::repeat('0')).take(shift));
    let is_whole = !whole.is_empty() && fraction.chars().skip(shift).all(|it| it == '0');
    let add = |value: i32, it| Some(value.saturating_mul(10).saturating_add(digit(it)?));
    digits.try_fold(0, add).filter(|_| is_whole)
}
