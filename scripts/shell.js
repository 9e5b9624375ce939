// Runs programs for the other scripts.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const isWindows = process.platform === "win32";

/**
 * Shows the program's output, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const line = [program, ...args].join(" ");
  const start = Date.now();
  if (!attempt(program, args, options)) fail(`${line} failed.`);
  sayTime(start, line);
}

/**
 * Runs cargo while `work` goes on, since most steps of a build keep only one core busy.
 * Its output is shown afterwards.
 * @param {string[]} args
 * @param {() => void} work
 */
export async function runCargoBeside(args, work) {
  const line = ["cargo", ...args].join(" ");
  const start = Date.now();
  const log = join(mkdtempSync(join(tmpdir(), "blizzard-cargo-")), "log");
  const output = openSync(log, "w");
  const cargo = spawn("cargo", args, { cwd: root, stdio: ["ignore", output, output] });
  let isShown = false;
  process.on("exit", () => {
    if (!isShown) console.warn(`Cut short: ${line}\n${readFileSync(log, "utf8")}`);
    cargo.kill();
    rmSync(dirname(log), { recursive: true, force: true });
  });
  work();
  const [status] = await once(cargo, "exit");
  // The script may end before a pipe has taken all of this, so it waits.
  await new Promise((done) => process.stdout.write(readFileSync(log), done));
  isShown = true;
  if (status !== 0) fail(`${line} failed.`);
  sayTime(start, line);
}

/**
 * @param {number} start
 * @param {string} line
 */
function sayTime(start, line) {
  if (process.env.CI) console.warn(`Took ${Math.round((Date.now() - start) / 1000)} s: ${line}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  // On Windows, npm and its tools are batch files, which only a shell starts.
  const shell = isWindows && find(program)?.endsWith(".cmd") === true;
  return spawnSync(program, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

/**
 * What the program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function ask(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @param {string} program */
export function find(program) {
  const names = isWindows ? [`${program}.exe`, `${program}.cmd`] : [program];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
