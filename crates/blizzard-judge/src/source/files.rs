//! Finds the strings that name files, and renames each by whether the file is read or written.

use std::{ops::Range, sync::LazyLock};

use regex_lite::Regex;

use super::{
    Edit, INPUT_FILE, OUTPUT_FILE,
    code::{Call, Code, is_in_name, split_last_name},
    pattern,
};

/// A name is followed through this many variables, as from a string to a path to a `File`.
const MOST_VARIABLES: usize = 3;

macro_rules! patterns {
    ($($(#[$doc:meta])* $name:ident = $text:expr;)+) => {
        $($(#[$doc])* static $name: LazyLock<Regex> = LazyLock::new(|| pattern($text));)+
    };
}

patterns! {
    DATA_FILE = r"(?i)\.(txt|in|inp|input|dat|out|output)$";
    OUTPUT_NAME = r"(?i)(out|ans|result)[^/\\]*$";
    WRITING_MODE = r#"^\s*((mode|flags)\s*=\s*)?["'][wax][bt+]*["']|O_WRONLY|::(out|app|trunc)\b"#;
    WRITING_METHOD = r#"^\s*\.(write_text|write_bytes|open\(\s*(mode\s*=\s*)?["'][wax])"#;
    /// Python's `path.open("r")` takes no name.
    MODE_ONLY = r#"^\(\s*["'][rwax][bt+]*["']"#;
    KEYWORD_ARGUMENT = r"^\s*(\w+)\s*=[^=]";
    /// Around a string that is a value by itself, and not compared or added to.
    BEFORE_VALUE = r"([(,?:]|[^=!<>+]=|\belse|#\s*define\s+\w+)\s*$";
    AFTER_VALUE = r"^[ \t]*([),;:\r\n]|if\b|$)";
    ASSIGNMENT = r"#\s*define\s+(\w+)|([^\s=(\[*&:,.]+)\s*(?:\[\w*\]|:[^=,]*)?\s*=[^=]";
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    /// It is a path, but nothing shows what is done with it.
    Unknown,
    Read,
    Write,
}

pub fn edits(code: &Code) -> Vec<Edit> {
    let mut files = Vec::new();
    // A regular expression such as `/\.txt/` names no file.
    for string in code.strings.iter().filter(|it| !code.source[..it.whole.end].ends_with('/')) {
        let path = &code.source[string.inside.clone()];
        let has_extension = DATA_FILE.is_match(path);
        let before = line_before(code, string.whole.start);
        let is_in_folder = before.trim_end().ends_with('+') && path.starts_with(['/', '\\']);
        let is_value = (is_in_folder || before.trim().is_empty() || BEFORE_VALUE.is_match(before))
            && AFTER_VALUE.is_match(&code.masked[string.whole.end..]);
        if !path.is_empty() && !path.contains('\n') && (has_extension || is_value) {
            let access = access(code, string.whole.clone(), MOST_VARIABLES);
            let is_sentence = path.contains(' ') && !path.contains(['/', '\\']);
            let access = access.or((has_extension && !is_sentence).then_some(Access::Unknown));
            files.extend(access.map(|access| (string, path, is_in_folder, access)));
        }
    }

    let mut edits = Vec::new();
    for &(string, path, is_in_folder, mut access) in &files {
        if access == Access::Unknown {
            // As in `if exists("in"): open("in")`, where both must get the same name.
            let same = files.iter().filter(|other| other.1 == path);
            access = same.fold(access, |known, other| known.max(other.3));
        }
        let name = match access {
            // Judges run programs in the root folder, where "dev/stdin" works too.
            _ if matches!(path, "dev/stdin" | "./dev/stdin") => "/dev/stdin",
            _ if path.starts_with("/dev/") => continue,
            Access::Write => OUTPUT_FILE,
            Access::Unknown if OUTPUT_NAME.is_match(path) => OUTPUT_FILE,
            Access::Read | Access::Unknown => INPUT_FILE,
        };
        let slash = if is_in_folder { "/" } else { "" };
        edits.push(Edit::new(string.inside.clone(), format!("{slash}{name}")));
    }
    edits
}

fn line_before<'a>(code: &'a Code, at: usize) -> &'a str {
    code.masked[..at].rsplit(['\n', ';', '{']).next().unwrap_or_default()
}

/// What is done with the file that the expression at `place` names. `None` if it is no path.
fn access(code: &Code, place: Range<usize>, variables: usize) -> Option<Access> {
    if WRITING_METHOD.is_match(&code.source[place.end..]) {
        return Some(Access::Write);
    }
    let Some(call) = code.call_around(place.start) else {
        let assignment = ASSIGNMENT.captures_iter(line_before_with_start(code, &place)).last()?;
        let variable = assignment.get(1).or(assignment.get(2))?.as_str();
        return access_through(code, variable, place.end, variables);
    };
    let index = call.arguments.iter().position(|it| it.contains(&place.start))?;
    let (before, name) = split_last_name(call.before);
    let (_, owner) = split_last_name(before.trim_end_matches(['.', ':', '-', '>']));
    let is_path = match KEYWORD_ARGUMENT.captures(&code.masked[call.arguments[index].clone()]) {
        Some(keyword) => &keyword[1] == "file",
        None => index == usize::from(matches!(name, "fopen_s" | "freopen_s")),
    };
    let is_last = index + 1 == call.arguments.len();
    let outer = || access(code, call.brackets.clone(), variables);

    match (owner, name) {
        (_, "File" | "Path") | ("Paths", "get") | ("Path", "of" | "new") if is_last => {
            outer().or(Some(Access::Unknown))
        }
        (_, "" | "join" | "resolve" | "abspath" | "str") if is_last => outer(),
        _ if !is_path => None,
        (_, "open")
            if before.ends_with('.') && MODE_ONLY.is_match(&code.source[call.brackets.clone()]) =>
        {
            None
        }
        ("string", variable) => access_through(code, variable, place.end, variables),
        (_, "exists" | "existsSync" | "isfile") => Some(Access::Unknown),
        ("ofstream", _)
        | ("Files", "write" | "writeString" | "newBufferedWriter" | "newOutputStream")
        | ("File", "create")
        | ("fs", "write")
        | (_, "ofstream" | "FileOutputStream" | "FileWriter" | "PrintStream" | "PrintWriter")
        | (_, "writeFile" | "writeFileSync" | "appendFile" | "appendFileSync")
        | (_, "createWriteStream") => Some(Access::Write),
        ("ifstream", _)
        | ("Files", "lines" | "readAllLines" | "readAllBytes" | "readString")
        | ("Files", "newBufferedReader" | "newInputStream")
        | (_, "ifstream" | "FileInputStream" | "FileReader" | "read_to_string")
        | (_, "readFile" | "readFileSync" | "createReadStream") => Some(Access::Read),
        ("fstream", _)
        | (_, "open" | "openSync" | "fopen" | "freopen" | "fopen_s" | "freopen_s") => {
            Some(if opens_for_writing(code, &call, owner) { Access::Write } else { Access::Read })
        }
        _ => None,
    }
}

/// With the first character of `place`, so that a `=` right before it can be told from `==`.
fn line_before_with_start<'a>(code: &'a Code, place: &Range<usize>) -> &'a str {
    line_before(code, code.masked.ceil_char_boundary(place.start + 1))
}

