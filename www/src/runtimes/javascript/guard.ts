// JavaScript cannot be interrupted, and running out of memory kills the browser's whole process.
// So the program reports its loops, calls and allocations to this guard, which ends it at a limit.

import {
  Halt,
  MOST_BYTES,
  MOST_WATCHED_TURNS,
  OUT_OF_MEMORY,
  type Output,
  RESERVED_MEMORY,
  type Recorder,
} from "../recorder.ts";
import type { RunRequest } from "../runtime.ts";
import { Census, HUGE_BYTES, mayBeLarge, show } from "./memory.ts";

/** The clock is read once in so many turns, or calls. Powers of two. */
const TURNS_A_LOOK = 32;
const CALLS_A_LOOK = 256;
/** On each line, the first ones all read it: a few that copy a large array can fill the memory. */
const FIRST_VISITS = 256;
/** Memory is counted this often, or less often if counting is slow. */
const CENSUS_EVERY_MS = 50;
/** After a limit, the run goes on for this share of it, to show which loop repeats. */
const WATCHED_SHARE = 0.1;
const LONGEST_WATCH_MS = 500;
const UNSEEN_MEMORY = `more than ${MOST_BYTES / 2 ** 20} MB in long strings, promises, timers or generators (a browser does not show how much room that takes)`;

export class Guard {
  /** By line: whether it has run since the watch began. */
  readonly seen: Uint8Array;
  /** What each assignment in the source has assigned last. Memory is counted from these. */
  readonly held: unknown[] = [];
  /** What went to promises and the like since the last census. The engine may or may not keep it. */
  readonly handedOver: unknown[] = [];
  #bytesHandedOver = 0;
  readonly show = show;
  /** The variables of each call that has not ended. */
  readonly #frames: (unknown[] | undefined)[] = [];
  isWatching = false;
  isOver = false;
  #deadline: number;
  #mostTurns: number;
  #turns = 0;
  #turnsAtLimit?: number;
  #calls = 0;
  readonly #visits: Uint32Array;
  #nextCensus = performance.now() + CENSUS_EVERY_MS;
  #newBytes = 0;
  #hasReserved = false;
  #loop?: [first: number, last: number];
  readonly #errorLines = new WeakMap<object, number>();
  #lastThrown?: { value: unknown; line: number };

  constructor(
    private readonly recorder: Recorder,
    private readonly request: RunRequest,
    lineCount: number,
  ) {
    this.seen = new Uint8Array(lineCount + 1);
    this.#visits = new Uint32Array(lineCount + 1);
    this.#deadline = performance.now() + request.limit;
    this.#mostTurns = request.mostTurns ?? Infinity;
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
    const isDue = (++this.#turns & (TURNS_A_LOOK - 1)) === 0;
    if (isDue || this.#isNew(firstLine)) this.checkLimits(firstLine);
  }

  /** Gives what `leave` takes. */
  call(line: number, variables?: unknown[]): number {
    const at = variables ? this.#frames.push(variables) - 1 : -1;
    if ((++this.#calls & (CALLS_A_LOOK - 1)) === 0 || this.#isNew(line)) this.checkLimits(line);
    return at;
  }

  /** An async function may end after calls that began later. */
  leave(at: number): void {
    const frames = this.#frames;
    if (at >= 0) frames[at] = undefined;
    while (frames.length > 0 && !frames[frames.length - 1]) frames.pop();
  }

  #isNew(line: number): boolean {
    const visits = this.#visits[line] as number;
    if (visits < FIRST_VISITS) this.#visits[line] = visits + 1;
    return visits < FIRST_VISITS;
  }

  /** Before an array is made, since one call can ask for too much, and cannot be stopped. */
  allocate(line: number, length: unknown, itemBytes: number, isFilled: boolean): unknown {
    if (typeof length !== "number" || !(length > 0 && length < 2 ** 32)) return length;
    this.#hasReserved ||= length * itemBytes > HUGE_BYTES && !isFilled;
    if (length * itemBytes > MOST_BYTES && !isFilled) this.lack(RESERVED_MEMORY);
    if (length * itemBytes > MOST_BYTES) this.#runOutOfMemory(line);
    this.#newBytes += length * itemBytes;
    // It is counted at the next look, when a variable holds it.
    if (this.#newBytes > HUGE_BYTES) this.#nextCensus = 0;
    return length;
  }

  /** The engine's iterators hold what they walk. A method of the program's can give anything. */
  iterate(result: unknown, walked: unknown): unknown {
    const isBuiltIn = Object.prototype.toString.call(result).endsWith(" Iterator]");
    return isBuiltIn ? show(result, () => [walked]) : result;
  }

  handOver(value: unknown): unknown {
    if (mayBeLarge(value)) this.handedOver.push(value);
    return value;
  }

  /** Makes a callback leave its results in `results` too. */
  gather(results: unknown[], callback: unknown): unknown {
    if (typeof callback !== "function") return callback;
    return function (this: unknown, ...values: unknown[]) {
      const result = Reflect.apply(callback, this, values);
      if (mayBeLarge(result)) results.push(result);
      return result;
    };
  }

  #takeCensus(line?: number): void {
    const start = performance.now();
    const census = new Census(this.#deadline);
    const held = census.add([this.held, this.#frames]);
    if (held > MOST_BYTES && census.hasUntouched && this.#hasReserved) this.lack(RESERVED_MEMORY);
    // The census stops at the limit, so a little that may be shared must not hide a crash.
    if (held > MOST_BYTES && census.perhapsShared < HUGE_BYTES) this.#runOutOfMemory(line);
    this.#bytesHandedOver += census.add(this.handedOver.splice(0));
    if (held + this.#bytesHandedOver > MOST_BYTES) {
      // A run that has timed out keeps that verdict.
      if (this.isWatching) this.passLimit();
      this.lack(UNSEEN_MEMORY);
    }
    const end = performance.now();
    this.#nextCensus = end + Math.max(CENSUS_EVERY_MS, end - start);
    this.#newBytes = 0;
  }

  /** As in Node, the program cannot catch it. */
  #runOutOfMemory(line?: number): never {
    if (!this.isOver && !this.recorder.result.stopped) this.recorder.crash(OUT_OF_MEMORY, line);
    this.halt();
  }

  write(output: Output, text: string): void {
    this.haltIfOver();
    if (this.isWatching) return;
    try {
      this.recorder.write(output, text);
    } catch (error) {
      if (!(error instanceof Halt)) throw error;
      this.passLimit();
    }
  }

  checkLimits(line?: number): void {
    this.haltIfOver();
    const now = performance.now();
    if (this.#turns >= this.#mostTurns || now > this.#deadline) this.passLimit();
    else if (now > this.#nextCensus) this.#takeCensus(line);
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
  passLimit(): void {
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
    this.#mostTurns = this.#turns + Math.min(this.#mostTurns, MOST_WATCHED_TURNS);
  }

  #repeatingLines(): number[] | undefined {
    const [first, last] = this.#loop ?? [0, Infinity];
    const seen = [...this.seen.keys()].filter((it) => this.seen[it] && it > first && it <= last);
    const lines = this.#loop ? [first, ...seen] : seen;
    return lines.length > 0 ? lines : undefined;
  }
}
