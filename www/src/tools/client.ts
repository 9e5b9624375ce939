// Runs a piece of work on a worker of its own, so that stopping it is immediate.

import { type Remote, wrap } from "comlink";
import type { Tools } from "./worker.ts";

/** Rejects as soon as `signal` aborts, whatever `work` is doing. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

export async function withTools<T>(
  work: (tools: Remote<Tools>) => Promise<T>,
  signal = new AbortController().signal,
): Promise<T> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("the worker did not load"));
  });
  const tools = wrap<Tools>(worker);
  try {
    return await unlessAborted(
      Promise.race([failed, tools.ready().then(() => work(tools))]),
      signal,
    );
  } finally {
    worker.terminate();
  }
}
