// One search for a fix in the judge's worker. Its jobs are those of a check.

import { type Clues, InternalFixSearch, type Offer } from "../../pkg/internal_tools.js";
import type { Advance, Course, Finished } from "./check.ts";

export class FixSearch implements Course<Offer> {
  readonly #search: InternalFixSearch;

  constructor(clues: Clues) {
    this.#search = new InternalFixSearch(clues);
  }

  advance(finished: Finished | undefined, room: number): Advance<Offer> {
    if (finished) this.#search.finish(finished.id, finished.outcome, finished.events);
    const jobs = Array.from({ length: room }, () => this.#search.next_job() ?? []).flat();
    return { jobs, isOver: this.#search.is_over(), description: this.#search.offer() };
  }

  /** Nothing is offered before it is confirmed. */
  stop(): undefined {}

  free(): void {
    this.#search.free();
  }
}
