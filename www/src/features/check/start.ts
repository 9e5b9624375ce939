// Starts a check or a search for a fix in the page: the judge in its worker, the program in a
// sandbox, and a progress bar.

import type { Remote } from "comlink";
import type {
  CheckOptions,
  Clues,
  Description,
  NextJob,
  Offer,
} from "../../../pkg/internal_tools.js";
import type { Course } from "../../engine/check.ts";
import { withJudge } from "../../engine/judge.ts";
import type { Judge } from "../../engine/judge-worker.ts";
import type { Language } from "../../runtimes/runtime.ts";
import type { Sandboxes } from "../../runtimes/sandbox/program.ts";
import { keepSpare, lanesOf, openSandbox, type ShowStep } from "../../runtimes/sandbox/spares.ts";
import { runJobs } from "./host.ts";
import { tabWords, translate } from "./words.ts";

interface Viewer<Shown> {
  signal: AbortSignal;
  onProgress(label: () => string, done?: number, total?: number): void;
  onDescription(description: Shown): void;
}

/** Drawing the bar for every run would take the processor from the runs. */
const PROGRESS_MS = 100;

let underWay = 0;

/** Whether a check or a search for a fix has the sandboxes. */
export const isUnderWay = (): boolean => underWay > 0;

export function startCheck(options: CheckOptions, viewer: Viewer<Description>): Promise<void> {
  const language = options.source.language as Language;
  return start((judge) => judge.startCheck(options), language, viewer);
}

export function startFixSearch(clues: Clues, viewer: Viewer<Offer>): Promise<void> {
  const language = clues.language as Language;
  return start((judge) => judge.startFixSearch(clues), language, viewer);
}

function start<Shown>(
  begin: (judge: Remote<Judge>) => Promise<Course<Shown>>,
  language: Language,
  viewer: Viewer<Shown>,
): Promise<void> {
  const { signal, onProgress, onDescription } = viewer;
  let current: NextJob;
  let shownAt = 0;
  const showJob = (next: NextJob) => {
    current = next;
    shownAt = performance.now();
    onProgress(() => translate(next.stage), next.done, next.total);
  };
  const onJob = (next: NextJob) => {
    const isNewStage = next.stage.en !== current?.stage.en;
    if (isNewStage || performance.now() > shownAt + PROGRESS_MS) showJob(next);
  };
  const showStep: ShowStep = (step, done, total) =>
    onProgress(() => tabWords().check.steps[step], done, total);
  const sandboxes = lanesOf(language).map(
    (lane): Sandboxes => ({
      async open(name) {
        // A further lane opens while the first is at work.
        if (lane > 0) return openSandbox(name, lane, signal, () => {});
        const sandbox = await openSandbox(name, lane, signal, showStep);
        showJob(current);
        return sandbox;
      },
      keep: (name, sandbox) => keepSpare(name, lane, sandbox),
    }),
  );

  // Stop ends the judge's worker only while that loads. After that, it knows what was found.
  const loading = new AbortController();
  const endLoading = () => loading.abort();
  signal.addEventListener("abort", endLoading);
  underWay++;
  return withJudge(async (judge) => {
    signal.removeEventListener("abort", endLoading);
    await runJobs(await begin(judge), { sandboxes, signal, onJob, onDescription });
  }, loading.signal).finally(() => underWay--);
}
