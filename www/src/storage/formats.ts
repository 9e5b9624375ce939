// The records that the page saves today. docs/formats.md describes them, and migration.ts reads
// those of earlier releases.

import type { Rules } from "../../pkg/blizzard.js";
import type { Format } from "./records.ts";
import type { Origin } from "./saved-text.ts";

export interface SavedInput {
  text: string;
  rules: Rules;
  caseIndex: number;
  origin: Origin;
  position: number;
  /** While `text` has an error, the input of the board that is showing. Otherwise its text is "". */
  lastGood: { text: string; rules: Rules; caseIndex: number };
  /** For an attempt at the daily challenge, its day as YYYYMMDD. */
  day: number;
  /** As in `Source`. */
  verdict: string;
}

export interface SavedSolution {
  text: string;
  language: string;
  origin: Origin;
}

const NO_INPUT = { text: "", rules: "boj", caseIndex: 0 } as const;

export const INPUT: Format<SavedInput> = {
  version: 2,
  defaults: { ...NO_INPUT, origin: "user", position: 0, lastGood: NO_INPUT, day: 0, verdict: "" },
};

export const SOLUTION: Format<SavedSolution> = {
  version: 2,
  defaults: { text: "", language: "python", origin: "user" },
};

/** Apart from the input: a tab that only watched must never write that, since it may be behind. */
export const PLAYHEAD = { version: 1, defaults: { input: "", position: 0 } };

/** A field is empty until the user chooses. */
export const PREFERENCES = {
  version: 1,
  defaults: { language: "", theme: "", rules: "", checkRules: "" },
};

export const asRules = (name: string): Rules => (name === "codetree" ? name : "boj");
