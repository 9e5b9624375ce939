// Puts the language runtimes into the site, compressed so that every file is under static hosts'
// limit of 25 MiB.

import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { target } from "../../scripts/shell.js";
import { ARCHIVE_NAME } from "../src/runtimes/java/archive.ts";
import type { RuntimeName } from "../src/runtimes/languages.ts";
import { type JavaArchive, javaArchive } from "./java.ts";
import { LIBRARY_NAME, LIBRARY_VERSION, libraryWithBytecode } from "./python.ts";

const modules = fileURLToPath(new URL("../../node_modules", import.meta.url));

const RUNTIMES = {
  python: [
    "pyodide",
    "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json",
  ],
  clang: [
    "@yowasp/clang",
    "gen/bundle.js gen/llvm-resources.tar gen/llvm.core.wasm gen/llvm.core2.wasm gen/llvm.core3.wasm gen/llvm.core4.wasm",
  ],
} as const;

export const RUNTIME_PACKAGES = Object.values(RUNTIMES).map(([name]) => name);

export interface RuntimeFile {
  name: string;
  /** From the site's root. It holds the version, so that it can be cached for good. */
  path: string;
  bytes: number;
}

export type Runtimes = Record<RuntimeName, RuntimeFile[]>;

/** Packing takes half a minute, so the results are kept with cargo's builds. */
export const kept = (path: string) => join(target, path);

async function packed(runtime: keyof typeof RUNTIMES): Promise<RuntimeFile[]> {
  const [folder, files] = RUNTIMES[runtime];
  const { version } = JSON.parse(readFileSync(join(modules, folder, "package.json"), "utf8"));
  const all: RuntimeFile[] = [];
  for (const file of files.split(" ")) {
    const name = basename(file);
    const isLibrary = file === LIBRARY_NAME;
    // Not ".gz": some hosts would mark that as an encoding, and the browser would inflate it.
    const path = `runtimes/${runtime}-${version}/${isLibrary ? `${LIBRARY_VERSION}-` : ""}${name}.packed`;
    if (!existsSync(kept(path))) {
      const content = isLibrary
        ? await libraryWithBytecode()
        : readFileSync(join(modules, folder, file));
      mkdirSync(dirname(kept(path)), { recursive: true });
      writeFileSync(kept("partial"), gzipSync(content));
      renameSync(kept("partial"), kept(path));
    }
    all.push({ name, path, bytes: statSync(kept(path)).size });
  }
  return all;
}

function packedJava({ version, archiveFile }: JavaArchive): RuntimeFile {
  const path = `runtimes/java-${version}/${basename(archiveFile)}`;
  return { name: ARCHIVE_NAME, path, bytes: statSync(archiveFile).size };
}

export async function runtimes(): Promise<Plugin> {
  const java = javaArchive(kept("runtimes"));
  const all: Runtimes = {
    python: await packed("python"),
    clang: await packed("clang"),
    javascript: [],
    java: java ? [packedJava(java)] : [],
  };
  return {
    name: "runtimes",
    config: () => ({ define: { RUNTIMES: JSON.stringify(all) } }),
    generateBundle() {
      for (const { path } of Object.values(all).flat()) {
        this.emitFile({ type: "asset", fileName: path, source: readFileSync(kept(path)) });
      }
      if (java) {
        const source = readFileSync(java.noticesFile);
        this.emitFile({ type: "asset", fileName: "licenses/openjdk.txt", source });
      }
    },
  };
}
