// The engine, natively and as the shipped wasm, beside the plain methods.

import { execFileSync } from "node:child_process";
import init, { internal_replay, new_board, seek } from "../../www/pkg/blizzard.js";
import { root } from "../shell.js";
import { generated, median, milliseconds, report, saved } from "./tools.ts";

type Method = "engine" | "flat" | "branchless" | "walk" | "copy";

/** Each figure is the median of this many runs. */
const RUNS = 5;

/** Nanoseconds a cast. */
function natively<Name extends Method>(inputs: string[], ...methods: Name[]): Record<Name, number> {
  const env = {
    ...process.env,
    CASES: saved("cases.txt", inputs.join("\n")),
    METHODS: methods.join(),
  };
  const args = ["bench", "-q", "--locked", "-p", "blizzard-judge", "--bench", "engine"];
  return JSON.parse(execFileSync("cargo", args, { cwd: root, env, encoding: "utf8" }));
}

/** Nanoseconds a cast: the best round in a second and a half. */
function inWasm(inputs: string[], casts: number): number {
  const boards = inputs.map((input) => new_board(input));
  let best = Infinity;
  for (const start = performance.now(); performance.now() - start < 1500; ) {
    best = Math.min(
      best,
      milliseconds(() => boards.map(internal_replay)),
    );
  }
  for (const board of boards) board.free();
  return (best * 1e6) / (boards.length * casts);
}

const nanoseconds = (time: number) => `${Math.round(time).toLocaleString("en")} ns`;

function compare(
  size: number,
  casts: number,
  boards: number,
  goals: { wasm: number; native?: number },
): void {
  // Many boards, so that the processor cannot learn the branches of one.
  const inputs = Array.from({ length: boards }, (_, seed) =>
    generated("random", size, casts, seed),
  );
  // The methods take turns, so that a busy moment of the machine does not fall on one alone.
  const runs = Array.from({ length: RUNS }, () => ({
    ...natively(inputs, "engine", "branchless", "flat"),
    wasm: inWasm(inputs, casts),
    ...natively([generated("random", size, 50)], "walk", "copy"),
  }));
  const row = (name: string, method: Method | "wasm", goal?: number) => {
    const ratios = runs.map((run) => run.flat / run[method]);
    const time = median(runs.map((run) => run[method]));
    const ratio = median(ratios);
    const shown = (value: number) => value.toFixed(ratio < 1 ? 2 : 1);
    const range = `${shown(Math.min(...ratios))} to ${shown(Math.max(...ratios))}`;
    report(
      `N=${size}, a cast: ${name}`,
      `${nanoseconds(time)}, ${shown(ratio)}× flat (${range})`,
      goal ? [`${goal}×`, ratio >= goal] : undefined,
    );
  };
  row("shipped wasm", "wasm", goals.wasm);
  row("native", "engine", goals.native);
  row("flat array", "flat");
  row("flat array without branches", "branchless");
  row("grid walk", "walk");
  row("copying the line", "copy");
}

export async function engine(): Promise<void> {
  await init();
  compare(49, 100, 200, { wasm: 30, native: 30 });
  compare(499, 1000, 1, { wasm: 40 });

  const [small = 0, large = 0] = [317, 1001].map((size) =>
    inWasm([generated("deepest", size, 1)], 1),
  );
  report(
    "The deepest cascade, N=1001 against N=317, wasm",
    `${(large / 1e6).toFixed(1)} ms, ${(large / small).toFixed(1)}× the time`,
    ["at most 15×", large / small <= 15],
  );

  const board = new_board(generated("random", 49, 100));
  const seeks = Array.from({ length: 101 }, (_, turn) =>
    milliseconds(() => {
      for (let round = 0; round < 100; round++)
        for (const stop of [turn < 50 ? 96 : 0, turn]) seek(board, stop);
    }),
  );
  const slowest = Math.max(...seeks) / 100;
  report("The slowest seek, N=49 with 100 casts, wasm", `${(slowest * 1000).toFixed(1)} µs`, [
    "under 1 ms",
    slowest < 1,
  ]);
}
