//! A failing input: what the program did on it, and the mistakes that fit.

use blizzard_core::{link, phase::Kind};

use super::{Answer, Block, Input, TitledBoard, Tone, error_message, fault, place, quote, steps};
use crate::{
    check::{Advice, Counterexample, Report, verdict_link::SharedVerdict},
    diagnosis::{self, Divergence, Fit, Observation},
    finding::Finding,
    run::{Reply, Run, Verdict},
    source::Language,
    steps::fault::Cause,
    words::{self, Sentence},
};

const QUOTED_LINES: usize = 14;
const SHOWN_ANSWER_CHARACTERS: usize = 40;

pub fn describe(report: &Report, index: usize) -> Vec<Block> {
    let found = &report.counterexamples[index];
    let is_first = index == 0;
    let mut blocks = Vec::new();
    if !is_first {
        let verdict = found.verdict().name();
        let name = Sentence { en: verdict.en.to_lowercase(), ..verdict };
        let place = place(found.run.lines());
        let also = say!("Also: {name}{place}", "다른 입력에서: {name}{place}"; name, place);
        blocks.push(Tone::Bad.heading(also));
    }
    // A name and a situation wait for the trace, which may say them better.
    let is_pending = !report.is_over && report.is_to_be_traced();
    let is_left_to_say = !is_pending && !report.is_unfinished();
    let failure = found.reply().failure(found.expected);
    let is_told = report.wrong_steps().iter().any(|it| Some(it.failure()) == failure);
    blocks.extend(failure.filter(|_| is_left_to_say && !is_told).and_then(|failure| {
        steps::when(
            failure,
            found,
            say!("answer", "답"),
            report.situation_for(failure)?,
            &report.findings_on(found),
        )
    }));
    blocks.extend(score_carried_over(found));
    let stepless = if is_first { fault::stepless(report) } else { Vec::new() };
    let is_located = !stepless.is_empty() || has_wrong_step(report, found);
    blocks.extend(stepless);
    blocks.extend(what_it_said(report, found, is_located));
    blocks.push(answers(found, is_first));

    let has_answered = Advice::on(found) == Some(Advice::AfterAnswer);
    let has_culprit = report
        .stepless_fault()
        .is_some_and(|it| it.slip.is_some() || matches!(it.cause, Cause::Stop(Some(_))));
    let is_explained = has_wrong_step(report, found) || (is_first && has_culprit);
    if is_left_to_say && !report.is_cut_short && (!is_explained || has_answered) {
        blocks.extend(advice(report, found, is_first));
    }
    if is_left_to_say {
        blocks.extend(diagnosis(report, index));
    }
    let label = say!("Show this input", "이 입력 보기");
    blocks.push(Block::Link {
        label: (report.counterexamples.len() > 1).then_some(label),
        input: input_with_verdict(report, found),
        shares: !is_pending && found.earlier_case.is_none(),
    });
    blocks
}

fn has_wrong_step(report: &Report, found: &Counterexample) -> bool {
    report.wrong_steps().iter().any(|it| {
        it.found.puzzle == found.puzzle
            || (!found.run.lines().is_empty() && it.found.run.lines() == found.run.lines())
    })
}

pub fn input_with_verdict(report: &Report, found: &Counterexample) -> Input {
    let input = Input::of(&found.puzzle);
    // A link holds one case, and the program gets that case right.
    if found.earlier_case.is_some() {
        return input;
    }
    let fragment = input.fragment.map(|board| SharedVerdict::of(report, found).encode(&board));
    Input { fragment, ..input }
}

pub fn should_be(found: &Counterexample) -> Sentence {
    let actual = actual(found);
    let expected = found.expected;
    say!(": {actual}, should be {expected}", ": 내 답 {actual}, 정답 {expected}"; actual)
}

fn actual(found: &Counterexample) -> Sentence {
    let line: String = found.run.answer_line().chars().take(SHOWN_ANSWER_CHARACTERS).collect();
    match found.run.stopped {
        Some(verdict) => verdict.name(),
        None if line.is_empty() => nothing(),
        None => Sentence::plain(line),
    }
}

