use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "transform-last-single",
        english: Words {
            what: "The transform leaves out the last run when it is a single marble.",
            look: "Look at the loop's bound and its last step: a final marble that differs from the one before needs a pair too.",
        },
        korean: Words {
            what: "맨 끝 그룹이 구슬 하나일 때 변화에서 빠뜨립니다.",
            look: "반복문의 범위와, 마지막 구슬이 앞 구슬과 다를 때의 처리를 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "132132", &[(Up, 1), (Left, 2)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &TransformLastSingle,
};

struct TransformLastSingle;

impl Change for TransformLastSingle {
    fn pair(&self, state: &State, pairs: &mut Vec<Pair>) {
        if matches!(state.line[..], [.., before, last] if before != last) {
            pairs.pop();
        }
    }
}
