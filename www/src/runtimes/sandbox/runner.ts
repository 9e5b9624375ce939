// What a sandbox does with its runtime. It has one program loaded at a time.

import { transfer } from "comlink";
import type {
  Language,
  PlainRun,
  Prepared,
  RunRequest,
  RunResult,
  Runtime,
  TracedResult,
  TracedRun,
} from "../runtime.ts";

/** Of each output, the judge gets only this much. */
const KEPT_OUTPUT = 64 * 1024;
/** What the loop in `slowness` takes on an ordinary laptop. */
const USUAL_MS = 20;

/** An answer and a crash's reason come last. Of output without end, the start says the most. */
function shortened(result: RunResult, { keepsAllOutput }: RunRequest): RunResult {
  if (keepsAllOutput) return result;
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

export class Runner {
  protected runtime!: Runtime<unknown>;
  #run!: PlainRun;
  #tracedRun?: TracedRun;
  #hasCompiled = false;

  /** How many times slower than usual this device is just now. */
  async slowness(): Promise<number> {
    const start = performance.now();
    let sum = 1;
    for (let step = 0; step < 4_000_000; step++) sum = (Math.imul(sum, 31) + step) | 0;
    return sum === 0 ? 1 : Math.max(1, (performance.now() - start) / USUAL_MS);
  }

  /** A first compile is slow, until the browser has optimised the compiler. */
  async warmUp(source: string, language: Language): Promise<Prepared | undefined> {
    const prepared = await this.runtime.prepare?.(source, language);
    if (prepared || !this.#hasCompiled) await this.compile(source, language);
    return prepared;
  }

  compile(source: string, language: Language) {
    this.#hasCompiled = true;
    return this.runtime.compile(source, language);
  }

  async load(build: unknown): Promise<void> {
    this.#run = await this.runtime.load(build);
  }

  /** A runtime reports the program's faults in its result. What it throws is a fault of ours. */
  async run(request: RunRequest): Promise<RunResult> {
    const start = performance.now();
    const result = await this.#run(request);
    return { ...shortened(result, request), milliseconds: performance.now() - start };
  }

  /** Says whether the program can be traced. */
  async prepareTracing(build: unknown): Promise<boolean> {
    this.#tracedRun = await this.runtime.trace(build);
    return this.#tracedRun !== undefined;
  }

  async trace(request: RunRequest, mostLines: number): Promise<TracedResult> {
    const result = await (this.#tracedRun as TracedRun)(request, mostLines);
    const { trace } = result;
    return transfer({ ...shortened(result, request), trace }, [trace.events.buffer]);
  }

  async explain(build: unknown, request: RunRequest, result: RunResult): Promise<RunResult> {
    const explained = await this.runtime.explain?.(build, request, result);
    return shortened({ ...result, ...explained }, request);
  }
}