pub fn nothing() -> Sentence {
    say!("(nothing)", "(출력 없음)")
}

fn reply(reply: Reply) -> Sentence {
    match reply {
        Reply::Number(number) => Sentence::plain(number),
        Reply::NoNumber => say!("No score", "점수 출력 없음"),
        stopped => stopped.verdict(0).name(),
    }
}

fn right_answer(id: Option<&'static str>, expected: u64) -> Answer {
    Answer { id, label: say!("Right answer", "정답"), value: Sentence::plain(expected) }
}

pub fn both_answers(found: &Counterexample, ids: Option<[&'static str; 2]>) -> Vec<Answer> {
    let label = say!("Your answer", "내 답");
    let yours = Answer { id: ids.map(|it| it[1]), label, value: actual(found) };
    vec![right_answer(ids.map(|it| it[0]), found.expected), yours]
}

fn answers(found: &Counterexample, is_first: bool) -> Block {
    let mut answers = both_answers(found, is_first.then_some(["expected", "actual"]));
    if found.is_unstable() {
        let value = Sentence::join(found.other_replies.iter().copied().map(reply), ", ");
        answers
            .push(Answer { id: None, label: say!("When run again", "다시 실행하면"), value });
    }
    let label = match found.is_reduced {
        true => say!("Reduced input", "반례"),
        false => say!("Failing input", "반례(더 줄이지 못함)"),
    };
    let label = match found.earlier_case {
        Some(_) => {
            say!("Two cases, and the answers to the second", "케이스 두 개와 두 번째 케이스의 답")
        }
        None => label,
    };
    Block::Answers { label, input: Some(found.input()), answers }
}

fn score_carried_over(found: &Counterexample) -> Option<Block> {
    let first = found.earlier_case.as_ref()?.score();
    let second = found.expected;
    (found.reply() == Reply::Number((first + second) as i64)).then(|| Tone::Headline.note(say!(
        "The score is not reset: the second answer is the first case's {first} plus its own {second}.",
        "점수를 초기화하지 않았습니다. 두 번째 답이 첫 케이스의 {first}점과 자기 점수 {second}점의 합입니다."
    )))
}

pub fn error_of(run: &Run) -> Option<Block> {
    let lines = run.stderr.trim_end().lines();
    let last = lines.clone().skip(lines.count().saturating_sub(QUOTED_LINES));
    (run.stopped == Some(Verdict::Crash) && !run.stderr.trim().is_empty())
        .then(|| error_message(last))
}

/// If its fault `is_located`, the lines are quoted there.
fn what_it_said(report: &Report, found: &Counterexample, is_located: bool) -> Vec<Block> {
    let run = &found.run;
    let mut blocks = Vec::from_iter(error_of(run));
    let quotes_errors = run.output().is_empty() && blocks.is_empty();
    let printed = if quotes_errors { &run.stderr } else { run.output() };
    if run.reply().0.is_limit() && !printed.is_empty() {
        let label = say!("Some of what it printed", "출력의 일부");
        blocks.push(Tone::Plain.heading(label.clone()));
        blocks.push(quote(label, printed.lines().take(QUOTED_LINES)));
    }
    if let Some(unset) = &report.unset_read {
        blocks.extend([Tone::Warning.note(unset.explanation()), report.code(&[unset.line])]);
        return blocks;
    }
    let is_native =
        report.source.as_ref().is_some_and(|it| matches!(it.language, Language::C | Language::Cpp));
    let is_bad_access =
        ["out of bounds", "called on an empty"].iter().any(|it| run.stderr.contains(it));
    if is_native && is_bad_access && run.stopped == Some(Verdict::Crash) {
        blocks.push(Tone::Note.note(say!(
            "A judge does not check this access. There it may do no harm, give a wrong answer or crash.",
            "채점기는 이런 접근을 검사하지 않습니다. 채점기에서는 그냥 넘어갈 수도, 틀리거나 런타임 에러가 날 수도 있습니다."
        )));
    }
    match (&run.cause, run.lines()) {
        (Some(cause), &[line]) => {
            blocks
                .push(Tone::Plain.heading(say!("With the sanitizers", "새니타이저로 실행한 결과")));
            blocks.extend(report.remark(line, cause));
        }
        (_, lines) if lines.is_empty() || is_located || report.is_unfinished() => {}
        (_, lines) => blocks.push(report.code(lines)),
    }
    blocks
}

fn advice(report: &Report, found: &Counterexample, is_first: bool) -> Vec<Block> {
    let is_partial = report.questions.is_some_and(|total| report.runs < total);
    let has_fault = !report.wrong_steps().is_empty();
    let mut notes = Vec::new();
    if is_first && is_partial {
        notes.push(say!(
            "With the answers to all the inputs, the mistake can often be named.",
            "나머지 입력에도 답하면 어떤 실수인지 알 수 있는 경우가 많습니다."
        ));
    }
    let is_told = !report.findings_on(found).is_empty()
        || found.run.cause.is_some()
        || report.unset_read.is_some();
    let advice = Advice::on(found).filter(|_| !is_told);
    if advice != Some(Advice::PrintBoard) {
        notes.extend(advice.map(Advice::explanation));
    } else if !has_fault && !is_partial {
        let unnamed = report.diagnosis.findings.is_empty().then(no_known_mistake);
        notes.push(Sentence::join(unnamed.into_iter().chain(advice.map(Advice::explanation)), " "));
    }
    let runs_in_page = report.source.as_ref().is_some_and(|it| it.language != Language::Rust);
    if is_first && runs_in_page && !report.settings.can_trace && report.stated_lines().is_empty() {
        notes.push(say!(
            "To see the lines at fault, open this file in the page, under Find my bug.",
            "어느 줄에서 틀리는지 보려면 웹 페이지의 반례 찾기에서 이 파일을 여세요."
        ));
    }
    notes.into_iter().map(|text| Tone::Note.note(text)).collect()
}

pub fn no_known_mistake() -> Sentence {
    say!("No known mistake matches.", "알려진 실수 중에는 일치하는 것이 없습니다.")
}

/// Each named mistake stands beside the first input that shows it.
fn findings_not_before(
    report: &Report,
    index: usize,
    mut findings: Vec<&'static Finding>,
) -> Vec<&'static Finding> {
    let earlier = &report.counterexamples[..index];
    findings.retain(|it| report.wrong_steps().iter().all(|step| !step.findings.contains(it)));
    findings.retain(|it| earlier.iter().all(|found| !report.findings_on(found).contains(it)));
    findings
}

