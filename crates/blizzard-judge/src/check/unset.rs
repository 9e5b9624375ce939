//! Names the local variable whose leftover value makes a program fail.
//!
//! The program is tested with leftover values in the variables that it may not set. Here they start
//! at zero instead, more and more of them, until the run changes.

use super::{Counterexample, report::UnsetRead, runner::Runner};
use crate::{
    job::{Outcome, Stage, Task},
    run::Reply,
    source::{self, Edit, LEFTOVER_BYTE, Language, UnsetLocal},
};

/// Those below it are the user's program and the plain solution.
const FIRST_PROGRAM: usize = 10;

/// The source as it was before its `locals` were filled.
#[derive(Clone)]
pub struct Unfilled {
    pub text: String,
    pub language: Language,
    pub locals: Vec<UnsetLocal>,
}

impl Unfilled {
    pub fn of(text: &str, language: Language) -> Option<Unfilled> {
        let locals = source::unset_locals(text, language);
        (!locals.is_empty()).then(|| Unfilled { text: text.to_owned(), language, locals })
    }

    /// The first `zeroed` variables start at zero, and the others with leftovers.
    pub fn task(&self, zeroed: usize) -> Task {
        let byte = |index| if index < zeroed { 0 } else { LEFTOVER_BYTE };
        let edits: Vec<Edit> =
            self.locals.iter().enumerate().map(|(index, it)| it.fill(byte(index))).collect();
        Task::Compile { source: source::apply(&self.text, &edits), language: self.language }
    }
}

pub async fn find(runner: &mut Runner) {
    let found = runner.report().counterexamples.first().cloned();
    let found = found.filter(|it| it.reply().failure(it.expected).is_some() && !it.is_unstable());
    let (Some(found), Some(unfilled)) = (found, runner.unfilled.clone()) else { return };
    runner.begin(Stage::Tracing, 0);
    let is_same = |it: Reply| it == found.reply() || (it.is_limit() && found.reply().is_limit());

    let mut same = 0;
    let mut changed = unfilled.locals.len();
    let Some(with_zeros) = reply(runner, &unfilled, changed, &found).await else { return };
    if is_same(with_zeros) {
        // The fault is another, and a trace is easier to read without the leftovers.
        runner.program = FIRST_PROGRAM + changed;
        return;
    }
    while changed - same > 1 {
        let middle = same.midpoint(changed);
        let Some(reply) = reply(runner, &unfilled, middle, &found).await else { return };
        *(if is_same(reply) { &mut same } else { &mut changed }) = middle;
    }
    let UnsetLocal { name, line, .. } = unfilled.locals[same].clone();
    let mut report = runner.report();
    report.unset_read = Some(UnsetRead { name, line });
    // What else was made of its answers rests on values that we chose.
    report.counterexamples.truncate(1);
    report.diagnosis = Default::default();
}

/// Nothing if two runs differ, since a change then shows nothing.
async fn reply(
    runner: &Runner,
    unfilled: &Unfilled,
    zeroed: usize,
    found: &Counterexample,
) -> Option<Reply> {
    let program = FIRST_PROGRAM + zeroed;
    let Outcome::Compiled(_) = runner.jobs.perform(program, unfilled.task(zeroed)).await else {
        return None;
    };
    let run =
        || runner.run_of(runner.jobs.ask(program, Task::Run { request: found.request.clone() }));
    let first = run().await.reply().0;
    (first.is_limit() || run().await.reply().0 == first).then_some(first)
}
