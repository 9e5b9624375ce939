// The judge's worker. One that has ended its work well is kept for the next piece: it needs no
// start, and the browser has optimised its code.

import { type Remote, wrap } from "comlink";
import { failDownload } from "../ui/errors.ts";
import type { Judge } from "./judge-worker.ts";
import { failureOf, unlessAborted } from "./with-worker.ts";

/** A worker never gives memory back, so one that has grown past this is not kept. */
const MOST_KEPT_BYTES = 64 << 20;

class JudgeWorker {
  readonly worker = new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" });
  readonly judge = wrap<Judge>(this.worker);
  readonly failed = failureOf(this.worker);
  readonly ready = Promise.race([this.failed, this.judge.ready().catch(failDownload)]);
}

let spare: JudgeWorker | undefined;

export function warmUpJudge(): void {
  if (spare) return;
  const started = new JudgeWorker();
  spare = started;
  // The next piece of work then starts afresh, and reports its own failure.
  started.ready
    .then(() => started.judge.warmUp())
    .catch(() => {
      if (spare !== started) return;
      spare = undefined;
      started.worker.terminate();
    });
}

export async function withJudge<T>(
  work: (judge: Remote<Judge>) => Promise<T>,
  signal = new AbortController().signal,
): Promise<T> {
  const taken = spare ?? new JudgeWorker();
  spare = undefined;
  const { worker, judge, failed, ready } = taken;
  const working = ready.then(async () => [await work(judge), await judge.bytes()] as const);
  try {
    const [result, bytes] = await unlessAborted(Promise.race([failed, working]), signal);
    if (bytes <= MOST_KEPT_BYTES) spare ??= taken;
    return result;
  } finally {
    if (spare !== taken) worker.terminate();
  }
}
