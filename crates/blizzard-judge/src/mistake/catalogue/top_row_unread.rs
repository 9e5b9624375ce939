use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "top-row-unread",
        english: Words {
            what: "The spiral ends in the top-right corner, so the rest of the top row is never read.",
            look: "Look at where the walk along the spiral stops: it needs one more stretch, of N−1 cells to the left.",
        },
        korean: Words {
            what: "나선이 오른쪽 위 칸에서 끝나서, 맨 윗줄의 나머지 칸을 읽지 않습니다.",
            look: "나선 순회가 끝나는 곳을 보세요. 마지막에 왼쪽으로 N−1칸을 더 가야 합니다.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "1122322", &[(Right, 1)]),
        right: 8,
        wrong: Ok(0),
    },
    change: &TopRowUnread,
};

struct TopRowUnread;

impl Change for TopRowUnread {
    fn before_cast(&self, state: &mut State, _: &mut Cast) {
        state.line.truncate(state.capacity - (state.puzzle.size - 1));
    }
}
