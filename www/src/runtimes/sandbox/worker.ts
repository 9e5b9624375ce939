// The worker inside the sandbox.

import { expose } from "comlink";
import { serveFromMemory } from "../assets.ts";
import { startClang } from "../clang/compiler.ts";
import { loadBinary } from "../clang/wasi.ts";
import { loadJavaScript } from "../javascript/runtime.ts";
import { startPython } from "../python/runtime.ts";
import type { CompileError, Execute, RunResult } from "../run.ts";
import type { Files, Runtime } from "./downloads.ts";
import type { Runnable } from "./program.ts";

declare const pagePort: MessagePort;

/** Of each output, the judge gets only this much of the end. */
const KEPT_OUTPUT = 64 * 1024;
/** What the loop in `slowness` takes on an ordinary laptop. */
const USUAL_MS = 20;

let loadPython: Awaited<ReturnType<typeof startPython>>;
let clang: Awaited<ReturnType<typeof startClang>>;
let execute: Execute;

const runner = {
  async start(runtime: Runtime | undefined, files: Files): Promise<void> {
    if (runtime) serveFromMemory(files);
    if (runtime === "python") loadPython = await startPython();
    if (runtime === "clang") clang = await startClang();
  },

  compile: (source: string, isC: boolean) => clang.compile(source, isC),
  lineAt: (binary: Uint8Array, addresses: number[]) => clang.lineAt(binary, addresses),

  /** How many times slower than usual this device is just now. Time limits stretch by it. */
  slowness(): number {
    const start = performance.now();
    let sum = 1;
    for (let step = 0; step < 4_000_000; step++) sum = (Math.imul(sum, 31) + step) | 0;
    return sum === 0 ? 1 : Math.max(1, (performance.now() - start) / USUAL_MS);
  },

  async load(
    language: Runnable,
    program: string | Uint8Array<ArrayBuffer>,
  ): Promise<CompileError | undefined> {
    const loadSource = language === "python" ? loadPython : loadJavaScript;
    const loaded = await (typeof program === "string" ? loadSource(program) : loadBinary(program));
    if (typeof loaded !== "function") return loaded;
    execute = loaded;
    return undefined;
  },

  async run(input: string, limit: number, keepsAllOutput: boolean): Promise<RunResult> {
    try {
      const result = await execute(input, limit);
      if (keepsAllOutput) return result;
      return {
        ...result,
        stdout: result.stdout.slice(-KEPT_OUTPUT),
        stderr: result.stderr.slice(-KEPT_OUTPUT),
      };
    } catch (error) {
      // The runtime itself has fallen, as very deep recursion makes it.
      return {
        stopped: "crash",
        stdout: "",
        stderr: String(error),
        adaptations: [],
        isSpent: true,
      };
    }
  },
};

export type Runner = typeof runner;
expose(runner, pagePort);
