//! What the words beside numbers mean, in English, Korean and source code.

use crate::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// N.
    Size,
    /// M.
    Count,
    Cast,
    Direction,
    Distance,
    /// A direction in words.
    Way(Direction),
    /// A row and a column, such as the shark's.
    Place,
    /// What a case or its answer is headed with.
    Title,
    /// Changes nothing beside a cast: a unit, or a keyword of a declaration.
    Filler,
}

/// The first match counts.
const WORDS: [(Meaning, &str); 12] = [
    (Meaning::Size, "n size* 크기*"),
    (Meaning::Count, "m 횟수*"),
    (
        Meaning::Cast,
        "cast* magic* spell* blizzard* attack* command* cmd* quer* turn* round* \
         마법* 블리자드* 공격* 명령* 시전* 턴 라운드",
    ),
    (Meaning::Direction, "d di dir dirs direction* 방향*"),
    (Meaning::Distance, "s si p dist* 거리*"),
    (Meaning::Way(Direction::Up), "up 위 위로 위쪽* 상"),
    (Meaning::Way(Direction::Down), "down 아래* 하"),
    (Meaning::Way(Direction::Left), "left 왼* 좌"),
    (Meaning::Way(Direction::Right), "right 오른* 우"),
    (
        Meaning::Place,
        "shark* tower* cent* mid start pos position x y r c sx sy sr sc cx cy dx dy dr dc \
         상어* 위치* 좌표* 중앙*",
    ),
    (
        Meaning::Title,
        "case* test* tc sample* example* input* output* ans* expect* \
         예제* 입력* 출력* 반례* 케이스* 테스트* 정답* 답",
    ),
    (Meaning::Filler, "cell cells int const let var 칸* 번째 번"),
];

pub fn meaning(word: &str) -> Option<Meaning> {
    WORDS.iter().find(|(_, known)| is_among(word, known)).map(|&(meaning, _)| meaning)
}

/// `known` has spaces between its words, and one that ends in `*` is a prefix.
pub fn is_among(word: &str, known: &str) -> bool {
    known.split(' ').any(|known| match known.strip_suffix('*') {
        Some(start) => word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start)),
        None => word.eq_ignore_ascii_case(known),
    })
}

/// An arrow or an initial, which is a direction only when one number follows it and no more.
pub fn abbreviated_way(lead: &str) -> Option<Direction> {
    let is_it = |marks: &[&str; 2]| marks.iter().any(|mark| lead.ends_with(mark));
    let index = [["↑", "U"], ["↓", "D"], ["←", "L"], ["→", "R"]].iter().position(is_it)?;
    Some(Direction::ALL[index])
}

/// The words in the name of a variable or a key.
pub fn words_in(name: &str) -> impl Iterator<Item = &str> {
    name.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}
