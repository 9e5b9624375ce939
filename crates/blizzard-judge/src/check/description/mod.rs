//! A report in words, as the page and the command both show it.

mod block;
mod failure;
mod fault;
mod gallery;
mod markdown;
mod newer;
mod pass;
mod steps;
mod summary;
mod trial;

pub use block::*;
pub use failure::shared_verdict;
pub use gallery::{GalleryEntry, gallery};
use serde::Serialize;
pub use steps::StepDescription;
pub use summary::Gist;

use super::{Clues, Counterexample, Report};
use crate::{
    adaptation::Adaptation,
    run::Verdict,
    source::{Language, Source},
    words::{self, Sentence},
};

/// Of a compiler's errors, the first are the ones to mend.
const QUOTED_ERROR_LINES: usize = 30;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub verdict: Option<Verdict>,
    pub is_over: bool,
    /// The verdict's name, or what stands in for it.
    pub name: Sentence,
    /// The same with its answer or its lines.
    pub title: Sentence,
    pub tone: Tone,
    pub language: Option<Language>,
    /// Known once the samples have run.
    #[cfg_attr(feature = "typescript", tsify(type = "Rules | undefined"))]
    pub rules: Option<&'static str>,
    pub samples: Vec<Sample>,
    /// All six, once there is a verdict on a program that runs. They are final when the check is over.
    pub steps: Vec<StepDescription>,
    /// Which steps have changed since `Settings::earlier_steps`.
    pub news: Option<Sentence>,
    /// Those of the first wrong step, or else of an error. The likeliest first.
    pub lines: Vec<usize>,
    pub counterexample: Option<Input>,
    pub blocks: Vec<Block>,
    /// For a row in a table of solutions.
    pub summary: Vec<Gist>,
    /// On its slowest input, for a program that passed.
    pub milliseconds: Option<f64>,
    pub markdown: Sentence,
    /// The source without the damage of pasting, if it had any.
    pub cleaned: Option<String>,
    /// If a fix can be searched for.
    pub clues: Option<Clues>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sample {
    pub is_right: Option<bool>,
    pub label: Sentence,
}

impl Report {
    pub fn describe(&self) -> Description {
        let trial = self.settings.only.as_ref().and(self.counterexamples.first());
        let (name, tone) = match (trial, self.verdict) {
            _ if self.is_unfinished() => {
                (say!("Not finished yet", "아직 미완성입니다"), Tone::Note)
            }
            (Some(trial), _) => trial::title(trial),
            (_, Some(Verdict::PassedWithChanges))
                if self.coverage.as_ref().is_some_and(|it| it.pairs > 0)
                    && self.adaptations.iter().all(|it| it.suits_exam()) =>
            {
                (
                    say!(
                        "Right, in the format of Samsung's exam",
                        "삼성 코딩 테스트 형식으로 맞았습니다"
                    ),
                    Tone::Warning,
                )
            }
            (_, Some(verdict)) => (verdict.name(), Tone::of(verdict)),
            (_, None) => (self.undecided(), Tone::Note),
        };
        let blocks = match trial {
            Some(trial) => trial::describe(self, trial),
            None if self.verdict.is_some() => self.blocks(),
            None => Vec::new(),
        };
        let first = self.counterexamples.first().filter(|_| trial.is_none());
        let detail = match first {
            _ if self.is_unfinished() => Sentence::default(),
            Some(found) if found.verdict() == Verdict::WrongAnswer => failure::should_be(found),
            _ => place(self.stated_lines()),
        };
        let has_steps =
            self.verdict.is_some() && self.compile_error.is_none() && self.questions.is_none();
        let description = Description {
            verdict: self.verdict,
            is_over: self.is_over,
            title: say!("{name}{detail}", "{name}{detail}"; name, detail),
            name,
            tone,
            language: self.source.as_ref().map(|it| it.language),
            rules: self.has_case_count.map(|_| self.rules.into()),
            samples: (1..).zip(&self.samples).map(|(number, it)| sample(number, *it)).collect(),
            lines: self.lines(),
            counterexample: first.map(|found| failure::input_with_verdict(self, found)),
            blocks,
            summary: summary::of(self),
            steps: if has_steps { steps::describe(self) } else { Vec::new() },
            news: steps::news(self),
            milliseconds: self.slowest.as_ref().map(|it| it.milliseconds),
            markdown: Sentence::default(),
            cleaned: self.source.as_ref().filter(|_| self.was_cleaned).map(Source::without_gaps),
            clues: self.clues(),
        };
        Description {
            markdown: markdown::of(&description, trial.map(Counterexample::input)),
            ..description
        }
    }

