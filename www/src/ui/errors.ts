// What the page says when something that it tried did not work.

import { currentWords } from "./preferences.ts";

/** Its message is the server's status, or "". A browser's own words for it help nobody. */
export class DownloadError extends Error {}

/** For `catch` on a fetch or an import. */
export function failDownload(cause: unknown): never {
  throw cause instanceof DownloadError ? cause : new DownloadError("", { cause });
}

export function describeFailure(error: unknown): string {
  const reason = error instanceof Error ? error.message : String(error);
  return currentWords()[error instanceof DownloadError ? "downloadFailed" : "failed"](reason);
}
