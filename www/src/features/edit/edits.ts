// Changes to the starting board and its casts. Each rewrites the input, so each can be undone.

import { mayChange } from "../../board/changes.ts";
import { type Cast, compose } from "../../engine/game.ts";
import { rewrite } from "../../workspace/rewriting.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export interface Design {
  size: number;
  /** The marbles from the shark outward, a digit each. */
  line: string;
  casts: Cast[];
}

export function designOf({ state: { game } }: Workspace): Design {
  return { size: game.size, line: game.start.join(""), casts: game.outline.casts };
}

/** Says whether it was allowed. Throws a `BlizzardError` if the result would not be an input. */
export function edit(
  workspace: Workspace,
  changes: Partial<Design>,
  burst?: unknown,
  dropsMarbles = false,
): boolean {
  if (!mayChange(workspace)) return false;
  const { game } = workspace.state;
  const { size = game.size, line = designOf(workspace).line, casts = game.outline.casts } = changes;
  const dropsWork = size < game.size || casts.length < game.outline.casts.length || dropsMarbles;
  rewrite(workspace, compose(size, workspace.state.source.rules, line, casts), {
    burst,
    dropsWork,
  });
  return true;
}

export function paint(
  workspace: Workspace,
  indexes: number[],
  marble: number,
  stroke?: unknown,
): void {
  const { start } = workspace.state.game;
  const changed = indexes.filter((index) => (start[index] ?? 0) !== marble);
  if (changed.length === 0) return;
  const cells = new Uint8Array(Math.max(start.length, Math.max(...changed) + 1));
  cells.set(start);
  for (const index of changed) cells[index] = marble;
  edit(workspace, { line: cells.join("") }, stroke);
}

/** The design on a board of another size, and whether marbles or reach had to go. */
export function resized({ line, casts }: Design, size: number): Design & { isCut: boolean } {
  const capacity = size * size - 1;
  const reach = size >> 1;
  return {
    size,
    line: line.slice(0, capacity),
    casts: casts.map((cast) => ({ ...cast, distance: Math.min(cast.distance, reach) })),
    isCut: line.length > capacity || casts.some((cast) => cast.distance > reach),
  };
}
