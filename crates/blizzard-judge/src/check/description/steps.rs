//! Each step's verdict, and for a wrong step its sentence, lines, boards and input.

use serde::Serialize;

use super::{Block, Input, QuotedLine, Tone, failure, fault};
use crate::{
    check::{
        Counterexample, Report, Untraced, WrongStep,
        hidden_steps::HiddenStep,
        tracing::{LARGEST_TRACED, MOST_TRACED_LINES},
    },
    diagnosis::{Fit, situation::Situation},
    finding::Finding,
    run::{Failure, Reply},
    step::Step,
    steps::verdict::{Doubt, Judgement, StepState},
    words::Sentence,
};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepDescription {
    pub id: Step,
    pub name: Sentence,
    pub state: StepState,
    /// The state in a word or two.
    pub label: Sentence,
    /// The likeliest first.
    pub lines: Vec<QuotedLine>,
    pub blocks: Vec<Block>,
}

pub fn describe(report: &Report) -> Vec<StepDescription> {
    let describe = |(id, judgement): (Step, Judgement)| {
        let hidden = report.hidden_steps().iter().find(|it| it.wrong.step == id);
        let wrong = report.wrong_steps().iter().find(|it| it.step == id);
        let marked = wrong.or(hidden.map(|it| &it.wrong));
        let lines = marked.map(|it| fault::marked_lines(report, &it.fault)).unwrap_or_default();
        let blocks = match (wrong, hidden) {
            (Some(wrong), _) => wrong_step(report, wrong),
            (_, Some(hidden)) => hidden_step(report, hidden),
            _ => vec![Tone::Plain.note(explanation(report, id, judgement))],
        };
        let label = match judgement.state() {
            StepState::Right => say!("right", "맞음"),
            StepState::Wrong => say!("wrong", "틀림"),
            StepState::Missing => say!("not written yet", "미구현"),
            StepState::Unknown if !report.is_over => say!("being judged", "채점 중"),
            StepState::Unknown => say!("unknown", "알 수 없음"),
        };
        StepDescription { id, name: id.name(), state: judgement.state(), label, lines, blocks }
    };
    Step::ALL.into_iter().zip(report.judgements()).map(describe).collect()
}

/// What has changed since the check before.
pub fn news(report: &Report) -> Option<Sentence> {
    let states =
        report.judgements().into_iter().map(Judgement::state).zip(&report.settings.earlier_steps);
    let changes = Step::ALL.into_iter().zip(states).filter_map(|(step, states)| {
        let noun = step.noun();
        match states {
            (StepState::Right, StepState::Wrong | StepState::Missing) => Some(say!("The {noun} is now right.", "이제 {noun} 단계가 맞습니다."; noun)),
            (StepState::Wrong, StepState::Right) => Some(say!("The {noun} was right before.", "{noun} 단계는 고치기 전에는 맞았습니다."; noun)),
            _ => None,
        }
    });
    Some(Sentence::join(changes, " ")).filter(|it| !it.en.is_empty())
}

fn explanation(report: &Report, step: Step, judgement: Judgement) -> Sentence {
    let noun = step.noun();
    match judgement {
        Judgement::Right(_) if report.coverage.is_some() => {
            say!("Every answer was right.", "모든 답이 맞았습니다.")
        }
        Judgement::Right(together @ [_, _, ..]) => {
            let steps = Sentence::join(together.iter().map(|it| it.noun()), ", ");
            say!(
                "Your program does these in one go, so they were judged together: {steps}. They followed the rules on every small input that was traced.",
                "한꺼번에 처리하는 단계({steps})라 함께 채점했습니다. 따라가 본 작은 입력에서 모두 규칙대로 동작했습니다."; steps
            )
        }
        Judgement::Right(_) => say!(
            "The {noun} followed the rules on every small input that was traced.",
            "따라가 본 작은 입력에서 {noun} 단계는 모두 규칙대로 동작했습니다."; noun
        ),
        Judgement::Missing if step == Step::Score => {
            say!("It prints no score yet.", "아직 점수를 출력하지 않습니다.")
        }
        Judgement::Missing => say!(
            "The board never changes where the {noun} belongs. If you have written it, check that it is called.",
            "{noun} 단계가 있어야 할 곳에서 격자가 바뀌지 않습니다. 이미 작성했다면 호출하고 있는지 확인하세요."; noun
        ),
        Judgement::Unknown(_) if report.stepless_fault().is_some() => say!(
            "The {noun} could not be judged. Start with the marked lines, and check again.",
            "{noun} 단계는 채점하지 못했습니다. 표시된 줄부터 고친 뒤 다시 검사하세요."; noun
        ),
        Judgement::Unknown(Doubt::NotSeen(Some(situation))) => {
            let when = situation.words();
            say!(
                "The {noun} was right as far as it was seen, but it was not seen when {when}. Mend the other steps, and check again.",
                "{noun} 단계는 확인한 범위에서는 맞았지만 {when}는 보지 못했습니다. 다른 단계를 고친 뒤 다시 검사하세요."; noun, when
            )
        }
        Judgement::Unknown(Doubt::NotSeen(None)) | Judgement::Wrong => say!(
            "The {noun} could not be judged by itself. Mend the other steps, and check again.",
            "{noun} 단계만 따로 확인할 수 없었습니다. 다른 단계를 고친 뒤 다시 검사하세요."; noun
        ),
        Judgement::Unknown(Doubt::Unaccounted) => say!(
            "No fault was seen in the {noun}, but the cause of a wrong answer was not found either. Print your board on the failing input, and compare the prints.",
            "{noun} 단계에서 틀린 곳은 보이지 않았지만 오답의 원인도 찾지 못했습니다. 반례에서 격자를 출력해 비교해 보세요."; noun
        ),
        Judgement::Unknown(Doubt::FailsWhenLarge) => say!(
            "No fault was seen in the {noun} on small boards. But the program also fails in a way that only a large board shows, so check the sizes of its arrays.",
            "작은 격자에서는 {noun} 단계에 틀린 곳이 없었습니다. 하지만 큰 격자에서만 생기는 오류가 있으니 배열의 크기를 확인해 보세요."; noun
        ),
        Judgement::Unknown(Doubt::NotFollowed) => not_followed(report),
    }
}

