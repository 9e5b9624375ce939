//! Signs in a line's own text that it has a slip of the hand.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::listing::{BRANCHES, Listing};
use crate::source::{code::is_in_name, pattern};

const TRUTHS: [&str; 4] = ["True", "False", "true", "false"];
/// Past this, a longer line is no likelier to be wrong.
const MOST_RISK: f64 = 6.0;
/// In tokens. Shorter lines are alike by chance.
const SHORTEST_COPY: usize = 4;
/// In lines. Nearer ones differ on purpose, as the cases of a direction do.
const NEAREST_COPY: usize = 7;

/// People copy a walk or a scan from one step to the next, and a row's move to the column's.
pub struct Copies<'a> {
    /// By line.
    tokens: Vec<Vec<&'a str>>,
}

impl<'a> Copies<'a> {
    pub fn of(listing: &'a Listing) -> Copies<'a> {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+|[-+*/%<>=!&|]+|\S"));
        let split = |line| TOKEN.find_iter(listing.text(line)).map(|it| it.as_str()).collect();
        Copies { tokens: (0..listing.numbers().end).map(split).collect() }
    }

    fn tokens(&self, line: usize) -> &[&'a str] {
        self.tokens.get(line).map_or(&[], Vec::as_slice)
    }

    /// The other lines that say the same.
    pub fn exact(&self, line: usize) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&it| it != line && self.tokens(it) == self.tokens(line))
    }

    pub fn is_repeated(&self, line: usize) -> bool {
        self.tokens(line).len() >= SHORTEST_COPY && self.exact(line).next().is_some()
    }

    /// It has no exact copy, but a line elsewhere differs in just one number or sign.
    pub fn is_miscopied(&self, line: usize) -> bool {
        let is_name = |token: &str| token.starts_with(|it: char| it.is_alphabetic() || it == '_');
        let own = self.tokens(line);
        let is_near = |other: usize| {
            other.abs_diff(line) >= NEAREST_COPY
                && only_difference(own, self.tokens(other)).is_some_and(|it| !is_name(it))
        };
        own.len() > SHORTEST_COPY && !self.is_repeated(line) && (0..self.tokens.len()).any(is_near)
    }

    /// Two sums side by side differ in just one sign, as `row + up[d]` and `column - left[d]` do.
    pub fn is_lopsided(&self, line: usize) -> bool {
        let shape = |tokens: &[&'a str]| {
            let signs = tokens.iter().filter(|it| **it != ";");
            Vec::from_iter(signs.map(|&it| if it.starts_with(is_in_name) { "_" } else { it }))
        };
        let differ = |a, b| {
            let (a, b) = (shape(a), shape(b));
            let is_sum = a.iter().chain(&b).any(|it| ["+", "-", "+=", "-="].contains(it));
            is_sum && a.len() > 2 && only_difference(&a, &b).is_some()
        };
        let own = self.tokens(line);
        let assigned = own.split(|it| *it == "=").nth(1).unwrap_or_default();
        matches!(Vec::from_iter(assigned.split(|it| *it == ","))[..], [a, b] if differ(a, b))
            || [line.saturating_sub(1), line + 1].into_iter().any(|it| differ(own, self.tokens(it)))
    }
}

/// The one token of `own` that `other` has another in place of.
fn only_difference<'a>(own: &[&'a str], other: &[&str]) -> Option<&'a str> {
    let mut differing = own.iter().zip(other).filter(|(a, b)| a != b);
    let first = differing.next()?.0;
    (own.len() == other.len() && differing.next().is_none()).then_some(first)
}

