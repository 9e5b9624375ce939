use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "slide-mid-scan",
        english: Words {
            what: "The marbles slide in the middle of the scan, which goes on without stepping back.",
            look: "Look at the explosion: finish the scan first, and only then close the gaps.",
        },
        korean: Words {
            what: "탐색 도중에 구슬을 이동시키고, 인덱스를 되돌리지 않은 채 계속 탐색합니다.",
            look: "폭발할 그룹을 끝까지 찾은 다음에 빈칸을 채우는지 보세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (5, "11212111222111222121", &[(Right, 2)]),
        right: 27,
        wrong: Ok(29),
    },
    change: &SlideMidScan,
};

struct SlideMidScan;

impl Change for SlideMidScan {
    fn explode(&self, _: &Wave, explosion: &mut Explosion) {
        explosion.slides_at_once = true;
    }
}
