//! The situations that the rules meet in a cast, and the one that divides failing from passing runs.

use blizzard_core::{Cast, Direction, puzzle::Puzzle, spiral};

use crate::{
    step::{Cells, Step, Step::*, explodes, pairs, runs, waves},
    words::Sentence,
};

/// One cast by the rules, from some board on.
pub struct Played {
    size: usize,
    cast: Cast,
    is_first: bool,
    start: Cells,
    hit: Cells,
    waves: Vec<Cells>,
    pairs: Cells,
}

impl Played {
    /// `cells` is the board before `step`, in the cast with this index.
    pub fn from(step: Step, cells: &[i32], puzzle: &Puzzle, turn: usize) -> Played {
        let cast = puzzle.casts[turn];
        let size = puzzle.size;
        let hit = if step == Blizzard { step.apply(cells, cast, size) } else { cells.to_vec() };
        let waves = waves(&hit);
        let pairs = pairs(&waves[waves.len() - 1]);
        Played { size, cast, is_first: turn == 0, start: cells.to_vec(), hit, waves, pairs }
    }

    pub fn casts_of(puzzle: &Puzzle) -> Vec<Played> {
        let mut cells: Cells = puzzle.cells.iter().map(|&it| it.into()).collect();
        let play = |turn| {
            let played = Played::from(Blizzard, &cells, puzzle, turn);
            cells = played.pairs.iter().copied().take(played.capacity()).collect();
            played
        };
        (0..puzzle.casts.len()).map(play).collect()
    }

    /// Every board that it passes through.
    pub fn boards(&self) -> impl Iterator<Item = &Cells> {
        [&self.start].into_iter().chain(&self.waves).chain([&self.pairs])
    }

    pub fn situations(&self, step: Step) -> Situations {
        self.situations_among(|situation| situation.steps.contains(&step))
    }

    fn situations_among(&self, is_wanted: impl Fn(&Situation) -> bool) -> Situations {
        let met = ALL.iter().enumerate().filter(|(_, it)| is_wanted(it) && (it.holds)(self));
        Situations(met.map(|(index, _)| 1 << index).sum())
    }

    fn capacity(&self) -> usize {
        spiral::capacity(self.size)
    }

    fn left(&self) -> &Cells {
        &self.waves[self.waves.len() - 1]
    }

    fn exploding(&self) -> impl Iterator<Item = Vec<&[i32]>> {
        self.waves.iter().map(|marbles| runs(marbles).filter(explodes).collect())
    }

    fn explodes(&self, test: impl Fn(&[i32]) -> bool) -> bool {
        self.exploding().flatten().any(test)
    }
}

