//! Lists the small changes that can be made to a program, and tries many of them quickly.

pub(crate) mod c_family;
pub(crate) mod cases;
pub(crate) mod change;
pub(crate) mod python;
pub(crate) mod tool;

/// With one kind of line end, and one after the last line, as the tools take a source.
pub(crate) fn with_plain_lines(source: &str) -> String {
    let mut source = source.replace("\r\n", "\n");
    source.extend((!source.ends_with('\n')).then_some('\n'));
    source
}
