//! What a trace showed of the program's own board.

use blizzard_core::{
    phase::{Moment, moments},
    spiral,
};

use super::{Block, Input, Playback, PlayedBoard, PlayedStep, Tone};
use crate::{
    check::{
        Report, Traced, Untraced,
        tracing::{LARGEST_TRACED, MOST_TRACED_LINES},
    },
    run::Verdict,
    steps::{Cause, Fault, PlaybackStep, Walkthrough},
    trace::differing,
    words::{self, Sentence},
};

const MOST_LISTED_CELLS: usize = 6;

pub fn describe(report: &Report) -> Vec<Block> {
    let traced = match &report.trace {
        None => return Vec::new(),
        Some(Err(reason)) => return vec![Tone::Note.note(why_untraced(*reason))],
        Some(Ok(traced)) => traced,
    };
    let Traced { puzzle, walkthrough } = traced;
    let moments: Vec<Moment> = moments(puzzle).collect();
    let mut blocks = Vec::new();
    if let Some(fault) = &walkthrough.fault {
        let (headline, details) = cause(&fault.cause, puzzle.size);
        let source = report.source.as_ref().map_or("", |it| &it.text);
        let headline =
            Sentence::join([headline].into_iter().chain(where_to_look(fault, source)), " ");
        blocks.push(Tone::Headline.named_note("explanation", headline));
        blocks.extend(
            (!details.is_empty()).then(|| Tone::Caption.note(Sentence::join(details, " "))),
        );
        blocks.push(report.code(&fault.lines));
    } else {
        let is_wrong = report.verdict != Some(Verdict::Passed);
        blocks
            .push(Tone::Note.named_note("explanation", agreement(walkthrough, &moments, is_wrong)));
    }
    if report.counterexamples.first().is_some_and(|found| found.puzzle != *puzzle) {
        let label = say!(
            "This was seen on another input that your program fails",
            "역시 답이 틀리는 다음 입력에서 확인한 내용입니다"
        );
        blocks.push(Block::Answers { label, input: Some(puzzle.to_string()), answers: Vec::new() });
    }
    if !walkthrough.boards.is_empty() {
        blocks.push(Block::Playback { playback: playback(traced, &moments) });
    }
    blocks
}

