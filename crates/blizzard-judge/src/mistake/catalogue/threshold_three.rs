use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "threshold-three",
        english: Words {
            what: "Runs of 3 explode.",
            look: "Look at the test of a run's length and at the count's first value: a run needs 4 or more.",
        },
        korean: Words {
            what: "3개짜리 그룹도 폭발합니다.",
            look: "4개 이상이어야 하니 길이 조건과 개수의 초깃값을 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "111", &[(Right, 1)]),
        right: 0,
        wrong: Ok(3),
    },
    change: &ThresholdThree,
};

struct ThresholdThree;

impl Change for ThresholdThree {
    fn explodes_three(&self, _: &Range<usize>) -> bool {
        true
    }
}
