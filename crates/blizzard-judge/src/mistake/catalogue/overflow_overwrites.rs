use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "overflow-overwrites",
        english: Words {
            what: "The first pair that does not fit overwrites the last cell.",
            look: "Look at the transform's test for a full board, which stops one write too late: check > against ≥.",
        },
        korean: Words {
            what: "들어가지 못하는 첫 쌍이 마지막 칸을 덮어씁니다.",
            look: "변화에서 가득 찼는지 검사하는 곳이 한 번 늦게 멈추니 >와 ≥를 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (3, "131211", &[(Right, 1), (Left, 1)]),
        right: 2,
        wrong: Ok(6),
    },
    change: &OverflowOverwrites,
};

struct OverflowOverwrites;

impl Change for OverflowOverwrites {
    fn write_back(&self, _: &State, left_out: &[Pair], next: &mut Vec<Cell>) {
        if let (Some([length, _]), Some(last)) = (left_out.first(), next.last_mut()) {
            *last = *length;
        }
    }
}
