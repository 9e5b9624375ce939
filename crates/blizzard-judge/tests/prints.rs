use std::fs;

use blizzard_core::{Rules, phase::Kind, puzzle::Puzzle, spiral, text};
use blizzard_judge::{
    mistake::{Mistake, catalogue, model},
    plain::Cell,
    prints::{Conclusion, Refusal, compare},
    testing::edge_cases,
    testing::generate::suite::small_inputs,
};

fn data(name: &str) -> String {
    fs::read_to_string(format!("tests/data/prints/{name}.txt")).unwrap()
}

fn input() -> Puzzle {
    text::read(&data("input"), None).unwrap().remove(0).puzzle
}

fn join(cells: &[i64], separator: &str) -> String {
    cells.iter().map(i64::to_string).collect::<Vec<_>>().join(separator)
}

type Printer = fn(&[Vec<i64>], &[i64]) -> String;

/// Each takes the rows of the grid, and the line up to its last marble.
#[rustfmt::skip]
const PRINTERS: [Printer; 19] = [
    |rows, _| rows.iter().map(|row| join(row, " ") + "\n\n").collect(),
    |rows, _| rows.iter().map(|row| join(row, " ").replace('0', ".") + "\n").collect(),
    |rows, _| format!("[\n{}]\n", rows.iter().map(|row| format!("  [\n    {},\n    {}\n  ],\n", join(&row[..2], ", "), join(&row[2..], ", "))).collect::<String>()),
    |_, line| format!("[\n{}]\n", line.chunks(7).map(|part| join(part, ", ") + ",\n").collect::<String>()),
    |rows, _| rows.iter().map(|row| join(row, " ") + "\n").collect(),
    |rows, _| rows.iter().map(|row| join(row, "\t") + "\n").collect::<String>() + "\n",
    |rows, _| rows.iter().map(|row| join(row, "") + "\n").collect::<String>() + "-----\n",
    |rows, _| rows.iter().map(|row| row.iter().map(|&it| format!("{:2}", if it == 0 { -1 } else { it })).collect::<String>() + "\n").collect(),
    |rows, _| format!("== turn 2, step 3 ==\n{}", rows.iter().map(|row| format!("{row:?}\n")).collect::<String>()),
    |rows, _| format!("board 1 {rows:?}\n"),
    |rows, _| rows.iter().map(|row| format!("0 {}\n", join(row, " "))).collect(),
    |rows, _| "0 ".repeat(rows.len() + 1) + "\n" + &rows.iter().map(|row| format!("0 {}\n", join(row, " "))).collect::<String>(),
    |rows, _| format!("{0}\n{1}{0}\n\n", "0 ".repeat(rows.len() + 2), rows.iter().map(|row| format!("0 {} 0\n", join(row, " "))).collect::<String>()),
    |_, line| format!("{line:?}\n"),
    |_, line| format!("after 3: deque({line:?})\n"),
    |rows, line| format!("{} {}\n", join(line, " "), "0 ".repeat((rows.len().pow(2) - 1).saturating_sub(line.len()))),
    |rows, line| format!("cast 2: 7 {} {}\n", join(line, " "), "0 ".repeat((rows.len().pow(2) - 1).saturating_sub(line.len()))),
    |_, line| format!("{:?}\n", [&[-1], line].concat()),
    |_, line| format!("{:?}\n", line.iter().map(|&it| if it == 0 { -1 } else { it }).collect::<Vec<_>>()),
];

fn boards(puzzle: &Puzzle, mistakes: &[&Mistake]) -> Vec<(Kind, Vec<Cell>, u64)> {
    model::boards(puzzle, mistakes).0
}

fn print(puzzle: &Puzzle, cells: &[Cell], printer: Printer) -> String {
    let line: Vec<i64> = cells.iter().map(|&cell| cell.into()).collect();
    let rows: Vec<Vec<i64>> =
        spiral::roll_up(puzzle.size, &line).chunks(puzzle.size).map(<[i64]>::to_vec).collect();
    printer(&rows, &line)
}

#[test]
fn the_example_prints_agree_or_differ_at_the_first_transform() {
    for (name, line, found) in [
        ("flat-with-holes", 3, 9),
        ("flat-with-shark", 3, 9),
        ("labelled-grids", 16, 9),
        ("python-rows", 1, 3),
    ] {
        let right = compare(&input(), &data(&format!("{name}.right"))).unwrap();
        assert_eq!((right.matches.len(), right.difference.is_none()), (found, true), "{name}");
        let wrong = compare(&input(), &data(&format!("{name}.wrong"))).unwrap().difference.unwrap();
        assert_eq!(
            (wrong.right.at.cast, wrong.right.at.kind, wrong.print.line, wrong.cells),
            (1, Kind::Transform, line, vec![10]),
            "{name}"
        );
    }
}

