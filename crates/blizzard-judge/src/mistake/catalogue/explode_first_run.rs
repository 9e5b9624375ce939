use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "explode-first-run",
        english: Words {
            what: "A run that starts in cell 1 never explodes.",
            look: "Look at the first values of the count and the previous marble, and at whether the scan starts one cell late.",
        },
        korean: Words {
            what: "1번 칸에서 시작하는 그룹이 폭발하지 않습니다.",
            look: "개수와 이전 구슬의 초깃값, 그리고 탐색을 한 칸 늦게 시작하지 않는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "11211", &[(Down, 1)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &ExplodeFirstRun,
};

struct ExplodeFirstRun;

impl Change for ExplodeFirstRun {
    fn spares(&self, _: &Wave, run: &Range<usize>) -> bool {
        run.start == 0
    }
}
