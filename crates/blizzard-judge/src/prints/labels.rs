//! Reads the words around the boards: which phase a print is of, and the final number.

use blizzard_core::phase::Kind;

use super::Print;
use crate::trace::Placement;

#[rustfmt::skip]
const PHASE_WORDS: [(Kind, &[&str]); 4] = [
    (Kind::Blizzard, &["blizzard", "magic", "hit", "destroy", "블리자드", "마법", "파괴"]),
    (Kind::Slide, &["slid", "move", "moving", "pull", "shift", "compact", "이동", "당기", "당긴"]),
    (Kind::Explode, &["explo", "bomb", "boom", "burst", "폭발", "폭파"]),
    (Kind::Transform, &["transform", "change", "변화"]),
];
const BEFORE_WORDS: [&str; 7] = ["before", "pre", "start", "begin", "enter", "전", "시작"];
const AFTER_WORDS: [&str; 3] = ["after", "후", "뒤"];
const SCORE_WORDS: [&str; 8] = ["", "score", "answer", "ans", "result", "점수", "정답", "답"];

/// What a line says of its board. `None` if it names no phase.
fn read(line: &str) -> Option<Placement> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let line = line.to_lowercase().replace("remov", " ");
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let mut kinds = PHASE_WORDS.iter().filter(|(_, words)| has(words));
    let &(kind, _) = kinds.next()?;
    if kinds.next().is_some() || has(&BEFORE_WORDS) {
        return Some(Placement::Unknown);
    }
    // People also call the blizzard and the transform by words that could mean any step.
    let is_sure = has(&AFTER_WORDS) && matches!(kind, Kind::Slide | Kind::Explode);
    Some(Placement::Labelled { kind, is_sure })
}

/// One for each print. A label is on the print's own line, or above it, or below it.
pub fn placements(text: &str, prints: &[Print], first_is_start: bool) -> Vec<Placement> {
    // The labels before each print, and then those after the last; and those on a print's line.
    let (mut gaps, mut own) = (vec![Vec::new(); prints.len() + 1], vec![None; prints.len()]);
    for (number, label) in (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, read(line)?)))
    {
        let next = prints.partition_point(|print| print.last_line < number);
        let here = prints[next..].iter().take_while(|print| print.line == number).count();
        own[next..next + here].fill(Some(label));
        if prints.get(next).is_none_or(|print| print.line > number) {
            gaps[next].push(label);
        }
    }
    // The starting board often has no label, wherever the others have theirs.
    let may_be_above = !gaps[0].is_empty() || first_is_start;
    let may_be_below = !gaps[prints.len()].is_empty();

    let placement = |index: usize| {
        let is_below = may_be_below && !may_be_above;
        let gap = &gaps[index + usize::from(is_below)];
        let nearest = if is_below { gap.first() } else { gap.last() };
        let is_clear = may_be_above != may_be_below && gap.len() == 1;
        own[index].unwrap_or(match nearest {
            Some(&Placement::Labelled { kind, is_sure }) => {
                Placement::Labelled { kind, is_sure: is_sure && is_clear }
            }
            _ => Placement::Unknown,
        })
    };
    (0..prints.len()).map(placement).collect()
}

/// The last line and its number, if that stands alone or is called the score.
pub fn final_number(text: &str, last_print: &Print) -> Option<(usize, i64)> {
    let text = text.trim_end();
    let (index, line) = (text.matches('\n').count(), text.lines().next_back()?.trim());
    let (label, number) = line.rsplit_once([' ', ':', '=']).unwrap_or(("", line));
    let label = label.trim_end_matches([' ', ':', '=']).to_lowercase();
    let is_score = index >= last_print.last_line && SCORE_WORDS.contains(&label.as_str());
    is_score.then_some((index + 1, number.parse().ok()?))
}
