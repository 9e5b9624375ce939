use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "overflow-extra-pair",
        english: Words {
            what: "One pair more than fits is kept, and comes back later.",
            look: "Look at the transform's test for a full board: stop as soon as there are N×N−1 marbles.",
        },
        korean: Words {
            what: "칸을 넘친 한 쌍을 버리지 않아 나중에 다시 들어옵니다.",
            look: "변화에서 구슬이 N×N−1개가 되는 즉시 멈추는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (3, "1231211", &[(Down, 1), (Left, 1), (Up, 1)]),
        right: 5,
        wrong: Ok(6),
    },
    change: &OverflowExtraPair,
};

struct OverflowExtraPair;

impl Change for OverflowExtraPair {
    fn room(&self, cells: usize) -> usize {
        cells.saturating_add(2)
    }
}
