//! What the text of a source says about its lines, in any of the languages.

use std::{collections::BTreeSet, iter::successors, ops::Range, sync::LazyLock};

use regex_lite::Regex;

use crate::source::{
    Language, Source,
    code::{Code, is_in_name},
    pattern,
};

pub struct Listing {
    /// Without their strings and comments. Line 0 is empty.
    lines: Vec<String>,
    /// For each line, the first line of its statement. That is another inside open brackets, or in a chain of calls.
    beginnings: Vec<usize>,
    /// As in Python, where an index of -1 is the last item.
    pub wraps_indexes: bool,
    /// The lines like `count >= 4`. An explosion has one.
    pub length_tests: BTreeSet<usize>,
    /// The two subscripts in each `[row][column]`. They can have one of their own, as `rows[i]`.
    pub subscript_pairs: BTreeSet<[String; 2]>,
}

pub const BRANCHES: [&str; 6] = ["if", "elif", "else", "while", "for", "case"];
const OTHER_BLOCKS: [&str; 8] =
    ["try", "except", "catch", "finally", "do", "with", "switch", "match"];
/// Words that stand before an assigned name.
const DECLARING: [&str; 10] =
    ["for", "int", "long", "bool", "boolean", "auto", "static", "const", "let", "var"];

impl Listing {
    pub fn of(source: &Source) -> Listing {
        let mut masked = Code::new(&source.text, source.language).masked.into_bytes();
        // A long comment is masked with its line ends.
        source.text.match_indices('\n').for_each(|(at, _)| masked[at] = b'\n');
        let text = String::from_utf8_lossy(&masked).replace('\t', "    ");
        let lines: Vec<String> = [""].into_iter().chain(text.lines()).map(str::to_owned).collect();
        let listing = Listing {
            beginnings: beginnings(&lines, source.language),
            lines,
            wraps_indexes: source.language == Language::Python,
            length_tests: BTreeSet::new(),
            subscript_pairs: BTreeSet::new(),
        };
        let length_tests =
            (0..listing.lines.len()).filter(|&it| listing.tests_a_length(it)).collect();
        Listing { length_tests, subscript_pairs: listing.find_subscript_pairs(), ..listing }
    }

    pub fn text(&self, line: usize) -> &str {
        self.lines.get(line).map_or("", |it| it.trim())
    }

    pub fn numbers(&self) -> Range<usize> {
        1..self.lines.len()
    }

    pub fn words(&self, line: usize) -> impl Iterator<Item = &str> {
        self.text(line).split(|it| !is_in_name(it)).filter(|word| !word.is_empty())
    }

    pub fn beginning(&self, line: usize) -> usize {
        self.beginnings.get(line).copied().unwrap_or(line)
    }

    /// The later lines of the statement that begins at `line`.
    pub fn continuations(&self, line: usize) -> impl Iterator<Item = usize> {
        (line + 1..self.lines.len()).take_while(move |&it| self.beginning(it) == line)
    }

    fn indent(&self, line: usize) -> usize {
        self.lines.get(line).map_or(0, |it| it.len() - it.trim_start().len())
    }

    /// The nearest line of code before `line` that is indented by less than `indent`.
    fn above(&self, line: usize, indent: usize) -> Option<usize> {
        (1..line).rfind(|&it| self.words(it).next().is_some() && self.indent(it) < indent)
    }

    pub fn starts_with(&self, line: usize, words: &[&str]) -> bool {
        self.words(line).next().is_some_and(|first| words.contains(&first))
    }

    /// The `if` or the loop that decides whether a line runs. For an `else`, that is its `if`.
    pub fn guard(&self, line: usize) -> Option<usize> {
        let line = self.beginning(line);
        let is_else = self.starts_with(line, &["else", "elif"]);
        let outer = self.above(line, self.indent(line) + usize::from(is_else))?;
        match self.words(outer).collect::<Vec<_>>()[..] {
            ["else"] => self.guard(outer),
            _ if self.starts_with(outer, &BRANCHES) => Some(outer),
            _ if self.starts_with(outer, &OTHER_BLOCKS) => self.guard(outer),
            _ => None,
        }
    }

