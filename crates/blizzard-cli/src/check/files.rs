//! Finds the solutions among files and folders, and tells their languages.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use blizzard_judge::source::Language;
use regex_lite::Regex;
use serde::Deserialize;
use walkdir::{DirEntry, WalkDir};

use crate::{
    input::{decode, read_bytes},
    report::{Result, refuse},
};

const KNOWN_KINDS: &str = ".py, .cpp, .c, .java, .js and .rs";
const NOT_SOLUTIONS: [&str; 4] = ["node_modules", "target", "venv", "__pycache__"];

#[derive(Deserialize)]
struct Kind {
    id: String,
    extensions: Vec<String>,
    /// A pattern that its code has. The kinds are tried in order.
    sign: String,
}

/// The page reads the same table.
static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../languages.json")).expect("the table is valid")
});

pub struct SolutionFile {
    pub language: Language,
    pub bytes: Vec<u8>,
}

pub fn read(file: &Path) -> Result<SolutionFile> {
    let bytes = read_bytes(file)?;
    let language = kind_of(file).and_then(|kind| kind.id.parse().ok()).ok_or_else(|| {
        refuse(format!(
            "cannot run {}: the known kinds are {KNOWN_KINDS}; use -c COMMAND for others",
            file.display()
        ))
    })?;
    Ok(SolutionFile { language, bytes })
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
    let text = decode(&read_bytes(file).ok()?).0;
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
            return Err(refuse(format!(
                "{folder} holds no solution: the known kinds are {KNOWN_KINDS}"
            )));
        }
    }
    Ok(files)
}
