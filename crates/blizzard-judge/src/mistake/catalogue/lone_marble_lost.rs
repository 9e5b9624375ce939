use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "lone-marble-lost",
        english: Words {
            what: "A line of just one marble vanishes.",
            look: "Look at loops that compare neighbours: with one marble they never run, so it is never copied.",
        },
        korean: Words {
            what: "구슬이 하나만 남으면 사라집니다.",
            look: "이웃한 구슬을 비교하는 반복문은 구슬이 하나일 때 돌지 않으니, 그때도 구슬을 옮기는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (
            5,
            "2",
            &[
                (Up, 1),
                (Up, 1),
                (Right, 1),
                (Right, 1),
                (Left, 1),
                (Up, 1),
                (Down, 1),
                (Up, 1),
                (Left, 1),
                (Down, 2),
            ],
        ),
        right: 5,
        wrong: Ok(0),
    },
    change: &LoneMarbleLost,
};

struct LoneMarbleLost;

impl Change for LoneMarbleLost {
    fn after_first_slide(&self, state: &mut State) {
        if state.line.len() == 1 {
            state.line.clear();
        }
    }
}