    /// The line's guard, that one's guard, and so on outward.
    pub fn guards(&self, line: usize) -> impl Iterator<Item = usize> {
        successors(self.guard(line), |&it| self.guard(it))
    }

    /// The head of the function that a line is in.
    pub fn function(&self, line: usize) -> Option<usize> {
        let outer = |&line: &usize| Some(self.beginning(self.above(line, self.indent(line))?));
        let is_block = |it| self.starts_with(it, &BRANCHES) || self.starts_with(it, &OTHER_BLOCKS);
        successors(outer(&self.beginning(line)), outer).find(|&it| !is_block(it))
    }

    /// The lines that stand under an `if` or a loop.
    pub fn body(&self, head: usize) -> Range<usize> {
        let is_past =
            |&it: &usize| self.indent(it) <= self.indent(head) && self.words(it).next().is_some();
        head + 1..(head + 1..self.lines.len()).find(is_past).unwrap_or(self.lines.len())
    }

    /// The lines of a loop, if a trace is sure to show one of them when the loop is entered. Some
    /// tracers leave out a bare `break` or a declaration, and the head's line can hold an `if` too.
    pub fn loop_body(&self, head: usize) -> Option<Range<usize>> {
        let body = self.continuations(head).last().unwrap_or(head) + 1..self.body(head).end;
        let is_loop = self.starts_with(head, &["for", "while"])
            && self.beginning(head) == head
            && !self.words(head).skip(1).any(|it| BRANCHES.contains(&it));
        (is_loop && body.clone().any(|it| self.text(it).contains(['(', '=']))).then_some(body)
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
        // The brackets in `int[] rows` and `let [row, column]` hold no subscript.
        let subscript = left
            .match_indices('[')
            .find(|&(at, _)| left[..at].ends_with(is_in_name) && !left[at..].starts_with("[]"));
        let names = left[..subscript.map_or(left.len(), |it| it.0)].split(|it| !is_in_name(it));
        names.filter(|word| !word.is_empty() && !DECLARING.contains(word))
    }

