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
    /// As in `sort` without `algorithm`.
    MissingInclude { name: String, header: String, line: usize },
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

impl Objection {
    pub fn adaptation(&self) -> Adaptation {
        match self {
            Objection::MissingInclude { .. } => Adaptation::MissingInclude,
            Objection::NewerLanguage { .. } => Adaptation::NewerLanguage,
        }
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Objection::MissingInclude { line, .. } => Some(line),
            Objection::NewerLanguage { line, .. } => line,
        }
    }

    pub fn explanation(&self) -> Sentence {
        match self {
            Objection::MissingInclude { name, header, .. } => say!(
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
