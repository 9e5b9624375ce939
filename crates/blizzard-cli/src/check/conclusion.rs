//! An examination with its links, and as JSON.

use blizzard_core::phase::Playhead;
use blizzard_judge::{
    check::{Counterexample, Reply},
    verdict_link::SharedVerdict,
};
use serde_json::{Value, json};

use super::examination::Examination;
use crate::link::Site;

pub struct Conclusion {
    pub examination: Examination,
    /// One for each counterexample, unless it would be too long.
    pub links: Vec<Option<String>>,
    pub slowest_link: Option<String>,
}

impl Conclusion {
    pub fn new(examination: Examination, site: &Site) -> Conclusion {
        let report = &examination.report;
        let link = |found: &Counterexample| {
            let board = site.link(&found.puzzle, Playhead::START)?;
            let (page, fragment) = board.split_once('#')?;
            Some(format!("{page}#{}", SharedVerdict::of(report, found).encode(fragment)))
        };
        Conclusion {
            links: report.counterexamples.iter().map(link).collect(),
            slowest_link: report
                .slowest
                .as_ref()
                .and_then(|it| site.link(&it.puzzle, Playhead::START)),
            examination,
        }
    }

    pub fn json(&self) -> Value {
        let report = &self.examination.report;
        let found = report.counterexamples.first();
        let actual = found.map(|found| match found.reply() {
            Reply::Number(number) => json!(number),
            Reply::NoNumber => json!(found.run.answer_line()),
            Reply::Stopped(_) => Value::Null,
        });
        json!({
            "verdict": <&str>::from(report.verdict),
            "runs": report.runs,
            "input": found.map(|found| found.puzzle.to_string()),
            "expected": found.map(|found| found.expected),
            "actual": actual,
            "consistent_with": report.findings().iter().map(|finding| finding.id).collect::<Vec<_>>(),
            "adaptations": report.adaptations.iter().map(<&str>::from).collect::<Vec<_>>(),
            "link": self.links.first(),
        })
    }
}
