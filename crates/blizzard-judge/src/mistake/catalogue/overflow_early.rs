use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "overflow-early",
        english: Words {
            what: "The last pair that fits is dropped.",
            look: "Look at the transform's test for a full board: exactly N×N−1 marbles fit, so check < against ≤.",
        },
        korean: Words {
            what: "들어갈 수 있는 마지막 한 쌍을 버립니다.",
            look: "구슬은 정확히 N×N−1개까지 들어가니, 가득 찼는지 검사하는 곳의 <와 ≤를 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "1311213212121", &[(Down, 1), (Up, 2)]),
        right: 5,
        wrong: Ok(0),
    },
    change: &OverflowEarly,
};

struct OverflowEarly;

impl Change for OverflowEarly {
    fn room(&self, cells: usize) -> usize {
        cells - 2
    }
}
