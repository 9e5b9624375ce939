use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "score-reset",
        english: Words {
            what: "The score starts again at each cast.",
            look: "Look at where the score or its counters are set to zero: that belongs before the loop over the casts.",
        },
        korean: Words {
            what: "마법마다 점수가 0부터 다시 시작합니다.",
            look: "점수나 개수 배열의 초기화가 마법 반복문 바깥에 있는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "11211", &[(Down, 1), (Up, 1)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &ScoreReset,
};

struct ScoreReset;

impl Change for ScoreReset {
    fn before_cast(&self, state: &mut State, _: &mut Cast) {
        state.score = 0;
    }
}
