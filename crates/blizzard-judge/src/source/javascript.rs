//! Many solutions choose their input by the platform, and a judge's platform is Linux.

use super::{Edit, code::Code, pattern};

pub fn edits(code: &Code) -> Vec<Edit> {
    // The whole chain of names is matched, so that `my.process.platform` is told apart.
    let names = pattern(r"(?:\.\s*)?[\w$]+(?:\s*\??\.\s*[\w$]+)*");
    let platform = pattern(r"^(?:global(?:This)?\s*\??\.\s*)?process\s*\??\.\s*platform\b");
    let assignment = pattern(r"^\s*=[^=]");
    let found = names.find_iter(&code.masked).filter_map(|chain| {
        let end = chain.start() + platform.find(chain.as_str())?.end();
        (!assignment.is_match(&code.masked[end..]))
            .then(|| Edit::new(chain.start()..end, "'linux'"))
    });
    found.collect()
}
