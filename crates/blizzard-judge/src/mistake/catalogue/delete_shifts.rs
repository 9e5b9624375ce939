use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    finding: Finding {
        id: "delete-shifts",
        english: Words {
            what: "Deleting one hit marble shifts the line, so the later hits land on the wrong cells.",
            look: "Look at the blizzard: mark all the cells first, or delete from the outside in.",
        },
        korean: Words {
            what: "맞은 구슬을 하나 지울 때마다 리스트가 당겨져 다음에는 엉뚱한 칸이 맞습니다.",
            look: "먼저 모두 표시해 두거나 바깥쪽부터 지우세요.",
        },
    },
    witness: Witness {
        rules: Rules::Boj,
        input: (5, "12122211131", &[(Left, 2)]),
        right: 4,
        wrong: Ok(0),
    },
    change: &DeleteShifts,
};

struct DeleteShifts;

impl Change for DeleteShifts {
    fn aim(&self, _: &State, hits: &mut Vec<usize>) {
        for (earlier, index) in hits.iter_mut().enumerate() {
            *index += earlier;
        }
    }
}
