//! One run on an input of the user's.

use blizzard_core::constraints;

use super::{Answer, Block, Tone, failure, fault, newer, steps};
use crate::{
    check::{Counterexample, Report},
    run::Verdict,
    words::{self, Sentence},
};

const MOST_QUOTED_BYTES: usize = 20_000;

fn is_outside_constraints(trial: &Counterexample) -> bool {
    !constraints::breaches(&trial.puzzle).is_empty()
}

/// One input is no pass, and an input that no judge gives is no failure.
pub fn title(trial: &Counterexample) -> (Sentence, Tone) {
    let name = trial.verdict().name();
    let (title, tone) = match trial.verdict() {
        _ if !trial.run.has_clear_answer() => {
            (say!("No clear answer in the output", "출력에서 답을 찾지 못했습니다"), Tone::Note)
        }
        Verdict::Passed => (say!("Right on this input", "이 입력에서는 맞았습니다"), Tone::Note),
        _ => (say!("{name} on this input", "이 입력의 결과: {name}"; name), Tone::Bad),
    };
    (title, if is_outside_constraints(trial) { Tone::Warning } else { tone })
}

pub fn describe(report: &Report, trial: &Counterexample) -> Vec<Block> {
    let mut blocks = Vec::from_iter(report.lost_letters_note());
    if is_outside_constraints(trial) {
        blocks.push(Tone::Warning.note(say!(
            "This input is outside the puzzle's constraints, so a right program may answer differently.",
            "문제의 제한을 벗어난 입력이라 맞는 풀이도 다른 답을 낼 수 있습니다."
        )));
    }
    if report.settings.only.as_ref().is_some_and(|given| given.rules != report.rules) {
        let rules = words::rule_set(report.rules);
        blocks.push(Tone::Note.note(say!(
            "The input's direction codes were changed to those of the {rules}.",
            "입력의 방향 번호를 {rules}에 맞게 바꿔서 실행했습니다."; rules
        )));
    }
    let run = &trial.run;
    let mut answers = failure::both_answers(trial, Some(["trial-expected", "trial-actual"]));
    if !run.has_clear_answer() {
        answers[1].value = say!("(unclear)", "(알 수 없음)");
        blocks.push(Tone::Note.note(say!(
            "Print the score last, on a line of its own, to have it compared.",
            "점수를 맨 마지막 줄에 따로 출력하면 정답과 비교합니다."
        )));
    }
    answers.push(Answer {
        id: Some("trial-time"),
        label: say!("Time in this browser", "브라우저에서 걸린 시간"),
        value: Sentence::plain(format!("{} ms", run.milliseconds.round().max(1.0) as u64)),
    });
    blocks.push(Block::Answers { label: Sentence::default(), input: None, answers });
    blocks.extend(fault::stepless(report));
    if !run.stderr.trim().is_empty() {
        let label = say!("The error message", "에러 메시지");
        blocks.push(Block::Quote { label, text: shortened(&run.stderr) });
    }
    let newer = report.source.as_ref().and_then(|it| newer::library(it.language, &run.stderr));
    blocks.extend(newer.map(|it| Tone::Warning.note(it)));
    if let Some(unset) = &report.unset_read {
        blocks.extend([Tone::Warning.note(unset.explanation()), report.code(&[unset.line])]);
    }
    let is_played = report
        .wrong_steps()
        .iter()
        .any(|it| it.found.puzzle == trial.puzzle && it.playback.is_some());
    blocks.extend(match report.steps.as_ref().map(|steps| steps.as_ref().map(|it| &it.playback)) {
        Some(Err(reason) | Ok(Some(Err(reason)))) => {
            Some(Tone::Note.note(steps::why_untraced(*reason)))
        }
        Some(Ok(Some(Ok(playback)))) if !is_played => {
            Some(Block::Playback { playback: playback.clone() })
        }
        _ => None,
    });

    let label = say!("Output", "출력");
    let output = run.stdout.clone() + run.output_file.as_deref().unwrap_or_default();
    blocks.push(Tone::Plain.heading(label.clone()));
    blocks.push(match output.is_empty() {
        true => Tone::Caption.note(failure::nothing()),
        false => Block::Quote { label, text: shortened(&output) },
    });
    blocks
}

fn shortened(text: &str) -> String {
    if text.len() <= MOST_QUOTED_BYTES {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(MOST_QUOTED_BYTES / 2)];
    format!("{start}\n…\n{}", &text[text.ceil_char_boundary(text.len() - MOST_QUOTED_BYTES / 2)..])
}