#[test]
fn right_prints_raise_no_alarm() {
    for (round, puzzle) in small_inputs(Rules::Boj, &[3, 5, 7, 9], 5).take(72).enumerate() {
        let boards = boards(&puzzle, &[]);
        for printer in PRINTERS {
            // Some print every phase, some twice, and some only the transforms.
            let copies = |kind| [1, 2, usize::from(kind == Kind::Transform)][round % 3];
            let prints = boards
                .iter()
                .map(|(kind, cells, _)| print(&puzzle, cells, printer).repeat(copies(*kind)));
            let prints = prints.collect::<String>() + &format!("{}\n", puzzle.score());
            match compare(&puzzle, &prints) {
                Ok(result) => {
                    assert!(!is_blamed(result.conclusion), "{puzzle}\n{prints}\n{result:?}")
                }
                Err(_) => assert!(boards.last().unwrap().1.len() < 5, "{puzzle}\n{prints}"),
            }
        }
    }
}

#[test]
fn every_mistake_that_changes_a_board_is_caught_in_every_form() {
    // These change the score, crash, bring back a board that was once true, or write numbers so
    // large that the grid is not taken for a board.
    let keeps_boards = [
        "empty-crash",
        "overflow-crash",
        "cut-hard-coded",
        "score-destroyed",
        "score-reset",
        "equal-runs-once",
        "wipe-out-undone",
        "empty-cells-paired",
    ];
    for &mistake in catalogue::ALL.iter().filter(|it| !keeps_boards.contains(&it.finding.id)) {
        let mut tried = 0;
        for puzzle in edge_cases::puzzles(Rules::Boj).chain([mistake.witness.puzzle()]) {
            let (right, wrong) = (boards(&puzzle, &[]), boards(&puzzle, &[mistake]));
            let shown = |cells: &[Cell]| print(&puzzle, cells, PRINTERS[0]);
            let is_true = |cells: &[Cell]| {
                let start: Vec<Cell> = puzzle.cells.iter().map(|&it| it.into()).collect();
                shown(&start) == shown(cells)
                    || right.iter().any(|(_, it, _)| shown(it) == shown(cells))
            };
            // A line such as [4, 1] could be the cast being printed, so it raises no alarm.
            let is_cast = |cells: &[Cell]| {
                puzzle
                    .to_string()
                    .lines()
                    .any(|it| it == print(&puzzle, cells, |_, line| join(line, " ")))
            };
            // An uncut last line is forgiven: nothing shows that the excess would have stayed.
            let is_only_uncut = ["overflow-kept", "overflow-extra-pair"]
                .contains(&mistake.finding.id)
                && wrong[..wrong.len() - 1] == right[..right.len() - 1];
            if is_only_uncut || wrong.iter().all(|(_, cells, _)| is_true(cells) || is_cast(cells)) {
                continue;
            }
            tried += 1;
            for printer in PRINTERS {
                let prints: String =
                    wrong.iter().map(|(_, cells, _)| print(&puzzle, cells, printer)).collect();
                let result = compare(&puzzle, &prints);
                let is_too_short = wrong.iter().all(|(_, cells, _)| cells.len() < 3);
                assert!(
                    result.as_ref().map_or(is_too_short, |it| it.difference.is_some()),
                    "{mistake:?}\n{puzzle}\n{prints}\n{result:?}"
                );
            }
        }
        assert!(tried > 0, "{mistake:?} changed no board");
    }
}

#[test]
fn what_is_not_a_board_is_skipped() {
    let numbers = spiral::roll_up(5, &(1..25).collect::<Vec<i64>>());
    let numbers: String = numbers.chunks(5).map(|row| join(row, " ") + "\n").collect();
    let prints = format!(
        "5 3\n{numbers}\n[2, 2]\n2 2\n[0, 0, 0, 0]\n{}[0, 5, 0, 0]\n5\n",
        data("python-rows.right")
    );
    let result = compare(&input(), &prints).unwrap();
    assert_eq!((result.matches.len(), result.skipped, result.difference.is_none()), (3, 1, true));
    assert_eq!(compare(&input(), &(numbers + "done\n5\n")).unwrap_err(), Refusal::NoBoards);
}

