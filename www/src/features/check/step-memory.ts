// The steps' states at the last check, from which the judge says what an edit has changed.

import type { Description, StepState } from "../../../pkg/internal_tools.js";
import type { Rules } from "../../engine/game.ts";

export interface Version {
  code: string;
  /** Of its file. Empty for code that was pasted. */
  name: string;
  /** Those that the user chose. */
  rules?: Rules;
}

const linesOf = (code: string) => new Set(code.match(/\S.*/g));

/** People also edit elsewhere, and then paste the whole program or open its file again. */
function isEditOf(now: Version, then: Version): boolean {
  const isOtherFile = now.name !== "" && now.name !== then.name;
  if (isOtherFile || now.rules !== then.rules || now.code === then.code) return false;
  const lines = linesOf(now.code);
  const earlier = [...linesOf(then.code)];
  return earlier.filter((line) => lines.has(line)).length > (earlier.length * 2) / 3;
}

export class StepMemory {
  #last?: { version: Version; states: StepState[] };

  /** A compile error or a stop says nothing about the steps, so what was known stays. */
  note(version: Version, { isOver, steps }: Pick<Description, "isOver" | "steps">): void {
    const states = steps.map((step) => step.state);
    if (isOver && states.some((state) => state !== "unknown")) this.#last = { version, states };
  }

  /** Empty unless this is an edit of the program that was checked last. */
  before(version: Version): StepState[] {
    return this.#last && isEditOf(version, this.#last.version) ? this.#last.states : [];
  }
}
