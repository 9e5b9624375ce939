// What the benchmarks share.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, target } from "../shell.js";

export const command = join(target, "release/blizzard");
const scratch = mkdtempSync(join(tmpdir(), "blizzard-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function report(work: string, measured: string, goal?: [string, isReached: boolean]): void {
  const verdict = goal ? `${goal[0]}${goal[1] ? "" : "  NOT REACHED"}` : "";
  console.log(`  ${work.padEnd(58)} ${measured.padEnd(34)} ${verdict}`.trimEnd());
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function blizzard(...args: string[]) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return { stdout, stderr, status, seconds: (performance.now() - start) / 1000 };
}

export function generated(family: string, size: number, casts: number, seed = 1): string {
  return blizzard(
    "gen",
    `--family=${family}`,
    `--size=${size}`,
    `--casts=${casts}`,
    `--seed=${seed}`,
  ).stdout;
}

export function saved(name: string, content: string): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** One of the tests' right solutions, with each `from` replaced by its `to`. */
export function program(name: string, ...edits: (readonly [from: string, to: string])[]): string {
  const folder = name.endsWith(".cpp") ? "blizzard-cli/tests/programs" : "blizzard-judge/baselines";
  const source = readFileSync(join(root, "crates", folder, name), "utf8");
  return edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`${name} has no ${from}`);
    return text.replace(from, () => to);
  }, source);
}

export const STALE_TAIL = [
  "line = pairs[: n * n - 1]",
  "line[: len(pairs)] = pairs[: n * n - 1]",
] as const;
