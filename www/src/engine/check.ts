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
  jobs: NextJob[];
  isOver: boolean;
  /** What the runtime lacks, if the check cannot go on for that reason. */
  unsupported?: string;
  /** Comes with the verdict, and then whenever it has grown. */
  description?: Description;
}

export class Check {
  readonly #check: InternalCheck;
  #described = "";

  constructor(options: CheckOptions) {
    this.#check = new InternalCheck(options);
  }

  /** Takes back one job, and hands out up to `room` more. */
  advance(finished: Finished | undefined, room: number): Advance {
    if (finished) this.#check.finish(finished.id, finished.outcome, finished.events);
    const jobs = Array.from({ length: room }, () => this.#check.next_job() ?? []).flat();
    const state = { jobs, isOver: this.#check.is_over(), unsupported: this.#check.unsupported() };
    if (!this.#check.has_verdict()) return state;
    const description = this.#check.describe();
    const before = this.#described;
    this.#described = JSON.stringify(description);
    return this.#described === before ? state : { ...state, description };
  }

  /** Ends the check, and gives what it has found so far. */
  stop(): Description {
    this.#check.stop();
    return this.#check.describe();
  }
}
