// The one loop over a check's jobs. The judge decides what is run, and what that means.

import type { Remote } from "comlink";
import type { Description, Job, NextJob } from "../../../pkg/internal_tools.js";
import type { Check, Finished } from "../../engine/check.ts";
import type { Program, Sandboxes } from "../../runtimes/sandbox/program.ts";
import { Lane } from "./lane.ts";

interface Host {
  /** One source for each job that may run at a time. */
  sandboxes: Sandboxes[];
  signal: AbortSignal;
  onJob?(next: NextJob): void;
  onFinished?(job: Job, finished: Finished): void;
  /** Called with the verdict, as the report grows, and with what was found before a stop. */
  onDescription(description: Description): void;
}

export async function runJobs(check: Check | Remote<Check>, host: Host): Promise<void> {
  const compiled = new Map<number, Program>();
  const lanes = host.sandboxes.map((sandboxes) => new Lane(sandboxes, compiled, host.signal));
  const unopened = lanes.slice(1);
  const busy = new Map<Lane, Promise<{ lane: Lane; job?: Job; finished?: Finished }>>();
  let finished: Finished | undefined;
  let hasVerdict = false;
  try {
    for (;;) {
      const idle = lanes.filter((lane) => !busy.has(lane) && !unopened.includes(lane));
      const { jobs, isOver, description } = await check.advance(finished, idle.length);
      hasVerdict ||= description !== undefined;
      if (description) host.onDescription(description);
      if (isOver) return;
      host.signal.throwIfAborted();
      for (const next of jobs) {
        const { job } = next;
        const lane = idle.shift() as Lane;
        host.onJob?.(next);
        busy.set(
          lane,
          lane.perform(job).then((finished) => ({ lane, job, finished })),
        );
      }

      const ended = await Promise.race(busy.values());
      busy.delete(ended.lane);
      finished = ended.finished;
      if (!ended.job || !finished) continue;
      host.onFinished?.(ended.job, finished);
      // Not sooner, or a program that fills the memory would do so in every lane at once.
      if (!hasEndedWell(finished)) continue;
      for (const lane of unopened.splice(0)) {
        const opened = lane.open(ended.job.program).then(() => ({ lane }));
        // The check does without a lane that fails to open.
        busy.set(
          lane,
          opened.catch(() => new Promise<never>(() => {})),
        );
      }
    }
  } catch (error) {
    if (host.signal.aborted || hasVerdict) host.onDescription(await check.stop());
    throw error;
  } finally {
    for (const lane of lanes) lane.close();
  }
}

const hasEndedWell = ({ outcome }: Finished) =>
  typeof outcome === "object" && "ran" in outcome && !outcome.ran.stopped;
