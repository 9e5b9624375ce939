use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "stack-greedy",
        english: Words {
            what: "Runs explode one at a time, and their neighbours join before the next run is looked at.",
            look: "Look at the explosion: find every run of the wave first, and only then close the gaps.",
        },
        korean: Words {
            what: "그룹을 하나씩 폭발시키고, 다음 그룹을 보기 전에 양옆을 붙입니다.",
            look: "폭발할 그룹을 먼저 모두 찾은 다음에 빈칸을 채우는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "1212122211122211121", &[(Right, 2)]),
        right: 24,
        wrong: Ok(25),
    },
    change: &StackGreedy,
};

struct StackGreedy;

impl Change for StackGreedy {
    fn explode(&self, wave: &Wave, explosion: &mut Explosion) {
        explosion.resume_at = wave.line.len();
    }
}
