mod common;

use blizzard_core::{puzzle::Puzzle, text};
use common::{
    any_puzzle,
    dressing::{any_dressing, dress},
    seeded,
};
use proptest::{collection::vec, prelude::*};

fn read_back(input: &str, puzzle: &Puzzle) -> Result<Vec<Puzzle>, blizzard_core::Error> {
    Ok(text::read(input, Some(puzzle.rules))?.into_iter().map(|case| case.puzzle).collect())
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn any_board_in_any_dressing_reads_back(puzzle in any_puzzle(), dressing in any_dressing(), copies in 1..3usize) {
        let input = dress(&puzzle.to_string(), &dressing) + "\n";
        let input = input.repeat(copies);
        prop_assert_eq!(read_back(&input, &puzzle), Ok(vec![puzzle; copies]), "\n{}", input);
    }

    #[test]
    fn a_missing_cell_is_never_read(puzzle in any_puzzle(), dressing in any_dressing(), pick: usize) {
        let mut input = puzzle.to_string();
        let cell = input.find('\n').unwrap() + 1 + 2 * (pick % (puzzle.size * puzzle.size));
        input.replace_range(cell..=cell, "");
        for input in [dress(&input, &dressing), input.replace('\n', " ")] {
            prop_assert!(read_back(&input, &puzzle).is_err(), "\n{}", input);
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..200)) {
        check_place(&String::from_utf8_lossy(&bytes))?;
    }

    #[test]
    fn damaged_input_never_panics(
        puzzle in any_puzzle(),
        edits in vec((any::<usize>(), 0..4usize, "[0-5 \n\r:#<>\\[\\]\"\\\\nx.=가２−-]{0,5}"), 1..8),
    ) {
        let mut input = puzzle.to_string();
        for (at, length, insert) in edits {
            let start = input.floor_char_boundary(at % (input.len() + 1));
            input.replace_range(start..input.floor_char_boundary(start + length), &insert);
        }
        check_place(&input)?;
    }
}

/// Whatever comes back must be playable, or point into the text.
fn check_place(input: &str) -> Result<(), TestCaseError> {
    match text::read(input, None) {
        Ok(cases) => prop_assert!(cases.iter().all(|case| case.puzzle.validate().is_ok())),
        Err(error) => prop_assert!(error.position.is_none_or(|at| input.get(at.bytes).is_some())),
    }
    Ok(())
}
