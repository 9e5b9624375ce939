// JavaScript, on the browser's own engine.

import { standInForNode } from "./node.ts";
import { type Execute, type Fault, Halt, Recorder } from "./outcome.ts";

type Solution = (globals: object) => () => Promise<unknown>;

const { setTimeout } = globalThis;
const NAMES = Object.keys(standInForNode("", new Recorder(0)).globals).join();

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

/** A syntax error tells its line only when nothing catches it. */
function compile(source: string): Promise<Solution | Fault> {
  // All on the first line, so that line numbers are the source's own.
  const wrapped = `(({ ${NAMES} }) => async function () { ${withRequire(source)}\n})\n//# sourceURL=solution.js`;
  return new Promise((resolve) => {
    globalThis.onerror = (message, _file, line) => {
      resolve({ message: String(message).replace("Uncaught ", ""), line });
      return true;
    };
    // biome-ignore lint/security/noGlobalEval: running the visitor's code is this sandbox's job.
    setTimeout(() => resolve(globalThis.eval(wrapped)));
  });
}

export async function loadJavaScript(source: string): Promise<Fault | Execute> {
  const solution = await compile(source);
  if (typeof solution !== "function") return solution;
  const known = new Set(Object.keys(globalThis));

  return async (input, limit) => {
    const recorder = new Recorder(limit);
    let isOver = false;
    const end = (error: unknown) => {
      if (!isOver && !(error instanceof Halt)) {
        const line = String((error as Error)?.stack).match(/solution\.js:(\d+)/)?.[1];
        recorder.outcome.line = line ? Number(line) : undefined;
        recorder.crash(String(error));
      }
      isOver = true;
    };
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      end(event.reason);
    };

    const { globals, tasks } = standInForNode(input, recorder);
    tasks.unshift(() => solution(globals)().catch(end));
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
    return recorder.outcome;
  };
}
