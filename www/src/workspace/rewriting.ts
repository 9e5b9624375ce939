// Changes that are made on the board, and written back into its text.

import { internal_replace_case } from "../../pkg/blizzard.js";
import type { Cast } from "../engine/game.ts";
import { play } from "./playback.ts";
import type { Source } from "./reading.ts";
import type { Workspace } from "./workspace.ts";

/** Why a board cannot be changed. */
export type Refusal = "read-only" | "old-board" | "cast-limit";

/** Sources that `rewrite` made. Any other may hold comments or a layout that a rewrite drops. */
const rewritten = new WeakSet<Source>();

export function refusalOf({ options, state }: Workspace, newCasts = 0): Refusal | undefined {
  if (options.isReadOnly) return "read-only";
  // The text that the user is correcting would be overwritten with the old board's.
  if (state.problem) return "old-board";
  const casts = state.game.turnAt(state.position) + newCasts;
  return casts > (options.mostCasts ?? Infinity) ? "cast-limit" : undefined;
}

/** Puts `plain` in the place of the case that is showing, and keeps the text's other cases. */
export function rewrite(
  workspace: Workspace,
  plain: string,
  {
    burst,
    dropsWork,
    origin = "user",
  }: { burst?: unknown; dropsWork?: boolean; origin?: Source["origin"] },
): void {
  const [{ source: old, game }, { caseIndex }] = [workspace.state, workspace];
  const text =
    game.outline.cases > 1 ? internal_replace_case(old.text, old.rules, caseIndex, plain) : plain;
  const source: Source = { text, rules: old.rules, caseIndex, origin };
  const kind = !rewritten.has(old) ? "replace" : dropsWork ? "revise" : "edit";
  rewritten.add(source);
  workspace.change({ source }, kind, burst);
}

/**
 * Casts once the cast that is showing is complete, in place of any later ones. Throws a
 * `BlizzardError` past the engine's limits.
 */
export function castHere(workspace: Workspace, casts: Cast[]): void {
  const { game, position, source } = workspace.state;
  const turn = game.turnAt(position);
  rewrite(workspace, game.textWith(turn, casts), {
    origin: source.origin === "user" ? "user" : "generator",
    dropsWork: turn < game.outline.casts.length,
  });
  play(workspace, workspace.state.game.positionAfter(turn));
}
