import type { Sentence } from "../../../pkg/internal_tools.js";
import type { Game } from "../../engine/game.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { type CheckWords, words as en } from "../../words/en-check.ts";
import { words as ko } from "../../words/ko-check.ts";

/** This tab's own wording, in the language that is chosen. */
export const tabWords = (): CheckWords => ({ en, ko })[preferences.state.language];

/** One of the judge's sentences, in the language that is chosen. */
export const translate = (sentence: Sentence): string => sentence[preferences.state.language];

/** The name of the phase that ends at a position above 0. */
export function headingAt(game: Game, position: number): string {
  const { castNumber, phase } = game.scene(position);
  return currentWords().story.heading(castNumber, phase);
}
