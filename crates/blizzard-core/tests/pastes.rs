use std::fs;

use blizzard_core::{Rules, limits, solve, text};

const CLEAN: &str = include_str!("data/pastes/clean.txt");
const GRID: &str = "0 0 1 1 2\n2 2 2 3 2\n1 3 0 3 3\n1 3 1 3 3\n1 3 3 2 2\n";

fn paste(name: &str) -> String {
    let bytes = fs::read(format!("tests/data/pastes/{name}")).unwrap();
    let encoding = if name.contains("cp949") { encoding_rs::EUC_KR } else { encoding_rs::UTF_8 };
    encoding.decode(&bytes).0.into_owned()
}

/// Each case's score and the codes of its notes, or the error's place and code.
fn summary(input: &str) -> String {
    match text::read(input, None) {
        Err(error) => {
            let (line, column) = (error.line().unwrap_or(0), error.column().unwrap_or(0));
            format!("{line}:{column} {}", error.code())
        }
        Ok(cases) => {
            let cases = cases.into_iter().map(|mut case| {
                let score = case.puzzle.score();
                case.compare_answer(score);
                let codes = case.notes.iter().map(|note| note.remark.code());
                let codes = codes.filter(|code| !code.starts_with("skipped"));
                codes.fold(score.to_string(), |all, code| format!("{all} {code}"))
            });
            cases.collect::<Vec<_>>().join(" | ")
        }
    }
}

#[track_caller]
fn check(input: &str, expected: &str) {
    assert_eq!(summary(input), expected, "\n{input}");
}

