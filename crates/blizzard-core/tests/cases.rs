use std::fs;

use blizzard_core::{Board, Cast, Direction, Rules, phase, solve, text};

fn case(name: &str) -> String {
    fs::read_to_string(format!("tests/data/cases/{name}")).unwrap()
}

#[test]
fn every_case_gives_its_answer() {
    let mut tried = 0;
    for entry in fs::read_dir("tests/data/cases").unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let Some(stem) = name.strip_suffix(".in") else { continue };
        let rules = if stem.starts_with("codetree") { Rules::Codetree } else { Rules::Boj };
        let answer: u64 = case(&format!("{stem}.out")).trim().parse().unwrap();
        assert_eq!(solve(&case(&name), rules), Ok(answer), "{name}");

        let read = text::read(&case(&name), Some(rules)).unwrap().remove(0);
        assert_eq!(phase::moments(&read.puzzle).last().unwrap().score, answer, "{name}");
        assert_eq!(read.notes, [], "{name}");
        assert_eq!(read.puzzle.to_string(), case(&name), "{name}");
        tried += 1;
    }
    assert_eq!(tried, 9);
}

#[test]
fn the_deepest_cascades_have_all_their_waves() {
    for (name, waves) in [("deepest-cascade-7.in", 11), ("deepest-cascade-49.in", 597)] {
        assert_eq!(Board::from_text(&case(name), Rules::Boj).unwrap().totals()[1].waves, waves);
    }
}

#[test]
fn seeking_in_any_order_matches_stepping() {
    let mut board = Board::from_text(&case("full-49.in"), Rules::Boj).unwrap();
    let mut states = vec![(board.score(), board.line().to_vec())];
    while board.step().is_some() {
        states.push((board.score(), board.line().to_vec()));
    }
    for turn in (0..303).map(|jump| jump * 37 % 101) {
        board.seek(turn).unwrap();
        assert_eq!((board.score(), board.line().to_vec()), states[turn], "turn {turn}");
    }
    assert_eq!(board.seek(101).unwrap_err().code(), "no-such-turn");
}

#[test]
fn casting_midway_replaces_the_later_casts() {
    for turn in [0, 7, 8, 9, 100] {
        let mut board = Board::from_text(&case("full-49.in"), Rules::Boj).unwrap();
        board.seek(turn).unwrap();
        let too_far = Cast { direction: Direction::Up, distance: 25 };
        assert_eq!(board.cast(too_far).unwrap_err().code(), "bad-distance");
        assert_eq!((board.turn(), board.casts().len()), (turn, 100));

        for distance in 1..20 {
            board.cast(Cast { direction: Direction::Left, distance }).unwrap();
        }
        assert_eq!(board.casts().len(), turn + 19);
        let mut fresh = Board::new(board.puzzle().clone());
        for earlier in (0..=turn + 19).rev() {
            board.seek(earlier).unwrap();
            fresh.seek(earlier).unwrap();
            assert_eq!((board.score(), board.line()), (fresh.score(), fresh.line()));
        }
    }
}

#[test]
fn playheads_and_positions_name_the_same_moments() {
    let board = Board::from_text(&case("sample-4.in"), Rules::Boj).unwrap();
    for (position, moment) in phase::moments(board.puzzle()).enumerate() {
        assert_eq!(board.playhead_at(position), moment.at);
        assert_eq!(board.position_of(moment.at), position);
    }
}