fn not_followed(report: &Report) -> Sentence {
    match &report.steps {
        // The reason stands under the steps, once for all six.
        Some(Err(_)) => say!("This step could not be judged.", "이 단계는 채점하지 못했습니다."),
        Some(Ok(_)) if report.counterexamples.iter().all(|it| it.run.stopped.is_some()) => say!(
            "The program stops before its steps can be told apart. Mend that first, and check again.",
            "단계를 구분할 수 있기 전에 프로그램이 멈춥니다. 그 문제를 먼저 고친 뒤 다시 검사하세요."
        ),
        Some(Ok(_)) => say!(
            "Your board could not be followed. Check how it is read along the spiral, and keep it in a list or a grid of integers.",
            "격자를 따라가지 못했습니다. 나선 순서로 제대로 읽는지 확인하고, 구슬은 정수 리스트나 2차원 배열에 담아 보세요."
        ),
        None if report.counterexamples.iter().any(|it| it.earlier_case.is_some()) => say!(
            "Every single case was right, so look at what one case leaves for the next.",
            "케이스 하나씩은 모두 맞았으니, 앞 케이스가 남긴 값을 살펴보세요."
        ),
        None if report.unset_read.is_some() => say!(
            "An unset variable decides the answer. Mend that first, and check again.",
            "초기화하지 않은 변수에 따라 답이 달라집니다. 그 문제를 먼저 고친 뒤 다시 검사하세요."
        ),
        None if !report.is_over => {
            say!("Following your program, step by step…", "프로그램을 단계별로 따라가는 중…")
        }
        None => say!(
            "The steps are judged from a trace of the program, and there is none.",
            "단계별 채점에는 프로그램의 실행 기록이 필요한데, 기록이 없습니다."
        ),
    }
}

pub fn why_untraced(reason: Untraced) -> Sentence {
    match reason {
        Untraced::TooLarge => say!(
            "The program's board can be followed up to N={LARGEST_TRACED}, and this input is larger.",
            "프로그램의 격자는 N이 {LARGEST_TRACED} 이하일 때만 따라갈 수 있는데, 이 입력은 더 큽니다."
        ),
        Untraced::TooLong => say!(
            "This run is too long to follow: a trace holds {MOST_TRACED_LINES} lines.",
            "실행이 너무 길어 따라갈 수 없습니다. {MOST_TRACED_LINES}줄까지 기록합니다."
        ),
        Untraced::Untraceable => say!(
            "This program could not be traced, so its board cannot be followed.",
            "이 프로그램은 실행을 기록할 수 없어 격자를 볼 수 없습니다."
        ),
        Untraced::Changed => say!(
            "The program behaves differently when it is traced, so no lines are marked. It may use a value that it never set.",
            "실행을 기록하면 프로그램의 동작이 달라져서 줄을 표시하지 않습니다. 초기화하지 않은 값을 쓰는지 보세요."
        ),
    }
}

