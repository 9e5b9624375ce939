//! Finds N and M among words.

use super::{
    names::{Meaning, meaning},
    row::{Row, Token, joins},
};

#[derive(Clone, Copy, Default)]
pub struct Header {
    pub size: Option<Token>,
    pub count: Option<Token>,
}

impl Header {
    /// The numbers that are named as N or M, as in `m = 4` or `n, m = 7, 4`.
    pub fn named_in(row: &Row) -> Header {
        let (mut header, mut names) = (Header::default(), [None; 2]);
        for stretch in row.tokens.chunk_by(joins) {
            match (stretch, names) {
                ([word @ Token { number: None, .. }], _) => {
                    names = [names[1], meaning(row.text_of(*word))];
                    continue;
                }
                (&[size], [_, Some(Meaning::Size)]) => header.size = Some(size),
                (&[count], [_, Some(Meaning::Count)]) => header.count = Some(count),
                (&[count, size], [Some(Meaning::Count), Some(Meaning::Size)])
                | (&[size, count], [Some(Meaning::Size), Some(Meaning::Count)])
                // The lexer has dropped the M of `N=5 M=2`.
                | (&[size, count], [_, Some(Meaning::Size)]) => {
                    header = Header { size: Some(size), count: Some(count) };
                }
                _ => {}
            }
            names = [None; 2];
        }
        header
    }

    pub fn or(self, other: Header) -> Header {
        Header { size: self.size.or(other.size), count: self.count.or(other.count) }
    }

    /// Two numbers as N and M: in that order, unless their names say otherwise.
    pub fn order(self, [first, second]: [Token; 2]) -> [Token; 2] {
        let is_at = |named: Option<Token>, it: Token| named.is_some_and(|n| n.start == it.start);
        let is_reversed = is_at(self.size, second) || is_at(self.count, first);
        if is_reversed { [second, first] } else { [first, second] }
    }
}

/// The one or two numbers of a row whose words could be labels of N and M.
pub fn labelled_numbers(row: &Row) -> Option<(Token, Option<Token>)> {
    let mut numbers = row.tokens.iter().copied().filter(|token| token.number.is_some());
    let (first, second) = (numbers.next()?, numbers.next());
    let is_label = |word| {
        use Meaning::*;
        matches!(meaning(word), None | Some(Size | Count | Cast | Filler))
    };
    (numbers.next().is_none() && row.words().all(is_label)).then_some((first, second))
}
