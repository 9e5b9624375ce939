// From an input's text to a board.

import { internal_sample } from "../../pkg/blizzard.js";
import { type BlizzardError, Game, type Rules, readGame } from "../engine/game.ts";
import type { Origin } from "../storage/formats.ts";
import { verdictIn } from "./link.ts";

export interface Source {
  text: string;
  rules: Rules;
  /** Which of the text's cases is wanted. While it has fewer, its last is shown. */
  caseIndex: number;
  origin: Origin;
  /** Of the file that it came from. */
  name?: string;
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
  const game = readGame(source.text, source.rules, source.caseIndex);
  if (!(game instanceof Game)) return { problem: game };
  const { sharedAt, rules } = game.outline;
  if (sharedAt === undefined) return { game, source };
  const verdict = verdictIn(source.text, game);
  return { game, source: { ...sourceOf(game.text, "link", rules), verdict }, sharedAt };
}
