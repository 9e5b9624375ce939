//! The statements of a C, C++, Java or JavaScript program. An expression stays a row of tokens.
//!
//! A misread statement costs only candidates, since the compiler and the check have the last word.

use std::{iter::successors, ops::Range};

use crate::source::{
    Language,
    code::{Code, is_in_name},
    pattern,
};

/// A range of tokens.
pub type Span = Range<usize>;

/// A directive, a type with arguments such as `vector<int>`, a word or a number, or a sign.
const TOKEN: &str = r"(?m)^[ \t]*#(?:\\\r?\n|[^\n])*|\w+ ?<[\w \t,:.<>\[\]?*]*>|[\w$\x{80}-\x{10ffff}]+|[=!]==|<<=?|>>>?=?|[-+*/%<>=!&|^]=|\+\+|--|&&|\|\||->|=>|::|\?[.?]|\S";
const TYPE_WORDS: [&str; 6] = ["class", "struct", "enum", "namespace", "interface", "union"];
const NO_TYPES: [&str; 9] =
    ["return", "delete", "throw", "goto", "new", "await", "break", "continue", "yield"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Block,
    If,
    Loop,
    /// Of a function or a type, with a body.
    Definition,
    Declaration,
    Simple,
    Other,
}

pub struct Statement {
    pub form: Form,
    pub span: Span,
    /// What is not its body: for an `if` or a loop, the inside of the round brackets.
    pub head: Span,
    pub parent: usize,
    pub children: Vec<usize>,
    /// False among the members of a class, and at the top of a compiled program.
    pub runs: bool,
}

pub struct Syntax<'a> {
    pub source: &'a str,
    pub language: Language,
    masked: String,
    tokens: Vec<Range<usize>>,
    /// For each token, the one after it, or after the bracket that it opens.
    after: Vec<usize>,
    /// The first is a block with the whole program.
    pub statements: Vec<Statement>,
}

impl<'a> Syntax<'a> {
    pub fn new(source: &'a str, language: Language) -> Syntax<'a> {
        let masked = Code::new(source, language).masked;
        let is_code = |it: &regex_lite::Match| !it.as_str().trim_start().starts_with('#');
        let tokens: Vec<_> =
            pattern(TOKEN).find_iter(&masked).filter(is_code).map(|it| it.range()).collect();
        let mut after: Vec<usize> = (1..=tokens.len()).collect();
        let mut open = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            match &masked[token.clone()] {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => open.pop().into_iter().for_each(|it| after[it] = at + 1),
                _ => {}
            }
        }
        let all = 0..tokens.len();
        let mut syntax = Syntax { source, language, masked, tokens, after, statements: Vec::new() };
        syntax.begin(0, 0, language == Language::JavaScript);
        syntax.read_block(0, all.clone());
        syntax.end(0, Form::Block, 0..0, all.end);
        syntax
    }