pub struct Situation {
    pub id: &'static str,
    /// The steps that must get it right.
    pub steps: &'static [Step],
    holds: fn(&Played) -> bool,
    /// It follows "when", or stands before the Korean verb.
    words: [&'static str; 2],
}

const WAVES: &[Step] = &[Explode, Score];

#[rustfmt::skip]
pub const ALL: &[Situation] = &[
    Situation { id: "run-explodes", steps: WAVES, holds: |it| it.waves.len() > 1,
        words: ["a run explodes", "구슬이 폭발할 때"] },
    Situation { id: "cast-up", steps: &[Blizzard], holds: |it| it.cast.direction == Direction::Up,
        words: ["a cast goes up", "위쪽으로 마법을 쓸 때"] },
    Situation { id: "cast-down", steps: &[Blizzard], holds: |it| it.cast.direction == Direction::Down,
        words: ["a cast goes down", "아래쪽으로 마법을 쓸 때"] },
    Situation { id: "cast-left", steps: &[Blizzard], holds: |it| it.cast.direction == Direction::Left,
        words: ["a cast goes left", "왼쪽으로 마법을 쓸 때"] },
    Situation { id: "cast-right", steps: &[Blizzard], holds: |it| it.cast.direction == Direction::Right,
        words: ["a cast goes right", "오른쪽으로 마법을 쓸 때"] },
    Situation { id: "hits-several", steps: &[Blizzard], holds: |it| it.cast.hits().nth(1).is_some_and(|at| at < it.start.len()),
        words: ["the blizzard hits two marbles or more", "블리자드가 구슬을 두 개 이상 파괴할 때"] },
    Situation { id: "hits-edge", steps: &[Blizzard], holds: |it| it.cast.distance == it.size / 2 && it.cast.hits().all(|at| at < it.start.len()),
        words: ["the blizzard hits a marble on the board's edge", "블리자드가 가장자리의 구슬을 파괴할 때"] },
    Situation { id: "hits-last-marble", steps: &[Blizzard], holds: |it| it.cast.hits().any(|at| at + 1 == it.start.len()),
        words: ["the blizzard hits the last marble", "블리자드가 마지막 구슬을 파괴할 때"] },
    Situation { id: "hits-empty-cell", steps: &[Blizzard], holds: |it| it.cast.hits().any(|at| at >= it.start.len()),
        words: ["the blizzard hits an empty cell", "블리자드가 빈칸에 떨어질 때"] },
    Situation { id: "first-cell-empty", steps: &[Slide], holds: |it| it.hit.first() == Some(&0),
        words: ["the blizzard empties cell 1", "1번 칸이 비었을 때"] },
    Situation { id: "several-gaps", steps: &[Slide], holds: |it| it.hit.iter().filter(|&&cell| cell == 0).count() > 1,
        words: ["the blizzard leaves two gaps or more", "빈칸이 두 개 이상 생겼을 때"] },
    Situation { id: "last-cell-used", steps: &[Slide], holds: |it| it.hit.len() == it.capacity(),
        words: ["the last cell holds a marble", "마지막 칸까지 구슬이 있을 때"] },
    Situation { id: "first-run-explodes", steps: WAVES, holds: |it| it.waves.iter().any(|marbles| runs(marbles).next().is_some_and(|run| explodes(&run))),
        words: ["the first run explodes", "맨 앞의 그룹이 폭발할 때"] },
    Situation { id: "last-run-explodes", steps: WAVES, holds: |it| it.waves.iter().any(|marbles| runs(marbles).next_back().is_some_and(|run| explodes(&run))),
        words: ["the last run explodes", "맨 끝의 그룹이 폭발할 때"] },
    Situation { id: "run-of-four", steps: WAVES, holds: |it| it.explodes(|run| run.len() == 4),
        words: ["a run of exactly four explodes", "정확히 4개짜리 그룹이 폭발할 때"] },
    Situation { id: "long-run", steps: WAVES, holds: |it| it.explodes(|run| run.len() > 4),
        words: ["a run of five or more explodes", "5개 이상인 그룹이 폭발할 때"] },
    Situation { id: "two-runs", steps: WAVES, holds: |it| it.exploding().any(|wave| wave.len() > 1),
        words: ["two runs explode in one wave", "두 그룹이 동시에 폭발할 때"] },
    Situation { id: "equal-runs", steps: WAVES, holds: |it| it.exploding().any(|wave| (1..wave.len()).any(|at| wave[..at].contains(&wave[at]))),
        words: ["two equal runs explode in one wave", "똑같은 두 그룹이 동시에 폭발할 때"] },
    Situation { id: "two-waves", steps: WAVES, holds: |it| it.waves.len() > 2,
        words: ["a cast has two or more waves", "폭발이 두 번 이상 이어질 때"] },
    Situation { id: "three-waves", steps: WAVES, holds: |it| it.waves.len() > 3,
        words: ["a cast has three or more waves", "폭발이 세 번 이상 이어질 때"] },
    Situation { id: "four-waves", steps: WAVES, holds: |it| it.waves.len() > 4,
        words: ["a cast has four or more waves", "폭발이 네 번 이상 이어질 때"] },
    Situation { id: "ones-explode", steps: WAVES, holds: |it| it.explodes(|run| run[0] == 1),
        words: ["a run of 1s explodes", "1번 구슬이 폭발할 때"] },
    Situation { id: "twos-explode", steps: WAVES, holds: |it| it.explodes(|run| run[0] == 2),
        words: ["a run of 2s explodes", "2번 구슬이 폭발할 때"] },
    Situation { id: "threes-explode", steps: WAVES, holds: |it| it.explodes(|run| run[0] == 3),
        words: ["a run of 3s explodes", "3번 구슬이 폭발할 때"] },
    Situation { id: "no-marble-left", steps: &[Slide, Explode, Transform], holds: |it| it.left().is_empty(),
        words: ["no marble is left", "구슬이 하나도 남지 않았을 때"] },
    Situation { id: "one-marble-left", steps: &[Transform], holds: |it| it.left().len() == 1,
        words: ["one marble is left", "구슬이 하나만 남았을 때"] },
    Situation { id: "transform-fills", steps: &[Transform], holds: |it| it.pairs.len() >= it.capacity(),
        words: ["the transform fills the board", "변화한 구슬이 격자를 가득 채울 때"] },
    Situation { id: "transform-overflows", steps: &[Transform], holds: |it| it.pairs.len() > it.capacity(),
        words: ["the transform makes more marbles than fit", "변화한 구슬이 격자를 넘칠 때"] },
    Situation { id: "transform-shortens", steps: &[Transform], holds: |it| it.pairs.len() < it.left().len(),
        words: ["the transform makes the line shorter", "변화로 구슬 수가 줄어들 때"] },
    Situation { id: "later-cast", steps: &[Blizzard, Slide, Explode, Score, Transform], holds: |it| !it.is_first,
        words: ["there is a second cast", "마법을 두 번 이상 쓸 때"] },
];

impl Situation {
    pub fn words(&self) -> Sentence {
        Sentence { en: self.words[0].into(), ko: self.words[1].into() }
    }
}

/// A set of those in `ALL`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Situations(u64);

impl FromIterator<Situations> for Situations {
    fn from_iter<Sets: IntoIterator<Item = Situations>>(sets: Sets) -> Situations {
        Situations(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}

impl Situations {
    /// Those of all casts. No answer depends on the last transform, though a crash can.
    pub fn of(puzzle: &Puzzle, counts_last_transform: bool) -> Situations {
        let casts = Played::casts_of(puzzle);
        let situations = casts.iter().enumerate().map(|(turn, played)| {
            let counts_transform = counts_last_transform || turn + 1 < casts.len();
            played.situations_among(|it| counts_transform || it.steps != [Transform])
        });
        situations.collect()
    }

    pub fn has(self, situation: &Situation) -> bool {
        self.iter().any(|it| it.id == situation.id)
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Situation> {
        ALL.iter().enumerate().filter(move |(index, _)| self.0 >> index & 1 == 1).map(|(_, it)| it)
    }

    /// Those that concern `step` and are not among these.
    pub fn lacking(self, step: Step) -> impl Iterator<Item = &'static Situation> {
        ALL.iter().filter(move |it| it.steps.contains(&step) && !self.has(it))
    }
}

/// Fewer passing runs than this say nothing of what the failing ones have in common.
const FEWEST_PASSES: usize = 3;

/// Of the situations that every failing run has, the one under which the largest share fails, if
/// that is `least_share` or more. Each of `seen` says whether its run failed.
pub fn dividing(seen: &[(Situations, bool)], least_share: f64) -> Option<&'static Situation> {
    let failing = || seen.iter().filter(|(_, has_failed)| *has_failed);
    let common = Situations(failing().map(|(it, _)| it.0).reduce(|all, set| all & set)?);
    let count_with =
        |situation: &&Situation| seen.iter().filter(|(it, _)| it.has(situation)).count();
    common.iter().min_by_key(count_with).filter(|best| {
        let with = count_with(best);
        seen.len() - with >= FEWEST_PASSES && failing().count() as f64 >= least_share * with as f64
    })
}
