use blizzard_core::{Board, Cast, Direction, Rules, constraints, phase, puzzle::Puzzle, spiral};
use blizzard_judge::{
    mistake::model,
    plain::{Boards, Cell, flat_list, grid_walk},
    testing::generate::{Family, Shape},
    testing::rng::Rng,
};

/// The engine, watched and unwatched, against both plain methods after every phase.
fn check(puzzle: &Puzzle) {
    let (mut flat, mut walk) = (Boards::default(), Boards::default());
    let score = flat_list::solve(puzzle, &mut flat);
    assert_eq!(model::boards(puzzle, &[]).0, flat.0, "\n{puzzle}");
    assert_eq!(grid_walk::solve(puzzle, &mut walk), score, "\n{puzzle}");
    assert_eq!(flat.0, walk.0, "\n{puzzle}");

    let mut board = Board::new(puzzle.clone());
    let mut watched = Vec::new();
    for moment in phase::moments(puzzle).skip(1) {
        if moment.at.kind == phase::Kind::Transform {
            let previewed = board.preview(puzzle.casts[board.turn()]);
            assert_eq!(board.step(), Some(previewed), "\n{puzzle}");
            assert_eq!(
                (board.line(), board.score()),
                (&moment.cells[..], moment.score),
                "\n{puzzle}"
            );
        }
        watched.push((
            moment.at.kind,
            moment.cells.into_iter().map(Cell::from).collect(),
            moment.score,
        ));
    }
    assert_eq!(watched, flat.0, "\n{puzzle}");
}

fn rules(rng: &mut Rng) -> Rules {
    rng.pick(&[Rules::Boj, Rules::Codetree])
}

#[test]
fn constructed_boards_are_valid_and_agree() {
    let rng = &mut Rng::new(1);
    for &family in Family::ALL {
        for round in 0..300 {
            let size = if round < 24 { 3 + 2 * round } else { rng.pick(&[3, 5, 7, 9, 11]) };
            let rules = if size > 25 { Rules::Boj } else { rules(rng) };
            let shape = Shape::new(size, rng.between(1, 8), rules);
            let puzzle = family.generate(shape, rng);
            assert_eq!(constraints::breaches(&puzzle), [], "{family:?}\n{puzzle}");
            assert_eq!((puzzle.validate(), puzzle.casts.len()), (Ok(()), shape.casts));
            check(&puzzle);
        }
    }
}

#[test]
fn boards_outside_the_constraints_agree() {
    let rng = &mut Rng::new(2);
    for _ in 0..20_000 {
        let size = rng.pick(&[3, 5, 7, 9, 15]);
        let marbles = rng.pick(&[&[0, 1, 2, 3][..], &[1, 2], &[1, 1, 1, 2, 0], &[0, 0, 0, 3]]);
        let mut cells: Vec<u8> =
            (0..rng.between(0, size * size - 1)).map(|_| rng.pick(marbles)).collect();
        spiral::trim(&mut cells);
        let casts = (0..3).map(|_| Cast::new(rng.pick(&Direction::ALL), rng.between(0, size / 2)));
        let casts = casts.collect();
        check(&Puzzle { size, rules: rules(rng), cells, casts });
    }
}

#[test]
fn every_board_of_size_three_agrees() {
    for code in 0..4usize.pow(8) {
        let mut cells: Vec<u8> = (0..8).map(|cell| (code >> (2 * cell) & 3) as u8).collect();
        spiral::trim(&mut cells);
        for cast in Cast::all(3) {
            check(&Puzzle { size: 3, rules: Rules::Boj, cells: cells.clone(), casts: vec![cast] });
        }
    }
}

#[test]
fn the_deepest_family_is_as_deep_as_is_known() {
    for (size, waves) in [(7, 11), (49, 597), (1001, 250_437)] {
        let shape = Shape::new(size, 1, Rules::Boj);
        let board = Board::new(Family::Deepest.generate(shape, &mut Rng::new(0)));
        assert!(board.totals()[1].waves >= waves, "N={size}: {:?}", board.totals()[1]);
    }
}
