//! A report in a few words, for a row in a table of solutions.

use serde::Serialize;

use super::{failure, pass};
use crate::{
    check::Report,
    diagnosis::Fit,
    finding::Finding,
    words::{self, Sentence},
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Gist {
    /// As in "Or: ".
    pub lead: Sentence,
    /// Of a mistake or an adaptation. Where there is no room for the text, this stands for it.
    pub id: Option<&'static str>,
    pub text: Sentence,
}

fn gist(text: Sentence) -> Gist {
    Gist { lead: Sentence::default(), id: None, text }
}

fn finding(finding: &Finding) -> Gist {
    Gist { id: Some(finding.id), ..gist(finding.what()) }
}

pub fn of(report: &Report) -> Vec<Gist> {
    if let Some(error) = &report.compile_error {
        let first = error.message.lines().find(|it| it.contains("rror"));
        return Vec::from_iter(first.map(|it| gist(Sentence::plain(it.trim()))));
    }
    let fit = report.diagnosis.fit;
    let named = report.diagnosis.findings.iter().filter(|_| !report.is_unfinished()).enumerate();
    let mut all: Vec<Gist> =
        named.map(|(index, it)| Gist { lead: failure::lead(index, fit), ..finding(it) }).collect();
    if !all.is_empty() && fit == Fit::Partly {
        all.push(gist(failure::explains_only_some()));
    }
    all.extend(report.seen_findings().into_iter().map(finding));

    all.extend(report.unset_read.iter().map(|it| gist(it.explanation())));

    let runs = report.counterexamples.iter().map(|it| &it.run);
    let causes = runs.filter_map(|run| run.lines().first().zip(run.cause.as_ref()));
    let warnings = report.compilation.warnings.iter().map(|it| (&it.line, &it.message));
    all.extend(causes.chain(warnings).next().map(|(&line, message)| {
        let place = words::source_lines(&[line]);
        gist(say!("{place}: {message}", "{place}: {message}"; place))
    }));
    if all.is_empty()
        && !report.counterexamples.is_empty()
        && report.wrong_steps().is_empty()
        && !report.is_unfinished()
    {
        all.push(gist(failure::no_known_mistake()));
    }
    let short = report.coverage.as_ref().filter(|it| !it.reaches_limits(report.rules));
    all.extend(
        short
            .map(|it| it.largest_size)
            .map(|size| gist(say!("Tried only up to N={size}.", "N={size}까지만 검사했습니다."))),
    );
    let adaptations = report.adaptations.iter();
    all.extend(adaptations.map(|it| Gist { id: Some(it.into()), ..gist(it.explanation()) }));
    all.extend(report.speed.filter(|it| it.is_slow).map(pass::ratio).map(|ratio| {
        gist(say!("Slow: {ratio} times a plain solution.", "느림: 기준 풀이의 {ratio}배."))
    }));
    all
}
