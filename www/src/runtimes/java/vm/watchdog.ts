// Keeps a run within its time and memory. JavaScript cannot be interrupted, so the program's own
// methods spend fuel at each call and each turn of a loop, and call `poll` when it is gone.

import { MOST_BYTES, MOST_WATCHED_TURNS } from "../../recorder.ts";
import { type Footprint, footprintOf } from "./memory.ts";
import type { Value } from "./model.ts";

const FUEL = 500;
/** Making an array spends fuel too, so that a few large ones cannot slip by between polls. */
const BYTES_A_FUEL = 4096;
/** The lines that run in this last stretch before the limit are the ones still repeating. */
const WATCH_MS = 200;
const CENSUS_EVERY_MS = 150;
/**
 * Only the polling method's locals can be seen. So before a census every call and turn polls, this
 * many times, in the hope that the outer loops come round too.
 */
const SAMPLES = 20_000;

export class TimeUp {}

export class Watchdog {
  /** Written on every line. A small object of fixed shape makes that nearly free. */
  readonly state = { line: 0, fuel: 0 };
  /** Each line sets its own element as it runs. */
  readonly linesRun = new Uint8Array(2 ** 16);
  /** At this run's last census. */
  footprint?: Footprint;
  /** The fuel spent up to the last poll. */
  turns = 0;
  #mostTurns = Infinity;
  #lastFuel = 0;
  readonly #localsByLine = new Map<number, Value[]>();
  #deadline = 0;
  #isWatching = false;
  #nextCensus = 0;
  #samplesLeft = 0;
  #newBytes = 0;

  constructor(
    private readonly staticValues: () => Value[],
    private readonly requireRoom: (footprint: Footprint) => void,
  ) {}

  start(limit: number, mostTurns = Infinity): void {
    const now = performance.now();
    Object.assign(this.state, { line: 0, fuel: FUEL });
    this.turns = 0;
    this.#mostTurns = mostTurns;
    this.#lastFuel = FUEL;
    this.#deadline = now + limit;
    this.#isWatching = false;
    this.footprint = undefined;
    this.#planCensus(now);
  }

  /** `repeatingLines` counts from here. */
  watchLines(): void {
    this.linesRun.fill(0);
  }

  repeatingLines(): number[] {
    return [...this.linesRun.keys()].filter((line) => this.linesRun[line]);
  }

  countArray(bytes: number): void {
    this.#newBytes += bytes;
    this.state.fuel -= (bytes / BYTES_A_FUEL) | 0;
  }

  poll(locals: Value[]): void {
    const now = performance.now();
    this.turns += this.#lastFuel - this.state.fuel;
    if (!this.#isWatching && (now > this.#deadline - WATCH_MS || this.turns >= this.#mostTurns)) {
      this.#isWatching = true;
      this.#deadline = now + WATCH_MS;
      if (this.turns >= this.#mostTurns)
        this.#mostTurns = this.turns + Math.min(this.#mostTurns, MOST_WATCHED_TURNS);
      this.watchLines();
    }
    if (now > this.#deadline || this.turns >= this.#mostTurns) throw new TimeUp();

    const isSampling = now > this.#nextCensus || this.#newBytes > MOST_BYTES / 4;
    this.#lastFuel = isSampling ? 0 : FUEL;
    this.state.fuel = this.#lastFuel;
    if (!isSampling) return;
    this.#localsByLine.set(this.state.line, locals);
    const isOverdue = now > this.#nextCensus + CENSUS_EVERY_MS || this.#newBytes > MOST_BYTES / 2;
    if (--this.#samplesLeft === 0 || isOverdue) this.#takeCensus(now);
  }

  #takeCensus(start: number): void {
    const footprint = footprintOf([this.staticValues(), ...this.#localsByLine.values()].flat());
    const now = performance.now();
    this.#planCensus(now + (now - start)); // A slow census is repeated less often.
    this.footprint = footprint;
    this.requireRoom(footprint);
  }

  #planCensus(after: number): void {
    this.#localsByLine.clear();
    this.#nextCensus = after + CENSUS_EVERY_MS;
    this.#samplesLeft = SAMPLES;
    this.#newBytes = 0;
  }
}
