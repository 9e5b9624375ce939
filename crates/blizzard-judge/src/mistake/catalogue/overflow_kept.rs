use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "overflow-kept",
        english: Words {
            what: "Marbles beyond the last cell are kept, and come back later.",
            look: "Look at the end of the transform: cut the line to N×N−1 marbles.",
        },
        korean: Words {
            what: "마지막 칸을 넘친 구슬을 버리지 않아 나중에 다시 들어옵니다.",
            look: "변화가 끝난 뒤 구슬을 N×N−1개까지만 남기는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "13112132121212", &[(Down, 1), (Up, 2)]),
        right: 5,
        wrong: Ok(6),
    },
    change: &OverflowKept,
};

struct OverflowKept;

impl Change for OverflowKept {
    fn room(&self, _: usize) -> usize {
        usize::MAX
    }
}
