//! Picks out of what a compiler, a runtime or the sanitizers say the part that points at a bug.

use blizzard_judge::{job::Remark, source::Language};
use regex_lite::Regex;

/// Of `-Wall`, the warnings of GCC and Clang about code whose behaviour is undefined, or that
/// cannot be meant.
const WARNINGS_THAT_MATTER: [&str; 16] = [
    "return-type",
    "uninitialized",
    "maybe-uninitialized",
    "sometimes-uninitialized",
    "array-bounds",
    "aggressive-loop-optimizations",
    "stringop-overflow",
    "sequence-point",
    "unsequenced",
    "format",
    "unused-value",
    "unused-comparison",
    "memset-elt-size",
    "sizeof-pointer-memaccess",
    "sizeof-array-argument",
    "return-local-addr",
];
const MOST_WARNINGS: usize = 6;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are valid")
}

pub fn warnings(compiler_output: &str) -> Vec<Remark> {
    // The word "warning" is translated, and the option's name is not.
    let warning = pattern(r"^main\.c(?:pp)?:(\d+):\d+: [^:]+: (.*) \[-W([a-z-]+)=?\]$");
    let mut remarks = Vec::new();
    for found in compiler_output.lines().filter_map(|line| warning.captures(line)) {
        let remark = Remark { line: found[1].parse().unwrap_or(0), message: found[2].to_owned() };
        if WARNINGS_THAT_MATTER.contains(&&found[3]) && !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }
    // Those that are sure come before those that say "may".
    remarks.sort_by_key(|remark| (remark.message.contains(" may "), remark.line));
    remarks.truncate(MOST_WARNINGS);
    remarks
}

/// The line of the solution that a compile error or a crash names.
pub fn named_line(language: Language, message: &str) -> Option<usize> {
    let place = pattern(match language {
        Language::Python => r#"File "main\.py", line (\d+)"#,
        Language::Java => r"\bMain\.java:(\d+)",
        Language::JavaScript => r"\bmain\.[cm]js:(\d+)",
        Language::C | Language::Cpp => r"\bmain\.c(?:pp)?:(\d+):\d+: ",
        Language::Rust => r"\bmain\.rs:(\d+)",
    });
    let mut places = place.captures_iter(message);
    // Python lists the innermost call last.
    let innermost = if language == Language::Python { places.last() } else { places.next() };
    innermost?[1].parse().ok()
}

/// What went wrong, and the innermost line of the solution that led there.
pub fn sanitizer_finding(stderr: &str, source: &str) -> Option<Remark> {
    let causes = [
        r"runtime error: (.*)",
        r"([Aa]ssertion .* failed.*)",
        r"(terminate called after .*|terminating .*uncaught exception .*)",
        r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)",
    ];
    let message = causes.iter().find_map(|cause| pattern(cause).captures(stderr))?[1].to_owned();
    // Later stacks tell where the memory was allocated or freed.
    let first_stack = stderr.split("\n\n").next()?;
    let line = pattern(r"\bmain\.c(?:pp)?:(\d+)").captures(first_stack)?[1].parse().ok()?;
    Some(Remark { line, message: bad_index(stderr, source).unwrap_or(message) })
}

/// With the array's name, in the words that the page uses.
fn bad_index(stderr: &str, source: &str) -> Option<String> {
    let report = r"main\.c(?:pp)?:(\d+):(\d+): runtime error: index (\S+) out of bounds for type '[^\[]*\[(\d+)\]";
    let (_, [line, column, index, size]) = pattern(report).captures(stderr)?.extract();
    let line = source.lines().nth(line.parse::<usize>().ok()?.checked_sub(1)?)?;
    let at = column.parse::<usize>().ok()?.checked_sub(1)?;
    // g++ points at the closing bracket, gcc at the opening one, and Clang at the array.
    let subscript = r"\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\]";
    let access = format!(r"\w+(?:\s*{subscript})+");
    let access = match pattern(&format!(r"^(?:\]|{subscript})")).find(line.get(at..)?) {
        Some(rest) => pattern(&format!("{access}$")).find(&line[..at + rest.end()]),
        None => pattern(&format!("^{access}")).find(&line[at..]),
    };
    Some(format!("index {index} out of bounds in `{}`: the size is {size}", access?.as_str()))
}

/// javac's first error on one line, with the details that it prints under the quoted code.
pub fn first_java_error(errors: &str) -> Option<Remark> {
    let error = pattern(r"(?m)^Main\.java:(\d+): error: (.*)\n.*\n.*\n((?:  .*\n)*)");
    let (_, [line, heading, details]) = error.captures(errors)?.extract();
    let parts: Vec<&str> = [heading].into_iter().chain(details.lines()).map(str::trim).collect();
    let message = pattern(" +").replace_all(&parts.join("; "), " ").into_owned();
    Some(Remark { line: line.parse().ok()?, message })
}

/// The words of a compiler's first error, unless a judge's compiler would not give it.
pub fn first_error_of_judges(errors: &str) -> Option<&str> {
    // The word "error" is translated.
    let error = pattern(r"(?m)^\S+:\d+: [^\s:][^:\n]*: (.*)").captures(errors);
    let message = error.and_then(|it| it.get(1)).map_or(errors, |it| it.as_str()).trim();
    // GCC takes `void f(auto x)` in C++17, and only Clang does not.
    (!message.starts_with("'auto' not allowed in function prototype")).then_some(message)
}