/// The named mistakes that no counterexample shows, each with an input that does.
pub fn other_mistakes(report: &Report) -> Vec<Block> {
    let diagnosis = &report.diagnosis;
    let mut left =
        findings_not_before(report, report.counterexamples.len(), diagnosis.findings.clone());
    let mut blocks = Vec::new();
    for Observation { puzzle, expected, reply: given, .. } in &diagnosis.examples {
        let shown = diagnosis.shown_by(puzzle, *given);
        let findings: Vec<_> = left.extract_if(.., |it| shown.contains(it)).collect();
        if !findings.is_empty() {
            let yours =
                Answer { id: None, label: say!("Your answer", "내 답"), value: reply(*given) };
            blocks.push(Block::Answers {
                label: say!("Another input that fails", "또 다른 반례"),
                input: Some(puzzle.to_string()),
                answers: vec![right_answer(None, *expected), yours],
            });
            blocks.extend(named_mistakes(&findings, diagnosis.fit));
        }
    }
    blocks
}

fn diagnosis(report: &Report, index: usize) -> Vec<Block> {
    let diagnosis = &report.diagnosis;
    let found = &report.counterexamples[index];
    let findings = findings_not_before(report, index, report.findings_on(found));
    let mut blocks = named_mistakes(&findings, diagnosis.fit);
    if report.questions.is_some() && !blocks.is_empty() {
        blocks.push(Tone::Caption.note(say!(
            "This rests on a few answers only, so take it as a lead.",
            "몇 개의 답만 보고 내린 진단이니 실마리로만 삼으세요."
        )));
    }
    let shows_own_board = has_wrong_step(report, found);
    let mistakes = diagnosis.model.mistakes().filter(|_| !findings.is_empty() && !shows_own_board);
    if let Some(divergence) = mistakes.and_then(|it| diagnosis::divergence(&found.puzzle, &it)) {
        blocks.push(Block::Divergence {
            title: say!("First difference", "처음 달라지는 곳"),
            input: input_with_verdict(report, found),
            position: divergence.position,
            boards: divergent_boards(divergence),
        });
    }
    blocks
}

