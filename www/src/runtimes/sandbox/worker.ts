// The worker inside the sandbox: one runtime, with one program loaded at a time.

import { expose, transfer } from "comlink";
import { START } from "../all.ts";
import type { RuntimeName } from "../languages.ts";
import type {
  Language,
  Prepared,
  Run,
  RunRequest,
  RunResult,
  Runtime,
  TracedResult,
  TracedRun,
} from "../runtime.ts";
import { assetsInMemory, type Files } from "./assets.ts";

declare const pagePort: MessagePort;

/** Of each output, the judge gets only this much. */
const KEPT_OUTPUT = 64 * 1024;
/** What the loop in `slowness` takes on an ordinary laptop. */
const USUAL_MS = 20;

export type TimedResult = RunResult & { milliseconds: number };

let runtime: Runtime<unknown>;
let run: Run;
let tracedRun: TracedRun | undefined;
let hasCompiled = false;

/** An answer and a crash's reason come last. Of output without end, the start says the most. */
function shortened(result: RunResult): RunResult {
  const isEndless = result.stopped === "timeout" || result.stopped === "output-limit";
  const cut = (text: string) => (isEndless ? text.slice(0, KEPT_OUTPUT) : text.slice(-KEPT_OUTPUT));
  const { stdout, stderr, outputFile } = result;
  return {
    ...result,
    stdout: cut(stdout),
    stderr: cut(stderr),
    outputFile: outputFile && cut(outputFile),
  };
}

const runner = {
  async start(name: RuntimeName, files: Files, prepared?: Prepared): Promise<void> {
    // Some libraries leave a failure in a promise that nothing awaits, and would never answer.
    const failed = new Promise<never>((_, reject) => {
      addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
    });
    runtime = await Promise.race([START[name](assetsInMemory(files), prepared), failed]);
  },

  /** How many times slower than usual this device is just now. Time limits stretch by it. */
  slowness(): number {
    const start = performance.now();
    let sum = 1;
    for (let step = 0; step < 4_000_000; step++) sum = (Math.imul(sum, 31) + step) | 0;
    return sum === 0 ? 1 : Math.max(1, (performance.now() - start) / USUAL_MS);
  },

  /** A first compile is slow, until the browser has optimised the compiler. */
  async warmUp(source: string, language: Language): Promise<Prepared | undefined> {
    const prepared = await runtime.prepare?.(source, language);
    if (prepared || !hasCompiled) await runner.compile(source, language);
    return prepared;
  },

  compile(source: string, language: Language) {
    hasCompiled = true;
    return runtime.compile(source, language);
  },

  async load(build: unknown): Promise<void> {
    run = await runtime.load(build);
  },

  async run(request: RunRequest, keepsAllOutput: boolean): Promise<TimedResult> {
    const start = performance.now();
    try {
      const result = await run(request);
      return {
        ...(keepsAllOutput ? result : shortened(result)),
        milliseconds: performance.now() - start,
      };
    } catch (error) {
      // The runtime itself has fallen, as very deep recursion makes it.
      return {
        stopped: "crash",
        stdout: "",
        stderr: String(error),
        isSpent: true,
        milliseconds: performance.now() - start,
      };
    }
  },

  /** Says whether the program can be traced. */
  async prepareTracing(build: unknown): Promise<boolean> {
    tracedRun = await runtime.trace(build);
    return tracedRun !== undefined;
  },

  async trace(request: RunRequest, mostLines: number): Promise<TracedResult> {
    const result = await (tracedRun as TracedRun)(request, mostLines);
    return transfer({ ...shortened(result), trace: result.trace }, [result.trace.events.buffer]);
  },

  async explain(build: unknown, request: RunRequest, result: RunResult): Promise<RunResult> {
    return shortened((await runtime.explain?.(build, request, result)) ?? result);
  },
};

export type Runner = typeof runner;
expose(runner, pagePort);
