// Times a plain solution in the same runtime, on the input that a program was slowest on.

import type { Slowest, Speed } from "../../../pkg/internal_tools.js";
import { withJudge } from "../../engine/judge.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { Program } from "../../runtimes/sandbox/program.ts";

/** The first runs are slow until the browser has compiled the hot code. */
const RUNS = 4;

export const formatRatio = ({ ratio }: Speed): string => ratio.toFixed(ratio < 10 ? 1 : 0);

export function compareSpeed(
  language: Language,
  { baselineInput: input, size, milliseconds }: Slowest,
  signal: AbortSignal,
): Promise<Speed | undefined> {
  return withJudge(async (judge) => {
    // It is the same source, and compiles sooner as C.
    const plain = new Program(language === "cpp" ? "c" : language, signal, () => {});
    try {
      if (await plain.compile(await judge.baselineSource(language))) return undefined;
      let shortest = Infinity;
      for (let count = 0; count < RUNS; count++) {
        const run = await plain.run({ input, size, hasInputFile: false });
        if (run.stopped) return undefined;
        shortest = Math.min(shortest, run.milliseconds);
      }
      return await judge.compareTimes(milliseconds, shortest);
    } finally {
      plain.dispose();
    }
  }, signal);
}
