use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "wipe-out-undone",
        english: Words {
            what: "When every marble explodes, the old ones come back.",
            look: "Look for a return or a continue on an empty line that skips writing it to the grid.",
        },
        korean: Words {
            what: "구슬이 모두 폭발하면 이전 구슬이 되살아납니다.",
            look: "구슬이 없을 때 격자에 다시 쓰지 않고 return이나 continue로 넘어가는 곳을 찾으세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "11211", &[(Down, 1), (Up, 1)]),
        right: 4,
        wrong: Ok(8),
    },
    change: &WipeOutUndone,
};

struct WipeOutUndone;

impl Change for WipeOutUndone {
    fn write_back(&self, state: &State, _: &[Pair], next: &mut Vec<Cell>) {
        if state.line.is_empty() {
            next.clone_from(&state.after_blizzard);
        }
    }
}
