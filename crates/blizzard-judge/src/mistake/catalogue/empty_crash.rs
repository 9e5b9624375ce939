use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "empty-crash",
        english: Words {
            what: "The program crashes when no marble is left.",
            look: "Look for a read of the first or last marble, before the explosion or the transform, without a test for an empty line.",
        },
        korean: Words {
            what: "구슬이 하나도 없을 때 에러가 납니다.",
            look: "폭발이나 변화에서 비었는지 확인하지 않고 첫 구슬이나 마지막 구슬을 읽는 곳을 찾으세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "1", &[(Left, 1)]),
        right: 0,
        wrong: Err(Stop::Crash),
    },
    change: &EmptyCrash,
};

struct EmptyCrash;

impl Change for EmptyCrash {
    fn crashes(&self, state: &State, _: &[Pair]) -> bool {
        state.line.is_empty()
    }
}
