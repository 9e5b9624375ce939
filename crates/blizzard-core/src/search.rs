//! The casts that score most: a breadth-first search that merges equal boards. It is exact as
//! long as the time allows it to keep every board, and a beam search from then on. When there is no
//! time for even one board, it tries only some of the casts.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::{Cast, Engine, Line, puzzle::Puzzle, spiral};

/// For the boards of two turns, their candidate casts, and the way back to the start.
const MOST_BYTES: usize = 192 << 20;
/// This many boards are kept before there is a measure of what one costs.
const FIRST_WIDTH: usize = 100;
/// Or fewer, if trying the casts on them would take more than this share of the time.
const FIRST_TIME: f64 = 0.05;
/// Tried in a turn however late it is. On a huge board they cost less than playing one.
const FEWEST_CASTS: usize = 16;
/// The share of the time that is planned with, since the costs are estimates.
const PLANNED_TIME: f64 = 0.92;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub casts: Vec<Cast>,
    pub score: u64,
    /// No other casts score more.
    pub is_proved: bool,
}

/// A cast from one of the boards of the turn before. The order is the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    score: Reverse<u64>,
    cast: u32,
    board: u32,
}

type Boards = IndexMap<Line, Move, FxBuildHasher>;

/// The best `count` casts on the puzzle's starting board. `spent` gives the share of the time
/// budget that is gone, from 0 to 1.
pub fn best(puzzle: &Puzzle, count: usize, mut spent: impl FnMut() -> f64) -> Plan {
    let (mut engine, casts) = (puzzle.engine(), Cast::all(puzzle.size).collect::<Vec<Cast>>());
    let bytes_a_board =
        2 * (spiral::capacity(puzzle.size) + 120) + (casts.len() + count) * size_of::<Move>();
    let widest = (MOST_BYTES / bytes_a_board).max(1);

    let mut boards = Boards::default();
    boards.insert(puzzle.line(), Move { score: Reverse(0), cast: 0, board: 0 });
    let (mut trail, mut is_proved) = (Vec::<Vec<Move>>::new(), true);
    let (mut trying, mut keeping) = (Cost::default(), Cost::default());
    let mut hurried = None;
    for turns_left in (0..count).rev() {
        let start = spent();
        let moves = all_moves(&mut engine, &boards, &casts);
        if turns_left == 0 {
            trail.push(moves.into_iter().min().into_iter().collect());
            break;
        }
        let now = spent();
        trying.add(now - start, boards.len());
        let affordable =
            (PLANNED_TIME - now) / turns_left as f64 / (trying.each() + keeping.each());
        let mut width = if now < PLANNED_TIME { affordable as usize } else { 0 };
        if width == 0 {
            hurried = Some((turns_left + 1, trying.each() / casts.len() as f64));
            break;
        } else if trail.is_empty() {
            width = width.max(FIRST_WIDTH.min((FIRST_TIME / trying.each()) as usize));
        }

        let is_complete;
        (boards, is_complete) = play_best(&mut engine, &boards, &casts, moves, width.min(widest));
        is_proved &= is_complete;
        keeping.add(spent() - now, boards.len());
        trail.push(boards.values().copied().collect());
    }

    let score = trail.last().map_or(0, |moves| moves[0].score.0);
    let back = trail.iter().rev().scan(0, |board, moves| {
        let chosen = moves[*board];
        *board = chosen.board as usize;
        Some(casts[chosen.cast as usize])
    });
    let mut plan = Plan { casts: back.collect(), score, is_proved };
    plan.casts.reverse();
    if let Some((turns, cost_a_cast)) = hurried {
        let mut line = boards.keys()[0].clone();
        for turns_left in (1..=turns).rev() {
            // The longest casts score most, and cost twice the average. Playing takes time too.
            let affordable = (PLANNED_TIME - spent()) / turns_left as f64 / cost_a_cast / 4.0;
            let most = (affordable as usize).max(FEWEST_CASTS);
            let longest: Vec<Cast> =
                useful(&casts, &line).rev().take(most).map(|it| it.1).collect();
            let cast = longest.into_iter().max_by_key(|&it| engine.preview(&line, it).points());
            plan.score += cast.map_or(0, |cast| engine.cast(&mut line, cast).points());
            plan.casts.extend(cast);
        }
        plan.is_proved = false;
    }
    plan
}

/// With their indexes. Reaching further past the last marble changes nothing.
fn useful(casts: &[Cast], line: &Line) -> impl DoubleEndedIterator<Item = (usize, Cast)> {
    let length = Some(line.cells().len());
    let all = casts.iter().copied().enumerate();
    all.filter(move |(_, cast)| cast.distance == 1 || cast.hits().next_back() < length)
}

fn all_moves(engine: &mut Engine, boards: &Boards, casts: &[Cast]) -> Vec<Move> {
    let mut moves = Vec::with_capacity(boards.len() * casts.len());
    for (board, (line, reached)) in (0..).zip(boards) {
        for (index, cast) in useful(casts, line) {
            let score = Reverse(reached.score.0 + engine.preview(line, cast).points());
            moves.push(Move { score, cast: index as u32, board });
        }
    }
    moves
}

/// The `width` best different boards that the moves lead to, and whether those are all.
fn play_best(
    engine: &mut Engine,
    boards: &Boards,
    casts: &[Cast],
    mut moves: Vec<Move>,
    width: usize,
) -> (Boards, bool) {
    let (mut next, mut line) = (Boards::default(), Line::new(&[]));
    let mut unsorted = &mut moves[..];
    // Most moves are never looked at, so they are sorted only a batch at a time.
    while !unsorted.is_empty() {
        let batch_length = unsorted.len().min(2 * width);
        unsorted.select_nth_unstable(batch_length - 1);
        let batch;
        (batch, unsorted) = unsorted.split_at_mut(batch_length);
        batch.sort_unstable();
        for &chosen in &*batch {
            line.clone_from(&boards.keys()[chosen.board as usize]);
            engine.cast(&mut line, casts[chosen.cast as usize]);
            if next.contains_key(&line) {
                continue;
            } else if next.len() == width {
                return (next, false);
            }
            next.insert(line.clone(), chosen);
        }
    }
    (next, true)
}

/// The time that a board has lately taken in one part of a turn.
#[derive(Default)]
struct Cost {
    time: f64,
    boards: f64,
}

impl Cost {
    fn add(&mut self, time: f64, boards: usize) {
        // Older turns fade, so that the estimate follows a machine whose load changes.
        (self.time, self.boards) = (self.time * 0.8 + time, self.boards * 0.8 + boards as f64);
    }

    fn each(&self) -> f64 {
        self.time / self.boards.max(1.0)
    }
}
