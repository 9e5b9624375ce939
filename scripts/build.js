// Builds the bindings, the site and the command, skipping what is up to date.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { needJdk, needPackages, needRust, WASM_TARGET } from "./setup.js";
import { root, run, target } from "./shell.js";

/**
 * Runs `step` unless `output` was made from inputs with the same contents.
 * @param {string} output
 * @param {string[]} inputs files and folders
 * @param {() => void} step
 * @param {string} setting anything else that the output depends on
 */
function whenChanged(output, inputs, step, setting = "") {
  const hash = createHash("sha256").update(`${resolve(root, output)} ${setting}`);
  /** @param {string} path */
  const add = (path) => {
    if (!statSync(path).isDirectory()) hash.update(basename(path)).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const input of inputs) add(resolve(root, input));
  const digest = hash.digest("hex");
  const stamp = join(target, "stamps", basename(output));
  const isFresh = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (isFresh && existsSync(resolve(root, output))) return;
  mkdirSync(join(target, "stamps"), { recursive: true });
  writeFileSync(stamp, "");
  step();
  writeFileSync(stamp, digest);
}

// `npm pack` prints the tarball's name for scripts to read, so builds report on standard error.
/** @type {import("node:child_process").SpawnSyncOptions} */
const quietly = { stdio: ["ignore", 2, 2] };

const MODULES = { "blizzard-wasm": "blizzard", "blizzard-wasm-tools": "internal_tools" };
/** Kept with cargo's builds, so that a copy of the same sources elsewhere need not compile. */
const bindings = join(target, "bindings");

export function buildBindings() {
  needPackages();
  needRust();
  const sources = ["crates", "Cargo.toml", "Cargo.lock", ".cargo", "scripts/build.js"];
  whenChanged(bindings, sources, () => {
    // One at a time, or the judge's TypeScript types would be declared in the bindings too.
    for (const [crate, name] of Object.entries(MODULES)) buildModule(crate, name);
  });
  cpSync(bindings, join(root, "www/pkg"), { recursive: true });
}

/**
 * @param {string} crate
 * @param {string} name
 */
function buildModule(crate, name) {
  run("cargo", ["build", "--locked", "-p", crate, "--profile", "wasm", "--target", WASM_TARGET]);
  const module = join(target, WASM_TARGET, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
  const shipped = join(bindings, `${name}_bg.wasm`);
  whenChanged(shipped, [module, "crates/xtask", "scripts/build.js"], () => {
    const xtask = ["run", "--locked", "--profile", "tool", "-p", "xtask", "--"];
    run("cargo", [...xtask, module, bindings, name]);
    // Each byte counts in the first load. On the judge, a round would take a minute and save 1%.
    const rounds = name === "blizzard" ? ["-Oz", "-Oz"] : [];
    const stripped = ["--strip-debug", "--strip-producers"];
    run("wasm-opt", [...rounds, ...stripped, shipped, "-o", shipped], quietly);
  });
}

export function buildSite() {
  buildBindings();
  const sources = ["src", "pkg", "public", "build", "index.html", "vite.config.ts"].map(
    (name) => `www/${name}`,
  );
  // With the JDK's version among the inputs, installing or updating one builds the site again.
  const jdk = needJdk();
  if (jdk) sources.push(join(jdk, "release"));
  whenChanged(
    "www/dist/index.html",
    [
      ...sources,
      "crates/blizzard-cli/include",
      "crates/blizzard-cli/languages.json",
      "crates/blizzard-judge/limits",
      "crates/blizzard-judge/solutions",
      "package-lock.json",
      "Cargo.lock",
    ],
    () => run("vite", ["build", "www", "--logLevel", "warn"], quietly),
    process.env.BLIZZARD_URL,
  );
}

export function buildCommand() {
  run("cargo", ["build", "--locked", "--release", "-p", "blizzard-cli"]);
}
