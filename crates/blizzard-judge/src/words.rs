//! What the judge says, in English and Korean. The page and the command show the same sentences.

use blizzard_core::{
    Rules,
    phase::{Kind, Playhead},
};
use serde::Serialize;

/// Code in a sentence stands between backticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sentence {
    pub en: String,
    pub ko: String,
}

/// `say!("English", "한국어")`, with each as in `format!`. The `Sentence`s that are named after a
/// semicolon are filled in, each in its own language.
#[macro_export]
macro_rules! say {
    ($en:literal, $ko:literal $(; $($part:ident),+)?) => {
        $crate::words::Sentence {
            en: { $($(let $part = &$part.en;)+)? std::fmt::format(format_args!($en)) },
            ko: { $($(let $part = &$part.ko;)+)? std::fmt::format(format_args!($ko)) },
        }
    };
}

impl Sentence {
    /// A number, or a text of the user's, which is the same in both languages.
    pub fn plain(text: impl ToString) -> Sentence {
        Sentence { en: text.to_string(), ko: text.to_string() }
    }

    pub fn join(parts: impl IntoIterator<Item = Sentence>, gap: &str) -> Sentence {
        let (en, ko): (Vec<_>, Vec<_>) = parts.into_iter().map(|it| (it.en, it.ko)).unzip();
        Sentence { en: en.join(gap), ko: ko.join(gap) }
    }
}

pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

pub fn rule_set(rules: Rules) -> Sentence {
    match rules {
        Rules::Codetree => say!("CodeTree rules", "코드트리 규칙"),
        _ => say!("Baekjoon rules", "백준 규칙"),
    }
}

pub fn phase(kind: Kind, wave: usize) -> Sentence {
    match (kind, wave) {
        (Kind::Blizzard, _) => say!("blizzard", "블리자드"),
        (Kind::Slide, 0) => say!("slide", "이동"),
        (Kind::Slide, _) => say!("slide after wave {wave}", "{wave}차 폭발 후 이동"),
        (Kind::Explode, 0) => say!("explosion", "폭발"),
        (Kind::Explode, _) => say!("explosion (wave {wave})", "{wave}차 폭발"),
        (Kind::Transform, _) => say!("transform", "변화"),
    }
}

/// As in "cast 2's slide".
pub fn moment(Playhead { cast, kind, wave }: Playhead) -> Sentence {
    let phase = phase(kind, wave);
    say!("cast {cast}'s {phase}", "{cast}번째 마법의 {phase}"; phase)
}

/// As in "lines 61–64, 70".
pub fn source_lines(lines: &[usize]) -> Sentence {
    let mut sorted = lines.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    let ranges = sorted.chunk_by(|line, next| line + 1 == *next).map(|range| match range {
        [first, .., last] => format!("{first}–{last}"),
        _ => range[0].to_string(),
    });
    let listed = ranges.collect::<Vec<_>>().join(", ");
    let s = plural(sorted.len());
    say!("line{s} {listed}", "{listed}번째 줄")
}
