//! What to try next about a failure that no known mistake explains.

use super::{Counterexample, limits::LARGEST_TINY};
use crate::{
    run::{Reply, Verdict},
    words::Sentence,
};

/// How systems, allocators, sanitizers and WebAssembly report a bad access, in lower case.
const MEMORY_FAULTS: [&str; 11] = [
    "sigsegv",
    "sigbus",
    "segmentation fault",
    "0xc0000005",
    "addresssanitizer",
    "memory access out of bounds",
    "stack smashing",
    "free(): ",
    "malloc(): ",
    "double free",
    "corrupted ",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    PrintBoard,
    NoOutput,
    NotANumber,
    AfterAnswer,
    MemoryFault,
    OutOfMemory,
    MissingModule,
    ExitStatus,
    Crash,
    Endless,
    TooSlow,
    Flood,
}

impl Advice {
    /// `None` if the failure depends on chance or on an earlier case. Those findings have the usual causes.
    pub fn on(found: &Counterexample) -> Option<Advice> {
        let Counterexample { run, expected, puzzle, .. } = found;
        // Among debug output, a number that equals the score may be anything.
        let has_answered = run.output().trim() == expected.to_string();
        let error = run.stderr.to_lowercase();
        Some(match found.reply() {
            _ if !found.is_repeatable() => return None,
            Reply::Number(_) => Advice::PrintBoard,
            Reply::NoNumber if run.output().trim().is_empty() => Advice::NoOutput,
            Reply::NoNumber => Advice::NotANumber,
            Reply::OutOfMemory => Advice::OutOfMemory,
            Reply::Stopped(_) if has_answered => Advice::AfterAnswer,
            Reply::Stopped(Verdict::OutputLimit) => Advice::Flood,
            Reply::Stopped(Verdict::Timeout) if puzzle.size <= LARGEST_TINY => Advice::Endless,
            Reply::Stopped(Verdict::Timeout) => Advice::TooSlow,
            _ if MEMORY_FAULTS.iter().any(|sign| error.contains(sign)) => Advice::MemoryFault,
            _ if error.contains("no module named") || error.contains("cannot find module") => {
                Advice::MissingModule
            }
            _ if error.starts_with("(exit ") => Advice::ExitStatus,
            _ => Advice::Crash,
        })
    }

    pub fn explanation(self) -> Sentence {
        match self {
            Advice::PrintBoard => say!(
                "Print your board after each phase of this input, and compare the prints with the rules.",
                "이 입력에서 단계마다 격자를 출력해 정답 격자와 비교해 보세요."
            ),
            Advice::NoOutput => say!(
                "It ended without printing. See that the solving function is called, that no early exit skips the print, and that a buffered writer is flushed.",
                "아무것도 출력하지 않고 끝납니다. 풀이 함수를 호출하는지, 출력 전에 종료하지 않는지, 출력 버퍼를 flush하는지 보세요."
            ),
            Advice::NotANumber => say!(
                "Its output does not end with a whole number. Print the score alone, without brackets, a decimal point or leading zeros.",
                "출력이 정수로 끝나지 않습니다. 괄호나 소수점, 앞자리의 0 없이 점수만 출력하세요."
            ),
            Advice::AfterAnswer => say!(
                "It printed the right answer, and failed after that. Look at what runs after the print: leftover code, another read, or an exit status other than 0.",
                "정답을 출력한 뒤에 문제가 생깁니다. 출력 다음에 남은 코드나 추가 입력, 0이 아닌 종료 코드가 있는지 보세요."
            ),
            Advice::MemoryFault => say!(
                "It touched memory that is not its own. Look for an index past the end of an array, the front or back of an empty container, and a recursion without end.",
                "잘못된 메모리에 접근합니다. 배열 범위를 벗어난 인덱스, 빈 컨테이너의 front나 back, 끝나지 않는 재귀를 찾아보세요."
            ),
            Advice::OutOfMemory => say!(
                "It ran out of memory. Look for a list that grows in a loop that never ends, and for an array that is far larger than the board.",
                "메모리 초과입니다. 무한 루프 안에서 계속 커지는 리스트나, 격자보다 지나치게 큰 배열을 찾아보세요."
            ),
            Advice::MissingModule => say!(
                "Judges have only the standard library, so your installed packages and other files are not seen here either.",
                "채점기에는 표준 라이브러리만 있어서, 여기서도 따로 설치한 패키지나 다른 파일은 쓸 수 없습니다."
            ),
            Advice::ExitStatus => say!(
                "It gave no error message, but ended with a status other than 0, which a judge counts as a crash. Look at what main returns, and at calls of exit.",
                "에러 메시지는 없지만 종료 코드가 0이 아니어서 런타임 에러가 됩니다. main의 반환값과 exit 호출을 보세요."
            ),
            Advice::Crash => say!(
                "Start from the error message, and run it on this input to see the values at that line.",
                "에러 메시지부터 읽고, 이 입력으로 실행해 그 줄의 값을 확인해 보세요."
            ),
            Advice::Endless => say!(
                "This board is tiny, so a loop probably never ends. Look for an index that does not move on, and a flag that is never reset.",
                "아주 작은 격자이므로 무한 루프일 가능성이 큽니다. 증가하지 않는 인덱스나 초기화하지 않는 플래그를 찾아보세요."
            ),
            Advice::TooSlow => say!(
                "It is too slow on this board, or a loop never ends on it. Each slide and each scan should be one pass over the line.",
                "이 격자에서 너무 느리거나 반복문이 끝나지 않습니다. 이동과 그룹 찾기는 구슬을 한 번만 훑어서 끝내야 합니다."
            ),
            Advice::Flood => say!(
                "Remove the debug prints, or look for a print in a loop that never ends.",
                "디버그 출력을 지우거나, 무한 루프 안에서 출력하지 않는지 보세요."
            ),
        }
    }
}
