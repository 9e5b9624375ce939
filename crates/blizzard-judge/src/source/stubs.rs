//! Functions that have nothing in them yet, as a starter gives them.

use super::{Source, code::Code, pattern};

/// Those of `names` that the source defines as functions which do nothing, or only return 0 or false.
pub fn empty_functions<'a>(source: &Source, names: &[&'a str]) -> Vec<&'a str> {
    let code = Code::new(&source.text, source.language).masked;
    let python = r":\s*(?:global .*\s*)?(?:pass|return (?:0|False))\s*\n\S";
    let braces = r"\{\s*(?:return (?:0|false);\s*)?\}";
    let is_empty = |name: &&str| {
        pattern(&format!(r"\b{name}\([^()]*\)\s*(?:{python}|{braces})")).is_match(&code)
    };
    names.iter().copied().filter(is_empty).collect()
}
