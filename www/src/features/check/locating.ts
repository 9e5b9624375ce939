// Traces a program on the probes and on one input, and has the judge say what its board did.

import type { Report, Walkthrough } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import type { Program } from "../../runtimes/sandbox/program.ts";

/** The most lines in one trace. A probe takes a few thousand, so one that needs more has hung. */
const PROBE_LINES = 120_000;
export const WATCHED_LINES = 400_000;
const MOST_CUT_PROBES = 2;
/** As in the judge: tracers cut larger grids. */
export const LARGEST_WATCHED = 11;

/** An input in its plain form. */
export interface Case {
  input: string;
  size: number;
  rules: Rules;
}

export type Unwatchable = "too-large" | "too-long" | "timed-out" | "untraceable" | "changed";
export type Watching =
  | (Case & { walkthrough: Walkthrough; isOtherInput?: boolean })
  | { walkthrough?: undefined; reason: Unwatchable };

interface Options {
  source: string;
  /** The input as this program wants it. */
  dress: (input: string) => string;
  report?: Report;
  signal: AbortSignal;
}

const isSame = (plain: RunResult, traced: RunResult) =>
  plain.stopped === traced.stopped &&
  (plain.stopped !== undefined ||
    (plain.stdout === traced.stdout && plain.outputFile === traced.outputFile));

export async function watchRun(
  program: Program,
  watched: Case,
  { source, dress, report, signal }: Options,
): Promise<Watching> {
  if (watched.size > LARGEST_WATCHED) return { reason: "too-large" };
  if (!(await program.prepareTracing())) return { reason: "untraceable" };
  const record = async (text: string, size: number, mostLines: number) => {
    const input = { input: dress(text), size, hasInputFile: true };
    // First, since a traced run that hangs inside a library would use up its far longer limit.
    const plain = await program.run(input);
    if (plain.stopped === "timeout") return "timed-out";
    const traced = await program.trace(input, mostLines);
    if (!traced || traced.trace.isCut) return "too-long";
    // Tracing can change what a program does, as when it reads memory that it never wrote.
    return isSame(plain, traced) ? traced : "changed";
  };

  return withJudge(async (judge) => {
    const recorded = await record(watched.input, watched.size, WATCHED_LINES);
    if (typeof recorded === "string") return { reason: recorded };
    let cut = 0;
    for (const { input, size } of await judge.startLocating(watched.rules, source)) {
      const probe = cut < MOST_CUT_PROBES && (await record(input, size, PROBE_LINES));
      if (probe === "too-long" || probe === "timed-out") cut++;
      if (typeof probe === "object") await judge.addProbe(input, probe, probe.trace);
    }
    const findings = report?.findings.map(({ id }) => id) ?? [];
    const walk = (input: string, run: typeof recorded) =>
      judge.walk(input, run, run.trace, findings, report?.fit ?? "alone");
    const walkthrough = await walk(watched.input, recorded);

    // The smallest failing input can be too small to show where it fails.
    const other = report && !walkthrough.fault && (await judge.tellingProbe());
    const again = other && (await record(other.input, other.size, PROBE_LINES));
    return other && typeof again === "object"
      ? { ...watched, ...other, isOtherInput: true, walkthrough: await walk(other.input, again) }
      : { ...watched, walkthrough };
  }, signal);
}
