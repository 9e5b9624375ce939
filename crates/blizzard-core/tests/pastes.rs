use std::fs;

use blizzard_core::{Rules, limits, solve, text};

const CLEAN: &str = include_str!("data/pastes/clean.txt");
const GRID: &str = "0 0 1 1 2\n2 2 2 3 2\n1 3 0 3 3\n1 3 1 3 3\n1 3 3 2 2\n";

fn paste(name: &str) -> String {
    let bytes = fs::read(format!("tests/data/pastes/{name}")).unwrap();
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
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
                let codes = codes.filter(|code| !["skipped-text", "skipped-marks"].contains(code));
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

/// The text as it is read from a file that was saved in CP949.
fn from_cp949(input: &str) -> String {
    let input = input.replace("GRID", GRID);
    encoding_rs::UTF_8.decode(&encoding_rs::EUC_KR.encode(&input).0).0.into_owned()
}

#[test]
fn labels_and_comments_may_be_lost() {
    for input in [
        "예제 입력 1 복사\n5 2\nGRID2 2\n3 2\n예제 출력 1 복사\n27",
        "테스트 2\n크기 5, 횟수 2\n격자\nGRID마법 목록\n2 2\n3 2\n정답\n27",
        "# 반례\n5 2 // 크기와 횟수\nGRID2 2 // 아래로 2칸\n3 2 # 왼쪽",
        "5 2\nGRID1번째: 2 2\n2번째: 3 2",
        "5 2\nGRID마법 1: 2 2\n마법 2: 3 2",
        "5 2\nGRID마법 1\n2 2\n마법 2\n3 2",
        "예제 1\n5 2\nGRID2 2\n3 2\n예제 2\n5 1\nGRID2 2",
        "제목\n5 2\nGRID2 9 // 마법\n3 2",
    ] {
        check(&from_cp949(input), &summary(&input.replace("GRID", GRID)));
    }
}

#[test]
fn lost_letters_that_could_change_the_score_are_refused() {
    for (input, line) in [
        ("5 2\nGRID아래 2\n왼쪽 2", 7),
        ("GRID아래 2칸\n왼쪽 2칸", 6),
        ("5 2\nGRID2 2\n← 2", 8),
        ("5 2\nGRID거리 1 방향 2\n거리 2 방향 1", 7),
        ("5 2\nGRID거리,방향\n1,2\n2,1", 7),
        ("5 2\nGRID방향: 2 1\n거리: 2 2", 7),
    ] {
        let error = text::read(&from_cp949(input), None).expect_err(input);
        assert_eq!((error.code(), error.line()), ("lost-letters", Some(line)), "{input}");
    }
    let unmarked_utf16: String = CLEAN.chars().flat_map(|it| [it, '\0']).collect();
    check(&unmarked_utf16, "1:2 lost-letters");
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
        ("shark-position", "39"),
        ("json-object", "39"),
        ("json-indented", "39 inferred-size"),
        ("header-on-two-lines", "35 extra-casts"),
        ("header-in-words", "35 extra-casts"),
        ("cast-without-space", "10:1 ambiguous-cast"),
        ("numbered-lines", "39 numbered"),
        ("spreadsheet-headers", "39 numbered"),
        ("casts-on-one-line", "39 inferred-size split-by-count"),
        ("casts-in-words", "39"),
        ("copy-button-label", "39 answer-matches"),
        ("flat-line-only", "1:1 flat-line"),
    ] {
        check(&paste(&format!("{name}.txt")), expected);
    }
}

