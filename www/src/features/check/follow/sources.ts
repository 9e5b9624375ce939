// The two ways to read a file that is edited elsewhere. Neither can write to it.

import { readText } from "../../../ui/transfer.ts";
import { MOST_SOLUTION_BYTES } from "../files.ts";

export type Trouble = "missing" | "empty" | "tooLarge" | "serverGone";

/** The file as it is now. Only a server that is gone leaves its name unknown. */
export type Reading = { name: string; text: string } | { name?: string; trouble: Trouble };

export interface Source {
  read(): Promise<Reading>;
  /** Of a served file. It finds the file again after a reload. */
  secret?: string;
}

/** A server that was suspended takes a request, and never answers. */
const LONGEST_WAIT_MS = 3000;

async function readingOf(name: string, content: Blob | undefined): Promise<Reading> {
  if (content && content.size > MOST_SOLUTION_BYTES) return { name, trouble: "tooLarge" };
  const text = content && (await readText(content));
  if (text === undefined) return { name, trouble: "missing" };
  return /\S/.test(text) ? { name, text } : { name, trouble: "empty" };
}

export const fromHandle = (handle: FileSystemFileHandle): Source => ({
  read: async () => readingOf(handle.name, await handle.getFile().catch(() => undefined)),
});

/** The file that `marble-blizzard FILE` serves: see scripts/serve.js. */
export const fromServer = (secret: string): Source => ({
  secret,
  read: () => readServed(secret).catch(() => ({ trouble: "serverGone" })),
});

async function readServed(secret: string): Promise<Reading> {
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const response = await fetch(`followed/${encodeURIComponent(secret)}`, { signal });
  const content = await response.blob();
  const name = response.headers.get("x-file-name");
  // Another server has the port now.
  if (name === null) return { trouble: "serverGone" };
  return readingOf(decodeURIComponent(name), response.ok ? content : undefined);
}
