// Runs programs for the other scripts.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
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
