use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "pair-order",
        english: Words {
            what: "The transform writes the number before the length.",
            look: "Look at where a pair is added: the length comes first.",
        },
        korean: Words {
            what: "변화에서 번호를 개수보다 먼저 씁니다.",
            look: "쌍을 추가하는 곳에서 개수가 먼저인지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "121", &[(Up, 1), (Down, 1)]),
        right: 0,
        wrong: Ok(5),
    },
    change: &PairOrder,
};

struct PairOrder;

impl Change for PairOrder {
    fn pair(&self, _: &State, pairs: &mut Vec<Pair>) {
        pairs.iter_mut().for_each(|pair| pair.reverse());
    }
}
