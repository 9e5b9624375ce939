//! The comment marks, quotes and labels that pasted input comes wrapped in.

use proptest::{prelude::*, sample::select};

#[derive(Clone, Debug)]
pub struct Dressing {
    comment: (&'static str, &'static str),
    quotes: (&'static str, &'static str),
    separator: &'static str,
    line_end: &'static str,
    title: &'static str,
    footer: &'static str,
    block: (&'static str, &'static str),
}

pub fn any_dressing() -> impl Strategy<Value = Dressing> {
    let comments = vec![
        ("", ""),
        ("# ", ""),
        ("#", ""),
        ("// ", ""),
        ("--", ""),
        (" * ", ""),
        ("> ", ""),
        ("% ", ""),
        ("; ", ""),
        ("REM ", ""),
        ("/* ", " */"),
        ("<!-- ", " -->"),
        ("", " // row 1"),
    ];
    let quotes =
        vec![("", ""), ("'", "',"), ("\"", "\" +"), ("[", "],"), ("{", "},"), ("| ", " |")];
    let separators = vec![" ", "  ", "\t", ",", ", ", ";", "\u{a0}", "\u{3000}", " | "];
    let line_ends = vec!["\n", "\r\n", "\r", " \n\n", "\\n", "\u{2028}"];
    let titles = vec!["", "case 3", "예제 입력 1 복사", "Test 2 of 3:", "2021-04-25", "반례 1 2"];
    let footers = vec!["", "27", "(120)", "answer: 3", "=> 28 when 2 runs meet", "took 12 ms"];
    let blocks = vec![
        ("", ""),
        ("```text\n", "```"),
        ("/*\n", "*/"),
        ("\u{feff}", ""),
        ("s = \"\"\"", "\"\"\""),
    ];
    let lines = (select(comments), select(quotes), select(separators), select(line_ends));
    (lines, select(titles), select(footers), select(blocks)).prop_map(
        |((comment, quotes, separator, line_end), title, footer, block)| Dressing {
            comment,
            quotes,
            separator,
            line_end,
            title,
            footer,
            block,
        },
    )
}

pub fn dress(input: &str, it: &Dressing) -> String {
    let rows = input
        .lines()
        .map(|row| [it.quotes.0, &row.replace(' ', it.separator), it.quotes.1].concat());
    let lines = [it.title.to_owned()].into_iter().chain(rows).chain([it.footer.to_owned()]);
    let body: String =
        lines.map(|line| [it.comment.0, &line, it.comment.1, it.line_end].concat()).collect();
    [it.block.0, &body, it.block.1].concat()
}
