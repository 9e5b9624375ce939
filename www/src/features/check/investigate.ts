// Takes a program through the judge.

import type { AdaptedSource, Job, Report } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import type { Input, Program } from "../../runtimes/sandbox/program.ts";

/** After a failure is found, a slow program gets this long for diagnosis and reduction. */
const PATIENCE_MS = 30_000;

export interface Investigation {
  report: Report;
  /** The counterexample's run, if it crashed or hit a limit. */
  stop?: [Input, RunResult];
}

interface Options {
  rules: Rules;
  source: AdaptedSource;
  /** The last counterexample. */
  first: string | undefined;
  signal: AbortSignal;
  show: (job: Job) => void;
}

export function investigate(
  program: Program,
  { rules, source, first, signal, show }: Options,
): Promise<Investigation> {
  return withJudge(async (judge) => {
    const stops = new Map<number, [Input, RunResult]>();
    let lastTesting = performance.now();
    for (let job = await judge.startCheck(rules, first, source); job; ) {
      show(job);
      const result = await program.run(job);
      if (result.stopped) stops.set(job.id, [job, result]);
      if (job.stage === "testing") lastTesting = performance.now();
      job = await judge.continueCheck(
        job.id,
        result,
        performance.now() - lastTesting > PATIENCE_MS,
      );
    }
    const report = (await judge.report()) as Report;
    return { report, stop: report.counterexample && stops.get(report.counterexample.job) };
  }, signal);
}
