// Serves a runtime its own files from memory, since the sandbox has no network.

import type { Assets } from "../runtime.ts";

/** Each file by its name, still compressed. Not Blobs: WebKit cannot read those in the sandbox. */
export type Files = Record<string, ArrayBuffer>;

/** Nothing is ever asked of this address: `.invalid` is reserved for names that do not exist. */
const BASE = "https://runtime.invalid/";

export function assetsInMemory(files: Files): Assets {
  const read = async (name: string) => {
    const file = files[name];
    if (!file) throw new TypeError("There is no network here.");
    const inflating = new Response(file).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(inflating).arrayBuffer());
  };
  globalThis.fetch = async (request) => {
    const name = String(request).replace(BASE, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(await read(name), { headers: { "content-type": type } });
  };
  return {
    base: BASE,
    read,
    async import(name) {
      const source = new TextDecoder().decode(await read(name));
      const located = source.replaceAll("import.meta.url", JSON.stringify(BASE + name));
      const named = `${located}\n//# sourceURL=${name}`; // frame.ts says why.
      // Not a blob: address, which WebKit refuses to import in a worker without an origin.
      return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(named)}`);
    },
  };
}
