//! What was seen of a fault, in the program's own terms.

use blizzard_core::spiral;

use super::{Block, QuotedLine, Tone};
use crate::{
    check::{Report, WrongStep},
    run::Verdict,
    step::{Step, explodes, marbles, runs},
    steps::fault::{Access, Cause, Culprit, Fault},
    words::{self, Sentence, plural},
};

pub fn what_was_seen(wrong: &WrongStep) -> Sentence {
    let WrongStep { step, found, fault, .. } = wrong;
    let size = found.puzzle.size;
    let noun = step.noun();
    let cast = fault.turn.map(|turn| turn + 1);
    let moment = match cast {
        Some(cast) if found.puzzle.casts.len() > 1 => {
            say!("cast {cast}'s {noun}", "{cast}번째 마법의 {noun}"; noun)
        }
        _ if *step == Step::Spiral => say!("reading the board", "입력 읽기"),
        _ => say!("the {noun}", "{noun}"; noun),
    };
    match &fault.cause {
        Cause::Board { .. } => {
            let difference = board(&fault.cause, *step, size);
            say!("After {moment}, {difference}", "{moment} 뒤에 {difference}"; moment, difference)
        }
        Cause::Spiral { name, index, stray, .. } => spiral(name, *index, *stray, size),
        Cause::Points { name, lines, added, expected } => {
            let cast = cast.unwrap_or(1);
            let place = words::source_lines(lines);
            match lines.is_empty() {
                true => say!(
                    "In cast {cast}, nothing was added to `{name}`; the rules add {expected}.",
                    "{cast}번째 마법에서 `{name}`에 더한 점수가 없습니다. 규칙대로면 {expected}점입니다."
                ),
                false => say!(
                    "In cast {cast}, {place} added {added}; the rules add {expected}. The points are in `{name}`.",
                    "{cast}번째 마법에서 {place}이 `{name}`에 {added}점을 더했습니다. 규칙대로면 {expected}점입니다."; place
                ),
            }
        }
        Cause::Answer { answer, expected, keeper } => {
            let printed = answer.map_or(say!("no score", "없음"), Sentence::plain);
            let seen = say!(
                "The marbles that your program scored are worth {expected}, but it printed {printed}.",
                "내 프로그램이 터뜨린 구슬은 {expected}점인데 출력은 다릅니다(출력: {printed})."; printed
            );
            let kept =
                keeper.as_ref().map(|name| say!("`{name}` is right.", "`{name}`의 값은 맞습니다."));
            Sentence::join([seen].into_iter().chain(kept), " ")
        }
        Cause::SkippedLoop(head) => skipped_loop(*head),
        Cause::Unseen => Sentence::default(),
        Cause::Stop(culprit) => {
            let place = words::source_lines(
                &wrong
                    .found
                    .run
                    .lines()
                    .iter()
                    .copied()
                    .chain(fault.lines.first().map(|it| it.0))
                    .collect::<Vec<_>>(),
            );
            let set_up = say!("the set-up before the first cast", "첫 마법 전의 준비");
            let moment = if *step == Step::Spiral { set_up } else { moment };
            let stop = match found.reply().is_limit() && found.verdict() != Verdict::Crash {
                true => {
                    say!("It is stuck in {moment}, at {place}.", "{moment} 단계의 {place}에서 빠져나오지 못합니다."; moment, place)
                }
                false => {
                    say!("It crashes in {moment}, at {place}.", "{moment} 단계의 {place}에서 런타임 에러가 납니다."; moment, place)
                }
            };
            Sentence::join([stop].into_iter().chain(culprit.as_ref().map(describe_culprit)), " ")
        }
    }
}

fn describe_culprit(culprit: &Culprit) -> Sentence {
    match culprit {
        Culprit::OutOfRange(Access { text, list, index, length, .. }) => {
            let length = length.unwrap_or(0);
            let s = plural(length);
            say!(
                "`{text}` asks for index {index}, and `{list}` has {length} item{s}.",
                "`{text}`의 인덱스는 {index}인데 `{list}`의 길이는 {length}입니다."
            )
        }
        Culprit::Unset { name, global: None } => {
            say!("`{name}` has no value there.", "이때 `{name}`에는 값이 없습니다.")
        }
        Culprit::Unset { name, global: Some(line) } => say!(
            "The function assigns `{name}`, so it has a `{name}` of its own, with no value yet. To use the one of line {line}, it needs `global {name}`.",
            "함수 안에서 `{name}`에 대입하므로 아직 값이 없는 지역 변수가 됩니다. {line}번째 줄의 변수를 쓰려면 `global {name}` 선언이 필요합니다."
        ),
    }
}

fn skipped_loop(head: usize) -> Sentence {
    say!(
        "The loop at line {head} was not entered once, on any input that was traced.",
        "따라가 본 모든 입력에서 {head}번째 줄의 반복문이 한 번도 돌지 않았습니다."
    )
}

pub fn slip(fault: &Fault) -> Option<Block> {
    let line = fault.slip?;
    let text = say!(
        "With one small change to line {line}, it gets every sample right.",
        "{line}번째 줄을 조금만 고치면 예제가 모두 맞습니다."
    );
    Some(Tone::Plain.named_note("slip", text))
}

