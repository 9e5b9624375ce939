//! What a check tolerates and an online judge would reject.

use crate::words::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Adaptation {
    InputFile,
    OutputFile,
    DebugOutput,
    CaseLabel,
    CaseCount,
    PackageLine,
    ClassName,
    Encoding,
}

impl Adaptation {
    pub fn explanation(self) -> Sentence {
        match self {
            Adaptation::InputFile => say!(
                "It reads a file. We put the input there; a judge gives standard input only.",
                "입력을 파일에서 읽습니다. 여기서는 파일로 넣어 주었지만 채점기는 표준 입력만 줍니다."
            ),
            Adaptation::OutputFile => say!(
                "It writes its answer to a file. A judge reads standard output only.",
                "답을 파일에 씁니다. 채점기는 표준 출력만 읽습니다."
            ),
            Adaptation::DebugOutput => say!(
                "It prints more than the answer. We took the last number; a judge compares everything.",
                "답 말고도 출력이 있습니다. 여기서는 마지막 숫자만 보았지만 채점기는 출력 전체를 비교합니다."
            ),
            Adaptation::CaseLabel => say!(
                "It prints a case label, as in \"#1 28\". A judge wants the number alone.",
                "\"#1 28\"처럼 케이스 번호를 출력합니다. 채점기는 숫자만 받습니다."
            ),
            Adaptation::CaseCount => say!(
                "It reads a case count first. We gave it one; a judge does not.",
                "케이스 개수를 먼저 읽습니다. 여기서는 넣어 주었지만 채점기는 주지 않습니다."
            ),
            Adaptation::PackageLine => say!(
                "It has a package line. We removed it; a judge cannot run it.",
                "package 선언이 있습니다. 여기서는 지우고 실행했지만 채점기에서는 실행되지 않습니다."
            ),
            Adaptation::ClassName => say!(
                "Its main class is not called Main. We renamed it; a judge needs that name.",
                "main이 있는 클래스 이름이 Main이 아닙니다. 여기서는 바꿔서 실행했지만 채점기는 Main만 실행합니다."
            ),
            Adaptation::Encoding => say!(
                "The file is not plain UTF-8, which its compiler needs. We converted it.",
                "파일이 UTF-8이 아니어서 컴파일러가 읽지 못합니다. 여기서는 변환해서 실행했습니다."
            ),
        }
    }
}
