use crate::common::{
    any_puzzle,
    dressing::{any_dressing, dress},
    seeded,
};
use blizzard_core::{Rules, puzzle::Puzzle, text};
use proptest::{collection::vec, prelude::*, sample::select};

const OLD: &str = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";
const NEW: &str = "3 2\n0 0 0\n1 0 1\n1 2 1\n2 1\n3 1\n";
const PASTES: [&str; 2] = [
    include_str!("data/pastes/two-cases.txt"),
    include_str!("data/pastes/two-cases-with-count.txt"),
];

fn meanings(input: &str, rules: Rules) -> Option<Vec<(Puzzle, Option<u64>)>> {
    let cases = text::read(input, Some(rules)).ok()?;
    Some(cases.into_iter().map(|case| (case.puzzle, case.stated_answer)).collect())
}

/// The new text, after checking that it differs in meaning only by that case.
#[track_caller]
fn replaced(input: &str, index: usize, puzzle: Puzzle) -> String {
    let rules = puzzle.rules;
    let mut expected = meanings(input, rules).unwrap_or_else(|| panic!("unreadable:\n{input}"));
    if expected[index].0 != puzzle {
        expected[index] = (puzzle.clone(), None);
    }
    let cases = text::read(input, Some(rules)).unwrap();
    let (output, found) =
        text::replace_case(input, cases, index, puzzle).unwrap_or_else(|_| panic!("\n{input}"));
    let afresh = text::read(&output, Some(rules)).unwrap();
    assert_eq!(format!("{found:?}"), format!("{afresh:?}"), "\n{output}");
    assert_eq!(
        meanings(&output, rules),
        Some(expected),
        "case {index} of\n{input}\ngave\n{output}"
    );
    output
}

fn puzzle(input: &str) -> Puzzle {
    text::read(input, None).unwrap().remove(0).puzzle
}

#[track_caller]
fn check(input: &str, index: usize, expected: &str) {
    let [input, expected] = [input, expected].map(|it| it.replace("OLD", OLD).replace("NEW", NEW));
    assert_eq!(replaced(&input, index, puzzle(NEW)), expected, "\n{input}");
}

#[test]
fn labels_and_the_count_stay() {
    check("2\n# first\nOLD\n# second\nOLD", 0, "2\n# first\nNEW\n# second\nOLD");
    check("2\n# first\nOLD\n# second\nOLD", 1, "2\n# first\nOLD\n# second\nNEW");
    check("1.\nOLD2.\nOLD3.\nOLD", 1, "1.\nOLD2.\nNEW3.\nOLD");
}

#[test]
fn only_the_stale_answer_goes() {
    check("OLD정답: 4\nOLD=> 4\n", 0, "NEWOLD=> 4\n");
    check("OLD# a\nOLD내 출력: 2\n정답: 4\n# b", 1, "OLD# a\nNEW내 출력: 2\n# b");
    check("답 4\nOLD답 5\nOLD", 1, "답 4\nOLDNEW");
    check("NEW정답: 4\nOLD", 0, "NEW정답: 4\nOLD");
}

#[test]
fn the_whole_case_goes_in_any_form() {
    check("OLD1 1\n1 1\n# next\nOLD", 0, "NEW# next\nOLD");
    check(&format!("{}\nOLD", OLD.replace('\n', " ")), 0, "NEWOLD");
    check(&format!("{}OLD", OLD.replace('\n', "\r\n")), 0, "NEWOLD");
    check("000\n101\n121\n2 1\n\nOLD", 0, "NEW\nOLD");
    check("[3, 1],\n[0, 0, 0],\n[1, 0, 1],\n[1, 2, 1],\n[2, 1],\nOLD", 0, "NEWOLD");
}

#[test]
fn an_edit_that_would_move_an_answer_gives_the_plain_form() {
    // Without the first answer, the second would be read as following the first case.
    check("2\n답 4\nOLD답 5\nOLD", 0, "2\nNEW\nOLDanswer: 5\n");
}

#[test]
fn a_case_that_is_not_there_is_refused() {
    let cases = text::read(PASTES[0], None).unwrap();
    let error = text::replace_case(PASTES[0], cases, 2, puzzle(NEW)).unwrap_err();
    assert_eq!(error.code(), "no-such-case");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_paste_keeps_all_other_text(paste in select(&PASTES), index in 0..2usize, new in any_puzzle()) {
        let new = Puzzle { rules: Rules::Boj, ..new };
        let old = meanings(paste, Rules::Boj).unwrap()[index].0.to_string();
        let expected = paste.replace(&old, &new.to_string());
        prop_assert_eq!(replaced(paste, index, new), expected);
    }

    #[test]
    fn dressed_cases_stay_as_typed(
        puzzles in vec(any_puzzle(), 2..4),
        dressing in any_dressing(),
        pick: usize,
        new in any_puzzle(),
    ) {
        let typed = |puzzle| dress(&Puzzle { rules: new.rules, ..puzzle }.to_string(), &dressing) + "\n";
        let cases: Vec<String> = puzzles.into_iter().map(typed).collect();
        let (input, index) = (cases.concat(), pick % cases.len());
        // Before the rows "REM 3 1", "REM 0 0 0", …, a plain cast "3 1" reads as their header.
        let ends_like_header = new.casts.last().is_some_and(|it| new.rules.code(it.direction) == 3);
        let output = replaced(&input, index, new);
        prop_assume!(!(ends_like_header && input.contains("REM")));
        let (before, after) = (cases[..index].concat(), cases[index + 1..].concat());
        prop_assert!(output.starts_with(&before) && output.ends_with(&after), "\n{}\ngave\n{}", input, output);
    }

    #[test]
    fn any_mix_of_dressings_keeps_its_meaning(
        cases in vec((any_puzzle(), any_dressing(), select(&["", "", "답 4\n", "7\n"])), 2..4),
        pick: usize,
        new in any_puzzle(),
    ) {
        let typed = |(puzzle, dressing, lead): (Puzzle, _, &str)| {
            [lead, &dress(&Puzzle { rules: new.rules, ..puzzle }.to_string(), &dressing), "\n"].concat()
        };
        let input: String = cases.into_iter().map(typed).collect();
        let cases = meanings(&input, new.rules);
        prop_assume!(cases.is_some());
        replaced(&input, pick % cases.unwrap().len(), new);
    }
}
