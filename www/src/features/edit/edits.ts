// Changes to the starting board and its casts. Each rewrites the input, so each can be undone.

import { type Cast, compose } from "../../engine/game.ts";
import { state, update } from "../../ui/store.ts";
import { load } from "../../workspace/workspace.ts";

interface Changes {
  size?: number;
  line?: string;
  casts?: Cast[];
}

export const currentLine = (): string => state.game.start.join("");

/** Throws a `BlizzardError` if the result would not be an input. */
export function edit(
  { size = state.game.size, line = currentLine(), casts = state.game.outline.casts }: Changes,
  burst?: unknown,
): void {
  const { rules } = state.game.outline;
  load({ text: compose(size, rules, line, casts), rules }, burst);
}

export function paint(index: number, marble: number, stroke: unknown): void {
  if ((state.game.start[index] ?? 0) === marble) return;
  const [line, { pointed }] = [currentLine().padEnd(index, "0"), state];
  edit({ line: line.slice(0, index) + marble + line.slice(index + 1) }, stroke);
  update({ pointed });
}

/** Says whether marbles or reach had to go. */
export function resize(size: number): boolean {
  const [line, { casts }] = [currentLine(), state.game.outline];
  const [capacity, reach] = [size * size - 1, size >> 1];
  edit({
    size,
    line: line.slice(0, capacity),
    casts: casts.map((cast) => ({ ...cast, distance: Math.min(cast.distance, reach) })),
  });
  return line.length > capacity || casts.some((cast) => cast.distance > reach);
}
