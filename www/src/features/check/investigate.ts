// Takes a program through the judge.

import type { AdaptedSource, Job, Report, RuledInput, SetUp } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import type { Input, Program } from "../../runtimes/sandbox/program.ts";

/** A slow program gets this long for diagnosis, and as long again for reduction. */
const PATIENCE_MS = 15_000;

export interface Investigation {
  report: Report;
  /** The runs that crashed or hit a limit, by their jobs. */
  stops: Map<number, [Input, RunResult]>;
}

interface Options {
  rules: Rules;
  detectsRules: boolean;
  source: AdaptedSource;
  /** The last counterexample. */
  first?: RuledInput;
  signal: AbortSignal;
  show: (job: Job) => void;
}

export const withCaseCount = (isWanted: boolean) => (input: string) =>
  isWanted ? `1\n${input}` : input;

export function investigate(
  program: Program,
  { rules, detectsRules, source, first, signal, show }: Options,
): Promise<Investigation> {
  return withJudge(async (judge) => {
    const stops: Investigation["stops"] = new Map();
    let [stage, since] = ["testing", 0];
    for (let job = await judge.startCheck(rules, detectsRules, first, source); job; ) {
      show(job);
      const result = await program.run(job);
      if (result.stopped) stops.set(job.id, [job, result]);
      if (job.stage !== stage) [stage, since] = [job.stage, performance.now()];
      const isHurried = performance.now() - since > PATIENCE_MS;
      job = await judge.continueCheck(job.id, result, isHurried);
    }
    return { report: (await judge.report()) as Report, stops };
  }, signal);
}

/** Runs only the samples, to learn the program's rules and whether it reads a case count. */
export function findSetUp(
  program: Program,
  { rules, detectsRules, source, signal }: Omit<Options, "show">,
): Promise<SetUp> {
  return withJudge(async (judge) => {
    let job = await judge.startCheck(rules, detectsRules, undefined, source);
    while (job && !(await judge.setUp()))
      job = await judge.continueCheck(job.id, await program.run(job), false);
    return (await judge.setUp()) as SetUp;
  }, signal);
}
