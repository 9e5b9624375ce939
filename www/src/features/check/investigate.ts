// Takes a program through the judge.

import type { Job, Report } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { CompileError, RunResult } from "../../runtimes/run.ts";
import type { Program } from "../../runtimes/sandbox/program.ts";

/** After a failure is found, a slow program gets this long for diagnosis and reduction. */
const PATIENCE_MS = 30_000;

export type Result =
  | { compileError: CompileError; report?: undefined }
  | { report: Report; rules: Rules; line?: number; isByHand?: boolean };

interface Options {
  rules: Rules;
  /** The last counterexample. */
  first: string | undefined;
  signal: AbortSignal;
  show: (job: Job) => void;
}

export async function investigate(
  program: Program,
  { rules, first, signal, show }: Options,
): Promise<Result> {
  const compileError = await program.prepare();
  if (compileError) return { compileError };

  const stops = new Map<number, RunResult>();
  const report = await withJudge(async (judge) => {
    let lastTesting = performance.now();
    for (let job = await judge.startCheck(rules, first); job; ) {
      show(job);
      const result = await program.run(job.input, job.size);
      if (result.stopped) stops.set(job.id, result);
      if (job.stage === "testing") lastTesting = performance.now();
      job = await judge.continueCheck(
        job.id,
        result,
        performance.now() - lastTesting > PATIENCE_MS,
      );
    }
    return (await judge.report()) as Report;
  }, signal);

  const stop = report.counterexample && stops.get(report.counterexample.job);
  return { report, rules, line: stop && (await program.lineOf(stop)) };
}
