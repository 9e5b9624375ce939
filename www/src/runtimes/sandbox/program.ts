// A visitor's program: compiled, then run on one input after another. The judge sets the limits.

import type { Outcome } from "../../../pkg/internal_tools.js";
import { unlessAborted } from "../../engine/with-worker.ts";
import { RUNTIME_OF, type RuntimeName } from "../languages.ts";
import type { Compiled, Language, RunRequest, RunResult, TracedResult } from "../runtime.ts";
import type { Sandbox } from "./frame.ts";

/** Where a program's sandboxes come from, and where they go when it is done. */
export interface Sandboxes {
  open(name: RuntimeName): Promise<Sandbox>;
  keep(name: RuntimeName, sandbox: Sandbox): void;
}

/** The runtime did not start in this browser. */
export class StartError extends Error {}
/** The program needs something that the runtime lacks, which is no fault of the program. */
export class UnsupportedError extends Error {}

/** A run stops itself at the limit where it can, and names its lines. This long after, we do. */
const GRACE_MS = 1500;
/** A compiler that has neither answered nor failed by then has been stopped by the browser. */
const COMPILE_LIMIT_MS = 300_000;

export function notStarted(error: unknown): never {
  throw new StartError(error instanceof Error ? error.message : String(error));
}

export class Program {
  readonly #runtime: RuntimeName;
  #sandbox?: Sandbox;
  #hasTracedBuild = false;
  #build: unknown;
  #slowness = 1;
  /** A runtime never gives memory back, so one that a runaway program has filled is not kept. */
  #mayBeBloated = false;

  constructor(
    private readonly language: Language,
    private readonly sandboxes: Sandboxes,
    private readonly signal: AbortSignal,
  ) {
    this.#runtime = RUNTIME_OF[language];
  }

  async compile(source: string): Promise<Outcome> {
    const { runner } = await this.#open();
    const compiling = runner.compile(source, this.language).catch(notStarted);
    const compiled = await this.#within<Compiled<unknown>>(COMPILE_LIMIT_MS, compiling);
    if (!compiled) throw new StartError("the compiler did not answer");
    if ("error" in compiled) return { rejected: compiled.error };
    this.#build = compiled.build;
    await this.load();
    return { compiled: compiled.compilation ?? {} };
  }

  /** The compiled program, to run in another sandbox. */
  copyFor(sandboxes: Sandboxes): Program {
    const copy = new Program(this.language, sandboxes, this.signal);
    copy.#build = this.#build;
    return copy;
  }

  async load(): Promise<Sandbox> {
    const sandbox = await this.#open();
    this.#slowness = await unlessAborted(sandbox.runner.slowness(), this.signal);
    await unlessAborted(sandbox.runner.load(this.#build), this.signal);
    return sandbox;
  }

  async run(given: RunRequest): Promise<RunResult> {
    const { runner } = await this.#loaded();
    const request = this.#stretched(given);
    const result = await this.#within(request.limit + GRACE_MS, runner.run(request));
    if (!result) return { stopped: "timeout", stdout: "", stderr: "", milliseconds: request.limit };
    const isCountedOut = (result.turns ?? 0) >= (request.mostTurns ?? Infinity);
    const ranAway = result.stopped === "timeout" && !isCountedOut;
    const said = result.stderr + (result.unsupported ?? "");
    // Compiled C keeps no memory that a run has grown.
    if (this.#runtime !== "clang")
      this.#mayBeBloated ||= ranAway || /MemoryError|out of memory|this much memory/.test(said);
    if (result.isSpent) this.close();
    if (result.unsupported) throw new UnsupportedError(result.unsupported);
    return result;
  }

  /** A stopped run with its reason, lines and output, as far as those can be told. */
  async explain(request: RunRequest, result: RunResult): Promise<RunResult> {
    const { runner } = await this.#loaded();
    const explaining = runner.explain(this.#build, this.#stretched(request), result);
    return (
      (await this.#within(
        COMPILE_LIMIT_MS,
        explaining.catch(() => result),
      )) ?? result
    );
  }

  /** Gives nothing if the program cannot be traced, or if the run did not come back. */
  async trace(given: RunRequest, mostLines: number): Promise<TracedResult | undefined> {
    const { runner } = await this.#loaded();
    // For C and C++ this is one more compile.
    this.#hasTracedBuild ||=
      (await this.#within(COMPILE_LIMIT_MS, runner.prepareTracing(this.#build))) ?? false;
    if (!this.#hasTracedBuild) return undefined;
    const request = this.#stretched(given);
    const result = await this.#within(request.limit + GRACE_MS, runner.trace(request, mostLines));
    if (result?.isSpent) this.close();
    return result;
  }

  /** Gives up its sandbox. A later run takes another. */
  release(): void {
    if (this.#sandbox && !this.signal.aborted && !this.#mayBeBloated) {
      this.sandboxes.keep(this.#runtime, this.#sandbox);
      this.#sandbox = undefined;
    }
    this.close();
  }

  /** The judge's limits are meant for an ordinary laptop. */
  #stretched(request: RunRequest): RunRequest {
    return { ...request, limit: request.limit * this.#slowness };
  }

  async #open(): Promise<Sandbox> {
    this.#sandbox ??= await this.sandboxes.open(this.#runtime);
    return this.#sandbox;
  }

  async #loaded(): Promise<Sandbox> {
    return this.#sandbox ?? this.load();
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
      if (result === undefined) this.close();
    }
  }

  /** Ends its sandbox, whatever runs there. */
  close(): void {
    this.#sandbox?.destroy();
    this.#sandbox = undefined;
    this.#hasTracedBuild = false;
    this.#mayBeBloated = false;
  }
}