    /// Empty past the end.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |it| &self.masked[it.clone()])
    }

    pub fn before(&self, at: usize) -> &str {
        self.word(at.wrapping_sub(1))
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.word(at).starts_with(|it: char| is_in_name(it) && !it.is_ascii_digit())
    }

    pub fn number(&self, at: usize) -> Option<i64> {
        self.word(at).parse().ok()
    }

    pub fn skip(&self, at: usize) -> usize {
        self.after.get(at).map_or(at + 1, |&it| it)
    }

    /// What the bracket at `open` holds.
    pub fn inside(&self, open: usize) -> Span {
        open + 1..(self.skip(open) - 1).max(open + 1)
    }

    pub fn offsets(&self, span: Span) -> Range<usize> {
        let start = self.tokens.get(span.start).map_or(self.source.len(), |it| it.start);
        start..span.filter_map(|at| self.tokens.get(at)).next_back().map_or(start, |it| it.end)
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.source[self.offsets(span)]
    }

    /// The tokens that are in no bracket of the span.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        successors(Some(span.start), |&at| Some(self.skip(at))).take_while(move |&at| at < span.end)
    }

    pub fn find(&self, span: Span, words: &[&str]) -> Option<usize> {
        self.outermost(span).find(|&at| words.contains(&self.word(at)))
    }

    pub fn split(&self, span: Span, separators: &[&str]) -> Vec<Span> {
        let cuts = self.outermost(span.clone()).filter(|&at| separators.contains(&self.word(at)));
        let mut start = span.start;
        let part = |end| std::mem::replace(&mut start, end + 1)..end;
        cuts.chain([span.end]).map(part).collect()
    }

    pub fn after_subscripts(&self, name: usize) -> usize {
        self.outermost(name + 1..usize::MAX).find(|&at| self.word(at) != "[").unwrap_or(name + 1)
    }

    pub fn subscripts(&self, name: usize) -> usize {
        self.outermost(name + 1..self.after_subscripts(name)).count()
    }

    /// The statement, and then those round it.
    pub fn ancestors(&self, index: usize) -> impl Iterator<Item = usize> {
        successors(Some(index), |&it| (it > 0).then(|| self.statements[it].parent))
    }

    pub fn first_word(&self, index: usize) -> &str {
        self.word(self.statements[index].span.start)
    }

    /// Of an `if` or a loop, unless it is as in `while (true)`.
    pub fn condition(&self, index: usize) -> Option<Span> {
        let Statement { form, head, .. } = &self.statements[index];
        let condition = match form {
            Form::Loop if self.first_word(index) == "for" => {
                self.split(head.clone(), &[";"]).into_iter().nth(1)?
            }
            Form::If | Form::Loop => head.clone(),
            _ => return None,
        };
        (!["", "true", "1"].contains(&self.text(condition.clone()))).then_some(condition)
    }

    /// Where the first declared name stands, as `b` in `const int* b = a, c`.
    pub fn declared_name(&self, span: Span) -> Option<usize> {
        if ["let", "const", "var", "auto"].contains(&self.word(span.start))
            && ["[", "{"].contains(&self.word(span.start + 1))
        {
            return Some(span.start + 1);
        }
        let is_in_type = |&at: &usize| {
            self.is_name(at)
                || ["::", ".", "*", "&"].contains(&self.word(at))
                || (self.word(at), self.word(at + 1)) == ("[", "]")
        };
        let words = self.outermost(span.clone()).take_while(is_in_type);
        let name = words.filter(|&at| self.is_name(at) && self.word(at) != "of").last()?;
        let name = self.find(span.start..name, &["of"]).map_or(name, |of| of - 1);
        let has_type = name > span.start && !["::", "."].contains(&self.before(name));
        (has_type && self.is_name(span.start) && !NO_TYPES.contains(&self.word(span.start)))
            .then_some(name)
    }

    fn begin(&mut self, at: usize, parent: usize, runs: bool) -> usize {
        let (span, head, children) = (at..at, at..at, Vec::new());
        self.statements.push(Statement { form: Form::Other, span, head, parent, children, runs });
        self.statements.len() - 1
    }

    fn end(&mut self, own: usize, form: Form, head: Span, next: usize) {
        let statement = &mut self.statements[own];
        (statement.form, statement.head, statement.span.end) = (form, head, next);
    }

    fn read_block(&mut self, own: usize, inside: Span) {
        let mut at = inside.start;
        while at < inside.end {
            at = self.read(at..inside.end, own, self.statements[own].runs);
        }
    }

    /// Reads the statement that `rest` begins with, and gives the token after it.
    fn read(&mut self, rest: Span, parent: usize, runs: bool) -> usize {
        let Span { start: at, end } = rest;
        let own = self.begin(at, parent, runs);
        self.statements[parent].children.push(own);
        let (head, body) = (self.inside(at + 1), self.skip(at + 1)..end);
        let word = self.word(at).to_owned();
        let (form, head, next) = match (word.as_str(), self.word(at + 1)) {
            ("{", _) => {
                self.read_block(own, self.inside(at));
                (Form::Block, at..at, self.skip(at))
            }
            ("if", "(") => {
                let next = self.read(body, own, runs);
                let has_else = self.word(next) == "else";
                (Form::If, head, if has_else { self.read(next + 1..end, own, runs) } else { next })
            }
            ("for" | "while", "(") => (Form::Loop, head, self.read(body, own, runs)),
            ("do", _) => {
                let bracket = self.read(at + 1..end, own, runs) + 1;
                let next = self.skip(bracket);
                (Form::Loop, self.inside(bracket), next + usize::from(self.word(next) == ";"))
            }
            ("switch" | "catch" | "try", "(") => (Form::Other, head, self.read(body, own, runs)),
            ("try" | "catch" | "finally", "{") => {
                (Form::Other, at..at, self.read(at + 1..end, own, runs))
            }
            ("case" | "default", _) | (_, ":") => {
                let colon = self.find(at..end, &[":", "->"]).unwrap_or(at);
                (Form::Other, at..at, self.read(colon + 1..end, own, runs))
            }
            _ => self.read_plain(at..end, own),
        };
        self.end(own, form, head, next.max(at + 1));
        next.max(at + 1)
    }

    fn read_plain(&mut self, rest: Span, own: usize) -> (Form, Span, usize) {
        let mut end = rest.start;
        while end < rest.end && self.word(end) != ";" && !self.is_ended_by_line(rest.start..end) {
            let has = |words: &[&str]| self.find(rest.start..end, words).is_some();
            if self.word(end) == "{" && !has(&["=", "=>", "return"]) {
                let is_function = has(&["("]) || self.before(end) == "static";
                if is_function || has(&TYPE_WORDS) {
                    let next = self.read(end..rest.end, own, is_function);
                    return (Form::Definition, rest.start..end, next);
                }
            }
            end = self.skip(end);
        }
        let mut at = rest.start;
        while at < end {
            let is_body = self.word(at) == "{" && ["=>", "->", ")"].contains(&self.before(at));
            at = if is_body { self.read(at..end, own, true) } else { at + 1 };
        }
        let head = rest.start..end;
        let is_declaration = self.declared_name(head.clone()).is_some();
        let form = if is_declaration { Form::Declaration } else { Form::Simple };
        (form, head, end + usize::from(self.word(end) == ";"))
    }

    /// JavaScript needs no semicolon.
    fn is_ended_by_line(&self, read: Span) -> bool {
        let Span { start, end } = read;
        self.language == Language::JavaScript
            && end > start
            && self.source[self.tokens[end - 1].end..self.tokens[end].start].contains('\n')
            && (self.is_name(end) || ["++", "--"].contains(&self.word(end)))
            && (self.before(end).ends_with(|it| is_in_name(it) || ")]}\"'`".contains(it))
                || ["++", "--"].contains(&self.before(end)))
    }
}
