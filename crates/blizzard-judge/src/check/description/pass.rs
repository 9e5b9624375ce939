//! What a pass rests on, and how fast the program was.

use blizzard_core::constraints::MOST_CASTS;

use super::{Block, Input, Tone};
use crate::{
    check::{Coverage, Report, Slowest, baseline::Speed},
    run::{MOST_MEMORY_MEGABYTES, Verdict},
    words::{Sentence, plural},
};

pub fn describe(report: &Report) -> Vec<Block> {
    let runs = report.runs;
    if report.questions.is_some() && report.verdict == Some(Verdict::Passed) {
        return vec![Tone::Plain.note(say!(
            "Right on {runs} tiny inputs. Large boards were not tried; the command tries those too.",
            "작은 입력 {runs}개를 모두 맞혔습니다. 큰 격자는 터미널 명령으로 확인할 수 있습니다."
        ))];
    }
    let Some(coverage) = &report.coverage else { return Vec::new() };
    let Coverage {
        samples,
        edge_cases,
        generated,
        pairs,
        megabytes,
        largest_size: size,
        most_casts: casts,
    } = *coverage;
    let s = plural(casts);
    let mut said = vec![say!(
        "Right on the {samples} samples, {edge_cases} small edge cases and {generated} generated inputs, up to N={size} with {casts} cast{s}.",
        "예제 {samples}개, 작은 경계 입력 {edge_cases}개, 생성한 입력 {generated}개(최대 N={size}, M={casts})를 모두 맞혔습니다."
    )];
    said.extend((pairs > 0).then(|| {
        say!(
            "Right on {pairs} inputs with two cases too.",
            "케이스가 두 개인 입력 {pairs}개도 맞혔습니다."
        )
    }));
    said.extend(
        report
            .compilation
            .version
            .iter()
            .map(|version| say!("Run with {version}.", "실행 환경: {version}.")),
    );
    said.push(say!("A pass is evidence, not proof.", "맞는 풀이라는 증명은 아닙니다."));
    let mut blocks = vec![Tone::Plain.note(Sentence::join(said, " "))];
    if !coverage.reaches_limits(report.rules) {
        let size = report.rules.largest_size();
        blocks.push(Tone::Warning.note(say!(
            "Not tried: the puzzle's limits, N={size} with {MOST_CASTS} casts. Raise `--cases`.",
            "문제의 최대 크기(N={size}, M={MOST_CASTS})는 검사하지 않았습니다. `--cases`를 늘리세요."
        )));
    }
    blocks.extend(report.slowest.iter().flat_map(|slowest| timing(slowest, report.speed)));
    blocks.extend(megabytes.map(|it| it.ceil() as u64).map(|used| {
        Tone::Plain.named_note("memory", say!(
        "It held at most {used} MB of memory. The puzzle allows {MOST_MEMORY_MEGABYTES} MB.",
        "메모리는 최대 {used} MB를 썼습니다. 문제의 제한은 {MOST_MEMORY_MEGABYTES} MB입니다."
    ))
    }));
    blocks
}

fn timing(Slowest { puzzle, milliseconds }: &Slowest, speed: Option<Speed>) -> Vec<Block> {
    let size = puzzle.size;
    let casts = puzzle.casts.len();
    let s = plural(casts);
    let time = milliseconds.ceil() as u64;
    let took = say!(
        "Its slowest input, N={size} with {casts} cast{s}, took {time} ms.",
        "가장 오래 걸린 입력(N={size}, M={casts})은 {time} ms였습니다."
    );
    let compared = speed.map(ratio).map(|ratio| {
        say!(
            "That is {ratio} times as long as a plain solution takes here.",
            "같은 환경에서 실행한 기준 풀이의 {ratio}배입니다."
        )
    });
    let limit = say!(
        "The puzzle allows 1 s, on a judge's own machine.",
        "문제의 시간 제한은 채점 서버 기준 1초입니다."
    );
    let text = Sentence::join([took].into_iter().chain(compared).chain([limit]), " ");
    let mut blocks = vec![Tone::Plain.named_note("slowest", text)];
    if speed.is_some_and(|it| it.is_slow) {
        blocks.push(Tone::Warning.note(say!(
            "It may be too slow for a judge. Each slide and each scan should be one pass over the line.",
            "채점기에서는 시간 초과가 날 수 있습니다. 이동과 그룹 찾기는 구슬을 한 번만 훑어서 끝내야 합니다."
        )));
    }
    let label = Some(say!("Show this input", "이 입력 보기"));
    blocks.push(Block::Link { label, input: Input::of(puzzle), shares: false });
    blocks
}

pub fn ratio(Speed { ratio, .. }: Speed) -> String {
    format!("{ratio:.*}", usize::from(ratio < 10.0))
}
