//! The end of a search in words, as the page and the command both show it.

use serde::Serialize;

use super::difference::{Hunk, hunks, with_line_ends_of};
use crate::{
    changes::change::{Change, changed},
    check::Clues,
    run::Verdict,
    step::Step,
    steps::verdict::StepState,
    words::Sentence,
};

pub enum Finding {
    /// `runs` are the check's inputs, and `fresh` those that came on top.
    Whole {
        changes: Vec<Change>,
        verdict: Verdict,
        runs: usize,
        fresh: usize,
    },
    /// With each step's state after the changes.
    Steps {
        changes: Vec<Change>,
        steps: Vec<StepState>,
    },
    Nothing,
    CannotSearch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Extent {
    /// The changed program passes the check.
    Whole,
    /// Some steps turn right, and the program still fails.
    Steps,
    None,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    pub extent: Extent,
    /// What was checked, or that nothing was found.
    pub verdict: Sentence,
    /// What each change does, from the top of the source down.
    pub changes: Vec<Sentence>,
    /// Against `Clues::source`.
    pub hunks: Vec<Hunk>,
    /// The whole changed source.
    pub text: Option<String>,
}

impl Offer {
    /// `source` is the text that the changes have their offsets in.
    pub(super) fn new(clues: &Clues, source: &str, finding: Finding) -> Offer {
        let (extent, verdict, mut changes) = match finding {
            Finding::Whole { changes, verdict, runs, fresh } => {
                (Extent::Whole, passes(changes.len(), verdict, runs, fresh), changes)
            }
            Finding::Steps { changes, steps } => {
                (Extent::Steps, mends(&clues.steps, &steps), changes)
            }
            Finding::Nothing => {
                let verdict = say!(
                    "No small change was found that passes, or that makes a step right.",
                    "조금만 바꿔서 통과하거나 한 단계를 맞게 만드는 수정안을 찾지 못했습니다."
                );
                (Extent::None, verdict, Vec::new())
            }
            Finding::CannotSearch => {
                let verdict = say!(
                    "No change was tried: the search could not repeat this program's failure.",
                    "이 프로그램의 실패를 재현하지 못해 수정안을 찾을 수 없었습니다."
                );
                (Extent::None, verdict, Vec::new())
            }
        };
        changes.sort_by_key(|it| it.at);
        let checked = changed(source, &changes);
        let hunks = hunks(source, &checked);
        let text = (extent != Extent::None).then(|| with_line_ends_of(&clues.source, &checked));
        let cleaning = say!(
            "What pasting added to the code is taken out too.",
            "붙여넣을 때 코드에 섞인 것도 함께 지웁니다."
        );
        let cleaning = (clues.was_cleaned && text.is_some()).then_some(cleaning);
        let changes = changes.iter().map(|it| it.sentence(source)).chain(cleaning).collect();
        Offer { extent, verdict, changes, hunks, text }
    }
}

fn passes(changes: usize, verdict: Verdict, runs: usize, fresh: usize) -> Sentence {
    let these = if changes == 1 { "this change" } else { "these changes" };
    let passes = say!(
        "With {these} it passes all {runs} inputs, and {fresh} new ones.",
        "이렇게 고치면 입력 {runs}개와 새로 만든 입력 {fresh}개를 모두 통과합니다."
    );
    let rest = say!(
        "There is more to change before you submit it, which the check will list.",
        "제출 전에 고칠 것이 더 있으며, 다시 검사하면 알려 줍니다."
    );
    Sentence::join([passes].into_iter().chain((verdict != Verdict::Passed).then_some(rest)), " ")
}

fn mends(before: &[StepState], after: &[StepState]) -> Sentence {
    let nouns = |now: StepState| -> Vec<Sentence> {
        let states = Step::ALL.into_iter().zip(before.iter().zip(after));
        states.filter(|it| it.1 == (&StepState::Wrong, &now)).map(|it| it.0.noun()).collect()
    };
    let listed = |nouns: Vec<Sentence>| Sentence {
        en: Sentence::join(nouns.clone(), " and the ").en,
        ko: Sentence::join(nouns, ", ").ko,
    };
    let right = listed(nouns(StepState::Right));
    let wrong = nouns(StepState::Wrong);
    let is = if wrong.len() == 1 { "is" } else { "are" };
    let rest = match wrong.is_empty() {
        true => say!("The program does not pass yet.", "프로그램은 아직 통과하지 못합니다."),
        false => {
            let wrong = listed(wrong);
            say!("The {wrong} {is} still wrong.", "{wrong} 단계는 여전히 틀립니다."; wrong)
        }
    };
    say!("This makes the {right} right. {rest}", "이렇게 고치면 {right} 단계가 맞습니다. {rest}"; right, rest)
}