/// The cause and the lines of a failure that no step is blamed for.
pub fn stepless(report: &Report) -> Vec<Block> {
    let Some(fault) = report.stepless_fault() else { return Vec::new() };
    let seen = match &fault.cause {
        Cause::Stop(culprit) => culprit.as_ref().map(describe_culprit),
        Cause::SkippedLoop(head) => Some(skipped_loop(*head)),
        _ => None,
    };
    let seen = seen.map(|it| Tone::Plain.named_note("explanation", it));
    seen.into_iter().chain(slip(fault)).chain([code(report, fault)]).collect()
}

/// The likeliest first.
pub fn marked_lines(report: &Report, fault: &Fault) -> Vec<QuotedLine> {
    let marked = (1..).zip(fault.marked()).filter_map(|(rank, (number, values))| {
        Some(QuotedLine {
            rank: Some(rank),
            values: values.to_owned(),
            ..report.quoted_line(number)?
        })
    });
    marked.collect()
}

pub fn code(report: &Report, fault: &Fault) -> Block {
    let mut lines = marked_lines(report, fault);
    lines.sort_by_key(|line| line.number);
    Block::Code { lines }
}

/// It follows "After the slide, ".
fn board(cause: &Cause, step: Step, size: usize) -> Sentence {
    let Cause::Board { name, found, expected, index, item, writer, skipped } = cause else {
        return Sentence::default();
    };
    let count = marbles(found).len();
    let s = plural(count);
    let right_count = marbles(expected).len();
    let capacity = spiral::capacity(size);
    let cell = index + 1;
    let item = item
        .as_ref()
        .map_or(say!("marble {cell} of `{name}`", "`{name}`의 {cell}번째 구슬"), |it| {
            Sentence::plain(format!("`{it}`"))
        });
    let unexploded =
        runs(found).find(|run| explodes(run) && run[0] != 0).filter(|_| step == Step::Explode);
    if found.len() > capacity && count > capacity {
        return say!(
            "`{name}` holds {count} marbles. A {size}×{size} board holds {capacity}.",
            "`{name}`에 구슬이 {count}개 있습니다. {size}×{size} 격자에는 최대 {capacity}개입니다."
        );
    } else if let Some(run) = unexploded {
        let length = run.len();
        let marble = run[0];
        return say!(
            "`{name}` still holds {length} marbles of number {marble} in a row, which should have exploded.",
            "`{name}`에 폭발했어야 할 {marble}번 구슬 {length}개가 그대로 있습니다."
        );
    } else if marbles(found) == *expected {
        return say!("{item} is empty, with marbles after it.", "{item} 칸이 비어 있는데 그 뒤에 구슬이 있습니다."; item);
    } else if count == 0 && step != Step::Blizzard {
        return say!(
            "`{name}` holds no marble. By the rules it holds {right_count}.",
            "`{name}`에 구슬이 하나도 없습니다. 규칙대로면 {right_count}개입니다."
        );
    } else if *index >= found.len() && step != Step::Blizzard {
        return say!(
            "`{name}` ends after {count} marble{s}. By the rules there are {right_count}.",
            "`{name}`에 구슬이 {count}개뿐입니다. 규칙대로면 {right_count}개입니다."
        );
    }
    let value = found.get(*index).copied().unwrap_or(0);
    let at = if expected.contains(&0) {
        *index
    } else {
        marbles(&found[..found.len().min(*index)]).len()
    };
    let wanted = match expected.get(
        if found.contains(&0) && step != Step::Blizzard && step != Step::Transform {
            at
        } else {
            *index
        },
    ) {
        None | Some(0) => say!("it is empty", "빈칸"),
        Some(marble) => say!("it is {marble}", "{marble}"),
    };
    let seen = match (writer, skipped) {
        (Some(line), _) => {
            say!("{item} is {value}, as line {line} left it.", "{item}의 값은 {value}입니다({line}번째 줄에서 씀)."; item)
        }
        (None, Some((guard, line))) => say!(
            "{item} is still {value}: line {guard} was false, so line {line} did not run.",
            "{item}의 값이 그대로 {value}입니다. {guard}번째 줄의 조건이 거짓이라 {line}번째 줄이 실행되지 않았습니다."; item
        ),
        (None, None) => {
            say!("{item} is still {value}.", "{item}의 값이 그대로 {value}입니다."; item)
        }
    };
    say!("{seen} By the rules {wanted}.", "{seen} 규칙대로면 {wanted}입니다."; seen, wanted)
}

fn spiral(name: &str, index: usize, stray: Option<usize>, size: usize) -> Sentence {
    let place =
        |index| spiral::places(size).nth(index).map(|at| format!("({}, {})", at / size, at % size));
    let cell = index + 1;
    let seen = match (place(index), stray.and_then(place)) {
        (Some(right), Some(found)) => say!(
            "`{name}` puts cell {cell} at {found}. It belongs at {right}.",
            "`{name}`에서 {cell}번 칸의 위치가 {found}입니다. 맞는 위치는 {right}입니다."
        ),
        (Some(right), None) => say!(
            "`{name}` has no cell {cell} on the board. It belongs at {right}.",
            "`{name}`에 {cell}번 칸이 없거나 격자 밖에 있습니다. 맞는 위치는 {right}입니다."
        ),
        (None, _) => say!(
            "`{name}` goes on past the last cell, which is cell {index} at (0, 0).",
            "`{name}`의 나선이 마지막 칸인 {index}번 칸 (0, 0)을 지나서도 이어집니다."
        ),
    };
    say!("{seen} Rows and columns count from 0.", "{seen} 행과 열은 0부터 셉니다."; seen)
}
