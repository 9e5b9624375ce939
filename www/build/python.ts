// Pyodide ships its standard library as source, and compiling that is most of a start.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const SCRIPT = readFileSync(new URL("bytecode.py", import.meta.url), "utf8");

export const LIBRARY_NAME = "python_stdlib.zip";
export const LIBRARY_VERSION = createHash("sha256").update(SCRIPT).digest("hex").slice(0, 8);

export async function libraryWithBytecode(): Promise<Uint8Array> {
  // With a fixed seed, every build gives the same bytes.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.runPython(`${SCRIPT}\nadd_bytecode("/tmp/library.zip")`);
  return python.FS.readFile("/tmp/library.zip");
}
