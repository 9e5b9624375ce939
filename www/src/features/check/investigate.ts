// Takes a program through the judge.

import type { AdaptedSource, Job, Report } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import type { Input, Program } from "../../runtimes/sandbox/program.ts";

/** After a failure is found, a slow program gets this long for diagnosis and reduction. */
const PATIENCE_MS = 30_000;

type Samples = (boolean | undefined)[];

export interface Investigation {
  report: Report;
  /** The counterexample's run, if it crashed or hit a limit. */
  stop?: [Input, RunResult];
  /** Whether each sample came out right. A check ends at its first failure, and may not try them all. */
  samples: Samples;
}

interface Options {
  rules: Rules;
  source: AdaptedSource;
  /** The last counterexample. */
  first: string | undefined;
  signal: AbortSignal;
  show: (job: Job) => void;
}

export const withCaseCount = (isWanted: boolean) => (input: string) =>
  isWanted ? `1\n${input}` : input;

export function investigate(
  program: Program,
  { rules, source, first, signal, show }: Options,
): Promise<Investigation> {
  return withJudge(async (judge) => {
    const inputs = (await judge.samples(rules)).map(({ input }) => input);
    const [stops, samples] = [
      new Map<number, [Input, RunResult]>(),
      inputs.map(() => undefined) as Samples,
    ];
    let lastTesting = performance.now();
    for (let job = await judge.startCheck(rules, first, source); job; ) {
      show(job);
      const [{ input }, result] = [job, await program.run(job)];
      if (result.stopped) stops.set(job.id, [job, result]);
      if (job.stage === "testing") lastTesting = performance.now();
      const sample = inputs.findIndex((it) => input.endsWith(it));
      // A sample can be run again in another dress, with a case count or a file, of which one fits.
      if (sample >= 0)
        samples[sample] ||= (await judge.judgeRun(input, rules, result)).verdict === "passed";
      job = await judge.continueCheck(
        job.id,
        result,
        performance.now() - lastTesting > PATIENCE_MS,
      );
    }
    const report = (await judge.report()) as Report;
    return { report, samples, stop: report.counterexample && stops.get(report.counterexample.job) };
  }, signal);
}

/** Runs the samples that the check left out. */
export async function finishSamples(
  program: Program,
  rules: Rules,
  known: Samples,
  dress: (input: string) => string,
  signal: AbortSignal,
): Promise<Samples> {
  if (!known.includes(undefined)) return known;
  return withJudge(async (judge) => {
    const samples = [...known];
    for (const [index, { input, size }] of (await judge.samples(rules)).entries()) {
      if (samples[index] !== undefined) continue;
      const run = await program.run({ input: dress(input), size, hasInputFile: true });
      samples[index] = (await judge.judgeRun(input, rules, run)).verdict === "passed";
    }
    return samples;
  }, signal);
}