impl Listing {
    fn listed_numbers(&self, line: usize) -> Vec<i32> {
        static SUBSCRIPTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w\])](\[-?\d+\])+"));
        let text = SUBSCRIPTS.replace_all(self.text(line), "_");
        let items = text.split([',', '(', ')', '[', ']', '{', '}']);
        // In a dictionary, a key stands before an item.
        items.filter_map(|it| it.rsplit(':').next()?.replace(' ', "").parse().ok()).collect()
    }

    /// It has a number for each direction.
    pub fn is_table(&self, line: usize) -> bool {
        self.listed_numbers(line).len() >= 4
    }

    /// A table like `[0, 1, 0, -1]` in which a move is not by one, or lacks its opposite.
    pub fn has_odd_directions(&self, line: usize) -> bool {
        let moves = self.listed_numbers(line);
        let [back, still, forth] =
            [-1, 0, 1].map(|it| moves.iter().filter(|&&own| own == it).count());
        let others = moves.len() - back - still - forth;
        let is_table = moves.len() >= 4 && others <= 1 && still > 0 && back + forth > 0;
        is_table && (others > 0 || back != forth)
    }

    /// As `n * n - 1` does, or a `min` that may hold it.
    pub fn has_capacity(&self, line: usize) -> bool {
        static PRODUCT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\w+) *\* *(\w+)"));
        let text = self.text(line);
        PRODUCT.captures_iter(text).any(|it| it[1] == it[2])
            || text.contains("**")
            || self.words(line).any(|it| it == "min")
    }

    fn reads(&self, line: usize) -> bool {
        self.mentions(
            line,
            &["input", "scanf", "cin", "readline", "readLine", "nextInt", "nextToken", "stdin"],
        )
    }

    pub fn only_calls(&self, line: usize) -> bool {
        static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w.]+\(.*\);?$"));
        CALL.is_match(self.text(line))
            && !(self.starts_with(line, &BRANCHES) || self.prints(line) || self.reads(line))
    }

    pub fn empties_a_list(&self, line: usize) -> bool {
        static EMPTYING: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"= *(\[0?\]|deque\(\));?$|\.clear\(|memset|length *= *0"));
        EMPTYING.is_match(self.text(line))
    }

    /// How much there is in a line to get wrong. Each constant and each operator adds to it.
    pub fn riskiness(&self, line: usize) -> f64 {
        // People type `for (int i = 0; i < n; i++)` as surely as `for i in range(n)`.
        static COUNTING: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(\w+) *= *0 *; *(\w+) *<([^=;][^;]*); *(?:(\w+)\+\+|\+\+(\w+))")
        });
        let text = COUNTING.replace(self.text(line), |head: &Captures| {
            let (whole, [counter, tested, bound, stepped]) = head.extract();
            (if counter == tested && counter == stepped { bound } else { whole }).to_owned()
        });
        let words = || text.split(|it| !is_in_name(it));
        let is_constant =
            |word: &&str| word.starts_with(|it: char| it.is_ascii_digit()) || TRUTHS.contains(word);
        let constants = words().filter(is_constant).count();
        let signs = text
            .split(|it| !"+-*/%<>=!&|".contains(it))
            .filter(|it| !["", "=", "->", "<<", ">>"].contains(it));
        let connectives = words().filter(|it| ["and", "or", "not"].contains(it));
        let parts = (constants + signs.count() + connectives.count()) as f64;
        let is_declaration = self
            .starts_with(line, &["def", "class", "function", "void", "import", "from", "global"]);
        if is_declaration || self.words(line).all(|word| ["else", "try", "pass"].contains(&word)) {
            0.0
        } else if self.reads(line) {
            0.3
        } else if parts > 0.0 {
            (1.0 + parts + f64::from(constants > 0)).min(MOST_RISK)
        } else if self.starts_with(line, &BRANCHES)
            || !text.contains('(')
            || text.contains(['[', '.'])
        {
            0.7
        } else {
            0.4
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Language, Source};

    #[test]
    fn a_copy_with_one_other_sign_stands_out() {
        let walk = "row += up[d]\ncolumn += left[d]\nif turns == 2:\n\n\n\n\n\n";
        let text = format!(
            "{walk}{}a, b = a + c, b - d",
            walk.replace("n +=", "n -=").replace('2', "most")
        );
        let listing = Listing::of(&Source::new(text, Language::Python));
        let copies = Copies::of(&listing);
        let all =
            |has: &dyn Fn(usize) -> bool| Vec::from_iter(listing.numbers().filter(|&it| has(it)));
        assert_eq!(all(&|it| copies.is_repeated(it)), [1, 9]);
        assert_eq!(all(&|it| copies.is_miscopied(it)), [2, 3, 10]);
        assert_eq!(all(&|it| copies.is_lopsided(it)), [9, 10, 17]);
    }

    #[test]
    fn a_subscript_or_a_size_is_no_direction() {
        for (text, is_odd) in [
            ("int dx[4] = {0, 1, 0, -1};", false),
            ("int dx[4] = {0, 1, 0, 1};", true),
            ("int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-2, 0}};", true),
            ("board[p[0]][p[1]] = board[q[0]][q[1]];", false),
        ] {
            let listing = Listing::of(&Source::new(text.to_owned(), Language::Cpp));
            assert_eq!(listing.has_odd_directions(1), is_odd, "{text}");
        }
    }

    #[test]
    fn only_a_plain_counting_loop_is_as_safe_as_pythons() {
        let risk = |text: &str, language| {
            Listing::of(&Source::new(text.to_owned(), language)).riskiness(1)
        };
        let plain = risk("for i in range(n):", Language::Python);
        for (head, expected) in [
            ("int i = 0; i < n; i++", plain),
            ("i=0;i<n;++i", plain),
            ("int i = 0; i <= n; i++", 5.0),
            ("int i = 1; i < n; i++", 5.0),
            ("int j = 0; j < n; i++", 5.0),
            ("int j = 0; i < n; j++", 5.0),
        ] {
            assert_eq!(risk(&format!("for ({head}) {{"), Language::Cpp), expected, "{head}");
        }
    }
}