#[test]
fn a_wrong_transform_is_blamed_on_the_transform() {
    let puzzle = blizzard_judge::testing::samples::puzzles(Rules::Boj).last().unwrap();
    let boards = boards(&puzzle, &[&catalogue::pair_order::MISTAKE]);
    let prints: String =
        boards.iter().map(|(_, cells, _)| print(&puzzle, cells, PRINTERS[0])).collect();
    let at = compare(&puzzle, &prints).unwrap().difference.unwrap().right.at;
    assert_eq!((at.cast, at.kind), (1, Kind::Transform));
}

#[test]
fn a_line_printed_before_it_is_cut_is_right_unless_the_excess_stays() {
    let puzzle = text::read("3 2\n0 0 2\n1 0 1\n2 1 2\n1 1\n1 1", None).unwrap().remove(0).puzzle;
    let uncut = "1 1 1 2 1 1 1 2 1 1 1 2\n";
    assert!(compare(&puzzle, &format!("{uncut}1 1 1 2 1 1 0 2\n")).unwrap().difference.is_none());
    let kept =
        compare(&puzzle, &format!("{uncut}1 1 1 2 1 1 0 2 1 1 1 2\n")).unwrap().difference.unwrap();
    assert_eq!((kept.print.line, kept.right.at.kind), (1, Kind::Transform));
}

fn is_blamed(conclusion: Conclusion) -> bool {
    matches!(conclusion, Conclusion::WrongBoard | Conclusion::WrongScore)
}

#[test]
fn prints_agree_only_with_the_last_board_and_the_right_score() {
    let (all, score) = (data("flat-with-holes.right"), input().score());
    let first = all.lines().next().unwrap();
    for (prints, conclusion) in [
        (format!("{all}{score}\n"), Conclusion::Agrees),
        (format!("{all}score: {score}\n"), Conclusion::Agrees),
        (all.clone(), Conclusion::NoScore),
        (format!("{all}Segmentation fault 11\n"), Conclusion::NoScore),
        (format!("{all}{}\n", score + 1), Conclusion::WrongScore),
        (format!("{first}\n{score}\n"), Conclusion::StopsEarly),
        (format!("{first}\n0\n"), Conclusion::StopsEarly),
    ] {
        assert_eq!(compare(&input(), &prints).unwrap().conclusion, conclusion, "{prints}");
    }
}

#[test]
fn each_print_is_listed_with_its_repeat_or_skip() {
    let all = data("flat-with-holes.right");
    let lines: Vec<&str> = all.lines().collect();
    let result = compare(&input(), &[lines[0], lines[0], lines[1], lines[2]].join("\n")).unwrap();
    let listed = result.matches.iter().map(|it| (it.line, it.position, it.repeats, it.skips));
    assert_eq!(
        listed.collect::<Vec<_>>(),
        [(1, 1, false, 0), (2, 1, true, 0), (3, 4, false, 2), (4, 5, false, 0)]
    );
}

/// Each takes a phase's name and its board.
const LAYOUTS: [fn(&str, &str) -> String; 5] = [
    |name, board| format!("after {name}\n{board}"),
    |name, board| format!("== {name} ==\n{board}"),
    |name, board| format!("{name} 후\n{board}"),
    |name, board| format!("{board}^ after {name}\n"),
    |name, board| format!("{board}{name} done\n"),
];
const NAMES: [[&str; 4]; 2] =
    [["blizzard", "move", "bomb", "change"], ["마법", "이동", "폭발", "변화"]];

#[test]
fn a_phase_left_undone_is_blamed_at_its_own_print() {
    let all = boards(&input(), &[]);
    let [hit, slid] = [0, 1].map(|index| print(&input(), &all[index].1, PRINTERS[4]));
    let stray = print(&input(), &[2, 2, 2, 3, 3, 2, 2, 3, 5, 1, 2, 2], PRINTERS[4]);
    for (layout, names) in LAYOUTS.iter().flat_map(|layout| NAMES.map(|names| (layout, names))) {
        for (second, kind, agreeing) in [(&slid, Kind::Explode, 2), (&hit, Kind::Slide, 1)] {
            let shown = names.iter().zip([&hit, second, second, &stray]);
            let prints: String = shown.map(|(name, board)| layout(name, board)).collect();
            let result = compare(&input(), &prints).unwrap();
            let found = result.difference.unwrap();
            assert_eq!(
                (result.matches.len(), found.right.at.kind, found.is_unfinished),
                (agreeing, kind, true),
                "{prints}"
            );
        }
    }
}

