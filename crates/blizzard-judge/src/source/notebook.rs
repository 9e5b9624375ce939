//! Leaves of a Jupyter notebook only the code of its code cells, each line where it stood in the file.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Edit, Language, code::Code};

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    /// A list of lines, or one string.
    #[serde(borrow)]
    source: &'a RawValue,
}

pub fn edits(code: &Code) -> Vec<Edit> {
    let text = code.source;
    let (Language::Python, Ok(Notebook { cells })) = (code.language, serde_json::from_str(text))
    else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    let mut done = 0;
    for cell in cells.iter().filter(|it| it.cell_type == "code") {
        let pieces: Vec<&RawValue> =
            serde_json::from_str(cell.source.get()).unwrap_or(vec![cell.source]);
        for piece in pieces.iter().map(|it| it.get()) {
            let start = piece.as_ptr().addr() - text.as_ptr().addr();
            let lines: String = serde_json::from_str(piece).unwrap_or_default();
            // `%time` and `!pip` are for Jupyter, not for Python.
            let lines = lines.lines().map(|it| if it.starts_with(['%', '!']) { "" } else { it });
            let is_on_new_line = edits.is_empty() || text[done..start].contains('\n');
            edits.push(Edit::new(done..start, if is_on_new_line { "" } else { "\n" }));
            done = start + piece.len();
            edits.push(Edit::new(start..done, lines.collect::<Vec<_>>().join("\n")));
        }
    }
    edits.push(Edit::new(done..text.len(), ""));
    edits
}
