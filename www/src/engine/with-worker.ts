// Runs a piece of work on a worker of its own, so that stopping it is immediate.

import { type Remote, wrap } from "comlink";
import { DownloadError } from "../ui/errors.ts";

/** Rejects as soon as `signal` aborts, whatever `work` is doing. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Rejects if the worker's script does not load. */
export const failureOf = (worker: Worker) =>
  new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new DownloadError());
  });

export async function withWorker<Api, T>(
  worker: Worker,
  signal: AbortSignal,
  work: (api: Remote<Api>) => Promise<T>,
): Promise<T> {
  try {
    return await unlessAborted(Promise.race([failureOf(worker), work(wrap<Api>(worker))]), signal);
  } finally {
    worker.terminate();
  }
}