#[test]
fn what_is_skipped_is_listed() {
    let notes = text::read(&paste("hash-comments.txt"), None).unwrap().remove(0).notes;
    let messages: Vec<String> = notes.iter().map(|note| note.remark.to_string()).collect();
    let skipped = r#"skipped text that is not input on 3 lines, starting with "case 3""#;
    assert_eq!(messages, ["ignored punctuation: #", skipped]);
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
    check(
        &format!("5 2 // N M\n{GRID}casts 1 2\n2 2 # 1st\n# 1 1\n3 2 # 2 of 2"),
        "27 skipped-cast",
    );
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
    check(&CLEAN.replace("1 3 0 3 3", "1 3 0 3 3번째 줄"), "4:1 row-length");
    check(&format!("5 2\n{GRID}22\n3 2"), "7:1 ambiguous-cast");
    check(&format!("5 2\n{GRID}2 2q\n3 2"), "7:3 not-a-number");
    check("5 2", "1:1 row-count");
    check("", "0:0 no-board");
    check("hello", "0:0 no-board");
}

/// `GRID` and `ROWS` stand for a board that scores 27 with the casts 2 2 and 3 2, and 15 with the first.
#[track_caller]
fn check_all(cases: &[(&str, &str)]) {
    let rows = format!("[[{}]]", GRID.trim().replace(' ', ", ").replace('\n', "], ["));
    let wrong: Vec<String> = (cases.iter())
        .map(|(input, expected)| {
            (summary(&input.replace("GRID", GRID).replace("ROWS", &rows)), input, expected)
        })
        .filter(|(found, _, expected)| found != **expected)
        .map(|(found, input, expected)| format!("{input:?}: {found}, not {expected}"))
        .collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn n_and_m_are_read_under_any_labels() {
    check_all(&[
        ("5\n1\nGRID2 2\n3 2", "15 extra-casts"),
        ("width is 5 and rounds are 3\nboard:\nGRID2 2\n3 2", "27 fewer-casts"),
        ("M=1 N=5\nGRID2 2\n3 2", "15 extra-casts"),
        ("m, n = 1, 5\nGRID2 2\n3 2", "15 extra-casts"),
        ("마법 횟수: 1\n격자 크기: 5\nGRID2 2\n3 2", "15 extra-casts"),
        ("M = 1\nGRID2 2\n3 2", "15 inferred-size extra-casts"),
        ("N = 5\nGRIDM = 1\n2 2\n3 2", "15 inferred-size extra-casts"),
        ("N = 7\nM = 2\nGRID2 2\n3 2", "3:1 row-length"),
        ("N = 5\nM = 1\nGRID2 2\n5\nN = 5\nM = 2\nGRID2 2\n3 2", "15 answer-differs | 27"),
        ("test 5\nsample 1\nGRID2 2\n3 2", "27 inferred-size"),
    ]);
}

#[test]
fn named_data_is_read_in_any_order() {
    check_all(&[
        (
            r#"{"casts": [[2, 2], [3, 2]], "grid": ROWS, "m": 2, "n": 5, "answer": 27}"#,
            "27 answer-matches",
        ),
        (r#"{"grid": ROWS, "casts": [{"s": 2, "d": 2}, {"s": 2, "d": 3}]}"#, "27 inferred-size"),
        (
            r#"{"grid": ROWS, "casts": [{"direction": "down", "distance": 2}, ["left", 2]]}"#,
            "27 inferred-size",
        ),
        (r#"{"n": 5, "casts": [2, 2, 3, 2], "grid": ROWS}"#, "27 split-by-count"),
        (
            r#"[{"casts": [[2, 2]], "grid": ROWS, "m": 1, "n": 5}, {"casts": [[2, 2], [3, 2]], "grid": ROWS, "m": 2, "n": 5}]"#,
            "15 | 27",
        ),
        (
            "dirs = [(-1, 0), (1, 0)]\nn, m = 5, 2\npath = [[1, 1]]\nmagic = [(2, 2), (3, 2)]\nA = ROWS",
            "27",
        ),
        ("n = 5\nA = ROWS\ns = [2, 2]\nd = [2, 3]", "27"),
        ("n = 5\nA = np.array(ROWS)\nB = [\n  (2, 2),  # 1 of 2\n  (3, 2),\n]", "27 guessed-cast"),
        ("n = 5\nA = ROWS\nB = [(2, 2)]\nF = [(3, 2)]\nE = [(1, 1)]", "3:6 ambiguous-cast"),
        ("n = 5\nA = ROWS\ncasts = [(2, 2), (5, 2)]", "3:19 bad-direction"),
        ("n = 7\nA = ROWS\ncasts = [(2, 2)]", "2:6 row-length"),
        (
            "UP = 1\nN = 5\nA = ROWS\nd = 1\ns = 1\nmagic = [(2, 2), (3, 2)]\ncnt = 0\nrange(1, 2)",
            "27",
        ),
        ("N = 5\nA = ROWS\n/* magic = [[1, 1]] */\nmagic = [[2, 2], [3, 2]]", "27"),
        ("N = 5\nA = ROWS\nshark_moves = [[2, 2], [3, 2]]", "27 guessed-cast"),
        ("N = 5\nA = ROWS\nmagic_d = [2, 3]\nmagic_s = [2, 2]", "27"),
        ("solution(5, 2, ROWS, [[2, 2], [3, 2]])", "27"),
        ("GRID2 2\n3 2\n\n댓글 2 공감 1", "27 inferred-size skipped-cast"),
        ("5 2\nROWS\n2 2\n3 2", "27"),
        ("5 1\nGRID2 2\nROWS", "15 | 0 no-casts inferred-size"),
        ("GRIDsx, sy = 2, 2\n2 2\n3 2", "27 inferred-size"),
        ("GRIDfoo = 2, 2\n2 2\n3 2", "6:1 ambiguous-cast"),
        ("GRIDfoo = 2, 2", "15 inferred-size guessed-cast"),
        ("5 2\nGRIDfoo = 1, 1\n2 2\n3 2", "27 skipped-cast"),
    ]);
}

#[test]
fn casts_are_read_with_labels_and_in_words() {
    for casts in [
        "dir=2, dist=2\n3 2",
        "s=2 d=2\ns=2 d=3",
        "d = 2\ns = 2\nd = 3\ns = 2",
        "cast 1: 2 2, cast 2: 3 2",
        "cast 1:\n2 2\ncast 2:\n3 2",
        "1번째 마법: 방향 2, 거리 2\n2번째 마법: 방향 3, 거리 2",
        "down 2, left 2",
        "아래 2칸\n왼쪽으로 2칸",
        "↓ 2\n← 2",
        "D 2\nL 2",
        "1 down 2 +15 15\n2 left 2 +12 27",
        "마법\n1\n아래 2칸\n+15\n15\n2\n왼쪽 2칸\n+12\n27",
        "2 2 (아래 2칸)\n3 2 (왼쪽 2칸)",
        "2 2 (down)\n3 2 (9점)",
        "↓2 ←2",
        "turn 1/2 d=2 s=2\nturn 2/2 d=3 s=2",
        "round 1 2 2\nround 2 3 2",
        "#1 2 2\n#2 3 2",
        "#1: 2 2\n#2: 3 2",
        "#1 down 2\n#2 left 2",
        "마법 2개\n2 2\n3 2",
        "distance,direction\n2,2\n2,3",
        "LEFT = 1\n2 2\n3 2\n터진 구슬 개수 1",
        "2 2 # down 2\n3 2 // 12 points",
    ] {
        check_all(&[
            (&format!("5 2\nGRID{casts}"), "27"),
            (&format!("GRID{casts}"), "27 inferred-size"),
        ]);
    }
}

#[test]
fn a_hash_numbers_the_casts_only_from_the_first() {
    check_all(&[
        ("5 1\nGRID#1 2 2", "15"),
        ("5 1\nGRID#1 2 2\n#2 3 2\n#3 1 1", "15 extra-casts"),
        ("5 2\nGRID#1 2 2\n#2 7 2", "8:4 bad-direction"),
        ("GRID#1 2 2\n#3 3 2", "27 inferred-size"),
        ("GRID#1 2 2\n#2 31\n#3 3 2", "7:4 ambiguous-cast"),
        ("5 2\nGRID2 2\n3 2\n#1 27", "27"),
        ("5 2\nGRID# 1 2 2\n# 2 3 2", "27"),
        ("5 2\nGRID#0 2 2\n#1 3 2", "27"),
        ("5 2\nGRID#2 2 2\n#3 3 2", "27"),
        ("5 2\nGRID#1 down 2\n2 2\n#2 left 2\n3 2", "27"),
        ("GRID#1 2 2\n# 2 3 2", "27 inferred-size"),
    ]);
}

#[test]
fn without_m_no_cast_is_dropped_or_doubled_in_silence() {
    check_all(&[
        ("GRID#1 2 2 #2 3 2", "15 inferred-size skipped-cast"),
        ("GRIDcast #1: 2 2, cast #2: 3 2", "15 inferred-size skipped-cast"),
        ("GRID2 2 -> 3 2", "15 inferred-size skipped-cast"),
        ("GRIDdown 2 -> left 2", "15 inferred-size skipped-cast"),
        ("GRID2 2 # down 2\n3 2 # left 2", "27 inferred-size"),
        ("5 1\nGRID2 2 -> 3 2", "15"),
        ("GRID#1 down 2\n2 2\n#2 left 2\n3 2", "6:2 ambiguous-cast"),
        ("GRID2 2\n#2 3 2", "7:2 ambiguous-cast"),
        ("GRIDcast 1: down 2\n2 2", "15 inferred-size guessed-cast"),
    ]);
}

#[test]
fn no_line_with_digits_is_skipped_among_the_casts() {
    for (line, code) in [
        ("31", "ambiguous-cast"),
        ("3.1", "ambiguous-cast"),
        ("3-1", "ambiguous-cast"),
        ("99", "unread-line"),
        ("3", "cast-length"),
        ("3 1 1", "cast-length"),
    ] {
        check_all(&[
            (&format!("GRID2 2\n{line}\n3 2"), &format!("7:1 {code}")),
            (&format!("5 2\nGRID2 2\n{line}\n3 2"), &format!("8:1 {code}")),
        ]);
    }
    check_all(&[
        ("GRID2 2\nlfet 2\n3 2", "7:1 unread-line"),
        ("GRID2 2\n3.2", "7:1 ambiguous-cast"),
        ("GRID2 2\n32", "15 inferred-size answer-differs"),
        ("GRID2 2\n32\n15", "15 inferred-size skipped-cast answer-matches"),
        ("GRIDdown 2\nlfet 2", "15 inferred-size skipped-cast"),
    ]);
}

#[test]
fn line_numbers_and_headings_are_left_out() {
    let numbered = |text: &str, from: usize| -> String {
        text.lines().zip(from..).map(|(line, number)| format!("{number}\t{line}\n")).collect()
    };
    check(&numbered(&format!("# mine\n{CLEAN}\n27"), 98), "27 numbered answer-matches");
    check(&format!("  0 1 2 3 4\n{}2 2\n3 2", numbered(GRID, 0)), "27 numbered inferred-size");
    check(&format!("5 2\n\tA\tB\tC\tD\tE\n{}2 2\n3 2", numbered(GRID, 1)), "27 numbered");
    check(&format!("5 2\n1 2 3 4 5\n{GRID}2 2\n3 2"), "27 numbered");
    check(&format!("5 2\n{GRID}{}", numbered("2 2\n3 2", 1)), "27 numbered");
    check("3 1\n  1 2 3\n1 0 0 0\n2 1 0 0\n3 0 0 0\n4 1", "0 numbered");
    check(&numbered(&CLEAN.replace("0 0 1", "0 7 1"), 1), "2:5 bad-marble");
}

#[test]
fn a_line_of_marbles_is_told_from_a_grid() {
    check_all(&[
        ("1 2 2 3", "1:1 flat-line"),
        ("deque([0, 3, 1, 1, 0, 0])", "1:1 flat-line"),
        ("13122", "1:1 flat-line"),
    ]);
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
