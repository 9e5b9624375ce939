// Checks or fixes the style and the types of every language in the project.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildBindings } from "./build.js";
import {
  hasLintRust,
  needActionlint,
  needLintRust,
  needPackages,
  needPythonLinters,
} from "./setup.js";
import { root, run, runCargoBeside, target } from "./shell.js";

/** The command's modules and the page's are one package when they run, so they are checked as one. */
function checkPythonTypes() {
  const folder = mkdtempSync(join(tmpdir(), "blizzard-types-"));
  for (const part of ["www/src/runtimes/python", "crates/blizzard-cli/python"])
    cpSync(join(root, part), join(folder, "runner"), { recursive: true });
  cpSync(join(root, "crates/blizzard-judge/src/changes/python"), join(folder, "changes"), {
    recursive: true,
  });
  process.on("exit", () => rmSync(folder, { recursive: true }));
  // The page registers `page_host` from JavaScript.
  const options = ["--strict", "--ignore-missing-imports", "--python-version", "3.14"];
  run("mypy", [...options, "-p", "runner", "-p", "changes"], { cwd: folder });
}

/** With a folder of its own, it need not wait for cargo's lock on a build of the tests. */
const CLIPPY = [
  ...["clippy", "--locked", "--workspace", "--all-targets", "--target-dir", join(target, "lint")],
  ...["--", "-D", "warnings"],
];

/** Gets ahead of `lint`. It installs nothing, since another task may be doing that. */
export function clippy() {
  if (hasLintRust()) run("cargo", CLIPPY);
}

export async function lint() {
  // The pinned Rust may lack the wasm target, so the bindings are built with the usual one.
  const usualPath = process.env.PATH;
  needLintRust();
  run("cargo", ["fmt", "--all", "--check"]);
  await runCargoBeside(CLIPPY, () => {
    process.env.PATH = usualPath;
    buildBindings();
    run("biome", ["ci", "--error-on-warnings"]);
    run("tsc", []);
    needPythonLinters();
    run("ruff", ["format", "--check", "--no-cache"]);
    run("ruff", ["check", "--no-cache"]);
    checkPythonTypes();
    if (needActionlint()) run("actionlint", []);
  });
}

export function format() {
  needPackages();
  run("biome", ["check", "--write"]);
  needPythonLinters();
  run("ruff", ["check", "--fix", "--no-cache"]);
  run("ruff", ["format", "--no-cache"]);
  needLintRust();
  run("cargo", ["fmt", "--all"]);
}
