use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "stale-tail",
        english: Words {
            what: "When the transform makes the line shorter, the end of the old line stays on the board.",
            look: "Look where the new line is written back: every cell after it must be cleared.",
        },
        korean: Words {
            what: "변화 후 구슬이 줄어들면 이전 구슬이 뒤에 그대로 남습니다.",
            look: "새 구슬을 격자에 다시 쓰는 곳에서 나머지 칸을 모두 0으로 지우는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "222333", &[(Up, 1), (Left, 1)]),
        right: 0,
        wrong: Ok(12),
    },
    change: &StaleTail,
};

struct StaleTail;

impl Change for StaleTail {
    fn write_back(&self, state: &State, _: &[Pair], next: &mut Vec<Cell>) {
        next.extend(state.line.iter().skip(next.len()));
    }
}
