//! What the text of a source says about its lines, in any of the languages.

use std::{collections::BTreeSet, ops::Range, sync::LazyLock};

use regex_lite::{Captures, Regex};

use crate::source::{
    Source,
    code::{Code, is_in_name},
    pattern,
};

pub struct Listing {
    /// Without their strings and comments. Line 0 is empty.
    lines: Vec<String>,
    /// The lines like `count >= 4`. An explosion has one.
    pub length_tests: BTreeSet<usize>,
    /// The two subscripts in each `[row][column]`. They can have one of their own, as `rows[i]`.
    pub subscript_pairs: BTreeSet<[String; 2]>,
}

const BRANCHES: [&str; 6] = ["if", "elif", "else", "while", "for", "case"];
const TRUTHS: [&str; 4] = ["True", "False", "true", "false"];
/// Past this, a longer line is no likelier to be wrong.
const MOST_RISK: f64 = 6.0;

impl Listing {
    pub fn of(source: &Source) -> Listing {
        let mut masked = Code::new(&source.text, source.language).masked.into_bytes();
        // A long comment is masked with its line ends.
        source.text.match_indices('\n').for_each(|(at, _)| masked[at] = b'\n');
        let text = String::from_utf8_lossy(&masked).replace('\t', "    ");
        let lines = [""].into_iter().chain(text.lines()).map(str::to_owned).collect();
        let listing =
            Listing { lines, length_tests: BTreeSet::new(), subscript_pairs: BTreeSet::new() };
        let length_tests =
            (0..listing.lines.len()).filter(|&it| listing.tests_a_length(it)).collect();
        Listing { length_tests, subscript_pairs: listing.find_subscript_pairs(), ..listing }
    }

    pub fn text(&self, line: usize) -> &str {
        self.lines.get(line).map_or("", |it| it.trim())
    }

    pub fn words(&self, line: usize) -> impl Iterator<Item = &str> {
        self.text(line).split(|it| !is_in_name(it)).filter(|word| !word.is_empty())
    }

