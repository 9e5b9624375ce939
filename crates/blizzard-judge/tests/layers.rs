//! No folder of the judge imports one above it.

use std::{fs, path::Path};

use regex_lite::Regex;

fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it != "rs") => String::new(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn each_module_imports_only_those_that_are_listed_before_it() {
    let root = include_str!("../src/lib.rs");
    let modules: Vec<&str> =
        root.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    assert_eq!(modules.last(), Some(&"fix"));
    for (index, module) in modules.iter().enumerate() {
        let text = text_under(&Path::new("src").join(module));
        for above in &modules[index + 1..] {
            let import = Regex::new(&format!(r"crate::(\{{([^;]*,)?\s*)?{above}\b")).unwrap();
            assert_eq!(import.find(&text).map(|it| it.as_str()), None, "{module} imports {above}");
        }
    }
}