/// What is first done with `variable` after it is set at `at`, or else anywhere.
fn access_through(code: &Code, variable: &str, at: usize, variables: usize) -> Option<Access> {
    let variables = variables.checked_sub(1).filter(|_| variable.chars().all(is_in_name))?;
    let (later, earlier): (Vec<_>, Vec<_>) = code.uses(variable).partition(|it| it.start >= at);
    let mut found = None;
    for place in later.into_iter().chain(earlier) {
        // In `open(folder + name)` or `open(names[0])`, the variable is not the whole path.
        let after = code.masked[place.end..].trim_start_matches(' ');
        if !after.starts_with(['+', '[', '=', '!', '/']) {
            found = found.max(access(code, place, variables));
        }
        if found > Some(Access::Unknown) {
            break;
        }
    }
    found
}

/// `owner` is the stream in `stream.open(…)`.
fn opens_for_writing(code: &Code, call: &Call, owner: &str) -> bool {
    let arguments = call.arguments.iter().map(|it| &code.source[it.clone()]);
    let has_mode =
        arguments.into_iter().any(|it| WRITING_MODE.is_match(it) && !it.contains("::in"));
    let is_output_stream = !owner.is_empty()
        && code.uses(owner).any(|it| {
            let declared = line_before(code, it.start);
            declared.split(|it| !is_in_name(it)).any(|word| word == "ofstream")
        });
    // Rust's `OpenOptions`.
    let statement = call.before.rsplit([';', '{']).next().unwrap_or_default();
    has_mode
        || is_output_stream
        || [".write(true)", ".append(true)"].iter().any(|it| statement.contains(it))
}
