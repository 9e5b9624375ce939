// JavaScript, on the browser's own engine.

import { Halt, Recorder } from "../recorder.ts";
import type { CompileError, Run, Runtime } from "../runtime.ts";
import { guardsFor, withGuards } from "./guards.ts";
import { standInForNode } from "./node.ts";

type Solution = (globals: object) => () => Promise<unknown>;

const NAMES = Object.keys({
  ...standInForNode("", new Recorder()).globals,
  ...guardsFor(new Recorder(), 0),
}).join();

/** Lets promises settle. A timer would add milliseconds to every run. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

function withRequire(source: string): string {
  const importing = /^import\s+(?:\*\s+as\s+)?(.+?)\s+from\s+(["'].+?["'])/gm;
  return source
    .replace(/^#!.*/, "")
    .replace(
      importing,
      (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`,
    );
}

function compile(source: string): Solution | CompileError {
  try {
    // The wrapper shares the first line, so that line numbers are the source's own.
    const body = withGuards(withRequire(source));
    // biome-ignore lint/security/noGlobalEval: running the visitor's code is this sandbox's job.
    return globalThis.eval(
      `(({ ${NAMES} }) => async function () { ${body}\n})\n//# sourceURL=solution.js`,
    );
  } catch (error) {
    return { message: String(error), line: (error as { loc?: { line: number } }).loc?.line };
  }
}

export async function startJavaScript(): Promise<Runtime<string>> {
  return {
    async compile(source) {
      const compiled = compile(source);
      return typeof compiled === "function" ? { build: source } : { error: compiled };
    },
    load: async (source) => load(compile(source) as Solution),
  };
}

function load(solution: Solution): Run {
  const known = new Set(Object.keys(globalThis));

  return async ({ input, limit }) => {
    const recorder = new Recorder();
    let isOver = false;
    const end = (error: unknown) => {
      if (!isOver && !(error instanceof Halt)) {
        const line = String((error as Error)?.stack).match(/solution\.js:(\d+)/)?.[1];
        recorder.crash(String(error), Number(line));
      }
      isOver = true;
    };
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      end(event.reason);
    };

    const { globals, tasks } = standInForNode(input, recorder);
    tasks.unshift(() => solution({ ...globals, ...guardsFor(recorder, limit) })().catch(end));
    for (let hasExited = false; !isOver && !hasExited; await nextTask()) {
      hasExited = tasks.length === 0;
      try {
        (tasks.shift() ?? (() => globals.process.emit("exit")))();
      } catch (error) {
        end(error);
      }
    }
    // Variables that were never declared are globals, and must not reach the next run.
    for (const name of Object.keys(globalThis))
      if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
    return recorder.result;
  };
}
