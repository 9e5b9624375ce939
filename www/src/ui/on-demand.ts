// Parts of the page that are fetched when they are first opened, and again after a failure.

import { fill, h } from "./dom.ts";
import { DownloadError, describeFailure, failDownload } from "./errors.ts";
import { say, textButton } from "./labels.ts";
import { toast } from "./notices.ts";

/** An entry of the build's list of chunks. */
interface Chunk {
  file: string;
  css?: string[];
  imports?: string[];
}

async function fetchWhole(path: string): Promise<Blob> {
  const response = await fetch(path).catch(failDownload);
  if (!response.ok) throw new DownloadError(`HTTP ${response.status}`);
  return response.blob().catch(failDownload);
}

/**
 * A browser remembers a failed `import()` until the page is loaded again, but not a failed fetch.
 * So the files of the module at `path`, from `www/src`, are fetched before `load` imports it.
 */
export async function importOnceFetched<Module>(
  path: string,
  load: () => Promise<Module>,
): Promise<Module> {
  const chunks: Record<string, Chunk> = JSON.parse(await (await fetchWhole("chunks.json")).text());
  const loaded = chunks["index.html"]?.imports ?? [];
  const names = new Set([`src/${path}`]);
  const files = [] as string[];
  for (const name of names) {
    const chunk = chunks[name];
    if (!chunk || name === "index.html" || loaded.includes(name)) continue;
    files.push(chunk.file, ...(chunk.css ?? []));
    for (const imported of chunk.imports ?? []) names.add(imported);
  }
  await Promise.all(files.map(fetchWhole));
  return load();
}

export const reloadButton = (): HTMLElement =>
  textButton(
    (words) => words.reload,
    () => location.reload(),
    "link",
  );

/** After a new release this page's files are gone from the server, and only a reload helps. */
export function retryOffer(retry: () => unknown): HTMLElement {
  const again = textButton((words) => words.tryAgain, retry, "link");
  return h("span", {}, again, navigator.onLine && " · ", navigator.onLine && reloadButton());
}

/** For work that needed a file from the server, and has no place of its own to say that it failed. */
export function toastFailure(error: unknown): void {
  toast(describeFailure(error), navigator.onLine ? reloadButton() : undefined);
}

/** Gives a function that fills `place`, unless that is done or under way. */
export function onDemand(place: HTMLElement, create: () => Promise<HTMLElement>): () => void {
  let isAsked = false;
  const open = async () => {
    if (isAsked) return;
    isAsked = true;
    fill(
      place,
      h(
        "p",
        { className: "caption" },
        say((words) => words.loading),
      ),
    );
    try {
      fill(place, await create());
    } catch (error) {
      isAsked = false;
      addEventListener("online", open, { once: true });
      fill(
        place,
        h(
          "p",
          { className: "note bad", role: "alert" },
          say(() => `${describeFailure(error)} `),
          retryOffer(open),
        ),
      );
    }
  };
  return open;
}