    fn undecided(&self) -> Sentence {
        let runs = self.runs;
        let s = words::plural(runs);
        match self.questions {
            Some(total) => say!(
                "Right on {runs} of {total} inputs so far. That is not a pass yet.",
                "입력 {total}개 중 {runs}개까지 맞혔습니다. 아직 통과는 아닙니다."
            ),
            None if runs == 0 => {
                say!("Stopped before any result.", "결과가 나오기 전에 중지했습니다.")
            }
            None => say!(
                "Stopped. Right on {runs} input{s} so far, which is not a pass.",
                "중지했습니다. 입력 {runs}개까지 맞혔지만 아직 통과는 아닙니다."
            ),
        }
    }

    fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::from_iter(self.lost_letters_note());
        if let Some(error) = &self.compile_error {
            blocks.push(error_message(error.message.lines().take(QUOTED_ERROR_LINES)));
            let line = self
                .source
                .as_ref()
                .and_then(|it| it.text.lines().nth(error.line?.checked_sub(1)?));
            let newer = line.and_then(|line| newer::f_string(&error.message, line));
            let objections = self.compilation.objections.iter().map(|it| it.explanation());
            blocks.extend(objections.chain(newer).map(|it| Tone::Warning.note(it)));
        }
        if self.is_cut_short && !self.counterexamples.is_empty() {
            blocks.push(Tone::Note.note(say!(
                "The check was stopped. This is what it had found; check again for the rest.",
                "검사를 중지했습니다. 그때까지 찾은 내용이며, 나머지는 다시 검사하면 볼 수 있습니다."
            )));
        }
        let newer = self
            .counterexamples
            .iter()
            .find_map(|it| newer::library(self.source.as_ref()?.language, &it.run.stderr));
        blocks.extend(newer.map(|it| Tone::Warning.note(it)));
        blocks.extend(self.rules_note());
        let seen = self.seen_findings().into_iter();
        blocks.extend(seen.map(|finding| Block::finding(finding, Sentence::default())));
        if let Some(Err(reason)) = self.steps {
            blocks.push(Tone::Note.note(steps::why_untraced(reason)));
        }
        blocks.extend(pass::describe(self));
        // A program that is not finished fails in many ways, and none of them is news.
        let shown = if self.is_unfinished() { 1 } else { self.counterexamples.len() };
        blocks.extend((0..shown).flat_map(|it| failure::describe(self, it)));
        if self.is_over && !self.is_unfinished() {
            blocks.extend(failure::other_mistakes(self));
        }
        if !self.compilation.warnings.is_empty() {
            blocks.push(Tone::Plain.heading(say!("The compiler warns", "컴파일러 경고")));
        }
        for warning in &self.compilation.warnings {
            blocks.extend(self.remark(warning.line, &warning.message));
        }
        if !self.adaptations.is_empty() && self.compile_error.is_none() && !self.is_unfinished() {
            blocks.push(Tone::Plain.heading(
                match self.adaptations.iter().all(|it| it.suits_exam()) {
                    true => {
                        say!("Change before you submit to Baekjoon", "백준에 제출하려면 고칠 것")
                    }
                    false => say!("Change before you submit", "제출 전에 고칠 것"),
                },
            ));
            blocks.extend(self.adaptations.iter().flat_map(|it| self.adaptation(*it)));
        }
        blocks
    }

    fn adaptation(&self, adaptation: Adaptation) -> Vec<Block> {
        let mut blocks =
            vec![Block::Adaptation { id: adaptation.into(), text: adaptation.explanation() }];
        for objection in
            self.compilation.objections.iter().filter(|it| it.adaptation() == adaptation)
        {
            blocks.push(Tone::Warning.note(objection.explanation()));
            blocks.extend(objection.line().map(|line| self.code(&[line])));
        }
        blocks
    }

    fn lost_letters_note(&self) -> Option<Block> {
        let has_failed = self.verdict.is_some_and(|it| Tone::of(it) == Tone::Bad);
        let lines = self.source.as_ref().filter(|_| has_failed)?.lines_with_lost_letters();
        let place = words::source_lines(&lines);
        let note = say!(
            "Letters were lost on {place}, as when a file is not in UTF-8. That may be why it fails: save the file as UTF-8, and check it again.",
            "{place}의 글자가 깨졌습니다. 파일이 UTF-8이 아닐 때 생기는 문제로, 실패의 원인일 수 있습니다. UTF-8로 저장한 뒤 다시 검사하세요.";
            place
        );
        (!lines.is_empty()).then(|| Tone::Warning.named_note("lost-letters", note))
    }

    fn rules_note(&self) -> Option<Block> {
        let rules = words::rule_set(self.rules);
        let note = match self.rules == self.settings.rules {
            true => Tone::Caption.named_note(
                "judged-by",
                say!("Judged by the {rules}.", "{rules}으로 채점했습니다."; rules),
            ),
            false => Tone::Note.named_note(
                "judged-by",
                say!(
                    "It follows the {rules} more closely, so it was judged by those. To use the others, choose them and check again.",
                    "{rules}에 더 가까운 풀이라서 그 규칙으로 채점했습니다. 다른 규칙으로 채점하려면 규칙을 골라 다시 검사하세요."; rules
                ),
            ),
        };
        (self.settings.detects_rules && self.compile_error.is_none()).then_some(note)
    }

    fn remark(&self, line: usize, message: &str) -> [Block; 2] {
        let place = words::source_lines(&[line]);
        let text = say!("{place}: {message}", "{place}: {message}"; place);
        [Tone::Warning.note(text), self.code(&[line])]
    }

    fn code(&self, numbers: &[usize]) -> Block {
        Block::Code { lines: numbers.iter().filter_map(|&it| self.quoted_line(it)).collect() }
    }

    fn quoted_line(&self, number: usize) -> Option<QuotedLine> {
        let text = self.source.as_ref()?.text.lines().nth(number.checked_sub(1)?)?.to_owned();
        Some(QuotedLine { number, text, rank: None, values: String::new() })
    }
}

fn sample(number: usize, is_right: Option<bool>) -> Sample {
    let state = match is_right {
        Some(true) => say!("right", "맞음"),
        Some(false) => say!("wrong", "틀림"),
        None => say!("not run", "실행 안 함"),
    };
    Sample { is_right, label: say!("Sample {number}: {state}", "예제 {number}: {state}"; state) }
}

/// For a heading: " · lines 61–64", or nothing.
fn place(lines: &[usize]) -> Sentence {
    let listed = words::source_lines(lines);
    if lines.is_empty() {
        Sentence::default()
    } else {
        say!(" · {listed}", " · {listed}"; listed)
    }
}

fn error_message<'a>(lines: impl Iterator<Item = &'a str>) -> Block {
    quote(say!("The error message", "에러 메시지"), lines)
}

fn quote<'a>(label: Sentence, lines: impl Iterator<Item = &'a str>) -> Block {
    const MOST_CHARACTERS: usize = 300;
    let lines: Vec<String> = lines.map(|it| it.chars().take(MOST_CHARACTERS).collect()).collect();
    Block::Quote { label, text: lines.join("\n") }
}
