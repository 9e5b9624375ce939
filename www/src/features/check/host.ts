// The one loop over a check's jobs. The judge decides what is run, and what that means.

import type { Job, NextJob } from "../../../pkg/internal_tools.js";
import type { Course, Finished } from "../../engine/check.ts";
import { type Program, type Sandboxes, UnsupportedError } from "../../runtimes/sandbox/program.ts";
import { Lane } from "./lane.ts";

interface Host<Shown> {
  /** One source for each job that may run at a time. */
  sandboxes: Sandboxes[];
  signal: AbortSignal;
  onJob?(next: NextJob): void;
  onFinished?(job: Job, finished: Finished): void;
  /** Called with the verdict, as the report grows, and with what was found before a stop. */
  onDescription(description: Shown): void;
}

export async function runJobs<Shown>(check: Course<Shown>, host: Host<Shown>): Promise<void> {
  const compiled = new Map<number, Program>();
  const lanes = host.sandboxes.map((sandboxes) => new Lane(sandboxes, compiled, host.signal));
  const unopened = lanes.slice(1);
  const open = lanes.slice(0, 1);
  const busy = new Map<Lane, Promise<{ lane: Lane; job: Job; finished: Finished }>>();
  let hasStoppedRun = false;
  let finished: Finished | undefined;
  let hasVerdict = false;
  try {
    for (;;) {
      // A program that runs away gets one lane, or it could fill the memory in all at once.
      const idle = open.slice(0, hasStoppedRun ? 1 : undefined).filter((it) => !busy.has(it));
      const { jobs, isOver, unsupported, description } = await check.advance(finished, idle.length);
      hasVerdict ||= description !== undefined;
      if (description) host.onDescription(description);
      if (isOver) return void check.free();
      if (unsupported !== undefined) throw new UnsupportedError(unsupported);
      host.signal.throwIfAborted();
      for (const next of jobs) {
        const { job } = next;
        const lane = idle.shift() as Lane;
        host.onJob?.(next);
        const work = lane.perform(job).then((finished) => ({ lane, job, finished }));
        busy.set(lane, work);
      }

      const ended = await Promise.race(busy.values());
      busy.delete(ended.lane);
      finished = ended.finished;
      host.onFinished?.(ended.job, finished);
      if (ended.job.task.kind !== "run") continue;
      hasStoppedRun ||= !hasEndedWell(finished);
      for (const lane of hasStoppedRun ? [] : unopened.splice(0))
        lane.open(ended.job.program).then(
          () => open.push(lane),
          () => {}, // The check does without it.
        );
    }
  } catch (error) {
    const found = (host.signal.aborted || hasVerdict) && (await check.stop());
    if (found) host.onDescription(found);
    throw error;
  } finally {
    for (const lane of lanes) lane.close();
  }
}

const hasEndedWell = ({ outcome }: Finished) =>
  typeof outcome === "object" && "ran" in outcome && !outcome.ran.stopped;
