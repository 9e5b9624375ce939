//! Writes many candidates into one program, each behind a number that is read when it runs:
//! `i < n` becomes `variant != 7 ? (i < n) : (i <= n)`. So one compile serves them all.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use super::syntax::{Form, Span, Statement, Syntax};
use crate::{
    changes::change::{Change, Kind},
    source::{Edit, Language, pattern, splice},
};

/// The names in a run's environment: of its candidate's number, where 0 is none, and of the turns of
/// loops after which it counts as a hang.
pub const VARIANT: &str = "BLIZZARD_VARIANT";
pub const TURNS: &str = "BLIZZARD_TURNS";
/// What the program writes to standard error: at a hang, whenever its turns have doubled from
/// `FEWEST_TURNS` on, and for each value that a changed condition takes.
pub const HANG: &str = "@hang";
pub const DOUBLED: &str = "@more";
pub const FEWEST_TURNS: usize = 256;
pub const VALUES: [&str; 2] = ["@false", "@true"];

/// It includes nothing, so it takes no name that the program might use. Programs redefine `int`.
const C_HELPERS: &str = r#"char* fix__getenv(const char*) __asm__("getenv");
signed fix__atoi(const char*) __asm__("atoi");
signed fix__dprintf(signed, const char*, ...) __asm__("dprintf");
void fix__exit(signed) __asm__("_Exit");
static signed fix__number, fix__turns, fix__next = 256, fix__values;
static __attribute__((constructor(101))) void fix__start(void) {
  fix__number = fix__atoi(fix__getenv("BLIZZARD_VARIANT"));
}
static __attribute__((noinline)) void fix__turn(void) {
  if (++fix__turns < fix__next) return;
  if (fix__turns > fix__atoi(fix__getenv("BLIZZARD_TURNS"))) fix__dprintf(2, "@hang"), fix__exit(1);
  fix__next *= 2, fix__dprintf(2, "@more");
}
static __attribute__((noinline)) signed fix__seen(signed value) {
  if (!(fix__values & 1 << value)) fix__dprintf(2, value ? "@true" : "@false");
  fix__values |= 1 << value;
  return value;
}
"#;
const JAVA_HELPERS: &str = r#"
class fix__ {
  static int number = Integer.getInteger("BLIZZARD_VARIANT"), turns, next = 256, values;
  static void turn() {
    if (++turns < next) return;
    if (turns > Integer.getInteger("BLIZZARD_TURNS")) { System.err.print("@hang"); System.exit(1); }
    next *= 2; System.err.print("@more");
  }
  static boolean seen(boolean value) {
    if (values != (values |= value ? 2 : 1)) System.err.print(value ? "@true" : "@false");
    return value;
  }
}
"#;
const JAVASCRIPT_HELPERS: &str = r#"
var fix__process = globalThis.process;
var fix__number = +fix__process.env.BLIZZARD_VARIANT, fix__turns = 0, fix__next = 256, fix__values = 0;
function fix__look() {
  if (fix__turns > +fix__process.env.BLIZZARD_TURNS) { fix__process.stderr.write("@hang"); fix__process.exit(1); }
  fix__next *= 2; fix__process.stderr.write("@more");
}
function fix__seen(value) {
  if (fix__values !== (fix__values |= value ? 2 : 1)) fix__process.stderr.write(value ? "@true" : "@false");
  return value;
}
"#;

/// How a language names the helpers.
struct Helpers {
    variant: &'static str,
    turn: &'static str,
    seen: &'static str,
    definitions: Edit,
}

