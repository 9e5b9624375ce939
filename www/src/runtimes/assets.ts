// Serves a runtime its own files from memory, since the sandbox has no network.

import type { Files } from "./sandbox/downloads.ts";

/** Nothing is ever asked of this address: `.invalid` is reserved for names that do not exist. */
export const BASE = "https://runtime.invalid/";

export function serveFromMemory(files: Files): void {
  globalThis.fetch = async (request) => {
    const name = String(request).replace(BASE, "");
    const file = files[name];
    if (!file) throw new TypeError("There is no network here.");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(file.stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "content-type": type },
    });
  };
}

export async function importFromMemory<Module>(name: string): Promise<Module> {
  const source = await (await fetch(BASE + name)).text();
  const located = source.replaceAll("import.meta.url", JSON.stringify(BASE + name));
  return import(
    /* @vite-ignore */ URL.createObjectURL(new Blob([located], { type: "text/javascript" }))
  );
}
