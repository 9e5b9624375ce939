use crate::common::{any_puzzle, seeded};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use blizzard_core::{
    Rules,
    error::Fault,
    link,
    phase::{self, Kind, Playhead},
    puzzle::Puzzle,
    text,
};
use proptest::{collection::vec, prelude::*};

const SAMPLE_4: &str = include_str!("data/cases/sample-4.in");

fn puzzle(input: &str, rules: Rules) -> Puzzle {
    text::read(input, Some(rules)).unwrap().remove(0).puzzle
}

/// People have these links. Never change a row; add rows for a new version.
#[test]
fn released_links_still_open() {
    let codetree = include_str!("data/cases/codetree-rules.in");
    let gaps = include_str!("data/pastes/gaps.txt");
    let wave = Playhead { cast: 1, kind: Kind::Explode, wave: 1 };
    for (fragment, input, rules, playhead) in [
        ("v1.DIAPAGCg3DPBq0T9pK4PgNOeiQEwVAy1", SAMPLE_4, Rules::Boj, Playhead::START),
        ("v1.DYAJAMSg3DPBq0T9pK4PgNMezFUvLg", codetree, Rules::Codetree, wave),
        ("v1.CnABABqKwOYdCAAUL7s", gaps, Rules::Boj, wave),
    ] {
        assert_eq!(link::decode(fragment), Ok((puzzle(input, rules), playhead)));
    }
}

#[test]
fn the_largest_puzzle_fits_800_characters() {
    let full = puzzle(include_str!("data/cases/full-49.in"), Rules::Boj);
    assert_eq!((full.cells.len(), full.casts.len()), (2400, 100));
    let fragment = link::encode(&full, Playhead { cast: 100, kind: Kind::Slide, wave: 597 });
    assert!(fragment.len() <= 800, "{} characters", fragment.len());
}

#[test]
fn a_cut_or_altered_link_is_refused() {
    let fragment = link::encode(&puzzle(SAMPLE_4, Rules::Boj), Playhead::START);
    for at in 0..fragment.len() {
        assert_eq!(link::decode(&fragment[..at]), Err(Fault::DamagedLink), "cut at {at}");
        for other in ('!'..='z').filter(|&other| !fragment[at..].starts_with(other)) {
            let altered = format!("{}{other}{}", &fragment[..at], &fragment[at + 1..]);
            assert!(link::decode(&altered).is_err(), "{altered}");
        }
    }
    assert_eq!(link::decode("v2.AAAA"), Err(Fault::NewerLink));
}

#[test]
fn a_link_pasted_as_input_opens_whichever_host_it_names() {
    let sample = puzzle(SAMPLE_4, Rules::Boj);
    let fragment = link::encode(&sample, Playhead::START);
    for pasted in ["https://example.org/a/?lang=ko#", "see <http://localhost:21611/#", "#", ""] {
        assert_eq!(puzzle(&format!("{pasted}{fragment}\n"), Rules::Boj), sample, "{pasted}");
    }
    for cut in ["https://example.org/#v", "https://example.org/#v1.AB"] {
        assert_eq!(text::read(cut, None).unwrap_err().code(), "damaged-link");
    }
}

#[test]
fn a_link_opens_after_markdown_or_a_sentence_has_had_it() {
    let (mut sample, mut underscored) = (puzzle(SAMPLE_4, Rules::Boj), 0);
    for round in 0..3000 {
        sample.cells[round % 29] = (round / 29 + round % 7) as u8 % 3 + 1;
        sample.casts.truncate(7 - round / 500);
        let link = format!("https://example.org/#{}", link::encode(&sample, Playhead::START));
        underscored += usize::from(link.ends_with('_'));
        let dropped = link.trim_end_matches('_');
        for text in [
            dropped.to_owned(),
            format!("({link})."),
            format!("_{link}_"),
            format!("{link}입니다!"),
        ] {
            assert_eq!(puzzle(&text, Rules::Boj), sample, "{text}");
        }
    }
    assert!(underscored > 0);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_board_survives_the_trip(puzzle in any_puzzle(), pick in 0..40usize) {
        let playhead = phase::moments(&puzzle).take(pick + 1).last().unwrap().at;
        prop_assert_eq!(link::decode(&link::encode(&puzzle, playhead)), Ok((puzzle, playhead)));
    }

    #[test]
    fn arbitrary_bytes_with_a_right_checksum_never_panic(puzzle in any_puzzle(), flips in vec(any::<(usize, u8)>(), 1..4)) {
        let mut bytes = URL_SAFE_NO_PAD.decode(&link::encode(&puzzle, Playhead::START)[3..]).unwrap();
        let length = bytes.len() - 4;
        bytes.truncate(length);
        flips.iter().for_each(|(at, bits)| bytes[at % length] ^= bits);
        bytes.extend(link::checksum(&bytes).to_le_bytes());
        if let Ok((puzzle, _)) = link::decode(&format!("v1.{}", URL_SAFE_NO_PAD.encode(bytes))) {
            prop_assert_eq!(phase::moments(&puzzle).last().unwrap().score, puzzle.score());
        }
    }
}
