use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "overflow-crash",
        english: Words {
            what: "The program crashes when the transform makes more marbles than fit.",
            look: "Look where the pairs are written: stop after N×N−1 marbles.",
        },
        korean: Words {
            what: "변화로 생긴 구슬이 칸보다 많을 때 런타임 에러가 납니다.",
            look: "쌍을 쓰는 곳에서 N×N−1개까지만 쓰고 멈추는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "12121", &[(Up, 1)]),
        right: 0,
        wrong: Err(Stop::Crash),
    },
    change: &OverflowCrash,
};

struct OverflowCrash;

impl Change for OverflowCrash {
    fn crashes(&self, _: &State, left_out: &[Pair]) -> bool {
        !left_out.is_empty()
    }
}
