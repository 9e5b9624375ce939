// Installs what a task needs, if it is missing.

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cache, findJdk } from "./jdk.js";
import { ask, attempt, fail, find, putFirstOnPath, root, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
/** Each release of Rust has new lints, which would fail a commit that was clean. */
const LINT_RUST = "1.95.0";
/** Behind some proxies rustup never answers; where there is another way, it is taken. */
const RUSTUP_PATIENCE_MS = 20_000;

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>} by their folders
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

export function needPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const lacksOne = Object.entries(packagesIn("package-lock.json")).some(
    ([folder, { version, optional }]) =>
      folder !== "" && !optional && installed[folder]?.version !== version,
  );
  if (lacksOne) {
    // `npm pack --dry-run` and `npm install -g` pass their flags down to this npm as well.
    const local = ["--include=dev", "--dry-run=false", "--global=false"];
    run("npm", ["ci", "--ignore-scripts", ...local], { stdio: ["ignore", 2, 2] });
  }
  putFirstOnPath(join(root, "node_modules", ".bin"));
}

/** @param {string} rustc */
function hasWasmTarget(rustc) {
  const libraries = ask(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]);
  return libraries !== undefined && existsSync(libraries);
}

export function needRust() {
  if (hasWasmTarget("rustc")) return;
  const cached = join(cache, "rust", "bin");
  if (!hasWasmTarget(join(cached, "rustc"))) {
    const patience = find("micromamba") ? { timeout: RUSTUP_PATIENCE_MS } : {};
    attempt("rustup", ["target", "add", WASM_TARGET], patience);
    if (hasWasmTarget("rustc")) return;
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    if (!installFromConda("rust", packages)) {
      fail(`Install Rust 1.95 or later, then run: rustup target add ${WASM_TARGET}`);
    }
  }
  putFirstOnPath(cached);
}

export const hasLintRust = () => ask("rustc", ["--version"])?.startsWith(`rustc ${LINT_RUST} `);

/** Makes `cargo` that of the pinned release. */
export function needLintRust() {
  if (hasLintRust()) return;
  const tools = ["--profile", "minimal", "-c", "clippy", "-c", "rustfmt"];
  const patience = find("micromamba") ? { timeout: RUSTUP_PATIENCE_MS } : {};
  if (!ask("rustup", ["run", LINT_RUST, "cargo", "clippy", "--version"]))
    attempt("rustup", ["toolchain", "install", LINT_RUST, ...tools], patience);
  const cargo = ask("rustup", ["which", "--toolchain", LINT_RUST, "cargo-clippy"]);
  putFirstOnPath(cargo ? dirname(cargo) : join(cache, "lint-rust", "bin"));
  if (!hasLintRust()) installFromConda("lint-rust", [`rust=${LINT_RUST}`]);
  if (!hasLintRust()) fail(`The linters need: rustup toolchain install ${LINT_RUST}`);
}

export function needPythonLinters() {
  const folder = join(cache, "python-linters");
  putFirstOnPath(join(folder, process.platform === "win32" ? "Scripts" : "bin"));
  if (!existsSync(folder)) run(find("python3") ?? "python", ["-m", "venv", folder]);
  const quietly = ["--quiet", "--disable-pip-version-check"];
  run("pip", ["install", ...quietly, "-r", "scripts/lint-requirements.txt"]);
}

/** Leaves the home of a JDK 17 in JDK_17_HOME, for the build and the tests. Only CI insists on it. */
export function needJdk() {
  if (!findJdk()) installFromConda("jdk", ["openjdk=17"]);
  if (!findJdk()) installFromApt(["openjdk-17-jdk-headless"]);
  const home = findJdk();
  const advice = "install OpenJDK 17, or set JAVA_HOME to it.";
  if (home) process.env.JDK_17_HOME = home;
  else if (process.env.CI) fail(`The site needs Java: ${advice}`);
  else console.warn(`The site will not run Java: ${advice}`);
  return home;
}

/** Says whether actionlint is there. Only CI insists on it. */
export function needActionlint() {
  putFirstOnPath(join(cache, "actionlint", "bin"));
  if (find("actionlint") || installFromConda("actionlint", ["actionlint"])) return true;
  if (process.env.CI) fail("Install actionlint, or micromamba so that it can be installed.");
  console.warn("Skipped the workflow check: install actionlint.");
  return false;
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
function installFromConda(name, packages) {
  if (!find("micromamba")) return false;
  console.warn(`Installing ${name} from conda-forge into ${cache}`);
  const channel = ["--override-channels", "-c", "conda-forge"];
  return attempt("micromamba", ["create", "-qy", "-p", join(cache, name), ...channel, ...packages]);
}

/**
 * Installs Debian packages where that needs no password.
 * @param {string[]} packages
 */
function installFromApt(packages) {
  if (!find("apt-get")) return false;
  const isRoot = process.getuid?.() === 0;
  /** @param {string[]} args */
  const apt = (args) =>
    isRoot ? attempt("apt-get", args) : attempt("sudo", ["-n", "apt-get", ...args]);
  const install = ["install", "-y", "-qq", "--no-install-recommends"];
  return apt(["update", "-qq"]) && apt([...install, ...packages]);
}

/** The tools that run the test solutions. Elsewhere than in CI, a missing one skips its tests. */
export function needLanguages() {
  const packages = {
    python3: "python3",
    "g++": "g++",
    "g++-12": "g++-12",
    javac: "default-jdk-headless",
  };
  const missing = Object.entries(packages).filter(([tool]) => !find(tool));
  if (missing.length > 0) installFromApt(missing.map(([, name]) => name));
}

function findBrowser() {
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ];
  // The headless shell has no window of its own to draw, and opens a page three times as fast.
  const names = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
  ];
  const onPath = names.map(find);
  return [process.env.CHROMIUM, ...onPath, ...installed].find((path) => path && existsSync(path));
}

/** Leaves the browser's path in CHROMIUM, for the tests and benchmarks. */
export function needBrowser() {
  for (const browser of ["chromium-headless-shell", "chromium"])
    if (!findBrowser()) installFromApt([browser, "fonts-noto-cjk"]);
  process.env.CHROMIUM =
    findBrowser() ?? fail("Install Chromium or Chrome, or set CHROMIUM to its path.");
}

/** Leaves their paths in FIREFOX and WEBKIT_DRIVER. Elsewhere than in CI, a missing one is skipped. */
export function needOtherBrowsers() {
  const firefox = () => process.env.FIREFOX ?? find("firefox-esr") ?? find("firefox");
  const webkit = () => find("xvfb-run") && find("WebKitWebDriver");
  const missing = [
    ...(firefox() ? [] : ["firefox-esr"]),
    ...(webkit() ? [] : ["webkit2gtk-driver", "xvfb", "xauth"]),
  ];
  if (missing.length > 0) installFromApt(missing);
  if (process.env.CI && !(firefox() && webkit())) fail(`Install ${missing.join(", ")}.`);
  process.env.FIREFOX = firefox() ?? "";
  process.env.WEBKIT_DRIVER = webkit() || "";
}
