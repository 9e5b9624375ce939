//! The variables that a program declares: where each can be used, and what sort of value it holds.

use super::syntax::{Form, Span, Syntax};
use crate::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Number,
    Flag,
    Other,
}

pub struct Variable<'a> {
    pub name: &'a str,
    pub sort: Sort,
    pub scope: Span,
    /// The most subscripts that it ever has.
    pub dimensions: usize,
    /// As a table of the spiral may. No such item can be compared with a marble.
    pub holds_pairs: bool,
    /// As an array is that a function of C or C++ takes. It has no size then.
    pub is_pointer: bool,
    /// False if it is a constant, or if Java would refuse it as perhaps not set.
    pub is_free: bool,
}

pub fn declared<'a>(syntax: &Syntax<'a>) -> Vec<Variable<'a>> {
    let mut all = Vec::new();
    for (index, statement) in syntax.statements.iter().enumerate() {
        let (head, own) = (statement.head.clone(), statement.span.clone());
        match statement.form {
            Form::Declaration => {
                let block = &syntax.statements[statement.parent].span;
                // Functions may stand before the fields, or the globals, that they use.
                let is_hoisted = match syntax.language {
                    Language::JavaScript => statement.parent == 0,
                    language => language == Language::Java && !statement.runs,
                };
                let scope = if is_hoisted { block.start } else { own.end }..block.end;
                all.extend(declarators(syntax, head, scope, statement.runs));
            }
            Form::Loop if syntax.first_word(index) == "for" => {
                let first = syntax.split(head, &[";"]).remove(0);
                all.extend(declarators(syntax, first.clone(), first.end..own.end, false));
            }
            Form::Definition => {
                let list = syntax.find(head, &["("]).map(|open| syntax.inside(open));
                for parameter in list.into_iter().flat_map(|it| syntax.split(it, &[","])) {
                    let is_pointer = matches!(syntax.language, Language::C | Language::Cpp)
                        && syntax.find(parameter.clone(), &["[", "*"]).is_some();
                    let declared = declarators(syntax, parameter, own.clone(), false).into_iter();
                    all.extend(declared.map(|it| Variable { is_pointer, ..it }));
                }
            }
            _ => {}
        }
    }
    all
}

fn declarators<'a>(
    syntax: &Syntax<'a>,
    span: Span,
    scope: Span,
    is_local: bool,
) -> Vec<Variable<'a>> {
    let is_bare = syntax.language == Language::JavaScript && span.len() == 1;
    let Some(first) = syntax.declared_name(span.clone()).or(is_bare.then_some(span.start)) else {
        return Vec::new();
    };
    let has = |words: &[&str]| syntax.find(span.start..first, words).is_some();
    let mut all = Vec::new();
    for part in syntax.split(first..span.end, &[","]) {
        // As in `const [n, m] = …`.
        let is_pattern = ["[", "{"].contains(&syntax.word(part.start));
        let names = if is_pattern { syntax.inside(part.start) } else { part.start..part.start + 1 };
        for at in names.filter(|&at| syntax.is_name(at)) {
            let sort = match syntax.language {
                Language::JavaScript => sort_by_use(syntax, syntax.word(at), scope.clone()),
                _ if has(&["[", "*"]) || ["[", "("].contains(&syntax.word(at + 1)) => Sort::Other,
                _ if has(&["int", "long", "short", "size_t"]) => Sort::Number,
                _ if has(&["bool", "boolean"]) => Sort::Flag,
                _ => Sort::Other,
            };
            let may_be_unset = is_local && syntax.language == Language::Java && part.len() == 1;
            let is_free = !may_be_unset && !has(&["const", "final", "constexpr"]);
            let uses = scope.clone().filter(|&it| syntax.word(it) == syntax.word(at));
            all.push(Variable {
                dimensions: uses.map(|it| syntax.subscripts(it)).max().unwrap_or(0),
                name: syntax.text(at..at + 1),
                sort,
                scope: scope.clone(),
                holds_pairs: ["pair<", "tuple<"]
                    .iter()
                    .any(|it| syntax.text(span.start..first).contains(it)),
                is_pointer: false,
                is_free,
            });
        }
    }
    all
}

fn sort_by_use(syntax: &Syntax, name: &str, scope: Span) -> Sort {
    let mut uses = scope.filter(|&at| syntax.word(at) == name);
    let sort = uses.find_map(|at| match (syntax.word(at + 1), syntax.word(at + 2)) {
        ("[" | "." | "?." | "(", _) => Some(Sort::Other),
        ("=", "true" | "false") => Some(Sort::Flag),
        _ => None,
    });
    sort.unwrap_or(Sort::Number)
}
