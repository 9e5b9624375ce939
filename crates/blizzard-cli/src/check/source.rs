//! Adapts a copy of a solution's source so that it runs here. Line numbers stay as they were.

use blizzard_judge::check::Adaptation;
use encoding_rs::UTF_8;
use regex_lite::{Captures, Regex};

use super::language::Language;
use crate::input::decode;

/// Whatever files the source names, it gets these, in the folder that it runs in.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

pub struct Source {
    pub text: String,
    pub adaptations: Vec<Adaptation>,
    /// It may or may not open the file: that can depend on `#ifdef`, or on the platform.
    pub names_input_file: bool,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed and valid")
}

pub fn adapt(bytes: &[u8], language: Language) -> Source {
    let (text, encoding) = decode(bytes);
    let mut source = Source { text, adaptations: Vec::new(), names_input_file: false };
    let coding_line = pattern(r"(?m)^#.*coding[:=].*$");
    let is_readable = match language {
        _ if encoding.output_encoding() != encoding => false,
        Language::Java => encoding == UTF_8 && !bytes.starts_with("\u{feff}".as_bytes()),
        Language::Python => encoding == UTF_8 || coding_line.is_match(&source.text),
        Language::Rust => encoding == UTF_8,
        Language::C | Language::Cpp | Language::JavaScript => true,
    };
    source.adaptations.extend((!is_readable).then_some(Adaptation::Encoding));

    match language {
        Language::Python => source.text = coding_line.replace(&source.text, "").into_owned(),
        Language::JavaScript => source.text = source.text.replace("process.platform", "'linux'"),
        Language::Java => source.adapt_java(),
        _ => {}
    }
    source.redirect_files();
    source
}

impl Source {
    fn redirect_files(&mut self) {
        let opener =
            r"open|FileInputStream|FileReader|File|fstream\s+\w+|readFileSync|read_to_string";
        let writer =
            r"FileOutputStream|FileWriter|PrintStream|ofstream\s+\w+|writeFileSync|File::create";
        let name = r#"([^"'`\n]*)["'`]"#;
        let literal = pattern(&format!(
            r#"(?P<before>\b(?P<call>{writer}|{opener})\s*\(\s*(?:file\s*=\s*)?[rf]?|\+\s*)?(?P<quote>["'`]){name}(?P<after>\s*,\s*(?P<mode>["'][wa][bt+]*["'])|\s*[,)])?"#
        ));
        let data_file = pattern(r"(?i)\.(txt|in|inp|input|dat|out)$");
        let writer = pattern(&format!("^({writer})$"));

        let redirected = literal.replace_all(&self.text, |found: &Captures| {
            let group = |name| found.name(name).map_or("", |it| it.as_str());
            let (before, quote, after, path) =
                (group("before"), group("quote"), group("after"), &found[4]);
            let is_file =
                (!group("call").is_empty() && !after.is_empty()) || data_file.is_match(path);
            let file = match path {
                // Judges run programs in the root folder, where "dev/stdin" works too.
                "dev/stdin" | "./dev/stdin" => "/dev/stdin",
                _ if !is_file || path.starts_with("/dev/") => return found[0].to_owned(),
                _ if !group("mode").is_empty() || writer.is_match(group("call")) => OUTPUT_FILE,
                _ => INPUT_FILE,
            };
            self.names_input_file |= file == INPUT_FILE;
            let slash =
                if before.starts_with('+') && path.starts_with(['/', '\\']) { "/" } else { "" };
            format!("{before}{quote}{slash}{file}{quote}{after}")
        });
        self.text = redirected.into_owned();
    }

    fn adapt_java(&mut self) {
        let package = pattern(r"(?m)^[ \t]*package[ \t]+[^;\n]+;");
        if package.is_match(&without_comments(&self.text)) {
            self.text = package.replace_all(&self.text, "").into_owned();
            self.adaptations.push(Adaptation::PackageLine);
        }
        if let Some(name) = main_class(&self.text).filter(|name| name != "Main") {
            let is_in_name = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
            let words = self.text.split_inclusive(|it| !is_in_name(it));
            let renamed = words.map(|word| match word.strip_prefix(&name) {
                Some(rest) if !rest.starts_with(is_in_name) => format!("Main{rest}"),
                _ => word.to_owned(),
            });
            self.text = renamed.collect();
            self.adaptations.push(Adaptation::ClassName);
        }
    }
}

fn without_comments(java: &str) -> String {
    pattern(r#"(?s)/\*.*?\*/|//[^\n]*|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#)
        .replace_all(java, " ")
        .into_owned()
}

/// The top-level class that holds `main`.
fn main_class(java: &str) -> Option<String> {
    let (mut depth, mut class) = (0, None);
    for found in pattern(r"[{}]|\bclass\s+([^\s{<]+)|\bvoid\s+main\s*\(")
        .captures_iter(&without_comments(java))
    {
        match (&found[0], found.get(1)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => class = Some(name.as_str().to_owned()),
            (_, Some(_)) => {}
            (_, None) => return class,
        }
    }
    None
}
