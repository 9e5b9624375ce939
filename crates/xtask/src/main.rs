//! `xtask MODULE.wasm DIR NAME` writes the JavaScript bindings and their types as DIR/NAME.*.

use std::{env, fs, path::Path};

use anyhow::{Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

const DEFAULT_SOURCE: &str = "_bg.wasm', import.meta.url);";
/// Node cannot fetch a file. `getBuiltinModule` keeps bundlers from seeing an import of `fs`.
const READ_IN_NODE: &str = "
        if (module_or_path.protocol === 'file:' && globalThis.process?.getBuiltinModule) {
            module_or_path = process.getBuiltinModule('fs').readFileSync(module_or_path);
        }";
/// The generated types use these, whatever the importing project's `lib` is.
const TYPE_LIBRARIES: &str =
    "/// <reference lib=\"dom\" />\n/// <reference lib=\"esnext.disposable\" />\n";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, directory, name] = &arguments[..] else {
        bail!("usage: xtask MODULE.wasm DIR NAME")
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(directory)?;

    let script = Path::new(directory).join(format!("{name}.js"));
    let glue = fs::read_to_string(&script)?;
    ensure!(glue.contains(DEFAULT_SOURCE), "wasm-bindgen's loader has changed; update xtask");
    fs::write(script, glue.replace(DEFAULT_SOURCE, &[DEFAULT_SOURCE, READ_IN_NODE].concat()))?;

    let types = Path::new(directory).join(format!("{name}.d.ts"));
    Ok(fs::write(&types, TYPE_LIBRARIES.to_owned() + &fs::read_to_string(&types)?)?)
}
