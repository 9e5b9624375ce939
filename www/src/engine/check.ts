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

export interface Advance {
  /** Absent when the check is over. */
  next?: NextJob;
  /** Comes with the verdict, and then whenever it has grown. */
  description?: Description;
}

export class Check {
  readonly #check: InternalCheck;
  #described = "";

  constructor(options: CheckOptions) {
    this.#check = new InternalCheck(options);
  }

  advance(finished?: Finished): Advance {
    if (finished) this.#check.finish(finished.id, finished.outcome, finished.events);
    const next = this.#check.next_job();
    if (!this.#check.has_verdict()) return { next };
    const description = this.#check.describe();
    const before = this.#described;
    this.#described = JSON.stringify(description);
    return this.#described === before ? { next } : { next, description };
  }

  /** Ends the check, and gives what it has found so far. */
  stop(): Description {
    this.#check.stop();
    return this.#check.describe();
  }
}
