//! Finds the solutions among files and folders, and tells their languages.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use blizzard_judge::source::Source;
use encoding_rs::UTF_8;
use regex_lite::Regex;
use serde::Deserialize;
use walkdir::{DirEntry, WalkDir};

use super::source;
use crate::{
    input::read_bytes,
    report::{Result, refuse},
};

const KNOWN_KINDS: &str = ".py, .cpp, .c, .java, .js, .rs";
const NOT_SOLUTIONS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];

#[derive(Deserialize)]
struct Kind {
    /// A language, or `other`.
    id: serde_json::Value,
    extensions: Vec<String>,
    /// A pattern that its code has. The kinds are tried in order.
    sign: String,
}

/// The page reads the same table.
static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../languages.json")).expect("the table is valid")
});

pub fn read(file: &Path) -> Result<Source> {
    let bytes = read_bytes(file)?;
    let language = kind_of(file).and_then(|kind| Deserialize::deserialize(&kind.id).ok());
    let name = file.display();
    let language = language.ok_or_else(|| {
        refuse(tr!(
            "cannot run {name}: the known kinds are {KNOWN_KINDS}; use -c COMMAND for others",
            "{name} 파일은 실행할 수 없습니다. {KNOWN_KINDS}만 지원하며, 다른 언어는 -c 명령어로 검사하세요"
        ))
    })?;
    Ok(source::of(&bytes, language))
}

fn extension_of(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// By its name, or for a `.txt` file by its text.
fn kind_of(file: &Path) -> Option<&'static Kind> {
    let extension = extension_of(file);
    if extension != "txt" {
        return KINDS.iter().find(|kind| kind.extensions.contains(&extension));
    }
    let bytes = read_bytes(file).ok()?;
    let text = UTF_8.decode(&bytes).0;
    let pattern = |kind: &Kind| Regex::new(&format!("(?m){}", kind.sign));
    KINDS.iter().find(|kind| pattern(kind).expect("the signs are valid").is_match(&text))
}

/// The files as they are, and in place of each folder the solutions in it and below it. What cannot
/// be read or run is among them, so that it gets a row with the reason.
pub fn solutions_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || NOT_SOLUTIONS.contains(&&*name))
    };
    let may_be_solution = |file: &PathBuf| {
        // Opening a pipe would wait for ever.
        let is_file = fs::metadata(file).map_or(true, |it| it.is_file());
        let is_unreadable_text = || extension_of(file) == "txt" && fs::File::open(file).is_err();
        is_file && (kind_of(file).is_some() || is_unreadable_text())
    };
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let before = files.len();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            files.extend(match entry {
                Ok(entry) => Some(entry.into_path()).filter(may_be_solution),
                Err(error) => Some(error.path().unwrap_or(path).to_owned()),
            });
        }
        if files.len() == before {
            let folder = path.display();
            return Err(refuse(tr!(
                "{folder} holds no solution: the known kinds are {KNOWN_KINDS}",
                "{folder} 폴더에 풀이가 없습니다. {KNOWN_KINDS}만 지원합니다"
            )));
        }
    }
    Ok(files)
}
