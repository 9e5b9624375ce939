//! Finds the line on which one other sign or number makes a program right.
//!
//! Only a program that fails a sample is tried. One that passes them all mostly lacks a statement, and
//! would wait in vain. C and C++ are left out, since their compile takes too long.

use std::cmp::Reverse;

use blizzard_core::puzzle::Puzzle;

use super::{Report, hidden_steps, limits::LARGEST_TINY, runner::Runner, situating::spread};
use crate::{
    changes::{
        cases::{Case, Trial},
        change::{Change, Kind, line_at},
        tool::{Group, Tool, is_flawless},
        with_plain_lines,
    },
    job::{Jobs, Stage},
    source::{Language, Source},
    steps::fault::{Cause, Fault},
    testing::{reduce::weight, samples},
};

const KINDS: [Kind; 7] = [
    Kind::Comparison,
    Kind::Constant,
    Kind::Operator,
    Kind::Surplus,
    Kind::Swap,
    Kind::Size,
    Kind::Offset,
];
/// In the unit of `Jobs::effort`. The page takes a second or two for it.
const MOST_EFFORT: f64 = 900.0;
/// Besides the samples, so many of the inputs that the program fails, and as many that it passes.
const INPUTS: usize = 16;

/// Notes the line in the fault that the report leads with. Without one, there may be more faults.
pub async fn find(runner: &mut Runner) {
    let Some(Source { text, language, .. }) = source_to_try(&runner.report()) else { return };
    runner.begin(Stage::Searching, 0);
    let groups = [Group { cases: cases(runner, language), most_failures: 0 }];
    let Some(search) = Search::start(runner, &text, language, &groups[0].cases).await else {
        return;
    };
    let Some(line) = search.flawless_line(&runner.jobs, &groups).await else {
        hidden_steps::find(runner, &search).await;
        return;
    };
    let mut report = runner.report();
    let mut unseen = Fault::stop_at(report.stated_lines());
    unseen.cause = Cause::Unseen;
    if let Some(Ok(steps)) = &mut report.steps {
        let of_step = steps.wrong.first_mut().map(|it| &mut it.fault);
        of_step.unwrap_or_else(|| steps.stepless_fault.get_or_insert(unseen)).slip = Some(line);
    }
}

fn source_to_try(report: &Report) -> Option<Source> {
    let may_have_one_fault = matches!(report.steps, Some(Ok(_)))
        && report.wrong_steps().len() <= 1
        && !report.is_unfinished();
    let is_wanted =
        report.settings.seeks_slip && report.samples.contains(&Some(false)) && may_have_one_fault;
    report
        .source
        .clone()
        .filter(|it| is_wanted && !matches!(it.language, Language::C | Language::Cpp))
}

/// The changes within one line, the likeliest first, and the tool that tries them.
pub struct Search<'a> {
    pub tool: Tool<'a>,
    pub source: String,
    pub language: Language,
    pub changes: Vec<Change>,
}

impl<'a> Search<'a> {
    async fn start(
        runner: &'a Runner,
        text: &str,
        language: Language,
        cases: &[Case],
    ) -> Option<Search<'a>> {
        let source = with_plain_lines(text);
        let tool = Tool::start(&runner.jobs, language).await?;
        let lightest = cases.get(..1)?;
        let mut changes = tool.propose(&source, lightest, &[], Some(&KINDS)).await;
        let line_of = |it: &Change| it.line_in(&source);
        changes.retain(|change| {
            let mut ends = change.edits.iter().flat_map(|it| [it.from, it.to]);
            ends.all(|it| line_at(&source, it) == line_of(change))
        });
        if let Some(fault) = runner.report().first_fault() {
            // A costly kind, such as an added 1, more often only makes up for a fault elsewhere.
            let chance = |it: &Change| fault.chance(line_of(it)) / f64::from(1 << it.kind.cost());
            changes.sort_by_cached_key(|it| Reverse(chance(it).to_bits()));
        }
        changes.first()?;
        if let Tool::CFamily(tool) = &tool {
            tool.prepare(&source, &changes).await;
        }
        // If the tool sees no failure, it does not run the program as the check does.
        let survey = tool.survey(&source, lightest, 0..0).await?;
        survey.trials.iter().any(Trial::has_failed).then_some(Search {
            tool,
            source,
            language,
            changes,
        })
    }

    async fn flawless_line(&self, jobs: &Jobs, groups: &[Group]) -> Option<usize> {
        let mut rest = &self.changes[..];
        while !rest.is_empty() && jobs.effort() < MOST_EFFORT {
            let results = self.tool.screen(&self.source, rest, groups, MOST_EFFORT).await;
            if let Some(index) = results.iter().position(is_flawless) {
                return Some(rest[index].line_in(&self.source));
            }
            rest = &rest[results.len()..];
        }
        None
    }
}

/// The lightest failing input comes first, and drops most changes at once.
fn cases(runner: &Runner, language: Language) -> Vec<Case> {
    let mut tiny = Vec::from_iter(
        runner.record.observations.iter().filter(|it| it.puzzle.size <= LARGEST_TINY),
    );
    tiny.sort_by_key(|it| weight(&it.puzzle));
    let (passed, failed): (Vec<_>, Vec<_>) = tiny.into_iter().partition(|it| it.passed());
    let some = spread(&failed, INPUTS).chain(spread(&passed, INPUTS)).map(|it| it.puzzle.clone());
    let case = |it: Puzzle| Case::new(&it, language, runner.gives_case_count);
    some.chain(samples::puzzles(runner.settings.rules)).map(case).collect()
}
