use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "final-run-one-off",
        english: Words {
            what: "The last run of the line is cleared one cell off, so one of its marbles survives.",
            look: "Look at the range that is cleared when the scan reaches an empty cell: it must be the same cells that were counted.",
        },
        korean: Words {
            what: "맨 끝 그룹을 한 칸 어긋나게 지워서 구슬 하나가 남습니다.",
            look: "탐색이 빈칸에 닿았을 때 지우는 범위가 개수를 센 칸과 같은지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (7, "31112112232221112221112211311221", &[(Left, 3)]),
        right: 39,
        wrong: Ok(43),
    },
    change: &FinalRunOneOff,
};

struct FinalRunOneOff;

impl Change for FinalRunOneOff {
    fn explode(&self, wave: &Wave, explosion: &mut Explosion) {
        // The scan ends one step later at an empty cell than it does at a different marble.
        if explosion.cells.end == wave.line.len() && wave.line.len() < wave.capacity {
            explosion.cells.start += 1;
        }
    }
}
