use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "empty-phantom",
        english: Words {
            what: "An empty line transforms into a marble 1.",
            look: "Look at the pair added after the transform's loop: its count starts at 1 even when there is no marble.",
        },
        korean: Words {
            what: "구슬이 없는데 변화 후 1번 구슬이 생깁니다.",
            look: "개수를 1로 시작한 채 반복문 뒤에서 마지막 쌍을 추가하지 않는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (
            5,
            "",
            &[(Up, 1), (Up, 1), (Up, 1), (Up, 1), (Up, 1), (Right, 1), (Up, 1), (Up, 1), (Left, 2)],
        ),
        right: 0,
        wrong: Ok(4),
    },
    change: &EmptyPhantom,
};

struct EmptyPhantom;

impl Change for EmptyPhantom {
    fn write_back(&self, state: &State, _: &[Pair], next: &mut Vec<Cell>) {
        next.extend(state.line.is_empty().then_some(1));
    }
}
