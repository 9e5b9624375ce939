// A visitor's program: made ready, then run on one input after another, each within a time limit.

import { unlessAborted } from "../../engine/judge.ts";
import type { CompileError, RunResult } from "../run.ts";
import { type Files, fetchRunner, fetchRuntime, type Runtime } from "./downloads.ts";
import { Sandbox } from "./frame.ts";

export type Runnable = "python" | "javascript" | "cpp" | "c";
export type Step = "downloading" | "starting" | "compiling";
export type ShowStep = (step: Step, done?: number, total?: number) => void;

export const RUNTIME_OF: Record<string, Runtime | undefined> = {
  python: "python",
  cpp: "clang",
  c: "clang",
};

/** A run stops itself at the limit where it can, and names the line. This long after, we do. */
const GRACE_MS = 1000;

/** Runtimes take seconds to start, so one that is not busy is kept for the next check. */
const idle = new Map<Runtime, Sandbox>();

export class Program {
  #sandbox?: Sandbox;
  #binary?: Uint8Array<ArrayBuffer>;
  #slowness = 1;
  #hasTimedOut = false;
  /** A runtime never gives memory back, so one that a runaway program has filled is not kept. */
  #mayBeBloated = false;

  constructor(
    private readonly language: Runnable,
    private readonly source: string,
    private readonly signal: AbortSignal,
    private readonly show: ShowStep,
  ) {}

  /** Gives the compile error, if there is one. */
  async prepare(): Promise<CompileError | undefined> {
    if (RUNTIME_OF[this.language] === "clang") {
      const built = await this.#withClang(async ({ runner }) => {
        this.show("compiling");
        return runner.compile(this.source, this.language === "c");
      });
      if ("message" in built) return built;
      this.#binary = built.binary;
    }
    return this.#load();
  }

  /** A first time-out is tried again with twice the time: it may have been the browser's. */
  async run(input: string, size: number, keepsAllOutput = false): Promise<RunResult> {
    const limit = () => (1000 + 19_000 * Math.min(1, size / 49) ** 2) * this.#slowness;
    const result = await this.#attempt(input, limit, keepsAllOutput);
    if (result.stopped !== "timeout" || this.#hasTimedOut) return result;
    const second = await this.#attempt(input, () => 2 * limit(), keepsAllOutput);
    this.#hasTimedOut = second.stopped === "timeout";
    return second;
  }

  /** The line of the source at which a run stopped, if that can be told. */
  async lineOf({ line, addresses }: RunResult): Promise<number | undefined> {
    const binary = this.#binary;
    if (!binary || !addresses?.length) return line;
    return this.#withClang(({ runner }) => runner.lineAt(binary, addresses));
  }

  dispose(): void {
    if (this.#sandbox && this.language === "python" && !this.signal.aborted && !this.#mayBeBloated)
      idle.set("python", this.#sandbox);
    else this.#sandbox?.destroy();
    this.#sandbox = undefined;
  }

  async #attempt(input: string, limit: () => number, keepsAllOutput: boolean): Promise<RunResult> {
    if (!this.#sandbox) await this.#load();
    const sandbox = this.#sandbox as Sandbox;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const watchdog = new Promise<RunResult>((resolve) => {
      const late: RunResult = {
        stopped: "timeout",
        stdout: "",
        stderr: "",
        adaptations: [],
        isSpent: true,
      };
      timer = setTimeout(() => resolve(late), limit() + GRACE_MS);
    });
    const running = Promise.race([sandbox.runner.run(input, limit(), keepsAllOutput), watchdog]);
    const result = await unlessAborted(running, this.signal).finally(() => clearTimeout(timer));
    this.#mayBeBloated ||= result.stopped === "timeout" || result.stderr.includes("MemoryError");
    if (result.isSpent) {
      sandbox.destroy();
      this.#sandbox = undefined;
    }
    return result;
  }

  async #load(): Promise<CompileError | undefined> {
    this.#sandbox = await this.#open(this.language === "python" ? "python" : undefined);
    const { runner } = this.#sandbox;
    this.#slowness = await unlessAborted(runner.slowness(), this.signal);
    return unlessAborted(runner.load(this.language, this.#binary ?? this.source), this.signal);
  }

  async #withClang<T>(work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const sandbox = await this.#open("clang");
    const result = await this.#orDestroy(sandbox, work(sandbox));
    idle.set("clang", sandbox);
    return result;
  }

  async #open(runtime: Runtime | undefined): Promise<Sandbox> {
    const kept = runtime && idle.get(runtime);
    if (runtime) idle.delete(runtime);
    if (kept) return kept;
    const progress = (done: number, total: number) => this.show("downloading", done, total);
    const files: Files = runtime ? await fetchRuntime(runtime, this.signal, progress) : {};
    const sandbox = new Sandbox(await fetchRunner(this.signal));
    if (runtime) this.show("starting");
    await this.#orDestroy(sandbox, sandbox.runner.start(runtime, files));
    return sandbox;
  }

  #orDestroy<T>(sandbox: Sandbox, work: Promise<T>): Promise<T> {
    return unlessAborted(work, this.signal).catch((error) => {
      sandbox.destroy();
      throw error;
    });
  }
}