#[test]
fn a_run_left_after_one_wave_is_blamed_only_if_it_never_explodes() {
    let input = "5 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n1 1";
    let start = text::read(input, None).unwrap().remove(0).puzzle;
    let puzzle = Puzzle { cells: vec![1, 1, 2, 2, 2, 2, 3, 1, 1, 3, 2, 3], ..start };
    let wave = "after explode: [1, 1, 1, 1, 3, 2, 3]\n";
    for (rest, blamed) in [
        ("after explode: [3, 2, 3]\n12\n", None),
        ("after transform: [4, 1, 1, 3, 1, 2, 1, 3]\n", Some(1)),
        ("8\n", Some(1)),
        ("after explode: [1, 3, 2, 3]\n", Some(2)),
    ] {
        let result = compare(&puzzle, &format!("{wave}{rest}")).unwrap();
        assert_eq!(result.difference.map(|it| it.print.line), blamed, "{rest}");
    }
}

#[test]
fn labels_never_blame_right_prints() {
    for (round, puzzle) in small_inputs(Rules::Boj, &[3, 5, 7], 9).take(200).enumerate() {
        let (names, boards) = (NAMES[round % 2], boards(&puzzle, &[]));
        let shown = |cells: &[Cell]| print(&puzzle, cells, PRINTERS[4]);
        let start = shown(&puzzle.cells.iter().map(|&it| it.into()).collect::<Vec<Cell>>());
        let mut texts = Vec::new();
        for layout in LAYOUTS {
            let each = boards.iter().map(|(kind, it, _)| layout(names[*kind as usize], &shown(it)));
            let each: String = each.collect();
            // Some explode and slide in one step, and print after each wave.
            let waves = boards.windows(2).filter(|pair| pair[0].0 == Kind::Explode);
            let waves: String = waves.map(|pair| layout(names[2], &shown(&pair[1].1))).collect();
            texts.extend([format!("{start}\n{each}"), format!("{start}\n{waves}"), each]);
        }
        for word in ["before ", ""] {
            let early = boards
                .windows(2)
                .map(|pair| format!("{word}{}\n{}", names[pair[1].0 as usize], shown(&pair[0].1)));
            texts.push(early.collect());
        }
        for prints in texts {
            let result = compare(&puzzle, &format!("{prints}{}\n", puzzle.score())).unwrap();
            assert!(!is_blamed(result.conclusion), "{puzzle}\n{prints}\n{result:?}");
        }
    }
}

#[test]
fn a_grid_whose_rows_are_each_a_true_line_is_still_a_grid() {
    let input = "3 12\n0 0 0\n2 0 0\n2 3 0\n2 1 3 1 1 1 4 1 1 1 3 1 3 1 2 1 2 1 1 1 2 1 1 1";
    let puzzle = blizzard_core::text::read(input, None).unwrap().remove(0).puzzle;
    let comparison = compare(&puzzle, "0 1 2\n1 0 2\n3 1 2").unwrap();
    assert_eq!((comparison.matches.len(), comparison.difference.is_none()), (1, true));
}

#[test]
fn output_that_ends_inside_a_grid_is_not_wrong() {
    let puzzle = input();
    for name in ["labelled-grids.right", "python-rows.right"] {
        let text = data(name);
        let first = compare(&puzzle, &text).unwrap().matches[0].line;
        let lines: Vec<&str> = text.lines().collect();
        for (index, line) in lines.iter().enumerate().skip(first + puzzle.size) {
            for end in (1..=line.len()).filter(|&end| line.is_char_boundary(end)) {
                let cut = format!("{}\n{}", lines[..index].join("\n"), &line[..end]);
                let found = compare(&puzzle, &cut).unwrap();
                let is_blamed =
                    matches!(found.conclusion, Conclusion::WrongBoard | Conclusion::WrongScore);
                assert!(!is_blamed, "{cut}\n{found:?}");
            }
        }
    }
}

#[test]
fn the_grid_in_which_the_output_ends_is_named() {
    let puzzle = input();
    let grid: String = data("input").lines().skip(1).take(5).map(|it| format!("{it}\n")).collect();
    let rows = |count| grid.split_inclusive('\n').take(count).collect::<String>();
    for (text, cut_line) in [
        (format!("{grid}\n{grid}"), None),
        (format!("{grid}\n{}", rows(3)), Some(7)),
        (format!("{grid}{grid}{}", rows(2)), Some(11)),
        (format!("{grid}\n{}0", rows(4)), Some(7)),
        (format!("{grid}\n2"), Some(7)),
    ] {
        let found = compare(&puzzle, &text).unwrap();
        assert_eq!(
            (found.cut_line, found.conclusion),
            (cut_line, Conclusion::StopsEarly),
            "{text}"
        );
    }
    assert_eq!(compare(&puzzle, &rows(3)).unwrap_err(), Refusal::NoBoards);
}
