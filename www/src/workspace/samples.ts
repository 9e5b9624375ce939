// The samples as a solution gets them, under either rule set.

import { compose, type Game, type Rules, readGame } from "../engine/game.ts";
import { sample } from "./reading.ts";

export const SAMPLE_INDEXES = [0, 1, 2, 3];

/** Under CodeTree's rules a sample keeps its directions, and gets that rule set's codes and score. */
export function sampleUnder(rules: Rules, index: number): { text: string; score: number } {
  const original = readGame(sample(index).text, "boj") as Game;
  const text = compose(original.size, rules, original.start.join(""), original.outline.casts);
  const game = readGame(text, rules) as Game;
  const score = game.finalScore;
  original.board.free();
  game.board.free();
  return { text, score };
}