    fn indent(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, |it| it.len() - it.trim_start().len())
    }

    pub fn starts_with(&self, line: usize, words: &[&str]) -> bool {
        self.words(line).next().is_some_and(|first| words.contains(&first))
    }

    /// The `if` or the loop that decides whether a line runs. For an `else`, that is its `if`.
    pub fn guard(&self, line: usize) -> Option<usize> {
        let is_else = self.starts_with(line, &["else", "elif"]);
        let mut earlier = (1..line).rev().filter(|&it| self.words(it).next().is_some());
        let outer =
            earlier.find(|&it| self.indent(it) < self.indent(line) + usize::from(is_else))?;
        match self.words(outer).collect::<Vec<_>>()[..] {
            ["else"] => self.guard(outer),
            _ if self.starts_with(outer, &BRANCHES) => Some(outer),
            ["try" | "do" | "with" | "switch", ..] => self.guard(outer),
            _ => None,
        }
    }

    /// The lines that stand under an `if` or a loop.
    pub fn body(&self, head: usize) -> Range<usize> {
        let is_past =
            |&it: &usize| self.indent(it) <= self.indent(head) && self.words(it).next().is_some();
        head + 1..(head + 1..self.lines.len()).find(is_past).unwrap_or(self.lines.len())
    }

    /// The variables that a line assigns, or calls a method of.
    pub fn targets(&self, line: usize) -> impl Iterator<Item = &str> {
        let text = self.text(line);
        let is_assigning = |&(at, _): &(usize, &str)| {
            !text[at + 1..].starts_with('=') && !text[..at].ends_with(['=', '!', '<', '>'])
        };
        let left = match text.match_indices('=').find(is_assigning) {
            _ if self.starts_with(line, &["if", "elif", "while", "return"]) => "",
            _ if self.starts_with(line, &["for"]) && text.contains(" in ") => {
                text.split(" in ").next().unwrap_or("")
            }
            Some((at, _)) => &text[..at],
            None => text.split_once(['.', '+', '-']).map_or("", |it| it.0),
        };
        left.split('[')
            .next()
            .unwrap_or("")
            .split(|it| !is_in_name(it))
            .filter(|word| !word.is_empty() && *word != "for")
    }

    /// Printing a board for debugging needs no such line.
    pub fn compares(&self, line: usize) -> bool {
        self.words(line).any(|word| ["if", "elif", "while"].contains(&word))
            && self.text(line).contains(['=', '<', '>'])
            && !self.prints(line)
    }

    fn tests_a_length(&self, line: usize) -> bool {
        let constant = |word: &&str| {
            !word.contains(char::is_lowercase)
                && self.lines.iter().any(|it| {
                    let before =
                        it.trim_end_matches([';', ' ']).strip_suffix(&format!("{word} = 4"));
                    before.is_some_and(|it| !it.ends_with(is_in_name))
                })
        };
        let text = self
            .text(line)
            .replace(self.words(line).find(constant).unwrap_or("4"), "4")
            .replace([' ', '=', '(', ')'], "");
        let is_digit = |it: char| it.is_ascii_digit();
        let has = |test: &&str| {
            let mut all = text.match_indices(test);
            all.any(|(at, _)| match test.starts_with(is_digit) {
                true => !text[..at].ends_with(is_digit),
                false => !text[at + 2..].starts_with(is_digit),
            })
        };
        let gives = self.words(line).any(|it| ["return", "lambda"].contains(&it));
        let may_test = self.compares(line) || gives;
        may_test && [">3", ">4", ">5", "<3", "<4", "<5", "3<", "4<"].iter().any(has)
    }

    pub fn loops(&self, line: usize) -> bool {
        self.words(line).any(|it| ["for", "while"].contains(&it))
    }

    fn find_subscript_pairs(&self) -> BTreeSet<[String; 2]> {
        let pair = pattern(r"\[(\w+(?:\[[^\[\]]*\])?)\]\[(\w+(?:\[[^\[\]]*\])?)\]");
        let all = self.lines.iter().flat_map(|text| pair.captures_iter(text));
        all.map(|it| it.extract().1.map(str::to_owned)).collect()
    }

    /// What people write in a function until they get to it.
    pub fn is_placeholder(&self, line: usize) -> bool {
        let is_first = (1..line)
            .rfind(|&it| !self.text(it).is_empty())
            .is_some_and(|it| self.starts_with(it, &["def", "global"]));
        // People also leave a `pass` above the code that they then write.
        let is_last =
            (line + 1..self.lines.len()).find(|&it| !self.text(it).is_empty()).is_none_or(|it| {
                self.indent(it) < self.indent(line)
                    || (self.starts_with(it, &["return"]) && self.words(it).count() <= 2)
            });
        (is_first && is_last && ["pass", "..."].contains(&self.text(line)))
            || self.mentions(line, &["NotImplementedError", "UnsupportedOperationException"])
    }

    pub fn jumps(&self, line: usize) -> bool {
        self.words(line).any(|word| ["break", "continue", "return"].contains(&word))
    }

    fn mentions(&self, line: usize, beginnings: &[&str]) -> bool {
        self.words(line).any(|word| beginnings.iter().any(|it| word.starts_with(it)))
    }

    pub fn prints(&self, line: usize) -> bool {
        self.mentions(line, &["print", "cout", "puts", "console", "write"])
    }

    /// A table like `[0, 1, 0, -1]` in which a move is not by one, or lacks its opposite.
    pub fn has_odd_directions(&self, line: usize) -> bool {
        static SUBSCRIPTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w\])](\[-?\d+\])+"));
        let text = SUBSCRIPTS.replace_all(self.text(line), "_");
        let items = text.split([',', '(', ')', '[', ']', '{', '}']);
        // In a dictionary, a key stands before an item.
        let moves = items.filter_map(|it| it.rsplit(':').next()?.replace(' ', "").parse().ok());
        let moves: Vec<i32> = moves.collect();
        let [back, still, forth] =
            [-1, 0, 1].map(|it| moves.iter().filter(|&&own| own == it).count());
        let others = moves.len() - back - still - forth;
        let is_table = moves.len() >= 4 && others <= 1 && still > 0 && back + forth > 0;
        is_table && (others > 0 || back != forth)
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
        } else if self.mentions(
            line,
            &["input", "scanf", "cin", "readline", "readLine", "nextInt", "nextToken", "stdin"],
        ) {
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
    use crate::source::Language;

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
