use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "tail-run-late",
        english: Words {
            what: "The last run explodes only in a wave where nothing else does.",
            look: "Look at the check after the loop that finds runs: it must not depend on whether something has exploded already.",
        },
        korean: Words {
            what: "맨 끝 그룹이 다른 폭발이 없을 때만 폭발합니다.",
            look: "반복문 뒤의 마지막 그룹 처리가 앞에서 폭발했는지에 따라 달라지지 않는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "11212111222111222121", &[(Right, 2)]),
        right: 24,
        wrong: Ok(26),
    },
    change: &TailRunLate,
};

struct TailRunLate;

impl Change for TailRunLate {
    fn spares(&self, wave: &Wave, run: &Range<usize>) -> bool {
        run.end == wave.line.len() && !wave.exploded.is_empty()
    }
}