pub fn divergent_boards(Divergence { right, mistaken, .. }: Divergence) -> [TitledBoard; 2] {
    [
        titled(say!("Right", "정답"), right),
        titled(say!("With this mistake", "이 실수를 하면"), mistaken),
    ]
}

fn titled(whose: Sentence, (kind, cells, score): (Kind, Vec<u32>, u64)) -> TitledBoard {
    let phase = words::phase(kind, 0);
    let title = say!(
        "{whose}: after the {phase}, score {score}",
        "{whose}: {phase} 후, {score}점"; whose, phase
    );
    TitledBoard { title, cells }
}

pub fn named_mistakes(findings: &[&Finding], fit: Fit) -> Vec<Block> {
    let heading = match (findings.len(), fit) {
        (0, _) => return Vec::new(),
        (2.., Fit::Together) => say!("Likely causes, together", "의심되는 원인(여러 실수가 겹침)"),
        _ => say!("Likely cause", "의심되는 원인"),
    };
    let mut blocks = vec![Tone::Plain.heading(heading)];
    blocks.extend(findings.iter().enumerate().map(|(at, it)| Block::finding(it, lead(at, fit))));
    if fit == Fit::Partly {
        blocks.push(Tone::Caption.note(explains_only_some()));
    }
    blocks
}

/// Whether the rest comes from another fault, or from a variant of this one, has not been seen.
pub fn explains_only_some() -> Sentence {
    say!(
        "This explains only some of the wrong answers.",
        "이 원인으로 설명되는 것은 오답의 일부뿐입니다."
    )
}

/// What comes before a finding that is only an alternative to the one above it.
pub fn lead(index: usize, fit: Fit) -> Sentence {
    if index > 0 && fit == Fit::Alone { say!("Or: ", "또는: ") } else { Sentence::default() }
}

/// The verdict in a link's fragment, with its title first. `None` if it has none that can be read.
pub fn shared_verdict(fragment: &str) -> Option<Vec<Block>> {
    let expected = link::decode(link::find(fragment)?).ok()?.0.score();
    let shared = SharedVerdict::decode(fragment).ok()??;
    let (seen, named): (Vec<_>, Vec<_>) = shared.findings.into_iter().partition(|it| it.is_seen());
    let verdict = shared.reply.verdict(expected).name();
    let name = Sentence { en: verdict.en.to_lowercase(), ..verdict };
    let label = say!("The program's answer", "프로그램의 답");
    let actual = Answer { id: Some("shared-actual"), label, value: reply(shared.reply) };
    let answers = vec![right_answer(Some("shared-expected"), expected), actual];
    let mut blocks = vec![
        Tone::Bad.heading(say!("Shared verdict: {name}", "공유된 결과: {name}"; name)),
        Block::Answers { label: Sentence::default(), input: None, answers },
    ];
    blocks.extend(named_mistakes(&named, shared.fit));
    blocks.extend(seen.into_iter().map(|finding| Block::finding(finding, Sentence::default())));
    blocks.push(Tone::Caption.note(say!(
        "This is what the link says about a program on this input. The code is not in the link.",
        "이 입력에 대해 링크에 담겨 온 결과입니다. 코드는 링크에 들어 있지 않습니다."
    )));
    Some(blocks)
}