/// Nothing if one of the `findings` beside it says the same.
pub fn when(
    failure: Failure,
    found: &Counterexample,
    subject: Sentence,
    situation: &Situation,
    findings: &[&Finding],
) -> Option<Block> {
    let when = situation.words();
    let text = match failure {
        Failure::Crash => {
            say!("Your program crashes when {when}.", "{when} 런타임 에러가 납니다."; when)
        }
        Failure::Limit if found.reply() == Reply::OutOfMemory => {
            say!("Your program runs out of memory when {when}.", "{when} 메모리 초과가 납니다."; when)
        }
        Failure::Limit => {
            say!("Your program does not end when {when}.", "{when} 프로그램이 끝나지 않습니다."; when)
        }
        Failure::NoNumber => {
            say!("Your program prints no score when {when}.", "{when} 점수를 출력하지 않습니다."; when)
        }
        Failure::WrongNumber => {
            // "Your blizzard goes wrong when it hits the last marble."
            let rest = when.en.strip_prefix(&format!("the {} ", subject.en));
            let when = Sentence {
                en: rest.map_or(when.en.clone(), |it| format!("it {it}")),
                ko: when.ko.clone(),
            };
            say!("Your {subject} goes wrong when {when}.", "{when} {subject}에서 틀립니다."; when, subject)
        }
    };
    let is_said = findings.iter().any(|it| it.english.what.to_lowercase().contains(&when.en));
    (!is_said).then(|| Tone::Headline.note(text))
}

/// What was seen, in the program or in its copy: the sentences, then `notes`, the lines and the boards.
fn evidence(
    report: &Report,
    wrong: &WrongStep,
    situation: Option<&Situation>,
    notes: impl IntoIterator<Item = Block>,
) -> Vec<Block> {
    let WrongStep { step, found, fault, playback, findings, .. } = wrong;
    let mut blocks = Vec::from_iter(
        situation.and_then(|it| when(wrong.failure(), found, step.noun(), it, findings)),
    );
    let tone = if blocks.is_empty() { Tone::Headline } else { Tone::Plain };
    blocks.push(tone.named_note("explanation", fault::what_was_seen(wrong)));
    blocks.extend(notes);
    blocks.push(fault::code(report, fault));
    blocks.extend(playback.clone().map(|playback| Block::Playback { playback }));
    blocks
}

fn link_to(found: &Counterexample) -> Block {
    let label = Some(say!("Show this input", "이 입력 보기"));
    Block::Link { label, input: Input::of(&found.puzzle), shares: false }
}

fn wrong_step(report: &Report, wrong: &WrongStep) -> Vec<Block> {
    let WrongStep { step, found, fault, findings, .. } = wrong;
    // These were seen to make this step's fault, whatever else is wrong.
    let fit =
        if report.diagnosis.fit == Fit::Partly { Fit::Together } else { report.diagnosis.fit };
    let notes = failure::named_mistakes(findings, fit).into_iter().chain(fault::slip(fault));
    let mut blocks = evidence(report, wrong, report.situation_of(wrong), notes);
    // The first failing input follows the steps in any case.
    if report.counterexamples.first().is_none_or(|it| it.puzzle != found.puzzle) {
        let noun = step.noun();
        let label =
            say!("The input on which the {noun} goes wrong", "{noun} 단계가 틀리는 입력"; noun);
        let is_right = found.reply().failure(found.expected).is_none();
        let answers = if is_right { Vec::new() } else { failure::both_answers(found, None) };
        blocks.push(Block::Answers { label, input: Some(found.puzzle.to_string()), answers });
        blocks.extend(is_right.then(|| {
            Tone::Caption.note(say!(
                "The answer to this input is still right. The board is not, and later casts would use it.",
                "이 입력에서는 답까지 틀리지는 않지만, 마법이 더 이어지면 틀린 격자를 쓰게 됩니다."
            ))
        }));
        blocks.extend(failure::error_of(&found.run).filter(|_| fault.turn.is_some() || !is_right));
        blocks.push(link_to(found));
    }
    blocks
}

/// It has no answers, since a copy's are not the program's.
fn hidden_step(report: &Report, hidden: &HiddenStep) -> Vec<Block> {
    let HiddenStep { wrong, behind, changed_line: line } = hidden;
    let noun = behind.noun();
    let text = say!(
        "Your {noun} hides this fault. It was seen in a copy of your program, in which a small change to line {line} mends the {noun}.",
        "{noun} 단계의 오류에 가려져 있던 오류입니다. {line}번째 줄을 조금 바꿔 {noun} 단계를 고친 사본에서 확인했습니다."; noun
    );
    let mut blocks = evidence(report, wrong, wrong.when, [Tone::Plain.named_note("hidden", text)]);
    let label = say!("The input on which the copy goes wrong", "사본이 틀리는 입력");
    let input = Some(wrong.found.puzzle.to_string());
    blocks.push(Block::Answers { label, input, answers: Vec::new() });
    blocks.extend(failure::error_of(&wrong.found.run));
    blocks.push(link_to(&wrong.found));
    blocks
}
