//! How Node builds and starts a solution, as a script or else as a module.

use std::{fs, io, path::Path};

use blizzard_judge::source::Language;

use super::{
    diagnostics,
    host::Tool,
    language::{Recipe, words},
};

const FILES: [(&str, &str); 4] = [
    ("as-on-a-judge.cjs", include_str!("../../node/as-on-a-judge.cjs")),
    ("newer-javascript.tsv", include_str!("../../../blizzard-judge/limits/newer-javascript.tsv")),
    ("objections.mjs", include_str!("../../node/objections.mjs")),
    (
        "judges-version.mjs",
        include_str!("../../../../www/src/runtimes/javascript/judges-version.mjs"),
    ),
];

pub fn recipe(node: &Tool, build: &Path) -> io::Result<Recipe> {
    FILES.iter().try_for_each(|(name, text)| fs::write(build.join(name), text))?;
    let recipe = |source_name: &'static str| {
        let mut start = words(&node.program, &["--require"]);
        start.extend([build.join("as-on-a-judge.cjs").into(), source_name.into()]);
        Recipe {
            source_name,
            builds: vec![words(&node.program, &["--check", source_name])],
            critic: Some(words(
                &node.program,
                &["--expose-internals", "objections.mjs", source_name],
            )),
            start,
            version: node.version.clone(),
            prefixes: node.prefixes.clone(),
            ..Recipe::default()
        }
    };
    Ok(Recipe { as_module: Some(Box::new(recipe("main.mjs"))), ..recipe("main.cjs") })
}

/// Node's own calls would push the error out of the few last lines that a report shows.
pub fn without_own_calls(stderr: &str) -> String {
    let is_own = |line: &str| line.trim_start().starts_with("at ") && line.contains("node:");
    stderr.split_inclusive('\n').filter(|line| !is_own(line)).collect()
}

/// For a source that is no script. As in the page, the reading that gets further is the one meant.
pub fn is_module(source: &str, script_errors: &str, module_errors: Option<&str>) -> bool {
    let line = |errors| diagnostics::named_line(Language::JavaScript, errors);
    match module_errors {
        Some(errors) => line(errors) > line(script_errors),
        // A module has no `require`, so that is a script with a misplaced `await`.
        None => !(script_errors.contains("await is only valid") && source.contains("require(")),
    }
}
