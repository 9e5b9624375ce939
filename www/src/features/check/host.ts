// The one loop over a check's jobs. The judge decides what is run, and what that means.

import type { Remote } from "comlink";
import type { Description, Job, NextJob } from "../../../pkg/internal_tools.js";
import type { Check, Finished } from "../../engine/check.ts";
import type { Language } from "../../runtimes/runtime.ts";
import { Program, type Sandboxes } from "../../runtimes/sandbox/program.ts";

interface Host {
  sandboxes: Sandboxes;
  signal: AbortSignal;
  onJob?(next: NextJob): void;
  onFinished?(job: Job, finished: Finished): void;
  /** Called with the verdict, as the report grows, and with what was found before a stop. */
  onDescription(description: Description): void;
}

export async function runJobs(check: Check | Remote<Check>, host: Host): Promise<void> {
  const programs = new Map<number, Program>();
  let program: Program | undefined;
  let finished: Finished | undefined;
  let hasVerdict = false;
  try {
    for (;;) {
      const { next, description } = await check.advance(finished);
      hasVerdict ||= description !== undefined;
      if (description) host.onDescription(description);
      if (!next) return;
      host.signal.throwIfAborted();
      host.onJob?.(next);

      const { job } = next;
      if (job.task.kind === "compile") {
        const language = job.task.language as Language;
        programs.set(job.program, new Program(language, host.sandboxes, host.signal));
      }
      // A runtime takes seconds to start, so the programs take turns with one sandbox.
      if (program !== programs.get(job.program)) program?.release();
      program = programs.get(job.program) as Program;
      finished = await perform(job, program);
      host.onFinished?.(job, finished);
    }
  } catch (error) {
    if (host.signal.aborted || hasVerdict) host.onDescription(await check.stop());
    throw error;
  } finally {
    program?.release();
  }
}

async function perform({ id, task }: Job, program: Program): Promise<Finished> {
  switch (task.kind) {
    case "compile":
      return { id, outcome: await program.compile(task.source) };
    case "run":
      return { id, outcome: { ran: await program.run(task.request) } };
    case "explain":
      return { id, outcome: { ran: await program.explain(task.request, task.run) } };
    case "trace": {
      const result = await program.trace(task.request, task.mostLines);
      if (!result) return { id, outcome: "unavailable" };
      const { trace, ...run } = result;
      const { events, ...withoutEvents } = trace;
      return { id, outcome: { traced: [run, withoutEvents] }, events };
    }
  }
}
