//! A flat-list solution that lets mistakes change each of its steps.

use blizzard_core::{Cast, phase::Kind, puzzle::Puzzle, spiral};

use super::{
    Mistake,
    change::{Change, Explosion, Pair, State, Wave},
};
use crate::plain::{Boards, Cell, Watcher};

/// How many boards' worth of marbles a line that is never cut may grow to before we give up.
const LONGEST_LINE: usize = 40;

/// Why a mistaken solution gives no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Crash,
    /// The line grows without bound: a real program may answer, or run out of time or memory.
    Runaway,
}

/// The answer of a solution that makes these mistakes.
pub fn solve(puzzle: &Puzzle, mistakes: &[&Mistake]) -> Result<u64, Stop> {
    play(puzzle, mistakes, &mut ())
}

/// Its boards after every phase, as far as it gets.
pub fn boards(puzzle: &Puzzle, mistakes: &[&Mistake]) -> Boards {
    let mut boards = Boards::default();
    // A run that stops has still shown its boards up to there.
    let _ = play(puzzle, mistakes, &mut boards);
    boards
}

pub fn runs(line: &[Cell]) -> impl Iterator<Item = Pair> {
    line.chunk_by(PartialEq::eq).map(|run| [run.len() as Cell, run[0]])
}

fn play(puzzle: &Puzzle, mistakes: &[&Mistake], watcher: &mut impl Watcher) -> Result<u64, Stop> {
    let changes: Vec<&dyn Change> = mistakes.iter().map(|mistake| mistake.change).collect();
    let capacity = spiral::capacity(puzzle.size);
    let state = &mut State {
        puzzle,
        capacity,
        line: puzzle.cells.iter().copied().map(Cell::from).collect(),
        score: 0,
        after_blizzard: Vec::new(),
        cells_in_use: capacity,
    };
    let mut report = |kind, state: &State| watcher.phase(kind, &state.line, state.score);
    for &cast in &puzzle.casts {
        blizzard(state, &changes, cast);
        report(Kind::Blizzard, state);
        slide(&mut state.line);
        changes.iter().for_each(|change| change.after_first_slide(state));
        report(Kind::Slide, state);
        while explode(state, &changes) {
            report(Kind::Explode, state);
            slide(&mut state.line);
            report(Kind::Slide, state);
            if !changes.iter().all(|change| change.repeats_waves()) {
                break;
            }
        }
        transform(state, &changes)?;
        report(Kind::Transform, state);
    }
    Ok(state.score)
}

fn blizzard(state: &mut State, changes: &[&dyn Change], mut cast: Cast) {
    changes.iter().for_each(|change| change.before_cast(state, &mut cast));
    let mut hits: Vec<usize> = cast.hits().collect();
    changes.iter().for_each(|change| change.aim(state, &mut hits));
    let by_the_rules = state.puzzle.rules.scores_hits();
    let scores = changes.iter().fold(by_the_rules, |scores, change| change.scores_hits(scores));
    for index in hits {
        let marble = state.line.get_mut(index).map_or(0, std::mem::take);
        state.score += if scores { u64::from(marble) } else { 0 };
    }
    state.after_blizzard.clone_from(&state.line);
}

fn slide(line: &mut Vec<Cell>) {
    line.retain(|&marble| marble != 0);
}

/// One wave. Says whether anything exploded.
fn explode(state: &mut State, changes: &[&dyn Change]) -> bool {
    let (mut start, mut exploded) = (0, Vec::new());
    while let Some(&marble) = state.line.get(start) {
        let length = state.line[start..].iter().take_while(|&&it| it == marble).count();
        let cells = start..start + length;
        start = cells.end;
        let is_long =
            length > 3 || (length == 3 && changes.iter().any(|it| it.explodes_three(&cells)));
        let wave = Wave { capacity: state.capacity, line: &state.line, exploded: &exploded };
        if !is_long || changes.iter().any(|change| change.spares(&wave, &cells)) {
            continue;
        }
        let mut explosion = Explosion {
            run: [length as Cell, marble],
            cells,
            points: length as u64 * u64::from(marble),
            resume_at: start,
            slides_at_once: false,
        };
        changes.iter().for_each(|change| change.explode(&wave, &mut explosion));
        state.line[explosion.cells].fill(0);
        if explosion.slides_at_once {
            slide(&mut state.line);
        }
        state.score += explosion.points;
        start = explosion.resume_at;
        exploded.push(explosion.run);
    }
    !exploded.is_empty()
}

fn transform(state: &mut State, changes: &[&dyn Change]) -> Result<(), Stop> {
    // Sized at once, since a diagnosis plays this some 100,000 times.
    let mut pairs: Vec<Pair> = Vec::with_capacity(state.line.len());
    pairs.extend(runs(&state.line));
    changes.iter().for_each(|change| change.pair(state, &mut pairs));
    let room = changes.iter().fold(state.capacity, |cells, change| change.room(cells));
    let (kept, left_out) = pairs.split_at(pairs.len().min(room / 2));
    if changes.iter().any(|change| change.crashes(state, left_out)) {
        return Err(Stop::Crash);
    }
    if 2 * kept.len() > LONGEST_LINE * state.capacity {
        return Err(Stop::Runaway);
    }
    let mut next = kept.as_flattened().to_vec();
    changes.iter().for_each(|change| change.write_back(state, left_out, &mut next));
    (state.cells_in_use, state.line) = (next.len(), next);
    Ok(())
}
