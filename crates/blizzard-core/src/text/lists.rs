//! Finds the bracketed lists of JSON and of source code, however they are spread over lines.

use std::ops::Range;

const OPENERS: &[u8] = b"[({";
const CLOSERS: &[u8] = b"])}";
/// No input is nested deeper or has more lists, and a text that does is read row by row.
const DEEPEST: usize = 16;
const MOST_LISTS: usize = 1 << 18;

/// A list of lists of numbers, or one list of numbers that has a name.
pub struct List {
    /// What stands before it, such as `"casts": ` or `int board[7][7] = `.
    pub name: Range<usize>,
    pub end: usize,
    pub rows: Vec<Range<usize>>,
    pub is_nested: bool,
    /// Where the JSON object that holds it opens.
    pub object: Option<usize>,
}

#[derive(Default)]
struct Open {
    at: usize,
    rows: Vec<Range<usize>>,
    has_digits: bool,
    has_keys: bool,
    is_deep: bool,
}

/// In the order of the text.
pub fn find(text: &str) -> Option<Vec<List>> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    let (mut lists, mut stack, mut count) = (Vec::new(), vec![Open::default()], 0);
    while let Some(&byte) = bytes.get(at) {
        if byte == b'#' || bytes[at..].starts_with(b"//") {
            at += bytes[at..].iter().take_while(|it| !b"\r\n".contains(it)).count();
            continue;
        } else if bytes[at..].starts_with(b"/*") {
            at += text[at..].find("*/")? + 1;
        } else if OPENERS.contains(&byte) {
            stack.push(Open { at, ..Open::default() });
        } else if CLOSERS.contains(&byte) && stack.len() > 1 {
            let closed = stack.pop()?;
            let object = stack[1..].iter().rfind(|it| it.has_keys && bytes[it.at] == b'{');
            let object = object.map(|it| it.at);
            close(text, closed, at + 1, stack.last_mut()?, object, &mut lists);
            count += 1;
        } else {
            let top = stack.last_mut()?;
            top.has_digits |= byte.is_ascii_digit();
            top.has_keys |= b":=".contains(&byte);
        }
        if stack.len() > DEEPEST || count > MOST_LISTS {
            return None;
        }
        at += 1;
    }
    // A name reaches back no further than the list before it.
    let mut taken = 0;
    for list in &mut lists {
        list.name.start = list.name.start.max(taken).min(list.name.end);
        taken = list.end;
    }
    Some(lists)
}

fn close(
    text: &str,
    closed: Open,
    end: usize,
    parent: &mut Open,
    object: Option<usize>,
    lists: &mut Vec<List>,
) {
    let Open { at, rows, has_digits, has_keys, is_deep } = closed;
    if rows.is_empty() && !is_deep {
        if has_digits && text[..at].trim_end().ends_with(['=', ':']) {
            let (name, rows) = (name_before(text, at), Vec::from_iter(Some(at..end)));
            lists.push(List { name, end, rows, is_nested: false, object: None });
        }
        parent.rows.extend(has_digits.then_some(at..end));
        return;
    }
    parent.is_deep = true;
    // A row with a name has made its parent one with keys.
    if !(is_deep || has_digits || has_keys) {
        lists.push(List { name: name_before(text, at), end, rows, is_nested: true, object });
    }
}

fn name_before(text: &str, opener: usize) -> Range<usize> {
    const LONGEST: usize = 80;
    let from = text.ceil_char_boundary(opener.saturating_sub(LONGEST));
    let before = &text[from..opener];
    // The name is on an earlier line only if that line ends in an assignment.
    let before = Some(before.trim_end()).filter(|it| it.ends_with(['=', ':'])).unwrap_or(before);
    let start = before.rfind(['\n', '\r', ',', ';', '{']).map_or(0, |at| at + 1);
    from + start..opener
}
