// A visitor's program: made ready, then run on one input after another, each within a time limit.

import { unlessAborted } from "../../engine/judge.ts";
import { RUNTIME_OF, type RuntimeName } from "../languages.ts";
import type {
  Compiled,
  CompileError,
  Language,
  RunRequest,
  RunResult,
  TracedResult,
} from "../runtime.ts";
import { fetchRunner, fetchRuntime } from "./downloads.ts";
import { Sandbox } from "./frame.ts";
import { keepSpare, takeSpare } from "./spares.ts";
import type { TimedResult } from "./worker.ts";

export type Step = "downloading" | "starting" | "compiling";
type ShowStep = (step: Step, done?: number, total?: number) => void;

export interface Input extends Omit<RunRequest, "limit"> {
  /** N, which sets the time limit. */
  size: number;
  /** In milliseconds. The judge confirms a time-out at this limit by a run without it. */
  shortLimit?: number;
}

/** The runtime did not start in this browser. */
export class StartError extends Error {}
/** The program needs something that the runtime lacks, which is no fault of the program. */
export class UnsupportedError extends Error {}

/** A run stops itself at the limit where it can, and names its lines. This long after, we do. */
const GRACE_MS = 1500;
/** A runtime that has neither answered nor failed by then has been stopped by the browser. */
const START_LIMIT_MS = 120_000;
const COMPILE_LIMIT_MS = 300_000;

/** A trace is limited by its lines. This is for a program that hangs between two of them. */
const TRACING_STRETCH = 15;

function notStarted(error: unknown): never {
  throw new StartError(error instanceof Error ? error.message : String(error));
}

export class Program {
  readonly #runtime: RuntimeName;
  #sandbox?: Sandbox;
  /** The sandbox that has the traced build. */
  #tracing?: Sandbox;
  #build: unknown;
  #slowness = 1;
  #hasTimedOut = false;
  /** A runtime never gives memory back, so one that a runaway program has filled is not kept. */
  #mayBeBloated = false;

  constructor(
    private readonly language: Language,
    private readonly signal: AbortSignal,
    private readonly show: ShowStep,
  ) {
    this.#runtime = RUNTIME_OF[language];
  }

  /** Gives the compile error, if there is one. */
  async compile(source: string): Promise<CompileError | undefined> {
    const { runner } = await this.#open();
    this.show("compiling");
    const compiled = await this.#within<Compiled<unknown>>(
      COMPILE_LIMIT_MS,
      runner.compile(source, this.language).catch(notStarted),
    );
    if (!compiled) throw new StartError("the compiler did not answer");
    if ("error" in compiled && compiled.error.isUnsupported)
      throw new UnsupportedError(compiled.error.message);
    if ("error" in compiled) return compiled.error;
    this.#build = compiled.build;
    await this.#load();
    return undefined;
  }

  /** A first time-out is tried again with twice the time: it may have been the browser's. */
  async run(input: Input, keepsAllOutput = false): Promise<TimedResult> {
    const result = await this.#attempt(input, 1, keepsAllOutput);
    if (result.stopped !== "timeout" || this.#hasTimedOut || input.shortLimit) return result;
    const second = await this.#attempt(input, 2, keepsAllOutput);
    this.#hasTimedOut = second.stopped === "timeout";
    return second;
  }

  /** A stopped run with its reason, lines and output, as far as those can be told. */
  async explain(input: Input, result: RunResult): Promise<RunResult> {
    const { runner } = await this.#loaded();
    const explaining = runner
      .explain(this.#build, this.#request(input, 1), result)
      .catch(() => result);
    return (await this.#within(COMPILE_LIMIT_MS, explaining)) ?? result;
  }

  /** Says whether the program can be traced. For C and C++ this is one more compile. */
  async prepareTracing(): Promise<boolean> {
    const sandbox = await this.#loaded();
    if (
      this.#tracing !== sandbox &&
      (await this.#within(COMPILE_LIMIT_MS, sandbox.runner.prepareTracing(this.#build)))
    )
      this.#tracing = sandbox;
    return this.#tracing === sandbox;
  }

  /** Gives nothing if the run did not come back. */
  async trace(input: Input, mostLines: number): Promise<TracedResult | undefined> {
    if (!(await this.prepareTracing())) return undefined;
    const [{ runner }, request] = [this.#sandbox as Sandbox, this.#request(input, TRACING_STRETCH)];
    const result = await this.#within(request.limit + GRACE_MS, runner.trace(request, mostLines));
    if (result?.isSpent) this.#close();
    return result;
  }

  dispose(): void {
    const isFit = !this.signal.aborted && !this.#mayBeBloated;
    if (this.#sandbox && isFit) keepSpare(this.#runtime, this.#sandbox);
    else this.#sandbox?.destroy();
    this.#sandbox = undefined;
  }

  async #loaded(): Promise<Sandbox> {
    if (!this.#sandbox) await this.#load();
    return this.#sandbox as Sandbox;
  }

  #request({ input, hasInputFile, size, shortLimit }: Input, stretch: number): RunRequest {
    const limit = (1000 + 19_000 * Math.min(1, size / 49) ** 2) * this.#slowness * stretch;
    return { input, hasInputFile, limit: Math.min(limit, shortLimit ?? limit) };
  }

  async #attempt(input: Input, stretch: number, keepsAllOutput: boolean): Promise<TimedResult> {
    const { runner } = await this.#loaded();
    const request = this.#request(input, stretch);
    const result = await this.#within(
      request.limit + GRACE_MS,
      runner.run(request, keepsAllOutput),
    );
    if (!result) return { stopped: "timeout", stdout: "", stderr: "", milliseconds: request.limit };
    if (result.isSpent) this.#close();
    if (result.unsupported) throw new UnsupportedError(result.unsupported);
    // Compiled C has a memory of its own in each run.
    if (this.#runtime !== "clang")
      this.#mayBeBloated ||= result.stopped === "timeout" || /MemoryError/.test(result.stderr);
    return result;
  }

  async #load(): Promise<void> {
    const { runner } = await this.#open();
    this.#slowness = await unlessAborted(runner.slowness(), this.signal);
    await unlessAborted(runner.load(this.#build), this.signal);
  }

  async #open(): Promise<Sandbox> {
    const name = this.#runtime;
    this.#sandbox ??= await takeSpare(name, this.signal);
    if (this.#sandbox) return this.#sandbox;

    const files = await fetchRuntime(name, this.signal, (done, total) =>
      this.show("downloading", done, total),
    );
    const sandbox = new Sandbox(await fetchRunner(this.signal));
    this.#sandbox = sandbox;
    this.show("starting");
    const starting = sandbox.start(name, files).then(() => true, notStarted);
    if (!(await this.#within(START_LIMIT_MS, starting))) throw new StartError("no answer");
    return sandbox;
  }

  /** Gives nothing if the time runs out. A sandbox that fails or is late is ended. */
  async #within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let result: T | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), milliseconds);
    });
    try {
      result = await unlessAborted(Promise.race([work, late]), this.signal);
      return result;
    } finally {
      clearTimeout(timer);
      if (result === undefined) this.#close();
    }
  }

  #close(): void {
    this.#sandbox?.destroy();
    this.#sandbox = undefined;
  }
}
