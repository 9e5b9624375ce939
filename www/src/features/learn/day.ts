// A day's challenge: its date and its board.

import { internal_generate } from "../../../pkg/blizzard.js";
import type { Request } from "../../board/screen.ts";
import { inspect, linkTo } from "../../engine/game.ts";

export const CASTS = 5;
const SIZE = 7;

export interface Day {
  /** As YYYYMMDD. */
  day: number;
  /** The input without casts. */
  board: string;
}

const numberOf = (date: Date) =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** By the local clock. */
export const today = (): number => numberOf(new Date());

export const dateOf = (day: number): Date =>
  new Date(day / 10_000, ((day / 100) % 100) - 1, day % 100);

export const challengeOf = (day: number): Day => ({
  day,
  board: internal_generate("scoring", "boj", SIZE, 0, day),
});

/** The board is the link's own, since another release may make another for that date. */
export function sharedIn({ query, fragment }: Request): (Day & { attempt: string }) | undefined {
  const day = Number(new URLSearchParams(query).get("challenge"));
  if (numberOf(dateOf(day)) !== day) return undefined;
  return inspect(linkTo(fragment), "boj", (game) => {
    const { size, rules, casts } = game.outline;
    const isAttempt = size === SIZE && rules === "boj" && casts.length <= CASTS;
    const attempt = casts.length > 0 ? game.text : "";
    return isAttempt ? { day, board: game.textWith(0, []), attempt } : undefined;
  }).fact;
}
