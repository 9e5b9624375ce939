use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "cut-hard-coded",
        english: Words {
            what: "The line is cut to the size of the samples' board, whatever N is.",
            look: "Look for a 48, 49 or 7 in the transform, where N×N−1 belongs.",
        },
        korean: Words {
            what: "N과 상관없이 예제의 격자 크기에 맞춰 구슬을 자릅니다.",
            look: "변화에서 N×N−1 대신 48, 49, 7을 쓴 곳을 찾으세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (3, "13132", &[(Up, 1)]),
        right: 0,
        wrong: Err(Stop::Crash),
    },
    change: &CutHardCoded,
};

const SAMPLE_CELLS: usize = 48;

struct CutHardCoded;

impl Change for CutHardCoded {
    fn room(&self, _: usize) -> usize {
        SAMPLE_CELLS
    }

    fn crashes(&self, state: &State, _: &[Pair]) -> bool {
        2 * runs(&state.line).count() > state.capacity && state.capacity < SAMPLE_CELLS
    }
}
