//! A few tiny inputs. No two known mistakes give the same answers on all of them.

use blizzard_core::{Direction::*, Rules, puzzle::Puzzle};

use crate::tiny::{Tiny, puzzle_of};

#[rustfmt::skip]
const EDGE_CASES: &[Tiny] = &[
    (3, "1", &[(Left, 1)]),
    (3, "11211", &[(Down, 1), (Up, 1)]),
    (3, "222333", &[(Up, 1), (Left, 1)]),
    (5, "1123112", &[(Up, 1), (Up, 1), (Left, 2)]),
    (5, "12122211131", &[(Left, 2)]),
    (5, "1311213212121", &[(Down, 1), (Up, 2)]),
    (5, "13112132121212", &[(Down, 1), (Up, 2)]),
    (5, "1212122211122211121", &[(Right, 2)]),
    (5, "2121112221112122211", &[(Down, 2)]),
    (5, "2121321331311312211", &[(Left, 1), (Up, 2)]),
    (5, "11212111222111222121", &[(Right, 2)]),
    (5, "", &[(Up, 1), (Up, 1), (Up, 1), (Up, 1), (Up, 1), (Right, 1), (Up, 1), (Up, 1), (Left, 2)]),
    (5, "2", &[(Up, 1), (Up, 1), (Right, 1), (Right, 1), (Left, 1), (Up, 1), (Down, 1), (Up, 1), (Left, 1), (Down, 2)]),
    (7, "231122313223232322323232213313", &[(Right, 2), (Left, 3)]),
    (7, "122111311122211121221311122111311222122331123222", &[(Up, 3), (Down, 3)]),
];

pub fn puzzles(rules: Rules) -> impl Iterator<Item = Puzzle> {
    EDGE_CASES.iter().map(move |tiny| puzzle_of(tiny, rules))
}
