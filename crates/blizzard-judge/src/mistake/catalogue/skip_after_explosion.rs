use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "skip-after-explosion",
        english: Words {
            what: "The marble right after an exploded run is not counted in its own run.",
            look: "Look at how the index and the count restart after an explosion: that marble is the first of the next run.",
        },
        korean: Words {
            what: "폭발한 그룹 바로 다음 구슬을 그 구슬의 그룹에서 빼고 셉니다.",
            look: "폭발 직후 인덱스와 개수를 어떻게 초기화하는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "2121112221112122211", &[(Down, 2)]),
        right: 25,
        wrong: Ok(24),
    },
    change: &SkipAfterExplosion,
};

struct SkipAfterExplosion;

impl Change for SkipAfterExplosion {
    fn explode(&self, _: &Wave, explosion: &mut Explosion) {
        explosion.resume_at += 1;
    }
}
