//! How far a check or a search has come.

use crate::words::Sentence;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Compiling,
    Testing,
    Diagnosing,
    Reducing,
    Timing,
    Tracing,
    Searching,
    /// Only in the search for a fix.
    Confirming,
}

impl Stage {
    pub fn label(self) -> Sentence {
        match self {
            Stage::Compiling => say!("Compiling", "컴파일하는 중"),
            Stage::Testing => say!("Testing", "채점하는 중"),
            Stage::Diagnosing => say!(
                "It fails. Comparing with known mistakes",
                "틀린 입력을 찾았습니다. 흔한 실수와 비교하는 중"
            ),
            Stage::Reducing => say!("Reducing the input", "입력을 줄이는 중"),
            Stage::Timing => say!("Timing a plain solution", "기준 풀이의 시간을 재는 중"),
            Stage::Tracing => say!("Following its board", "격자를 따라가는 중"),
            Stage::Searching => say!("Trying small changes", "코드를 조금씩 바꿔 보는 중"),
            Stage::Confirming => say!("Checking a change", "수정안을 채점하는 중"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub stage: Stage,
    pub done: usize,
    /// The most runs that this stage can take, or 0 if it does not count them.
    pub total: usize,
}
