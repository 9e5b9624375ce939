use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "cast-stops-early",
        english: Words {
            what: "The blizzard misses cells that were empty in the input.",
            look: "Look at the table from cells to positions in the line: it must cover the whole spiral, not only the first marbles.",
        },
        korean: Words {
            what: "입력에서 비어 있던 칸은 블리자드가 파괴하지 못합니다.",
            look: "칸 번호표를 처음 구슬이 있던 곳까지만이 아니라 나선 전체에 만드는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "132132", &[(Up, 1), (Left, 2)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &CastStopsEarly,
};

struct CastStopsEarly;

impl Change for CastStopsEarly {
    fn aim(&self, state: &State, hits: &mut Vec<usize>) {
        hits.retain(|&index| index < state.puzzle.cells.len());
    }
}
