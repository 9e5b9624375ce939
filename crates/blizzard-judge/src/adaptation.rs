//! What a check tolerates and an online judge would reject.

use serde::Deserialize;

use crate::words::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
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
    MissingInclude,
    NewerLanguage,
    Notebook,
    CodeFence,
    BlogFooter,
    LineNumbers,
    CurlyQuotes,
    SpecialSpaces,
}

impl Adaptation {
    /// Samsung's exam wants these, though Baekjoon does not.
    pub fn suits_exam(self) -> bool {
        matches!(self, Adaptation::CaseCount | Adaptation::CaseLabel)
    }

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
                "It prints a case label, as in \"#1 28\". Samsung's exam wants that; Baekjoon wants the number alone.",
                "\"#1 28\"처럼 케이스 번호를 출력합니다. 삼성 코딩 테스트의 형식이며, 백준은 숫자만 받습니다."
            ),
            Adaptation::CaseCount => say!(
                "It reads a case count first. Samsung's exam gives one, and so did we; Baekjoon does not.",
                "케이스 개수를 먼저 읽습니다. 삼성 코딩 테스트처럼 여기서도 넣어 주었지만 백준은 주지 않습니다."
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
            Adaptation::Notebook => say!(
                "It is a Jupyter notebook. We ran its code cells in order; a judge takes only code.",
                "Jupyter 노트북입니다. 여기서는 코드 셀을 차례로 실행했지만 채점기는 코드만 받습니다."
            ),
            Adaptation::CodeFence => say!(
                "It has the code fence of a blog or a chat. We ran only what is inside it.",
                "블로그나 채팅의 코드 블록 표시가 함께 복사되었습니다. 여기서는 그 안의 코드만 실행했습니다."
            ),
            Adaptation::BlogFooter => say!(
                "A blog added its address when the code was copied. We ran it without that line.",
                "블로그에서 복사할 때 붙은 출처 표시가 있습니다. 여기서는 그 줄을 빼고 실행했습니다."
            ),
            Adaptation::LineNumbers => say!(
                "Line numbers were copied with the code. We ran it without them.",
                "줄 번호가 코드와 함께 복사되었습니다. 여기서는 번호를 빼고 실행했습니다."
            ),
            Adaptation::CurlyQuotes => say!(
                "It has curly quotes, as a blog or a word processor makes them. We straightened them.",
                "블로그나 워드에서 바뀐 둥근 따옴표가 있습니다. 여기서는 곧은 따옴표로 바꿔서 실행했습니다."
            ),
            Adaptation::SpecialSpaces => say!(
                "It has no-break spaces or other invisible characters from a web page, which compilers refuse. We ran it with plain spaces.",
                "웹 페이지에서 딸려 온 특수 공백(NBSP 등)이 있어 컴파일 에러가 납니다. 여기서는 일반 공백으로 바꿔서 실행했습니다."
            ),
            Adaptation::MissingInclude => say!(
                "It lacks an #include that a judge's GCC needs.",
                "채점기의 GCC에 필요한 #include가 빠져 있습니다."
            ),
            Adaptation::NewerLanguage => say!(
                "It needs a newer version of its language than judges run.",
                "채점기보다 새로운 버전의 언어가 필요합니다."
            ),
        }
    }
}

/// What a judge's compiler would refuse, though the one here took it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Objection {
    /// The judge finds these itself.
    #[serde(skip)]
    MissingInclude(MissingInclude),
    NewerLanguage {
        /// The oldest version that takes it, as in "Python 3.12".
        needs: String,
        /// The judges' version, as in "Python 3.11".
        judges: String,
        /// What the compiler says when it is set to the judges' version. It names the feature.
        message: String,
        #[serde(default)]
        line: Option<usize>,
    },
}

/// As in `sort` without `algorithm`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissingInclude {
    pub name: &'static str,
    pub header: &'static str,
    pub line: usize,
}

impl Objection {
    pub fn adaptation(&self) -> Adaptation {
        match self {
            Objection::MissingInclude(_) => Adaptation::MissingInclude,
            Objection::NewerLanguage { .. } => Adaptation::NewerLanguage,
        }
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Objection::MissingInclude(MissingInclude { line, .. }) => Some(line),
            Objection::NewerLanguage { line, .. } => line,
        }
    }

    pub fn explanation(&self) -> Sentence {
        match self {
            Objection::MissingInclude(MissingInclude { name, header, .. }) => say!(
                "Add `#include <{header}>` for `{name}`.",
                "`{name}`에 필요한 `#include <{header}>`를 추가하세요."
            ),
            Objection::NewerLanguage { needs, judges, message, .. } => say!(
                "It needs {needs}, and judges run {judges}: {message}",
                "{needs} 이상이 필요하지만 채점기는 {judges}입니다: {message}"
            ),
        }
    }
}
