use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "single-wave",
        english: Words {
            what: "Only one wave explodes in each cast.",
            look: "Look at the loop round explosion and slide: repeat both until a wave finds nothing.",
        },
        korean: Words {
            what: "마법 한 번에 폭발이 한 차례만 일어납니다.",
            look: "더 폭발할 것이 없을 때까지 폭발과 이동을 반복하는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "112212211", &[(Right, 1)]),
        right: 12,
        wrong: Ok(8),
    },
    change: &SingleWave,
};

struct SingleWave;

impl Change for SingleWave {
    fn repeats_waves(&self) -> bool {
        false
    }
}
