// Moving the playhead. Each command takes over from whatever is in motion.

import { state, update } from "../ui/store.ts";

export const isPlaying = (): boolean => state.position !== state.target;

export function jumpTo(position: number): void {
  update({ position, target: position });
}

export function play(from = state.position, target = state.game.end): void {
  update({ position: from, target, aim: undefined });
}

export function togglePlay(): void {
  if (isPlaying()) jumpTo(state.position);
  else play(state.position === state.game.end ? 0 : state.position);
}

/** A press during a step completes it at once, so that every press counts. */
export function stepPhase(by: 1 | -1): void {
  const { position, target, game } = state;
  const isStepping = Math.abs(target - position) <= 1;
  const from = isStepping ? target : position;
  const next = by === 1 ? Math.floor(from) + 1 : Math.ceil(from) - 1;
  play(from, Math.min(Math.max(next, 0), game.end));
}

export function playCast(turn: number): void {
  play(state.game.positionAfter(turn - 1), state.game.positionAfter(turn));
}
