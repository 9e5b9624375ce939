// Builds the bindings, the site and the command, skipping what is up to date.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { needJdk, needPackages, needRust, WASM_TARGET } from "./setup.js";
import { root, run } from "./shell.js";

const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * Runs `step` unless `output` was made from inputs with the same contents.
 * @param {string} output
 * @param {string[]} inputs files and folders
 * @param {() => void} step
 */
function whenChanged(output, inputs, step) {
  const hash = createHash("sha256").update(`${root} ${process.env.BLIZZARD_URL}`);
  /** @param {string} path */
  const add = (path) => {
    if (!statSync(path).isDirectory()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const input of inputs) add(resolve(root, input));
  const digest = hash.digest("hex");
  const stamp = join(target, "stamps", output.replaceAll("/", "-"));
  const isFresh = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (isFresh && existsSync(join(root, output))) return;
  mkdirSync(join(target, "stamps"), { recursive: true });
  writeFileSync(stamp, "");
  step();
  writeFileSync(stamp, digest);
}

// `npm pack` prints the tarball's name for scripts to read, so builds report on standard error.
/** @type {import("node:child_process").SpawnSyncOptions} */
const quietly = { stdio: ["ignore", 2, 2] };

export function buildBindings() {
  needPackages();
  needRust();
  const modules = { "blizzard-wasm": "blizzard", "blizzard-wasm-tools": "internal_tools" };
  for (const [crate, name] of Object.entries(modules)) {
    // One at a time, or the judge's TypeScript types would be declared in the bindings too.
    run("cargo", ["build", "--locked", "-p", crate, "--profile", "wasm", "--target", WASM_TARGET]);
    const module = join(target, WASM_TARGET, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
    const shipped = `www/pkg/${name}_bg.wasm`;
    whenChanged(shipped, [module, "crates/xtask", "scripts/build.js"], () => {
      run("cargo", [
        "run",
        "--locked",
        "--profile",
        "tool",
        "-p",
        "xtask",
        "--",
        module,
        "www/pkg",
        name,
      ]);
      // A second round finds a little more.
      run(
        "wasm-opt",
        ["-Oz", "-Oz", "--strip-debug", "--strip-producers", shipped, "-o", shipped],
        quietly,
      );
    });
  }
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
      "package-lock.json",
      "Cargo.lock",
    ],
    () => run("vite", ["build", "www", "--logLevel", "warn"], quietly),
  );
}

export function buildCommand() {
  run("cargo", ["build", "--locked", "--release", "-p", "blizzard-cli"]);
}
