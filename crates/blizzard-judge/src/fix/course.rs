//! The course of a search: up to three changes, each of which mends more, then their confirmation.

use std::ops::Range;

use blizzard_core::{puzzle::Puzzle, text};

use super::{
    Offer, confirmation,
    offer::Finding,
    round::{self, Focus, Gain},
};
use crate::{
    changes::{
        cases::{self, Case, Trial},
        change::{Change, changed},
        tool::Tool,
        with_plain_lines,
    },
    check::{Clues, Settings},
    job::{Jobs, Stage},
};

const MOST_CHANGES: usize = 3;
/// In the unit of `Jobs::effort`. It takes about as long as four passing checks, in each language.
pub const MOST_EFFORT: f64 = 3400.0;

pub struct Searcher<'a> {
    pub jobs: &'a Jobs,
    pub tool: Tool<'a>,
    pub clues: &'a Clues,
    /// With one kind of line end, and one after the last line. Every kept change has its offsets.
    pub source: &'a str,
    pub settings: Settings,
    /// It grows by the inputs on which a confirmation fails.
    pub inputs: Vec<Puzzle>,
    pub cases: Vec<Case>,
    pub confirmations: u64,
}

/// The program with some changes, and how it does on the cases.
#[derive(Clone, Default)]
pub struct Version {
    pub changes: Vec<Change>,
    /// For the first cases. A survey that meets many hangs leaves out the rest.
    pub trials: Vec<Trial>,
    /// How many cases it fails: of those with one cast, and of all.
    pub failures: (usize, usize),
}

pub async fn follow(jobs: &Jobs, clues: Clues, settings: Settings) -> Offer {
    let source = with_plain_lines(&clues.source);
    let finding = search(jobs, &clues, &source, settings).await;
    Offer::new(&clues, &source, finding.unwrap_or(Finding::CannotSearch))
}

async fn search(jobs: &Jobs, clues: &Clues, source: &str, given: Settings) -> Option<Finding> {
    let rules = clues.rules.parse().ok()?;
    let settings = Settings {
        rules,
        detects_rules: false,
        first: None,
        only: None,
        can_trace: true,
        seeks_slip: false,
        ..given
    };
    show_progress(jobs);
    let mut searcher = Searcher {
        jobs,
        tool: Tool::start(jobs, clues.language).await?,
        clues,
        source,
        settings,
        inputs: Vec::new(),
        cases: Vec::new(),
        confirmations: 0,
    };
    let failing = clues.inputs.iter().flat_map(|it| text::read(it, Some(rules))).flatten();
    let failing = failing.map(|it| it.puzzle).collect();
    searcher.add_inputs(cases::to_search_with(rules, searcher.settings.seed, failing));

    // These tools name no line for a crash, so their candidates are in order before any run.
    if let Tool::CFamily(tool) = &searcher.tool {
        let candidates = round::candidates(&searcher, &Version::default(), source, &[]).await;
        tool.prepare(source, &candidates).await;
    }
    // If the tool sees no failure, it does not run the program as the check does.
    let mut version = searcher.survey(Vec::new(), 0..0).await.filter(|it| it.failures.1 > 0)?;
    while version.changes.len() < MOST_CHANGES {
        let mut gain = None;
        for focus in Focus::ALL {
            if gain.is_none() && jobs.effort() < MOST_EFFORT {
                gain = round::next_change(&mut searcher, &version, focus).await;
            }
        }
        match gain {
            Some(Gain::Passes(finding)) => return Some(finding),
            Some(Gain::Better(better)) => version = better,
            None => break,
        }
    }
    Some(confirmation::by_steps(&mut searcher, version.changes).await)
}

pub fn show_progress(jobs: &Jobs) {
    jobs.show(Stage::Searching, jobs.effort() as usize, MOST_EFFORT as usize);
}

impl Searcher<'_> {
    pub fn cases_of(&self, inputs: &[Puzzle]) -> Vec<Case> {
        inputs
            .iter()
            .map(|it| Case::new(it, self.clues.language, self.clues.has_case_count))
            .collect()
    }

    pub fn add_inputs(&mut self, inputs: Vec<Puzzle>) {
        self.cases.extend(self.cases_of(&inputs));
        self.inputs.extend(inputs);
    }

    /// `None` if a condition in the `watched` stretch of the changed text never varies. Such a change
    /// only switches code off or on.
    pub async fn survey(&self, changes: Vec<Change>, watched: Range<usize>) -> Option<Version> {
        let survey = self.tool.survey(&changed(self.source, &changes), &self.cases, watched).await;
        let trials = survey.filter(|it| !it.has_fixed_condition)?.trials;
        let has_failed = |at: &usize| trials.get(*at).is_none_or(Trial::has_failed);
        let failing = (0..self.cases.len()).filter(has_failed);
        let with_one_cast = failing.clone().filter(|&at| self.cases[at].has_one_cast()).count();
        Some(Version { changes, failures: (with_one_cast, failing.count()), trials })
    }
}
