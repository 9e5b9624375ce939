//! The four worked examples of Baekjoon Online Judge problem 21611.

pub const TEXTS: [&str; 4] = [
    include_str!("../../blizzard-core/tests/data/cases/sample-1.in"),
    include_str!("../../blizzard-core/tests/data/cases/sample-2.in"),
    include_str!("../../blizzard-core/tests/data/cases/sample-3.in"),
    include_str!("../../blizzard-core/tests/data/cases/sample-4.in"),
];
