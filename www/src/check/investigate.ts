// Takes a program through the judge.

import type { Job, Report } from "../../pkg/internal_tools.js";
import type { Program } from "../sandbox/program.ts";
import type { Fault, Outcome } from "../sandbox/runner/outcome.ts";
import type { Rules } from "../state/game.ts";
import { withTools } from "../tools/client.ts";

/** After a failure is found, a slow program gets this long for diagnosis and reduction. */
const PATIENCE_MS = 30_000;

export type Result =
  | { fault: Fault; report?: undefined }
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
  const fault = await program.prepare();
  if (fault) return { fault };

  const stops = new Map<number, Outcome>();
  const report = await withTools(async (tools) => {
    let lastTesting = performance.now();
    for (let job = await tools.startCheck(rules, first); job; ) {
      show(job);
      const outcome = await program.run(job.input, job.size);
      if (outcome.stopped) stops.set(job.id, outcome);
      if (job.stage === "testing") lastTesting = performance.now();
      job = await tools.continueCheck(
        job.id,
        outcome,
        performance.now() - lastTesting > PATIENCE_MS,
      );
    }
    return (await tools.report()) as Report;
  }, signal);

  const stop = report.counterexample && stops.get(report.counterexample.job);
  return { report, rules, line: stop && (await program.lineOf(stop)) };
}
