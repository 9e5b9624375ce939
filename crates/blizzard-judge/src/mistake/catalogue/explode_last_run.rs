use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "explode-last-run",
        english: Words {
            what: "The last run of the line never explodes.",
            look: "Look at the loop that finds runs: it probably handles a run only when a different marble follows, so handle one more after the loop.",
        },
        korean: Words {
            what: "맨 끝 그룹이 폭발하지 않습니다.",
            look: "다른 구슬을 만났을 때만 그룹을 처리하고 있다면, 반복문이 끝난 뒤에 한 번 더 처리하세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (3, "11211", &[(Down, 1)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &ExplodeLastRun,
};

struct ExplodeLastRun;

impl Change for ExplodeLastRun {
    fn spares(&self, wave: &Wave, run: &Range<usize>) -> bool {
        run.end == wave.line.len()
    }
}
