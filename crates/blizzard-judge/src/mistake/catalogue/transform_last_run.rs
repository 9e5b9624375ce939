use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "transform-last-run",
        english: Words {
            what: "The transform leaves out the last run.",
            look: "Look at the loop that builds the pairs: add the pair that is still open when it ends.",
        },
        korean: Words {
            what: "변화에서 맨 끝 그룹을 빠뜨립니다.",
            look: "(개수, 번호)를 만드는 반복문이 끝난 뒤 남은 그룹을 추가하는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "132132", &[(Up, 1), (Left, 2)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &TransformLastRun,
};

struct TransformLastRun;

impl Change for TransformLastRun {
    fn pair(&self, _: &State, pairs: &mut Vec<Pair>) {
        pairs.pop();
    }
}
