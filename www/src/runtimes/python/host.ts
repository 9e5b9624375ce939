// The page's side of one Python run: its files, its output and its clock.

import {
  Halt,
  MOST_BYTES,
  OUT_OF_MEMORY,
  type Output,
  Recorder,
  readableAs,
  writableAs,
} from "../recorder.ts";
import type { RunRequest } from "../runtime.ts";
import { DEEP_RECURSION, isStackOverflow } from "../stack.ts";
import type { Heap } from "./heap.ts";

export const INPUT_PATH = "/tmp/input";
export const devicePath = (output: Output) => `/dev/recorded-${output}`;

const SIGINT = 2;
/** Python asks for a signal very often; the clock is read only this seldom. */
const ASKS_A_LOOK = 64;
/** How long a run is watched after its limit, to see which loop repeats. */
const WATCH_MS = 300;

/** What harness.py reports of a run that an exception ended. */
interface Ending {
  crash?: string;
  line?: number;
  /** Those that repeated after a limit. */
  lines?: number[];
  unsupported?: string;
}

export class Host {
  readonly recorder = new Recorder();
  readonly #decoders: Partial<Record<Output, TextDecoder>> = {};
  readonly #written = new Set<string>();
  #deadline: number;
  #asks = 0;
  #isWatching = false;
  #dropsOutput = false;

  constructor(private readonly request: RunRequest) {
    this.#deadline = performance.now() + request.limit;
  }

  /** The path in Pyodide's file system that stands in for `path`, if any does. */
  locate(path: string, isWriting: boolean): string | undefined {
    if (path === "/dev/null") return undefined;
    if (isWriting) {
      if (writableAs(path) === "outputFile") this.recorder.result.outputFile ??= "";
      this.#written.add(path);
    } else if (readableAs(path, this.request.hasInputFile)) return INPUT_PATH;
    return this.#written.has(path) ? devicePath(writableAs(path)) : undefined;
  }

  write(output: Output, bytes: Uint8Array): void {
    if (this.#dropsOutput || this.recorder.result.stopped) return;
    this.#decoders[output] ??= new TextDecoder();
    try {
      this.recorder.write(output, this.#decoders[output].decode(bytes, { stream: true }));
    } catch (error) {
      // An exception must not cross the interpreter. A signal ends the run instead.
      if (!(error instanceof Halt)) throw error;
    }
  }

  dropOutput(): void {
    this.#dropsOutput = true;
  }

  /** Gives a signal at a limit, which starts the watch in watch.py, and more to end the run. */
  poll(): number {
    if (this.#deadline === Infinity) return 0;
    const isFlooded = !this.#isWatching && this.recorder.result.stopped;
    if (!isFlooded && (++this.#asks % ASKS_A_LOOK !== 0 || performance.now() < this.#deadline))
      return 0;
    this.#isWatching = true;
    this.#deadline = performance.now() + WATCH_MS;
    return SIGINT;
  }

  /** Called once the output is flushed, so that a time-out keeps what was still in a buffer. */
  stopClock(): void {
    this.#deadline = Infinity;
    if (this.#isWatching) this.recorder.timeOut();
  }

  report({ crash, line, lines, unsupported }: Ending): void {
    const { result } = this.recorder;
    if (crash && !result.stopped) this.recorder.crash(crash, line);
    if (lines?.length) this.recorder.timeOut(lines);
    if (unsupported) result.unsupported = unsupported;
  }

  judgeMemory({ isFull, bytes }: Heap): void {
    const { result } = this.recorder;
    result.megabytes = bytes / 2 ** 20;
    if (isFull) {
      result.stopped = "crash";
      result.stderr += OUT_OF_MEMORY;
    } else if (bytes > MOST_BYTES / 2 && !result.stopped) {
      // A judge's pointers are twice as wide as these.
      result.unsupported ??= "this much memory (it may be over the limit)";
    }
  }

  /** The interpreter has fallen over. A verdict that was reached before that stands. */
  fall(error: unknown): void {
    const { result } = this.recorder;
    this.stopClock();
    result.isSpent = true;
    if (result.stopped) return;
    // Recursion through C code, such as `functools.cache`, uses the browser's own small stack.
    if (!isStackOverflow(error)) throw error;
    result.unsupported ??= DEEP_RECURSION;
  }
}