impl Helpers {
    fn of(Syntax { source, language, .. }: &Syntax) -> Helpers {
        // After the includes, so that their precompiled header still serves.
        let opening = pattern(r"\A(?:\s|//.*|(?s:/\*.*?\*/)|#\s*include.*|#!.*)*").find(source);
        let start = opening.map_or(0, |it| it.as_str().rfind('\n').map_or(0, |at| at + 1));
        let (variant, turn, seen, at, text) = match language {
            Language::Java => {
                ("fix__.number", "fix__.turn();", "fix__.seen", source.len(), JAVA_HELPERS)
            }
            Language::JavaScript => (
                "fix__number",
                "if (++fix__turns >= fix__next) fix__look();",
                "fix__seen",
                start,
                JAVASCRIPT_HELPERS,
            ),
            _ => ("fix__number", "fix__turn();", "fix__seen", start, C_HELPERS),
        };
        Helpers { variant, turn, seen, definitions: Edit::new(at..at, text) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// The place between two statements of a block.
    Gap,
    Statement,
    Condition,
    /// A part of a condition between `&&` or `||`.
    Operand,
    Value,
}

/// A part of the program that can be chosen when it runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    from: usize,
    to: usize,
    role: Role,
}

impl Slot {
    /// The code round the slot's own, which chooses among the numbered `choices`.
    fn choosing(self, variant: &str, choices: &[(usize, String)]) -> Wrapping {
        let (first, last) = (choices[0].0, choices[choices.len() - 1].0);
        let differing = Vec::from_iter(choices.iter().map(|it| format!("{variant} != {}", it.0)));
        // The numbers of one slot lie close together, so a run passes most slots after two tests.
        let is_own =
            format!("{variant} < {first} || {variant} > {last} || ({})", differing.join(" && "));
        let is_statement = self.role <= Role::Statement;
        let choice = |(number, code): &(usize, String)| {
            let code = match (is_statement, *number == last) {
                (true, true) => format!("else {{ {code} }}"),
                (true, false) => format!("else if ({variant} == {number}) {{ {code} }}"),
                (false, true) => format!(": ({code})"),
                (false, false) => format!(": {variant} == {number} ? ({code})"),
            };
            format!("\n/*<{number}*/ {code} /*>*/")
        };
        let others: String = choices.iter().map(choice).collect();
        let (open, close) = match self.role {
            Role::Gap => (format!("if ({is_own}) {{}}{others}\n"), String::new()),
            Role::Statement => (format!("{{ if ({is_own}) {{ "), format!(" }}{others}\n}}")),
            Role::Condition | Role::Operand => {
                (format!("({is_own} ? !!("), format!("){others}\n)"))
            }
            Role::Value => (format!("({is_own} ? ("), format!("){others}\n)")),
        };
        (self.from..self.to, open, close)
    }
}

pub struct Slots<'a> {
    syntax: &'a Syntax<'a>,
    all: Vec<Slot>,
}

impl<'a> Slots<'a> {
    pub fn of(syntax: &'a Syntax<'a>) -> Slots<'a> {
        let mut spans = Vec::new();
        for (index, statement) in syntax.statements.iter().enumerate() {
            let head = statement.head.clone();
            let has = |words| syntax.find(head.clone(), words).is_some();
            // The compiler may need these values itself, for an array's size or a `case`.
            let value = syntax.find(head.clone(), &["="]).unwrap_or(head.end)..head.end;
            let is_literal = !statement.runs || !value.into_iter().any(|at| syntax.is_name(at));
            let is_constant = match syntax.language {
                Language::JavaScript => false,
                Language::C if !statement.runs || has(&["static"]) => true,
                _ => is_literal && has(&["const", "constexpr", "final"]) && !has(&["{"]),
            };
            let is_labelled = syntax.statements[statement.parent].form == Form::Other;
            match statement.form {
                Form::Declaration if !is_constant => spans.extend(values(syntax, head)),
                Form::Loop if syntax.first_word(index) == "for" => {
                    spans.extend(
                        syntax
                            .split(head, &[";"])
                            .into_iter()
                            .step_by(2)
                            .flat_map(|it| values(syntax, it)),
                    );
                }
                _ => {}
            }
            if let Some(condition) = syntax.condition(index) {
                let operands = syntax.split(condition.clone(), &["&&", "||"]);
                if operands.len() > 1 && syntax.find(condition.clone(), &["?", "=", ","]).is_none()
                {
                    spans.extend(operands.into_iter().map(|it| (it, Role::Operand)));
                }
                spans.push((condition, Role::Condition));
            }
            let is_whole = statement.form == Form::Simple
                || (matches!(statement.form, Form::If | Form::Loop) && !is_labelled);
            if statement.runs && is_whole {
                spans.push((statement.span.clone(), Role::Statement));
            }
        }
        let slot = |(span, role)| {
            let Range { start, end } = syntax.offsets(span);
            Slot { from: start, to: end, role }
        };
        Slots { syntax, all: spans.into_iter().map(slot).collect() }
    }

    /// For each slot that the change touches, its edits there. `None` if an edit is in no slot.
    fn touched(&self, change: &Change) -> Option<BTreeMap<Slot, Vec<Edit>>> {
        let mut touched: BTreeMap<Slot, Vec<Edit>> = BTreeMap::new();
        for edit in &change.edits {
            let old = &self.syntax.source[edit.from..edit.to];
            let slot = match () {
                _ if edit.text.ends_with('\n') => {
                    Slot { from: edit.from, to: edit.to, role: Role::Gap }
                }
                // A statement is removed with its whole lines.
                _ if old.ends_with('\n') => {
                    let from = edit.to - old.trim_start().len();
                    *self.all.iter().find(|it| (it.from, it.role) == (from, Role::Statement))?
                }
                _ => {
                    let round =
                        self.all.iter().filter(|it| it.from <= edit.from && edit.to <= it.to);
                    // It is then the operand that must not become always false, or always true.
                    let keeps_operands =
                        change.edits.len() == 1 && !edit.text.contains(['&', '|', '?']);
                    let round = round.filter(|it| it.role != Role::Operand || keeps_operands);
                    *round.min_by_key(|it| it.to - it.from)?
                }
            };
            let within = Edit::new(edit.from.max(slot.from)..edit.to.min(slot.to), &edit.text);
            touched.entry(slot).or_default().push(within);
        }
        Some(touched)
    }

    pub fn can_hold(&self, change: &Change) -> bool {
        self.touched(change).is_some()
    }

    /// The program with each of the changes, whose numbers rise. Each variant is on lines of its own, which
    /// `numbers_at` can tell.
    pub fn program(&self, changes: &[(usize, &Change)]) -> String {
        let syntax = self.syntax;
        let Helpers { variant, turn, seen, definitions } = Helpers::of(syntax);

        let mut choices: BTreeMap<Slot, Vec<(usize, String)>> = BTreeMap::new();
        for &(number, change) in changes {
            for (slot, edits) in self.touched(change).unwrap_or_default() {
                let shifted =
                    |it: &Edit| Edit::new(it.from - slot.from..it.to - slot.from, &it.text);
                let edits: Vec<Edit> = edits.iter().map(shifted).collect();
                let mut code = splice(&syntax.source[slot.from..slot.to], &edits);
                if code.contains("for") || code.contains("while") {
                    code = splice(
                        &code,
                        &wrapped(counters(&Syntax::new(&code, syntax.language), turn)),
                    );
                }
                if change.kind == Kind::Guard && slot.role != Role::Condition {
                    let test = format!("({})", change.subject);
                    code = code.replacen(&test, &format!("({seen}{test})"), 1);
                }
                if matches!(slot.role, Role::Condition | Role::Operand) {
                    code = format!("{seen}(!!({code}))");
                }
                choices.entry(slot).or_default().push((number, code));
            }
        }
        let choosing = choices.into_iter().map(|(slot, choices)| slot.choosing(variant, &choices));
        let edits = wrapped(counters(syntax, turn).into_iter().chain(choosing).collect());
        splice(syntax.source, &[&[definitions], &edits[..]].concat())
    }
}

