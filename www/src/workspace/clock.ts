// The page's one clock: it moves the playhead, then lets the canvases draw.

import type { Scene } from "../engine/game.ts";
import { state, update, watch } from "../ui/store.ts";

const MILLISECONDS = { blizzard: 800, slide: 550, explode: 900, transform: 1500 };
const IDLE_PHASE_MS = 100;
/** After a hidden tab or a long task, the animation goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Returns true to be called again next frame, even if nothing changes. */
type Painter = (elapsed: number) => boolean | undefined;

const painters: Painter[] = [];
let lastTime: number | undefined;
/** Starts true, so that no frame comes before `startClock`. */
let isScheduled = true;

export function onFrame(painter: Painter): void {
  painters.push(painter);
}

export function requestFrame(): void {
  if (!isScheduled) requestAnimationFrame(tick);
  isScheduled = true;
}

export function startClock(): void {
  isScheduled = false;
  watch((now) => [now], requestFrame);
}

/** Deep cascades gather pace, or 597 waves would take a quarter of an hour. */
export function duration({ phase, spans }: Scene): number {
  if (spans.length === 0) return IDLE_PHASE_MS;
  return MILLISECONDS[phase.kind] * Math.max(0.1, 0.88 ** Math.max(0, phase.wave - 3));
}

function tick(time: number): void {
  isScheduled = false;
  const elapsed = Math.min(time - (lastTime ?? time - 16), LONGEST_FRAME_MS);
  if (state.position !== state.target) update({ position: advanced(elapsed * state.speed) });
  const wantsMore = painters.map((paint) => paint(elapsed)).includes(true);
  lastTime = wantsMore || state.position !== state.target ? time : undefined;
  if (lastTime !== undefined) requestFrame();
}

function advanced(milliseconds: number): number {
  const { game, target } = state;
  const deadline = performance.now() + 8;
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
