// Starts a check in the page: the judge in its worker, the program in a sandbox, and a progress bar.

import type { CheckOptions, Description, NextJob } from "../../../pkg/internal_tools.js";
import { withJudge } from "../../engine/judge.ts";
import type { Sandboxes } from "../../runtimes/sandbox/program.ts";
import { keepSpare, openSandbox } from "../../runtimes/sandbox/spares.ts";
import { runJobs } from "./host.ts";
import { tabWords, translate } from "./words.ts";

interface Viewer {
  signal: AbortSignal;
  onProgress(label: () => string, done?: number, total?: number): void;
  onDescription(description: Description): void;
}

export function startCheck(options: CheckOptions, viewer: Viewer): Promise<void> {
  const { signal, onProgress, onDescription } = viewer;
  let current: NextJob;
  const showJob = (next: NextJob) => {
    current = next;
    onProgress(() => translate(next.stage), next.done, next.total);
  };
  const sandboxes: Sandboxes = {
    async open(name) {
      const sandbox = await openSandbox(name, signal, (step, done, total) =>
        onProgress(() => tabWords().check.steps[step], done, total),
      );
      showJob(current);
      return sandbox;
    },
    keep: keepSpare,
  };

  // Stop ends the judge's worker only while that loads. After that, it knows what was found.
  const loading = new AbortController();
  const endLoading = () => loading.abort();
  signal.addEventListener("abort", endLoading);
  return withJudge(async (judge) => {
    signal.removeEventListener("abort", endLoading);
    const check = await judge.startCheck(options);
    await runJobs(check, { sandboxes, signal, onJob: showJob, onDescription });
  }, loading.signal);
}
