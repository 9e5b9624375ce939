// A runtime's files for Node, straight from where the build takes them.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { javaArchive } from "../../build/java.ts";
import { kept } from "../../build/runtimes.ts";
import { fromRoot } from "../data.ts";

export const FOLDERS = {
  python: fromRoot("node_modules/pyodide/"),
  clang: fromRoot("node_modules/@yowasp/clang/gen/"),
};

export const assetsIn = (folder) => ({
  base: folder,
  read: async (name) => new Uint8Array(await readFile(folder + name)),
  import: (name) => import(/* @vite-ignore */ pathToFileURL(folder + name).href),
});

export const javaArchiveFile = () => javaArchive(kept("runtimes")).archiveFile;
export const javaAssets = () => ({
  read: async () => gunzipSync(await readFile(javaArchiveFile())),
});