#[test]
fn every_paste_gives_its_score() {
    for row in include_str!("data/pastes/expected.tsv").lines().skip(1) {
        let [name, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let scores = text::read(&paste(name), None).map_or("error".to_owned(), |cases| {
            cases.iter().map(|case| case.puzzle.score().to_string()).collect::<Vec<_>>().join(" ")
        });
        assert_eq!(scores, expected, "{name}");
    }
}

#[test]
fn pastes_get_their_notes_and_errors() {
    for (name, expected) in [
        ("from-web-page", "27 answer-matches"),
        ("hash-comments", "27 answer-matches"),
        ("block-comment", "27 answer-matches"),
        ("arrow-answer", "27 answer-differs"),
        ("korean-title-cp949", "27"),
        ("one-line", "27 split-by-count"),
        ("digits-run-together", "27 joined-digits"),
        ("grid-only", "0 no-casts inferred-size"),
        ("fewer-casts-than-m", "27 fewer-casts"),
        ("more-casts-than-m", "15 extra-casts"),
        ("two-cases-with-count", "27 case-count | 28"),
        ("gaps", "4 gaps"),
        ("run-of-four", "22 long-run"),
        ("zero-cast", "22 long-run zero-distance"),
        ("marked-centre", "27 marked-centre"),
        ("short-row", "4:1 row-length"),
        ("missing-row", "6:1 row-count"),
        ("marble-four", "3:1 bad-marble"),
        ("letter-in-row", "3:1 not-a-number"),
        ("even-size", "1:1 even-size"),
        ("distance-too-far", "8:3 bad-distance"),
        ("direction-zero", "8:1 codetree-direction"),
    ] {
        check(&paste(&format!("{name}.txt")), expected);
    }
}

#[test]
fn what_is_skipped_is_listed() {
    let notes = text::read(&paste("hash-comments.txt"), None).unwrap().remove(0).notes;
    let messages: Vec<String> = notes.iter().map(|note| note.remark.to_string()).collect();
    let skipped = r#"skipped text that is not input on 3 line(s), starting with "case 3""#;
    assert_eq!(messages, ["skipped the marks #", skipped]);
}

#[test]
fn warnings_point_at_their_cells() {
    let note = text::read(&paste("run-of-four.txt"), None).unwrap().remove(0).notes.remove(0);
    assert_eq!(note.cells, [2, 3, 4, 5, 6, 8, 9, 10, 11]);
    assert_eq!(note.position.map(|at| (at.line, at.column)), Some((5, 3)));
}

#[test]
fn source_code_and_markup_are_read() {
    let rows = GRID.trim().replace(' ', ", ").replace('\n', "], [");
    check(&format!("n, m = 5, 2\nboard = [[{rows}]]\ncasts = [(2, 2), (3, 2)]"), "27");
    check(&format!("N=5 M=2\n{GRID}d=2 s=2\nd=3 s=2"), "27");
    check(&CLEAN.replace('\n', "<br/>").replace(' ', "&nbsp;"), "27");
    check(&CLEAN.replace(' ', "&#160;"), "27");
    check(&format!("int N = 5, M = 2;\nint board[5][5] = {{\n{GRID}}};\n1) 2 2\n2) 3 2"), "27");
    check(&CLEAN.replace(' ', ".0 "), "27");
    check(&CLEAN.replace(' ', ".00e+00 ").replace("5.00e+00", "0.5E+01"), "27");
    check(&CLEAN.replace('2', "２"), "27");
    check(&CLEAN.replace(' ', "\n"), "27 split-by-count");
    check(&format!("5 2\n{}\n2 2 3 2", GRID.replace('\n', " ")), "27 split-by-count");
    check(&CLEAN.replace("1 3 0 3 3", "1 3 S 3 3"), "27 marked-centre");
    check(&CLEAN.replace("1 3 0 3 3", "1 3 -1 3 3"), "27 marked-centre");
}

#[test]
fn labels_with_numbers_are_not_input() {
    check(&format!("Test 3 2\n2021-04-25\n1 2 3\n{CLEAN}1 2 3\nsee 1 2"), "27");
    check(&format!("5 2 // N M\n{GRID}casts 1 2\n2 2 # 1st\n# 1 1\n3 2 # 2 of 2"), "27");
    check(&format!("{CLEAN}내 출력: 25\n정답: 27"), "27 answer-matches");
    check(&format!("{CLEAN}{GRID}2 2\n27\n15"), "27 | 15 inferred-size answer-matches");
    check(&format!("답 27\n{CLEAN}답 27\n{CLEAN}"), "27 answer-matches | 27 answer-matches");
    check(&format!("{CLEAN}120"), "27 answer-differs");
    check(&format!("{CLEAN}정답은 27점"), "27 answer-matches");
    check(&format!("{CLEAN}Output #1\n27"), "27 answer-matches");
    check(&format!("1.\n{CLEAN}2.\n{CLEAN}"), "27 | 27");
    check(
        &format!("answer: 27\n{CLEAN}answer: 9\n{CLEAN}"),
        "27 answer-matches | 27 answer-differs",
    );
    check(&format!("3\n{CLEAN}{CLEAN}"), "27 case-count-differs | 27");
    check(&format!("{GRID}2 2\n3 2\n{GRID}2 2"), "27 inferred-size | 15 inferred-size");
}

#[test]
fn what_is_ambiguous_is_an_error() {
    check(&format!("5 2\n{GRID}2 2\ncase 3 2"), "8:1 ambiguous-cast");
    check(&format!("5 2\n{GRID}2\n3 2"), "7:1 cast-length");
    check(&format!("5 2\n{GRID}2 2 1\n3 2"), "7:1 cast-length");
    check(&format!("5 2\n{GRID}2 x\n3 2"), "7:3 not-a-number");
    check(&format!("5 2\n{GRID}2 1.5\n3 2"), "7:3 not-a-number");
    check(&format!("5 2\n{GRID}1 1 2 2 3\n2 2\n3 2"), "7:1 row-count");
    check(&format!("7 2\n{GRID}2 2\n3 2"), "2:1 row-length");
    check(&CLEAN.replace('\n', " ").replace("0 0 1", "0 1"), "1:1 number-count");
    check(&CLEAN.replace("0 0 1", "0 -1 1"), "2:3 bad-marble");
    check("3 1\n1 1\n2 0 2\n1 2 1\n1 1", "2:1 row-length");
    check(&CLEAN.replace("0 0 1", "0+0 0 1"), "2:1 not-a-number");
    check(&format!("5 2\n{GRID}shark: (2, 2)\n2 2\n3 2"), "7:1 ambiguous-cast");
    check(&CLEAN.replace("1 3 0 3 3", "1 3 0 3 3번째 줄"), "4:1 row-length");
    check(&format!("5 2\n{GRID}22\n3 2"), "7:1 ambiguous-cast");
    check(&format!("5 2\n{GRID}dir=2, dist=2\n3 2"), "7:1 ambiguous-cast");
    check(&format!("5 2\n{GRID}2 2q\n3 2"), "7:3 not-a-number");
    check("5 2", "1:1 row-count");
    check("", "0:0 no-board");
    check("hello", "0:0 no-board");
}

#[test]
fn limits_are_refused_from_the_header_alone() {
    check("1003 1", "1:1 size-too-large");
    check("99999999999999999999 1", "1:1 size-too-large");
    check("1 1\n0\n1 1", "1:1 size-too-small");
    check("3 100001", "1:3 too-many-casts");
    check("1001 1997", "1:6 too-many-casts");
    check("1001 1996", "1:1 row-count");
    check("3 -1", "1:3 negative-cast-count");
    let padded = CLEAN.to_owned() + &" ".repeat(limits::TEXT_BYTES - CLEAN.len());
    assert_eq!(solve(&padded, Rules::Boj), Ok(27));
    assert_eq!(solve(&(padded + " "), Rules::Boj).unwrap_err().code(), "text-too-large");
}
