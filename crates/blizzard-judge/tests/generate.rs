use blizzard_core::{Cast, Direction, Rules, constraints, puzzle::Puzzle, spiral};
use blizzard_judge::testing::generate::suite::{USUAL_CASES, suite};

const RULES: [Rules; 2] = [Rules::Boj, Rules::Codetree];

/// What a faulty solution does to a run at an end of the line. It scores the run rightly.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Clearing {
    /// The innermost marble survives.
    OneCellOut,
    /// The outermost marble survives, and the one before the run is lost.
    OneCellIn,
}

/// A fault that shows at one boundary only.
#[derive(Clone, Copy, Debug)]
struct Fault {
    clearing: Clearing,
    at_tail: bool,
    in_first_wave: bool,
    on_full_board: bool,
}

fn faults() -> impl Iterator<Item = Fault> {
    (0..16).map(|bits| Fault {
        clearing: if bits & 1 == 0 { Clearing::OneCellOut } else { Clearing::OneCellIn },
        at_tail: bits & 2 == 0,
        in_first_wave: bits & 4 == 0,
        on_full_board: bits & 8 == 0,
    })
}

/// The score of a plain solution that has the `faults`, and keeps `room` marbles of a transform.
fn score(puzzle: &Puzzle, faults: &[Fault], room: usize) -> u64 {
    let (mut line, mut score) = (puzzle.cells.clone(), 0);
    for cast in &puzzle.casts {
        let is_full = line.len() == spiral::capacity(puzzle.size);
        for hit in cast.hits() {
            let marble = line.get_mut(hit).map_or(0, std::mem::take);
            score += if puzzle.rules.scores_hits() { u64::from(marble) } else { 0 };
        }
        for wave in 1.. {
            line.retain(|&marble| marble != 0);
            let (before, mut end) = (line.clone(), 0);
            for run in before.chunk_by(u8::eq) {
                let start = end;
                end += run.len();
                if run.len() < 4 {
                    continue;
                }
                score += run.len() as u64 * u64::from(run[0]);
                let fault = faults.iter().find(|it| {
                    (it.in_first_wave, it.on_full_board) == (wave == 1, is_full)
                        && if it.at_tail { end == before.len() } else { start == 0 }
                });
                let cleared = match fault.map(|it| it.clearing) {
                    None => start..end,
                    Some(Clearing::OneCellOut) => start + 1..end,
                    Some(Clearing::OneCellIn) => start.saturating_sub(1)..end - 1,
                };
                line[cleared].fill(0);
            }
            if line == before {
                break;
            }
        }
        line = line.chunk_by(u8::eq).flat_map(|run| [run.len() as u8, run[0]]).take(room).collect();
    }
    score
}

fn fails(puzzle: &Puzzle, faults: &[Fault]) -> bool {
    score(puzzle, faults, spiral::capacity(puzzle.size)) != puzzle.score()
}

#[test]
fn the_faulty_solution_is_right_without_a_fault_and_gives_the_known_answer_with_one() {
    for puzzle in RULES.into_iter().flat_map(|rules| suite(rules, USUAL_CASES, 0)) {
        assert!(!fails(&puzzle, &[]), "\n{puzzle}");
    }
    let line = "31112112232221112221112211311221";
    let cells = line.bytes().map(|digit| digit - b'0').collect();
    let casts = vec![Cast::new(Direction::Left, 3)];
    let puzzle = Puzzle { size: 7, rules: Rules::Boj, cells, casts };
    let final_run: Vec<Fault> =
        faults().filter(|it| it.at_tail && it.clearing == Clearing::OneCellOut).collect();
    assert_eq!((puzzle.score(), score(&puzzle, &final_run, 48)), (39, 43));
}

#[test]
fn a_run_cleared_one_cell_off_is_caught_at_every_boundary() {
    for (rules, seed) in RULES.into_iter().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
        let inputs: Vec<Puzzle> = suite(rules, USUAL_CASES, seed).collect();
        for puzzle in &inputs {
            assert_eq!(constraints::breaches(puzzle), [], "seed {seed}\n{puzzle}");
        }
        for fault in faults() {
            let is_caught = inputs.iter().any(|puzzle| fails(puzzle, &[fault]));
            assert!(is_caught, "{rules:?}, seed {seed}: {fault:?}");
        }
    }
}

#[test]
fn the_cut_of_the_transform_counts_on_the_largest_board() {
    for (rules, seed) in RULES.into_iter().flat_map(|it| (0..5).map(move |seed| (it, seed))) {
        let size = rules.largest_size();
        let inputs: Vec<Puzzle> = suite(rules, 100, seed).filter(|it| it.size == size).collect();
        for room in [spiral::capacity(size) - 2, spiral::capacity(size) + 2] {
            let is_caught = inputs.iter().any(|it| score(it, &[], room) != it.score());
            assert!(is_caught, "{rules:?}, seed {seed}: {room} marbles kept");
        }
    }
}

#[test]
fn a_suite_has_as_many_inputs_as_were_asked_for() {
    for count in (0..20).chain([99, 1000]) {
        assert_eq!(suite(Rules::Codetree, count, 1).count(), count);
    }
}