/// A stretch of the source, with what goes before it and after it.
type Wrapping = (Range<usize>, String, String);

/// Makes the body of each loop count its turns.
fn counters(syntax: &Syntax, turn: &str) -> Vec<Wrapping> {
    // As in `for (int cell : row)`, which always ends. It may clear a whole array of the largest size.
    let is_over_items = |it: &Statement| {
        syntax.find(it.head.clone(), &[":"]).is_some()
            && syntax.find(it.head.clone(), &["?"]).is_none()
    };
    let loops = syntax.statements.iter().filter(|it| it.form == Form::Loop && !is_over_items(it));
    let bodies = loops.map(|it| syntax.offsets(syntax.statements[it.children[0]].span.clone()));
    bodies.map(|it| (it, format!("{{ {turn} "), " }".to_owned())).collect()
}

/// The edits that make the wrappings. Where two have the same stretch, the earlier goes outside.
fn wrapped(mut all: Vec<Wrapping>) -> Vec<Edit> {
    all.sort_by_key(|(it, ..)| (it.start, !it.is_empty(), Reverse(it.end)));
    let closing = all.iter().rev().map(|(it, _, close)| Edit::new(it.end..it.end, close));
    closing.chain(all.iter().map(|(it, open, _)| Edit::new(it.start..it.start, open))).collect()
}

/// What is assigned in a declaration or in a part of a `for`. Of a table in braces, each item.
fn values(syntax: &Syntax, span: Span) -> Vec<(Span, Role)> {
    fn items(syntax: &Syntax, value: Span) -> Vec<Span> {
        let braces =
            syntax.find(value.clone(), &["{"]).filter(|_| syntax.language != Language::JavaScript);
        let Some(open) = braces else { return vec![value] };
        let all = syntax.split(syntax.inside(open), &[","]).into_iter();
        all.flat_map(|it| items(syntax, it)).collect()
    }
    let value =
        |part: Span| Some(syntax.find(part.clone(), &["=", "+=", "-=", "of"])? + 1..part.end);
    let all =
        syntax.split(span, &[","]).into_iter().filter_map(value).flat_map(|it| items(syntax, it));
    all.filter(|it| !it.is_empty()).map(|it| (it, Role::Value)).collect()
}

/// The numbers of the changes that these lines of such a program belong to.
pub fn numbers_at(program: &str, lines: &[usize]) -> Vec<usize> {
    let mut open = None;
    let owners: Vec<Option<usize>> = (program.lines())
        .map(|line| {
            let number = line.strip_prefix("/*<").and_then(|it| it.split('*').next()?.parse().ok());
            let owner = number.or(open);
            open = owner.filter(|_| !line.ends_with("/*>*/"));
            owner
        })
        .collect();
    lines.iter().filter_map(|line| *owners.get(line.wrapping_sub(1))?).collect()
}