    /// The line that gives this name to a function of one expression, which a trace does not enter.
    pub fn short_function(&self, name: &str) -> Option<usize> {
        static NAMING: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^[^=]+= *(lambda\b|(\([^()]*\)|\w+) *=> *([^{ ]|$))"));
        self.numbers().find(|&it| self.targets(it).eq([name]) && NAMING.is_match(self.text(it)))
    }

    /// As `count = 0` or `row += 1` does, and not an item of a list.
    pub fn sets_a_variable(&self, line: usize) -> bool {
        let left = self.text(line).split_once('=').map(|it| it.0);
        !self.starts_with(line, &BRANCHES) && left.is_some_and(|it| !it.contains(['[', '(']))
    }

    /// A condition that is meant to go both ways, which `while True` is not.
    pub fn tests(&self, line: usize) -> bool {
        self.starts_with(line, &["if", "elif", "while"])
            && !matches!(Vec::from_iter(self.words(line))[..], ["while", "True" | "true" | "1"])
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
            .replace("=>", ":")
            .replace([' ', '=', '(', ')'], "");
        let is_digit = |it: char| it.is_ascii_digit();
        let has = |test: &&str| {
            let mut all = text.match_indices(test);
            all.any(|(at, _)| match test.starts_with(is_digit) {
                true => !text[..at].ends_with(is_digit),
                false => !text[at + 2..].starts_with(is_digit),
            })
        };
        let gives = self.words(line).any(|it| ["return", "lambda"].contains(&it))
            || self.text(line).contains("=>");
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

    /// The tables in which a line looks up a cell, as `numbers` in `numbers[row][column]`.
    pub fn grids(&self, line: usize) -> impl Iterator<Item = &str> {
        static CELL: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(\w+)\[[A-Za-z_][^\[\]]*\]\[[A-Za-z_]"));
        CELL.captures_iter(self.text(line)).filter_map(|it| Some(it.get(1)?.as_str()))
    }

    /// The two variables in each `[row][column]` or `(row, column)` of a line.
    pub fn cells(&self, line: usize) -> impl Iterator<Item = [&str; 2]> {
        static CELL: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"[\[({] *([A-Za-z_]\w*)(?:\]\[|, *)([A-Za-z_]\w*) *[\])},]"));
        CELL.captures_iter(self.text(line)).map(|it| it.extract().1)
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

    pub fn mentions(&self, line: usize, beginnings: &[&str]) -> bool {
        self.words(line).any(|word| beginnings.iter().any(|it| word.starts_with(it)))
    }

    pub fn prints(&self, line: usize) -> bool {
        self.mentions(line, &["print", "cout", "puts", "console", "write"])
    }
}

fn beginnings(lines: &[String], language: Language) -> Vec<usize> {
    // For each open bracket, whether it holds values. A brace may hold statements instead.
    let mut open: Vec<bool> = Vec::new();
    let mut all: Vec<usize> = Vec::new();
    for (line, text) in lines.iter().enumerate() {
        // Comments and empty lines can stand within a chain.
        let is_code = |it: &&String| !it.trim().is_empty();
        let is_chained = language != Language::Python
            && lines[..line].iter().rfind(is_code).is_some_and(|above| {
                above.trim_end().ends_with("=>")
                    || lines[line..]
                        .iter()
                        .find(is_code)
                        .is_some_and(|it| it.trim().starts_with('.'))
            });
        all.push(if open.last() == Some(&true) || is_chained { all[line - 1] } else { line });
        for (at, sign) in text.match_indices(['(', '[', '{', ')', ']', '}']) {
            let before = text[..at].trim_end();
            let is_in_table = open.last() == Some(&true) && !before.ends_with([')', '>']);
            match sign {
                "(" | "[" => open.push(true),
                "{" => open.push(
                    language == Language::Python || is_in_table || before.ends_with(['=', ']']),
                ),
                _ => drop(open.pop()),
            }
        }
    }
    all
}

#[test]
fn a_table_continues_its_statement_and_a_block_does_not() {
    let text = "const moves = [
  [0, -1], { row: 1,
  column: 0 },
];
reader.on('close', () => {
  if (a &&
    b) {
    c();
  }
});";
    let listing = Listing::of(&Source::new(text.to_owned(), Language::JavaScript));
    let beginnings = Vec::from_iter(listing.numbers().map(|it| listing.beginning(it)));
    assert_eq!(beginnings, [1, 1, 1, 1, 5, 6, 6, 8, 9, 10]);
}

#[test]
fn a_function_of_one_expression_goes_on_through_its_chain() {
    let text = "const pairs = (line) =>
  runs(line)
    // Length first.
    .flat();

const kept = line.filter((it) => it);
const slide = (line) => {
};";
    let listing = Listing::of(&Source::new(text.to_owned(), Language::JavaScript));
    assert_eq!(Vec::from_iter(listing.continuations(1)), [2, 3, 4]);
    let lines = ["pairs", "kept", "slide"].map(|it| listing.short_function(it));
    assert_eq!(lines, [Some(1), None, None]);
}

#[test]
fn a_loop_has_a_body_only_if_entering_it_leaves_a_trace() {
    let text = "while (a &&
    b) {
  c();
}
while (a) {
  break;
}
for (int it : all) if (a) {
  c();
}
while (a) c();";
    let listing = Listing::of(&Source::new(text.to_owned(), Language::Java));
    let bodies = listing.numbers().filter_map(|it| listing.loop_body(it));
    assert_eq!(Vec::from_iter(bodies.map(|it| [it.start, it.end])), [[3, 5]]);
}

#[test]
fn a_type_is_not_what_a_line_assigns() {
    for (text, names) in [
        ("static int[][] map = new int[n][n];", "map"),
        ("for (int i = 0; i < n; i++) {", "i"),
        ("map[row][column] = 0;", "map"),
        ("auto [row, column] = cells[i];", "row column"),
    ] {
        let listing = Listing::of(&Source::new(text.to_owned(), Language::Java));
        assert_eq!(Vec::from_iter(listing.targets(1)).join(" "), names, "{text}");
    }
}
