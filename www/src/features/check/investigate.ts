// Takes a program through the judge.

import type { Job, Report } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { CompileError, RunResult } from "../../runtimes/runtime.ts";
import type { Input, Program } from "../../runtimes/sandbox/program.ts";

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
  code: string,
  { rules, first, signal, show }: Options,
): Promise<Result> {
  const compileError = await program.compile(code);
  if (compileError) return { compileError };

  const stops = new Map<number, [Input, RunResult]>();
  const report = await withJudge(async (judge) => {
    let lastTesting = performance.now();
    for (let job = await judge.startCheck(rules, first); job; ) {
      show(job);
      const input = { ...job, hasInputFile: true };
      const result = await program.run(input);
      if (result.stopped) stops.set(job.id, [input, result]);
      if (job.stage === "testing") lastTesting = performance.now();
      job = await judge.continueCheck(
        job.id,
        { ...result, adaptations: [] },
        performance.now() - lastTesting > PATIENCE_MS,
      );
    }
    return (await judge.report()) as Report;
  }, signal);

  const stop = report.counterexample && stops.get(report.counterexample.job);
  return { report, rules, line: stop && (await program.explain(...stop)).lines?.[0] };
}
