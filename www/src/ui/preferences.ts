// The choices that hold for the whole page. No board is kept here: each has its own workspace.

import type { Rules } from "../../pkg/blizzard.js";
import type { Words } from "../words/en.ts";
import { Store } from "./store.ts";

export type Language = "en" | "ko";

export interface Preferences {
  language: Language;
  words: Words;
  isDark: boolean;
  prefersReducedMotion: boolean;
  speed: number;
  /** The rules that the user last chose. A link or a sample brings its own and leaves these. */
  rules: Rules;
  /** The rules for checking a solution, if the user has chosen them. Otherwise a check detects them. */
  checkRules?: Rules;
}

/** `app/preferences.ts` fills it before anything is built. */
export const preferences = new Store({} as Preferences);

export const currentWords = (): Words => preferences.state.words;

export const isEmbedded = (): boolean => new URLSearchParams(location.search).has("embed");
