use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "last-cell-unread",
        english: Words {
            what: "The top-left cell, the last of the spiral, is never read.",
            look: "Look at where the walk along the spiral stops: it must visit N×N−1 cells.",
        },
        korean: Words {
            what: "나선의 마지막인 왼쪽 위 칸을 읽지 않습니다.",
            look: "나선 순회가 N×N−1칸을 모두 지나고 끝나는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "11122232", &[(Up, 1)]),
        right: 8,
        wrong: Ok(0),
    },
    change: &LastCellUnread,
};

struct LastCellUnread;

impl Change for LastCellUnread {
    fn before_cast(&self, state: &mut State, _: &mut Cast) {
        state.line.truncate(state.capacity - 1);
    }
}
