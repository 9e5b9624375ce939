//! The other shapes that input is written in: with labels, with names, and with numbered lines.

use blizzard_core::puzzle::Puzzle;
use proptest::{prelude::*, sample::select};

/// In a header, `N` and `M` in braces are replaced. In a cast, so are its ordinal `I`, its code
/// `D`, its distance `S`, and its direction in English `E` and in Korean `K`.
#[derive(Clone, Debug)]
pub enum Layout {
    Rows {
        header: &'static str,
        cast: &'static str,
        between: &'static str,
        numbers: Numbers,
    },
    /// With the parts in this order, and `separator` between the items of a list.
    Named {
        order: Vec<usize>,
        is_json: bool,
        cast: &'static str,
        separator: &'static str,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    None,
    EveryLine,
    /// Row and column headings, from this number.
    Headings(usize),
}

pub fn any_layout() -> impl Strategy<Value = Layout> {
    let headers = vec![
        "{N} {M}\n",
        "",
        "{N}\n{M}\n",
        "N = {N}\nM = {M}\n",
        "m: {M}, n: {N}\n",
        "크기 {N}, 횟수 {M}\n",
        "side {N} with {M} goes\n",
    ];
    let casts =
        vec!["{D} {S}", "d={D} s={S}", "s={S} d={D}", "cast {I}: {D} {S}", "{E} {S}", "{K} {S}칸"];
    let numbers =
        vec![Numbers::None, Numbers::EveryLine, Numbers::Headings(0), Numbers::Headings(1)];
    let rows = (select(headers), select(casts), select(vec!["\n", ", "]), select(numbers));
    let items = vec!["[{D}, {S}]", r#"{"dist": {S}, "dir": {D}}"#, r#"("{E}", {S})"#];
    let order = Just((0..5).collect::<Vec<usize>>()).prop_shuffle();
    let named = (order, any::<bool>(), select(items), select(vec![", ", ",\n  "]));
    prop_oneof![
        rows.prop_map(|(header, cast, between, numbers)| Layout::Rows {
            header,
            cast,
            between,
            numbers
        }),
        named.prop_map(|(order, is_json, cast, separator)| Layout::Named {
            order,
            is_json,
            cast,
            separator
        }),
    ]
}

pub fn lay_out(puzzle: &Puzzle, layout: &Layout) -> String {
    let (plain, size, count) = (puzzle.to_string(), puzzle.size, puzzle.casts.len());
    let grid = plain.lines().skip(1).take(size);
    let casts = |form: &str, separator: &str| {
        let written = puzzle.casts.iter().zip(1..).map(|(cast, ordinal)| {
            form.replace("{I}", &format!("{ordinal}"))
                .replace("{D}", &puzzle.rules.code(cast.direction).to_string())
                .replace("{S}", &cast.distance.to_string())
                .replace("{E}", ["up", "down", "left", "right"][cast.direction as usize])
                .replace("{K}", ["위", "아래", "왼쪽", "오른쪽"][cast.direction as usize])
        });
        written.collect::<Vec<_>>().join(separator)
    };
    let numbered = |lines: &str, from: usize| -> String {
        lines.lines().zip(from..).map(|(line, number)| format!("{number}\t{line}\n")).collect()
    };
    match *layout {
        Layout::Rows { header, cast, between, numbers } => {
            let header =
                header.replace("{N}", &size.to_string()).replace("{M}", &count.to_string());
            let (grid, casts) = (grid.collect::<Vec<_>>().join("\n") + "\n", casts(cast, between));
            match numbers {
                Numbers::None => [header, grid, casts].concat(),
                Numbers::EveryLine => numbered(&[header, grid, casts].concat(), 1),
                Numbers::Headings(from) => {
                    let columns: String = (from..from + size).map(|it| format!("\t{it}")).collect();
                    format!("{header}{columns}\n{}{casts}", numbered(&grid, from))
                }
            }
        }
        Layout::Named { ref order, is_json, cast, separator } => {
            let rows: Vec<String> =
                grid.map(|row| format!("[{}]", row.replace(' ', separator))).collect();
            let parts = [
                ("n", size.to_string()),
                ("m", count.to_string()),
                ("board", format!("[{}]", rows.join(separator))),
                ("shark", format!("[{0}, {0}]", size / 2)),
                ("casts", format!("[{}]", casts(cast, separator))),
            ];
            let parts = order.iter().map(|&index| &parts[index]);
            if !is_json {
                return parts.map(|(name, value)| format!("{name} = {value}\n")).collect();
            }
            let fields: Vec<String> =
                parts.map(|(name, value)| format!("\"{name}\": {value}")).collect();
            format!("{{{}}}", fields.join(separator))
        }
    }
}
