//! Which number of a text is its stated answer.

use blizzard_core::text;

const INPUT: &str = include_str!("data/pastes/clean.txt");

/// The stated answer of an input that ends in `ending`, and its warnings.
fn read(ending: &str) -> (Option<u64>, Vec<String>) {
    let case = text::read(&format!("{INPUT}{ending}"), None).expect(ending).remove(0);
    let warnings = case.notes.iter().filter(|note| note.remark.is_warning());
    (case.stated_answer, warnings.map(|note| note.remark.to_string()).collect())
}

#[test]
fn ones_own_answer_is_not_the_stated_one_in_any_order_or_layout() {
    let own_labels = "내 답,내답,제 답은,나의 답,내 출력,내 코드 결과,제출한 답,오답,틀린 답,출력,실제 출력,\
        my answer,My output,mine,your answer,wrong answer,got,output,actual,my_ans";
    let right_labels = "정답,정답은,답,기대 출력,예상 결과,answer,Expected,expected output,correct,\
        right answer";
    let layouts = ["LABEL N", "LABEL: N", "LABEL=N", "LABEL -> N", "LABEL\nN"];
    for own in own_labels.split(',') {
        for right in right_labels.split(',') {
            for layout in layouts {
                let own = layout.replace('N', "58").replace("LABEL", own);
                let right = layout.replace('N', "62").replace("LABEL", right);
                let separators: &[&str] =
                    if layout.contains('\n') { &["\n"] } else { &[" / ", ", ", " ", "\n"] };
                for separator in separators {
                    for ending in [[&*own, &right], [&right, &own]].map(|it| it.join(separator)) {
                        assert_eq!(read(&ending), (Some(62), vec![]), "{ending}");
                    }
                }
            }
        }
    }
}

#[test]
fn sentences_and_mixed_layouts_give_the_right_answer() {
    for ending in [
        "내 답: 58 / 정답 62",
        "출력: 58\n정답 62",
        "답 58 / 정답 62",
        "정답 62 (내 답 58)",
        "제 답은 58인데 정답은 62입니다",
        "정답은 62인데 58이 나와요",
        "62 (expected)\n58 (mine)",
        "정답 62, 철수: 58",
        "answer after 2 rounds: 62",
        "내 답 58 → 62",
        "Wrong answer: expected 62, got 58",
        "my code is wrong, the answer is 62",
        "정답\n복사\n62\n내 답\n복사\n58",
        "정답 62\n내 답\n58",
        "정답 62\n출력\n58",
        "정답\n62\n철수\n58",
        "58 (내 답) / 정답 62",
        "62 (내 답 58)",
        "Answer 1\n62",
        "정답\n15\n62",
        "answer 1: 62",
        "answer after 2 casts: 62",
        "answer: 62\n답: 62",
    ] {
        assert_eq!(read(ending), (Some(62), vec![]), "{ending}");
    }
}

#[test]
fn the_two_answers_may_stand_on_either_side_of_the_input() {
    for (above, below) in [("내 답 58", "정답 62"), ("output: 58", "answer: 62"), ("정답 62", "58")]
    {
        let cases = text::read(&format!("{above}\n{INPUT}{below}"), None).unwrap();
        assert_eq!(cases[0].stated_answer, Some(62), "{above} … {below}");
    }
}

#[test]
fn ones_own_answer_alone_states_nothing() {
    for ending in ["내 답 58", "my output: 58", "내 코드 => 58", "내 답\n58", "58 (mine)"] {
        assert_eq!(read(ending), (None, vec![]), "{ending}");
    }
}

#[test]
fn answers_that_the_labels_do_not_tell_apart_are_ambiguous() {
    let warning = "more than one number could be the stated answer; leave just one";
    for ending in [
        "철수 답 58 / 영희 답 62",
        "answer: 58\nanswer: 62",
        "62 (expected), 58 (mine)",
        "58 (내 답) / 62 (정답)",
        "62가 정답인데 58이 나와요",
    ] {
        assert_eq!(read(ending), (None, vec![warning.to_owned()]), "{ending}");
    }
}
