// The records that the page saves today. docs/formats.md describes them, and migration.ts reads
// those of earlier releases.

import type { Rules } from "../../pkg/blizzard.js";
import type { Format, Records } from "./records.ts";

/**
 * Where a text came from. Once the user types or paints in it, it is theirs. Casts alone make a
 * sample "generator", like any board that took only a few clicks.
 */
export type Origin = "user" | "sample" | "generator" | "link";

export interface SavedItem {
  text: string;
  origin: Origin;
  /** Of the file that it came from, or "". */
  name: string;
}

export interface SavedInput extends SavedItem {
  rules: Rules;
  caseIndex: number;
  position: number;
  /** While `text` has an error, the input of the board that is showing. Otherwise its text is "". */
  lastGood: { text: string; rules: Rules; caseIndex: number };
  /** For an attempt at the daily challenge, its day as YYYYMMDD. */
  day: number;
  /** As in `Source`. */
  verdict: string;
}

export interface SavedSolution extends SavedItem {
  language: string;
}

const NO_INPUT = { text: "", rules: "boj", caseIndex: 0 } as const;

export const INPUT: Format<SavedInput> = {
  version: 2,
  defaults: {
    ...NO_INPUT,
    origin: "user",
    name: "",
    position: 0,
    lastGood: NO_INPUT,
    day: 0,
    verdict: "",
  },
};

export const SOLUTION: Format<SavedSolution> = {
  version: 2,
  defaults: { text: "", language: "python", origin: "user", name: "" },
};

/** Apart from the input: a tab that only watched must never write that, since it may be behind. */
export const PLAYHEAD = { version: 1, defaults: { input: "", position: 0 } };

/** The file that a tab follows through the server. `loaded` is the key of its last text, or "". */
export const FOLLOWED = { version: 1, defaults: { secret: "", loaded: "" } };

/** A field is empty until the user chooses. */
export const PREFERENCES = {
  version: 1,
  defaults: { language: "", theme: "", rules: "", checkRules: "" },
};

/** The records and folders that migration.ts moves. */
const OLD_NAMES = /^(recent-inputs\/|recent-solutions\/|(attempt|work|solution|challenge)$)/;

export const hasOldWork = (shared: Records): boolean =>
  shared.names.some((name) => OLD_NAMES.test(name));

export const asRules = (name: string): Rules => (name === "codetree" ? name : "boj");
