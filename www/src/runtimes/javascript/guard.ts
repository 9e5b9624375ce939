// JavaScript cannot be interrupted, and running out of memory kills the browser's whole process.
// So the program reports its loops, calls and allocations to this guard, which ends it at a limit.

import { Halt, type Output, type Recorder } from "../recorder.ts";
import type { RunRequest } from "../runtime.ts";

/**
 * A turn of a loop can keep an object alive, so turns are limited as well as time. The limit grows
 * with the input, and not with the time allowed: a slow device has no more memory.
 */
const LEAST_TURNS = 10_000_000;
const TURNS_A_CHARACTER = 100_000;
/** In one run. Solutions of the largest input ask for a tenth of this. */
const MOST_ELEMENTS = 100_000_000;
/** Arrays up to this length are boards, which a loop without end makes anew in each turn. */
const BOARD_LENGTH = 4096;
/** The clock is read once in so many turns, or calls. Powers of two. */
const TURNS_A_LOOK = 32;
const CALLS_A_LOOK = 256;
/** After a limit, the run goes on for this share of it, to show which loop repeats. */
const WATCHED_SHARE = 0.1;
const LONGEST_WATCH_MS = 500;

export class Guard {
  /** By line: whether it has run since the watch began. */
  readonly seen: Uint8Array;
  isWatching = false;
  isOver = false;
  #deadline: number;
  #mostTurns: number;
  #mostElements = MOST_ELEMENTS;
  #turns = 0;
  #turnsAtLimit?: number;
  #calls = 0;
  #elements = 0;
  #loop?: [first: number, last: number];
  readonly #errorLines = new WeakMap<object, number>();
  #lastThrown?: { value: unknown; line: number };

  constructor(
    private readonly recorder: Recorder,
    private readonly request: RunRequest,
    lineCount: number,
  ) {
    this.seen = new Uint8Array(lineCount + 1);
    this.#deadline = performance.now() + request.limit;
    const turnsInMemory = LEAST_TURNS + request.input.length * TURNS_A_CHARACTER;
    this.#mostTurns = Math.min(turnsInMemory, request.mostTurns ?? Infinity);
  }

  /** How often the program's loops went round, up to its end or its limit. */
  get turns(): number {
    return this.#turnsAtLimit ?? this.#turns;
  }

  /**
   * A loop that began during the watch is inside the one that does not end. Of those that began
   * before it, the inner ones finish, so the last to turn is the one.
   */
  turn(firstLine: number, lastLine: number, beganInWatch: boolean): void {
    if (this.isWatching && !beganInWatch) this.#loop = [firstLine, lastLine];
    if ((++this.#turns & (TURNS_A_LOOK - 1)) === 0) this.checkLimits();
  }

  call(): void {
    if ((++this.#calls & (CALLS_A_LOOK - 1)) === 0) this.checkLimits();
  }

  allocate(length: unknown): unknown {
    if (typeof length !== "number" || !(length > 0)) return length;
    this.#elements += length;
    if (this.#elements > this.#mostElements && length > BOARD_LENGTH && !this.isWatching)
      throw new RangeError("out of memory: the arrays are too large.");
    if (this.#elements > this.#mostElements) this.#passLimit();
    return length;
  }

  write(output: Output, text: string): void {
    this.haltIfOver();
    if (this.isWatching) return;
    try {
      this.recorder.write(output, text);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      this.#passLimit();
    }
  }

  checkLimits(): void {
    this.haltIfOver();
    if (this.#turns >= this.#mostTurns || performance.now() > this.#deadline) this.#passLimit();
  }

  haltIfOver(): void {
    if (this.isOver) throw new Halt();
  }

  halt(): never {
    this.isOver = true;
    throw new Halt();
  }

  /** Ends the run, with no verdict on the program. */
  lack(feature: string): never {
    if (!this.isOver) this.recorder.result.unsupported = feature;
    this.halt();
  }

  /** Each function that an error leaves calls this. The first call has the line that threw. */
  blame(error: unknown, line: number): unknown {
    if (this.lineOf(error) !== undefined) return error;
    if (error instanceof Object) this.#errorLines.set(error, line);
    else this.#lastThrown = { value: error, line };
    return error;
  }

  lineOf(error: unknown): number | undefined {
    if (error instanceof Object) return this.#errorLines.get(error);
    return this.#lastThrown?.value === error ? this.#lastThrown?.line : undefined;
  }

  /** The first time starts the watch, and the second ends the run. */
  #passLimit(): void {
    if (this.isWatching) {
      if (!this.isOver) this.recorder.timeOut(this.#repeatingLines());
      this.halt();
    }
    this.recorder.timeOut();
    this.isWatching = true;
    this.seen.fill(0);
    const time = Math.min(this.request.limit * WATCHED_SHARE, LONGEST_WATCH_MS);
    this.#deadline = performance.now() + time;
    this.#turnsAtLimit = this.#turns;
    this.#mostTurns = this.#turns + Math.min(this.#mostTurns, LEAST_TURNS * WATCHED_SHARE);
    this.#mostElements = this.#elements + MOST_ELEMENTS * WATCHED_SHARE;
  }

  #repeatingLines(): number[] | undefined {
    const [first, last] = this.#loop ?? [0, Infinity];
    const seen = [...this.seen.keys()].filter((it) => this.seen[it] && it > first && it <= last);
    const lines = this.#loop ? [first, ...seen] : seen;
    return lines.length > 0 ? lines : undefined;
  }
}
