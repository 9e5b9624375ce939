//! One statement of a solution, with what a change there may use and the edits that it can make.

use std::{mem::replace, ops::Range};

use super::{
    syntax::{Form, Span, Statement, Syntax},
    variables::{Sort, Variable},
};
use crate::{
    changes::change::{Change, Kind},
    source::{Edit, code::is_in_name},
};

pub const JUMPS: [&str; 3] = ["break", "continue", "return"];
const NEAR_TOKENS: usize = 90;
const DECLARING: [&str; 6] = ["int", "long", "auto", "const", "let", "var"];

#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub syntax: &'a Syntax<'a>,
    pub variables: &'a [Variable<'a>],
    pub index: usize,
}

pub fn unique<Item: PartialEq>(items: impl IntoIterator<Item = Item>) -> Vec<Item> {
    let mut all = Vec::new();
    for item in items {
        if !all.contains(&item) {
            all.push(item);
        }
    }
    all
}

impl<'a> Place<'a> {
    pub fn statement(self) -> &'a Statement {
        &self.syntax.statements[self.index]
    }

    pub fn at(self, index: usize) -> Place<'a> {
        Place { index, ..self }
    }

    pub fn form(self) -> Form {
        self.statement().form
    }

    pub fn text(self) -> &'a str {
        self.syntax.text(self.statement().span.clone())
    }

    pub fn offsets(self) -> Range<usize> {
        self.syntax.offsets(self.statement().span.clone())
    }

    pub fn parent(self) -> Place<'a> {
        self.at(self.statement().parent)
    }

    pub fn jumps(self) -> bool {
        JUMPS.contains(&self.syntax.first_word(self.index))
    }

    /// The statements that hold this one, within its function.
    pub fn enclosing(self) -> impl Iterator<Item = Place<'a>> {
        let all = self.syntax.ancestors(self.index).skip(1).map(move |it| self.at(it));
        all.take_while(|it| matches!(it.form(), Form::Block | Form::If | Form::Loop | Form::Other))
    }

    pub fn enclosing_loop(self) -> Option<Place<'a>> {
        self.enclosing().find(|it| it.form() == Form::Loop)
    }

    /// Those of its block, itself included.
    pub fn siblings(self) -> &'a [usize] {
        &self.parent().statement().children
    }

    /// All the statements of its function, the nearest first.
    pub fn neighbours(self) -> Vec<Place<'a>> {
        let function = |it: Place| it.enclosing().last().map(|it| it.index);
        let all = (1..self.syntax.statements.len()).map(|it| self.at(it));
        let mut all: Vec<_> = all.filter(|&it| function(it) == function(self)).collect();
        all.sort_by_key(|it| it.index.abs_diff(self.index));
        all
    }

    /// Those of its head, without the bodies of the functions that are written in there, and without
    /// the brackets that only name variables, as in `const [a, b] = …` and `(a, b) => …`.
    pub fn tokens(self) -> impl Iterator<Item = usize> + 'a {
        let Statement { head, children, .. } = self.statement();
        let is_inner =
            move |at| children.iter().any(|&it| self.at(it).statement().span.contains(&at));
        let syntax = self.syntax;
        let binds = move |open: usize| {
            let is_subscript = syntax.word(open) == "["
                && !["let", "const", "var", "auto", "&"].contains(&syntax.before(open))
                && open > head.start;
            let next = syntax.word(syntax.skip(open));
            next == "=>"
                || (["=", "of"].contains(&next) && !is_subscript && syntax.skip(open) > open + 1)
        };
        let is_bound =
            move |at| (head.start..=at).any(|open| at < syntax.skip(open) && binds(open));
        head.clone().filter(move |&at| !is_inner(at) && !is_bound(at))
    }

    pub fn variable(self, name: &str) -> Option<&'a Variable<'a>> {
        let Statement { span, head, .. } = self.statement();
        let here = span.start..head.end.max(span.start + 1);
        let is_visible = |it: &&Variable| it.scope.start < here.end && here.start < it.scope.end;
        self.variables.iter().filter(|it| it.name == name).rfind(is_visible)
    }

    pub fn sort_at(self, at: usize) -> Option<Sort> {
        let is_member = [".", "->", "::"].contains(&self.syntax.before(at));
        let is_use = |it: &&Variable| !is_member && it.scope.contains(&at);
        self.variable(self.syntax.word(at)).filter(is_use).map(|it| it.sort)
    }

    /// Whether the code can stand before this token, in the statement's block.
    pub fn admits(self, code: &str, at: usize) -> bool {
        let mut declared = Vec::new();
        let mut previous = "";
        // A member is not a variable, so it keeps its dot.
        let words = code.split(|it| !is_in_name(it) && it != '.').filter(|it| !it.is_empty());
        words.filter_map(|it| it.split('.').next()).all(|word| {
            declared.extend(DECLARING.contains(&replace(&mut previous, word)).then_some(word));
            let mut all = self.variables.iter().filter(|it| it.name == word).peekable();
            match word {
                "break" | "continue" => self.enclosing_loop().is_some(),
                _ if declared.contains(&word) || all.peek().is_none() => true,
                _ => all.any(|it| it.scope.start <= at && at < it.scope.end),
            }
        })
    }

    fn near_tokens(self) -> Vec<usize> {
        let start = self.statement().head.start;
        let mut all: Vec<usize> =
            (start.saturating_sub(NEAR_TOKENS)..start + NEAR_TOKENS).collect();
        all.sort_by_key(|at| at.abs_diff(start));
        all
    }

    /// The nearest first, and without the board's size.
    pub fn names(self, sort: Sort) -> Vec<&'a str> {
        let tokens = self.near_tokens().into_iter().filter(|&at| self.sort_at(at) == Some(sort));
        let names = tokens.map(|at| self.syntax.text(at..at + 1));
        unique(names.filter(|it| !it.eq_ignore_ascii_case("n")))
    }

    /// Items of arrays that the code nearby names, as `board[r][c]`, the nearest first.
    pub fn cells(self) -> Vec<&'a str> {
        let cell = |at: usize| {
            let span = at..self.syntax.after_subscripts(at);
            let dimensions =
                self.variable(self.syntax.word(at)).filter(|it| !it.holds_pairs)?.dimensions;
            let is_item = self.syntax.subscripts(at) == dimensions && span.len() > 1;
            let is_plain = self.syntax.word(span.end) != "."
                && span.clone().all(|at| !["++", "--"].contains(&self.syntax.word(at)));
            let text = self.syntax.text(span);
            (is_item && is_plain && self.admits(text, self.statement().head.end)).then_some(text)
        };
        let arrays = self.near_tokens().into_iter();
        unique(arrays.filter(|&at| self.sort_at(at) == Some(Sort::Other)).filter_map(cell))
    }

    /// The length of a full line, without the shark's cell and with it.
    pub fn capacities(self) -> Vec<String> {
        let size = ["n", "N"].into_iter().find(|it| self.variable(it).is_some());
        size.map_or(Vec::new(), |n| vec![format!("{n} * {n} - 1"), format!("{n} * {n}")])
    }

    pub fn change(self, kind: Kind, subject: &str, edits: Vec<Edit>) -> Change {
        Change { kind, at: self.offsets().start, subject: subject.to_owned(), edits }
    }

    pub fn replace(self, span: Span, text: impl Into<String>) -> Edit {
        Edit::new(self.syntax.offsets(span), text)
    }

    /// Its whole lines, if it is in a block and shares them with no other code.
    pub fn lines(self) -> Option<Range<usize>> {
        let source = self.syntax.source;
        let own = self.offsets();
        let start = source[..own.start].rfind('\n').map_or(0, |at| at + 1);
        let end = own.end + source[own.end..].find('\n')? + 1;
        let rest = source[own.end..end].trim();
        let is_alone = source[start..own.start].trim().is_empty()
            && (rest.is_empty() || rest.starts_with("//"));
        (is_alone && self.statement().runs && self.parent().form() == Form::Block)
            .then_some(start..end)
    }

    fn indentation(self) -> &'a str {
        let start = self.offsets().start;
        let line = self.syntax.source[..start].rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start().len()]
    }

    /// Its text, without its own indentation.
    pub fn code(self) -> String {
        self.text().replace(&format!("\n{}", self.indentation()), "\n")
    }

    fn insert(self, at: usize, code: &str) -> Edit {
        let lines = code.lines().map(|line| format!("{}{line}\n", self.indentation()));
        Edit::new(at..at, lines.collect::<String>())
    }

    pub fn before(self, code: &str) -> Option<Edit> {
        let lines = self.lines().filter(|_| self.admits(code, self.statement().span.start))?;
        Some(self.insert(lines.start, code))
    }

    pub fn after(self, code: &str) -> Option<Edit> {
        let can_follow = !self.jumps() && self.admits(code, self.statement().span.end);
        Some(self.insert(self.lines().filter(|_| can_follow)?.end, code))
    }
}
