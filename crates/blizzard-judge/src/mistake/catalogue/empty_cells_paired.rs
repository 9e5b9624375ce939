use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "empty-cells-paired",
        english: Words {
            what: "The transform takes the empty cells for a run, and writes their count as a marble.",
            look: "Look at the loop that builds the pairs: it must stop at the first 0.",
        },
        korean: Words {
            what: "변화에서 빈칸도 그룹으로 세어 그 개수를 구슬로 씁니다.",
            look: "쌍을 만드는 반복문이 첫 0에서 멈추는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (3, "2", &[(Down, 1), (Down, 1)]),
        right: 0,
        wrong: Ok(7),
    },
    change: &EmptyCellsPaired,
};

struct EmptyCellsPaired;

impl Change for EmptyCellsPaired {
    fn pair(&self, state: &State, pairs: &mut Vec<Pair>) {
        let empty = state.cells_in_use.saturating_sub(state.line.len());
        pairs.extend((empty > 0).then_some([empty as Cell, 0]));
    }
}
