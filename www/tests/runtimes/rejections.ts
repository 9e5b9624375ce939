import { afterAll, beforeAll } from "vitest";

/**
 * Node reports an unhandled rejection to `process`, where a worker has an event. This passes them
 * to the worker's handler during a file's tests. Call it at the file's top level.
 */
export function forwardRejections() {
  const vitestListeners = process.listeners("unhandledRejection");
  beforeAll(() => {
    process.removeAllListeners("unhandledRejection");
    process.on("unhandledRejection", (reason) =>
      globalThis.onunhandledrejection?.({ reason, preventDefault() {} }),
    );
  });
  afterAll(() => {
    process.removeAllListeners("unhandledRejection");
    for (const listener of vitestListeners) process.on("unhandledRejection", listener);
  });
}