fn why_untraced(reason: Untraced) -> Sentence {
    match reason {
        Untraced::TooLarge => say!(
            "The program's board can be followed up to N={LARGEST_TRACED}.",
            "프로그램의 격자는 N이 {LARGEST_TRACED} 이하일 때 볼 수 있습니다."
        ),
        Untraced::TooLong => say!(
            "This run is too long to follow: a trace holds {MOST_TRACED_LINES} lines.",
            "실행이 너무 길어 따라갈 수 없습니다. {MOST_TRACED_LINES}줄까지 기록합니다."
        ),
        Untraced::TimedOut => say!(
            "This run timed out, so its board cannot be followed.",
            "시간 초과로 끝난 실행이라 격자를 따라갈 수 없습니다."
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

/// As in "(2, 3)", counting from 1. `None` past the last cell.
fn grid_place(index: usize, size: usize) -> Option<String> {
    spiral::places(size).nth(index).map(|at| format!("({}, {})", at / size + 1, at % size + 1))
}

/// A headline, and the sentences under it.
fn cause(cause: &Cause, size: usize) -> (Sentence, Vec<Sentence>) {
    match cause {
        Cause::Spiral { variable, index, stray } => {
            spiral_cause(&variable.name, *index, stray.and_then(|it| grid_place(it, size)), size)
        }
        Cause::Board { variable, phase, cells, writer, .. } => {
            let name = &variable.name;
            let moment = words::moment(*phase);
            let when = match phase.cast {
                0 => say!("Before the first cast", "첫 마법 전에"),
                _ => say!("After {moment}", "{moment} 뒤에"; moment),
            };
            let cell = cells[0] + 1;
            let place = match grid_place(cells[0], size) {
                Some(place) => Sentence::plain(place),
                None => say!("cell {cell}, past the end of the board", "격자를 넘친 {cell}번"),
            };
            let headline = say!(
                "{when}, `{name}` differs at {place}.",
                "{when} `{name}`의 {place} 칸이 다릅니다."; when, place
            );
            (headline, board_details(cells, *writer, size))
        }
        Cause::Score { variable, cast, found, expected } => {
            let name = &variable.name;
            let [found, expected] = [found, expected]
                .map(|all| all.iter().map(i64::to_string).collect::<Vec<_>>().join(", "));
            let headline = say!(
                "After cast {cast} the board is right, but `{name}` holds {found} and should hold {expected}.",
                "{cast}번째 마법 뒤에 격자는 맞지만 `{name}`의 값이 틀렸습니다(내 값 {found}, 맞는 값 {expected})."
            );
            (headline, Vec::new())
        }
        Cause::Answer => {
            let headline = say!(
                "The board is right through the last explosion, and the answer is not.",
                "마지막 폭발까지 격자는 맞는데 답이 틀렸습니다."
            );
            (headline, Vec::new())
        }
    }
}

fn spiral_cause(
    name: &str,
    index: usize,
    found: Option<String>,
    size: usize,
) -> (Sentence, Vec<Sentence>) {
    let cell = index + 1;
    let Some(right) = grid_place(index, size) else {
        let headline = say!(
            "Your spiral, `{name}`, goes on past the last cell.",
            "내 나선(`{name}`)이 마지막 칸을 지나서도 이어집니다."
        );
        let detail = found.map(|again| say!(
            "The true one ends at cell {index}, in the top-left corner. Yours then reads {again} again. Rows and columns count from 1.",
            "나선은 왼쪽 위의 {index}번 칸에서 끝나야 합니다. 내 나선은 그 뒤에 {again} 칸을 한 번 더 읽습니다(행과 열은 1부터 셉니다)."
        ));
        return (headline, Vec::from_iter(detail));
    };
    let headline = say!(
        "Your spiral, `{name}`, leaves the true one at cell {cell}.",
        "내 나선(`{name}`)이 {cell}번 칸에서 어긋납니다."
    );
    let belongs = say!(
        "That cell is at {right}, counting from 1.",
        "이 칸의 위치는 1부터 세어 {right}입니다."
    );
    let yours = match found {
        Some(found) => say!("Yours is at {found}.", "내 나선에서는 {found}입니다."),
        None => say!(
            "Yours has no such cell on the board.",
            "내 나선에는 이 칸이 없거나 격자 밖에 있습니다."
        ),
    };
    (headline, vec![belongs, yours])
}

fn board_details(cells: &[usize], writer: Option<usize>, size: usize) -> Vec<Sentence> {
    let cell = cells[0] + 1;
    let mut details = Vec::from_iter(grid_place(cells[0], size).map(|place| {
        say!(
            "{place}, counting rows and columns from 1, is cell {cell}.",
            "행과 열을 1부터 셀 때 {place} 칸은 {cell}번 칸입니다."
        )
    }));
    details.push(match writer {
        Some(line) => {
            say!("Line {line} last wrote it.", "이 칸에 마지막으로 쓴 곳은 {line}번째 줄입니다.")
        }
        None => say!(
            "Nothing wrote a new value there in this phase.",
            "이 단계에서는 이 칸에 새 값을 쓴 줄이 없습니다."
        ),
    });
    let others = cells[1..].iter().take(MOST_LISTED_CELLS).map(|&index| {
        let cell = index + 1;
        let place = grid_place(index, size).map(|it| format!(" {it}")).unwrap_or_default();
        say!("{cell}{place}", "{cell}번{place}")
    });
    let more = (cells.len() > MOST_LISTED_CELLS + 1).then(|| Sentence::plain("…"));
    let listed = Sentence::join(others.chain(more), ", ");
    if cells.len() > 1 {
        details
            .push(say!("Other cells that differ: {listed}.", "그 밖에 다른 칸: {listed}"; listed));
    }
    details
}

fn where_to_look(
    Fault { lines, function, in_function, .. }: &Fault,
    source: &str,
) -> Vec<Sentence> {
    // Tracers make up names for anonymous functions, which the user would look for in vain.
    let is_named =
        !function.is_empty() && !function.contains(['@', '<']) && !function.starts_with("lambda");
    let (first, others): (Vec<usize>, Vec<usize>) =
        lines.iter().partition(|line| !is_named || in_function.contains(line));
    let [listed, also] =
        [&first, &others].map(|it| words::source_lines(&with_idle_lines(it, source)));
    let look = match is_named {
        true => {
            say!("Look at `{function}()`, {listed}.", "`{function}()`의 {listed}을 보세요."; listed)
        }
        false => say!("Look at {listed}.", "{listed}을 보세요."; listed),
    };
    let then = say!("Then {also}.", "그다음은 {also}입니다."; also);
    let sentences = [(first, look), (others, then)].into_iter();
    sentences.filter(|(lines, _)| !lines.is_empty()).map(|(_, sentence)| sentence).collect()
}

/// Adds the lines that lie between these and do nothing, so that a sentence needs fewer ranges.
fn with_idle_lines(lines: &[usize], source: &str) -> Vec<usize> {
    let is_idle = |line: usize| {
        let text = source.lines().nth(line - 1).unwrap_or_default().replace("else", "");
        let text = text.trim_start_matches(|it: char| it.is_whitespace() || "{}:;".contains(it));
        text.is_empty() || text.starts_with('#') || text.starts_with("//")
    };
    let gaps = lines.windows(2).map(|pair| pair[0] + 1..pair[1]);
    gaps.filter(|gap| gap.clone().all(is_idle)).flatten().chain(lines.iter().copied()).collect()
}

fn agreement(walkthrough: &Walkthrough, moments: &[Moment], is_wrong: bool) -> Sentence {
    let Walkthrough { boards, furthest, right_spiral, .. } = walkthrough;
    let reached = match *furthest {
        None => say!(
            "I could not follow your board: no variable held it in a form that I know.",
            "격자를 따라가지 못했습니다. 알아볼 수 있는 형태로 격자를 담은 변수가 없습니다."
        ),
        Some(0) => {
            let holder = boards.iter().find(|(_, steps)| steps.iter().any(|it| it.ends_phase));
            let name = holder.map_or("", |(variable, _)| &variable.name);
            say!(
                "`{name}` holds the board as it was given. I could not follow it further.",
                "`{name}`에는 입력한 격자가 그대로 들어 있습니다. 그 뒤로는 따라가지 못했습니다."
            )
        }
        Some(position) => {
            let moment = words::moment(moments[position].at);
            say!(
                "Your board was last seen to be right after {moment}.",
                "내 격자가 맞는 것을 마지막으로 확인한 곳: {moment}."; moment
            )
        }
    };
    let spiral = right_spiral.as_ref().map(|it| &it.name).map(|name| {
        say!("Your spiral, `{name}`, is the true one.", "내 나선(`{name}`)은 맞습니다.")
    });
    let unknown = (is_wrong && furthest.is_some()).then(|| {
        say!(
            "The trace does not show where the answer goes wrong.",
            "답이 어디서 틀리는지는 실행 기록에서 찾지 못했습니다."
        )
    });
    Sentence::join([Some(reached), spiral, unknown].into_iter().flatten(), " ")
}

fn playback(Traced { puzzle, walkthrough }: &Traced, moments: &[Moment]) -> Playback {
    let fault = walkthrough.fault.as_ref();
    let step = |PlaybackStep { board, ends_phase, .. }: &PlaybackStep| PlayedStep {
        cells: board.cells.iter().map(|&cell| cell.clamp(0, 999) as u32).collect(),
        line: board.line.unwrap_or(0),
        position: board.position,
        ends_phase: *ends_phase,
        differing: differing(&moments[board.position].cells, &board.cells)
            .filter(|_| *ends_phase)
            .collect(),
    };
    let boards = walkthrough.boards.iter().map(|(variable, steps)| PlayedBoard {
        name: variable.name.clone(),
        function: variable.function.clone(),
        steps: steps.iter().map(step).collect(),
        fault_step: fault
            .map(|fault| steps.iter().rposition(|it| it.time <= fault.time).unwrap_or(0)),
    });
    let misplaced = match fault.map(|it| &it.cause) {
        // Beside a spiral that is too long, the true one's last cell is ringed.
        Some(&Cause::Spiral { index, stray, .. }) => {
            Some((index.min(spiral::capacity(puzzle.size) - 1), stray))
        }
        _ => None,
    };
    Playback { input: Input::of(puzzle), boards: boards.collect(), misplaced }
}
