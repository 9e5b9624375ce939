// How long each phase takes to play.

import type { Scene } from "../engine/game.ts";
import type { Workspace } from "./workspace.ts";

const MILLISECONDS = { blizzard: 800, slide: 550, explode: 900, transform: 1500 };
const IDLE_PHASE_MS = 100;
/** Skipping phases costs time too, and must leave some of the frame for drawing. */
const MOST_WORK_MS = 8;

/** Deep cascades gather pace, or 597 waves would take a quarter of an hour. */
export function duration({ phase, spans }: Scene): number {
  if (spans.length === 0) return IDLE_PHASE_MS;
  return MILLISECONDS[phase.kind] * Math.max(0.1, 0.88 ** Math.max(0, phase.wave - 3));
}

/** Where the playhead is after this much more playback. */
export function positionAfterPlaying({ state }: Workspace, milliseconds: number): number {
  const { game, target } = state;
  const deadline = performance.now() + MOST_WORK_MS;
  let { position } = state;
  let left = milliseconds;
  do {
    const isForward = target > position;
    const end = isForward ? Math.floor(position) + 1 : Math.ceil(position);
    const stop = isForward ? Math.min(end, target) : Math.max(end - 1, target);
    const length = duration(game.scene(end));
    const needed = Math.abs(stop - position) * length;
    if (needed > left) return position + ((isForward ? 1 : -1) * left) / length;
    [position, left] = [stop, left - needed];
  } while (position !== target && performance.now() < deadline);
  return position;
}
