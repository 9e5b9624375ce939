// Moving the playhead. Each command takes over from whatever is in motion.

import type { Workspace } from "./workspace.ts";

export const isPlaying = ({ state }: Workspace): boolean => state.position !== state.target;

export function jumpTo(workspace: Workspace, position: number): void {
  workspace.update({ position, target: position });
}

export const pause = (workspace: Workspace): void => jumpTo(workspace, workspace.state.position);

export function play(
  workspace: Workspace,
  from = workspace.state.position,
  target = workspace.state.game.end,
): void {
  workspace.update({ position: from, target });
}

export function togglePlay(workspace: Workspace): void {
  const { position, game } = workspace.state;
  if (isPlaying(workspace)) pause(workspace);
  else play(workspace, position === game.end ? 0 : position);
}

/** A press during a step completes it at once, so that every press counts. */
export function stepPhase(workspace: Workspace, by: 1 | -1): void {
  const { position, target, game } = workspace.state;
  const isStepping = Math.abs(target - position) <= 1;
  const from = isStepping ? target : position;
  const next = by === 1 ? Math.floor(from) + 1 : Math.ceil(from) - 1;
  play(workspace, from, game.clamp(next));
}

/** Where the cast that is showing ends, and so where a new cast would start. */
export function endOfCast({ state }: Workspace): number {
  return state.game.positionAfter(state.game.turnAt(state.position));
}

/** Goes there, as a click on the board would, and gives the number of casts played. */
export function completeCast(workspace: Workspace): number {
  jumpTo(workspace, endOfCast(workspace));
  return workspace.state.game.turnAt(workspace.state.position);
}
