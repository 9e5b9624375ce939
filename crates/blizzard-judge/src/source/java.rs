//! A judge runs the class `Main`, outside any package.

use super::{Language, code::Code, pattern};
use crate::adaptation::Adaptation;

pub fn adapt(source: &str) -> (String, Vec<Adaptation>) {
    let code = Code::new(source, Language::Java);
    let (mut text, mut adaptations) = (source.to_owned(), Vec::new());
    let package = pattern(r"\bpackage[ \t]+[^;\n]+;").find(&code.masked).map(|it| it.range());
    if let Some(package) = &package {
        text.replace_range(package.clone(), "");
        adaptations.push(Adaptation::PackageLine);
    }
    if let Some(name) = main_class(&code.masked).filter(|name| *name != "Main") {
        let uses: Vec<_> = Code::new(&text, Language::Java).uses(name).collect();
        uses.into_iter().rev().for_each(|place| text.replace_range(place, "Main"));
        adaptations.push(Adaptation::ClassName);
    }
    (text, adaptations)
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
