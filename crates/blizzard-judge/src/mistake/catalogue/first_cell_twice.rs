use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "first-cell-twice",
        english: Words {
            what: "Cell 1 is counted twice, so three marbles there explode.",
            look: "Look at the start of the scan: if the count begins at 1, the loop must begin at cell 2.",
        },
        korean: Words {
            what: "1번 칸을 두 번 세어 맨 앞의 구슬 3개가 폭발합니다.",
            look: "개수를 1로 시작한다면 탐색은 2번 칸부터 하는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (3, "2221", &[(Right, 1)]),
        right: 0,
        wrong: Ok(6),
    },
    change: &FirstCellTwice,
};

struct FirstCellTwice;

impl Change for FirstCellTwice {
    fn explodes_three(&self, run: &Range<usize>) -> bool {
        run.start == 0
    }
}
