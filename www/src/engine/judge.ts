// Runs a piece of work on a worker of its own, so that stopping it is immediate.

import { type Remote, wrap } from "comlink";
import { DownloadError, failDownload } from "../ui/errors.ts";
import type { Judge } from "./judge-worker.ts";

/** Rejects as soon as `signal` aborts, whatever `work` is doing. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export async function withWorker<Api, T>(
  worker: Worker,
  signal: AbortSignal,
  work: (api: Remote<Api>) => Promise<T>,
): Promise<T> {
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new DownloadError());
  });
  try {
    return await unlessAborted(Promise.race([failed, work(wrap<Api>(worker))]), signal);
  } finally {
    worker.terminate();
  }
}

export function withJudge<T>(
  work: (judge: Remote<Judge>) => Promise<T>,
  signal = new AbortController().signal,
): Promise<T> {
  const worker = new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" });
  return withWorker<Judge, T>(worker, signal, (judge) =>
    judge.ready().then(() => work(judge), failDownload),
  );
}
