//! What a solution's answers can be consistent with: a known mistake, or one of the causes here,
//! which are not about the rules.

use crate::words::Sentence;

#[derive(Debug, PartialEq, Eq)]
pub struct Finding {
    /// Released in JSON and in links, so it never changes.
    pub id: &'static str,
    pub english: Words,
    pub korean: Words,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Words {
    /// What goes wrong.
    pub what: &'static str,
    /// Where in the code to look.
    pub look: &'static str,
}

impl Finding {
    pub fn what(&self) -> Sentence {
        Sentence { en: self.english.what.into(), ko: self.korean.what.into() }
    }

    pub fn look(&self) -> Sentence {
        Sentence { en: self.english.look.into(), ko: self.korean.look.into() }
    }

    /// Seen directly, and so no part of a diagnosis.
    pub fn is_seen(&self) -> bool {
        [&UNSTABLE, &WANTS_CASE_COUNT, &CASES_NOT_RESET].contains(&self)
    }
}

pub static IGNORES_INPUT: Finding = Finding {
    id: "ignores-input",
    english: Words {
        what: "The program gives the same answer whatever the input.",
        look: "Look for a sample typed into the source, a file that is read in place of standard input, or steps that never change the board or the score.",
    },
    korean: Words {
        what: "어떤 입력에도 같은 답을 냅니다.",
        look: "예제를 코드에 적어 두었는지, 표준 입력 대신 파일을 읽는지, 격자나 점수가 한 번도 바뀌지 않는지 보세요.",
    },
};

pub static WANTS_CASE_COUNT: Finding = Finding {
    id: "wants-case-count",
    english: Words {
        what: "The program reads the number of test cases first.",
        look: "Samsung's exam gives that number. Baekjoon gives one case, with no count before it.",
    },
    korean: Words {
        what: "테스트 케이스 개수를 먼저 읽습니다.",
        look: "삼성 코딩 테스트는 그 개수를 주지만, 백준은 개수 없이 케이스 하나만 줍니다.",
    },
};

pub static CASES_NOT_RESET: Finding = Finding {
    id: "cases-not-reset",
    english: Words {
        what: "Each of these cases is right alone, but the second goes wrong when it follows the first.",
        look: "At the start of each case, reset the score, the board, the spiral's tables and every list.",
    },
    korean: Words {
        what: "케이스를 하나씩 주면 맞지만, 이어서 주면 두 번째 케이스에서 틀립니다.",
        look: "케이스를 시작할 때마다 점수, 격자, 나선 배열과 모든 리스트를 초기화하세요.",
    },
};

pub static OTHER_RULE_SET: Finding = Finding {
    id: "other-rule-set",
    english: Words {
        what: "The program follows the other rule set, whose direction codes and scoring of hit marbles differ.",
        look: "Check it under those rules, or change the direction table and the blizzard's scoring.",
    },
    korean: Words {
        what: "방향 번호와 맞은 구슬의 점수가 다른 규칙을 따릅니다.",
        look: "규칙을 바꿔 다시 검사하거나, 방향 배열과 블리자드의 점수를 고치세요.",
    },
};

pub static UNSTABLE: Finding = Finding {
    id: "unstable",
    english: Words {
        what: "The same input gives different results from run to run.",
        look: "The usual causes are a variable or array that is read before it is set, an index out of bounds, the order of a set or hash map, and random numbers, the clock or threads.",
    },
    korean: Words {
        what: "같은 입력인데 실행할 때마다 결과가 달라집니다.",
        look: "초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, set이나 해시 맵의 순서, 난수나 시간이나 스레드가 흔한 원인입니다.",
    },
};
