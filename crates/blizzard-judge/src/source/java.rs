//! A judge runs the class `Main`, outside any package.

use super::{Edit, code::Code, pattern};
use crate::adaptation::Adaptation;

pub fn edits(code: &Code) -> (Vec<Edit>, Vec<Adaptation>) {
    let mut edits = Vec::new();
    let mut adaptations = Vec::new();
    if let Some(package) = pattern(r"\bpackage[ \t]+[^;\n]+;").find(&code.masked) {
        edits.push(Edit::new(package.range(), ""));
        adaptations.push(Adaptation::PackageLine);
    }
    if let Some(name) = main_class(&code.masked).filter(|name| *name != "Main") {
        edits.extend(code.uses(name).map(|place| Edit::new(place, "Main")));
        adaptations.push(Adaptation::ClassName);
    }
    (edits, adaptations)
}

/// The top-level class that holds `main`.
fn main_class(masked: &str) -> Option<&str> {
    let (mut depth, mut class) = (0, None);
    for found in pattern(r"[{}]|\bclass\s+([^\s{<]+)|\bvoid\s+main\s*\(").captures_iter(masked) {
        match (&found[0], found.get(1)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => class = Some(name.as_str()),
            (_, Some(_)) => {}
            (_, None) => return class,
        }
    }
    None
}
