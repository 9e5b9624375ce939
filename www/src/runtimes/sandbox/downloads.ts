// Fetches a runtime for the sandbox, which has no network of its own.

import type { RuntimeFile, Runtimes } from "../../../build/runtimes.ts";
import { DownloadError, failDownload } from "../../ui/errors.ts";
import type { RuntimeName } from "../languages.ts";
import type { Prepared } from "../runtime.ts";
import type { Files } from "./assets.ts";
import { listCached, putInCache, takeFromCache } from "./cache.ts";
import runnerAddress from "./worker.ts?worker&url";

declare const RUNTIMES: Runtimes;

const fetched = new Map<string, Blob>();
/** What was prepared fits only the runtime and the runner that made it, so it has both their names. */
const preparedPath = ([first]: RuntimeFile[]) =>
  `${first?.path ?? "runtimes/none"}.prepared-by-${runnerAddress.split("/").at(-1)}`;
const pathsOf = (files: RuntimeFile[]) => [...files.map(({ path }) => path), preparedPath(files)];
const cached = (await listCached(Object.values(RUNTIMES).flatMap(pathsOf))) ?? [];
const sum = (files: RuntimeFile[]) => files.reduce((bytes, file) => bytes + file.bytes, 0);

/** False for Java in a site that was built without a JDK. */
export const isInSite = (runtime: RuntimeName): boolean =>
  runtime === "javascript" || RUNTIMES[runtime].length > 0;

export function bytesToFetch(runtime: RuntimeName): number {
  return sum(RUNTIMES[runtime].filter(({ path }) => !fetched.has(path) && !cached.includes(path)));
}

async function fetchOnce(
  path: string,
  signal: AbortSignal,
  count = (_bytes: number) => {},
  size?: number,
): Promise<Blob> {
  const known = fetched.get(path) ?? (await takeFromCache(path));
  if (known) return known;
  try {
    const response = await fetch(path, { signal });
    if (!response.ok || !response.body) throw new DownloadError(`HTTP ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      count(read.value.length);
    }
    const blob = new Blob(chunks);
    if (blob.size !== (size ?? blob.size)) throw new DownloadError();
    fetched.set(path, blob);
    if (size) await putInCache(path, blob);
    return blob;
  } catch (cause) {
    signal.throwIfAborted();
    failDownload(cause);
  }
}

export const fetchRunner = (signal: AbortSignal): Promise<string> =>
  fetchOnce(runnerAddress, signal).then((blob) => blob.text());

export const keepPrepared = (runtime: RuntimeName, prepared: Prepared) =>
  putInCache(preparedPath(RUNTIMES[runtime]), new Blob([prepared]));

export async function takePrepared(runtime: RuntimeName): Promise<Prepared | undefined> {
  const blob = await takeFromCache(preparedPath(RUNTIMES[runtime]));
  const bytes = await blob?.arrayBuffer().catch(() => undefined);
  return bytes && new Uint8Array(bytes);
}

/** Files that arrived before a failure are kept, so a retry fetches only the rest. */
export async function fetchRuntime(
  runtime: RuntimeName,
  signal: AbortSignal,
  show: (done: number, total: number) => void,
): Promise<Files> {
  const total = sum(RUNTIMES[runtime]);
  let done = total - bytesToFetch(runtime);
  const count = (bytes: number) => {
    done += bytes;
    show(done, total);
  };
  const files: Files = {};
  for (const { name, path, bytes } of RUNTIMES[runtime])
    files[name] = await (await fetchOnce(path, signal, count, bytes)).arrayBuffer();
  return files;
}
