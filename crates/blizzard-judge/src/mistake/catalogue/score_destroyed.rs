use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "score-destroyed",
        english: Words {
            what: "Marbles hit by the blizzard are scored wrongly: they give nothing under the Baekjoon rules, and their number under CodeTree's.",
            look: "Look at where the blizzard empties its cells.",
        },
        korean: Words {
            what: "블리자드에 맞은 구슬의 점수가 틀렸습니다(백준은 0점, 코드트리는 번호만큼).",
            look: "블리자드가 칸을 비우는 곳을 보세요.",
        },
    },
    witness: Witness { rules: Rules::Boj, input: (3, "2", &[(Left, 1)]), right: 0, wrong: Ok(2) },
    change: &ScoreDestroyed,
};

struct ScoreDestroyed;

impl Change for ScoreDestroyed {
    fn scores_hits(&self, by_the_rules: bool) -> bool {
        !by_the_rules
    }
}
