use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "other-directions",
        english: Words {
            what: "The direction codes are those of the other rule set.",
            look: "Look at the direction table: Baekjoon has 1 up, 2 down, 3 left, 4 right; CodeTree has 0 right, 1 down, 2 left, 3 up.",
        },
        korean: Words {
            what: "방향 번호를 다른 규칙대로 읽습니다.",
            look: "백준은 1 위, 2 아래, 3 왼쪽, 4 오른쪽이고 코드트리는 0 오른쪽, 1 아래, 2 왼쪽, 3 위이니 방향 배열을 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "11211", &[(Down, 1)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &OtherDirections,
};

struct OtherDirections;

impl Change for OtherDirections {
    fn before_cast(&self, state: &mut State, cast: &mut Cast) {
        let rules = state.puzzle.rules;
        cast.direction =
            rules.other().direction(rules.code(cast.direction)).unwrap_or(cast.direction);
    }
}
