use crate::common::{
    any_puzzle,
    dressing::{any_dressing, dress},
    layout::{any_layout, lay_out},
    seeded,
};
use blizzard_core::{puzzle::Puzzle, text};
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
    fn any_board_in_any_layout_reads_back_without_a_doubt(puzzle in any_puzzle(), layout in any_layout()) {
        let input = lay_out(&puzzle, &layout);
        let cases = text::read(&input, Some(puzzle.rules)).map_err(|it| TestCaseError::fail(format!("{it}\n{input}")))?;
        let doubts = cases[0].notes.iter().filter(|it| it.remark.is_doubt() && it.remark.code() != "no-casts");
        prop_assert_eq!((&cases[0].puzzle, cases.len(), doubts.count()), (&puzzle, 1, 0), "\n{}", input);
    }

    #[test]
    fn in_any_layout_a_lost_character_of_a_number_is_never_silent(puzzle in any_puzzle(), layout in any_layout(), pick: usize) {
        let mut input = lay_out(&puzzle, &layout);
        let digits: Vec<usize> = input.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let at = digits[pick % digits.len()];
        input.remove(at);
        // After the rows 1 to 3, line 4 with a number lost is the same text as the cast "4 1".
        let is_ambiguous = puzzle.size == 3 && input.contains('\t');
        if let Ok(mut cases) = text::read(&input, Some(puzzle.rules)) {
            // A cast that has lost a number may be taken for a stated answer.
            cases[0].compare_answer(u64::MAX);
            let is_told = cases.iter().flat_map(|it| &it.notes).any(|it| it.remark.is_doubt());
            prop_assert!(is_told || is_ambiguous || cases[0].puzzle == puzzle, "\n{}", input);
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..200)) {
        check_place(&String::from_utf8_lossy(&bytes))?;
    }

    #[test]
    fn damaged_input_never_panics(
        puzzle in any_puzzle(),
        layout in any_layout(),
        edits in vec((any::<usize>(), 0..4usize, "[0-5 \n\r:#<>\\[\\]\"\\\\nx.=(){},d가２−-]{0,5}"), 1..8),
    ) {
        let mut input = lay_out(&puzzle, &layout);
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
