use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "equal-runs-once",
        english: Words {
            what: "Two equal runs in one wave score only once.",
            look: "Look for a set or a dictionary that holds the exploding runs by number and length.",
        },
        korean: Words {
            what: "한 번에 폭발하는 그룹 중 번호와 개수가 같은 것은 한 번만 점수를 얻습니다.",
            look: "폭발할 그룹을 번호와 개수로 set이나 dict에 담는 곳을 찾으세요.",
        },
    },
    witness: Witness {
        rules: Rules::Codetree,
        input: (5, "212211311122111222111312", &[(Up, 2)]),
        right: 35,
        wrong: Ok(27),
    },
    change: &EqualRunsOnce,
};

struct EqualRunsOnce;

impl Change for EqualRunsOnce {
    fn explode(&self, wave: &Wave, explosion: &mut Explosion) {
        if wave.exploded.contains(&explosion.run) {
            explosion.points = 0;
        }
    }
}
