// One check in the judge's worker. A job takes one message there and one back.

import {
  type CheckOptions,
  type Description,
  InternalCheck,
  type NextJob,
  type Outcome,
} from "../../pkg/internal_tools.js";

export interface Finished {
  id: number;
  outcome: Outcome;
  /** Those of the outcome's trace. */
  events?: Int32Array;
}

export interface Advance<Shown> {
  jobs: NextJob[];
  isOver: boolean;
  /** What the runtime lacks, if the check cannot go on for that reason. */
  unsupported?: string;
  /** For a check, it comes with the verdict, and then whenever it has grown. */
  description?: Shown;
}

/** What hands out jobs: a check, or the search for a fix. */
export interface Course<Shown> {
  /** Takes back one job, and hands out up to `room` more. */
  advance(finished: Finished | undefined, room: number): Advance<Shown> | Promise<Advance<Shown>>;
  /** Ends it, and gives what it has found so far. */
  stop(): Shown | undefined | Promise<Shown | undefined>;
  /** Gives back its memory, which garbage collection would do only much later. */
  free(): unknown;
}

export class Check implements Course<Description> {
  readonly #check: InternalCheck;
  #described = "";

  constructor(options: CheckOptions) {
    this.#check = new InternalCheck(options);
  }

  advance(finished: Finished | undefined, room: number): Advance<Description> {
    if (finished) this.#check.finish(finished.id, finished.outcome, finished.events);
    const jobs = Array.from({ length: room }, () => this.#check.next_job() ?? []).flat();
    const state = { jobs, isOver: this.#check.is_over(), unsupported: this.#check.unsupported() };
    if (!this.#check.is_ready_to_show()) return state;
    const description = this.#check.describe();
    const before = this.#described;
    this.#described = JSON.stringify(description);
    return this.#described === before ? state : { ...state, description };
  }

  stop(): Description {
    this.#check.stop();
    return this.#check.describe();
  }

  free(): void {
    this.#check.free();
  }
}
