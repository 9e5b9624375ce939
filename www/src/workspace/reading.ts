// From an input's text to a board.

import { internal_sample } from "../../pkg/blizzard.js";
import { type BlizzardError, Game, type Rules, readGame } from "../engine/game.ts";
import type { Origin } from "../storage/saved-text.ts";
import { verdictIn } from "./link.ts";

export interface Source {
  text: string;
  rules: Rules;
  /** Which of the text's cases is wanted. While it has fewer, its last is shown. */
  caseIndex: number;
  origin: Origin;
  /** The fragment of a link with a verdict, or "". It applies only while the board is that link's. */
  verdict?: string;
}

export interface Reading {
  game: Game;
  /** For a link, the input that it holds. */
  source: Source;
  /** Where a link was shared. */
  sharedAt?: number;
}

export function sourceOf(text: string, origin: Origin, rules: Rules = "boj"): Source {
  return { text, rules, caseIndex: 0, origin };
}

export const sample = (index: number): Source => sourceOf(internal_sample(index), "sample");

export function read(source: Source): Reading | { game?: undefined; problem: BlizzardError } {
  const { text, rules, caseIndex } = source;
  let game = readGame(text, { rules, case: caseIndex });
  if (!(game instanceof Game) && game.internal_fault.code === "no-such-case")
    game = readGame(text, { rules, case: game.internal_fault.cases - 1 });
  if (!(game instanceof Game)) return { problem: game };
  const { sharedAt } = game.outline;
  if (sharedAt === undefined) return { game, source };

  // A link brings its own rules, and they decide how many phases come before its playhead.
  game.board.free();
  const linked = new Game(text, {});
  return {
    game: linked,
    source: {
      ...sourceOf(linked.text, "link", linked.outline.rules),
      verdict: verdictIn(text, linked),
    },
    sharedAt: linked.outline.sharedAt,
  };
}
