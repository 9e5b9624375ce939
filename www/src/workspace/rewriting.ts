// Changes that are made on the board, and written back into its text.

import { internal_replace_case } from "../../pkg/blizzard.js";
import type { Cast } from "../engine/game.ts";
import type { ChangeKind } from "../storage/drafts.ts";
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

/** The source with `plain` in the place of the case that is showing, and its other cases kept. */
function withCase(workspace: Workspace, plain: string, origin: Source["origin"]): Source {
  const { source: old, game } = workspace.state;
  const { caseIndex } = workspace;
  const text =
    game.outline.cases > 1 ? internal_replace_case(old.text, old.rules, caseIndex, plain) : plain;
  return { text, rules: old.rules, caseIndex, origin, name: old.name };
}

/** Puts `plain` in the place of the case that is showing. */
export function rewrite(
  workspace: Workspace,
  plain: string,
  { burst, dropsWork }: { burst?: unknown; dropsWork?: boolean },
): void {
  const source = withCase(workspace, plain, "user");
  const kind = rewritten.has(workspace.state.source) && !dropsWork ? "edit" : "revise";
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
  const origin = source.origin === "user" || source.origin === "link" ? "user" : "generator";
  const kind: ChangeKind = turn < game.outline.casts.length ? "recast" : "cast";
  workspace.change({ source: withCase(workspace, game.textWith(turn, casts), origin) }, kind);
  play(workspace, workspace.state.game.positionAfter(turn));
}
