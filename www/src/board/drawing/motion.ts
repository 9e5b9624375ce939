// Where each marble is at any moment of a phase, as a place on the line. Nothing here draws.

import type { Frame, Scene } from "../../engine/game.ts";
import type { Track } from "./track.ts";

/** `isLength` marks the length of a run, before the transform makes a marble of it. */
export type Put = (index: number, marble: number, scale: number, isLength?: boolean) => void;

/** 0 before `from`, 1 after `to`, and even in between. */
export const during = (progress: number, from: number, to: number): number =>
  Math.min(Math.max((progress - from) / (to - from), 0), 1);
export const ease = (t: number): number => t * t * (3 - 2 * t);
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

/** The moment at which runs burst. */
export const BURST = 0.5;
/** How long the ice takes to reach the last cell. */
export const FLIGHT = 0.5;

/** The moment at which the ice reaches the `order`-th of `count` cells. */
export const impact = (order: number, count: number): number => (FLIGHT * (order + 1)) / count;

export function eachSpan(
  { spans }: Scene,
  visit: (start: number, length: number, marble: number, order: number) => void,
): void {
  for (let at = 0; at < spans.length; at += 3) {
    visit(spans[at] as number, spans[at + 1] as number, spans[at + 2] as number, at / 3);
  }
}

/** Without motion a phase is two stills: what is about to change, then the result. */
export function withoutMotion(frame: Frame): Frame {
  if (!frame.scene) return frame;
  const before = { blizzard: 0, slide: 0, explode: 0.3, transform: 0.18 }[frame.scene.phase.kind];
  return { scene: frame.scene, progress: frame.progress < BURST ? before : 1 };
}

export function eachMarble(frame: Frame, { capacity, extent }: Track, put: Put): void {
  const { scene } = frame;
  const cells = scene ? scene.before : frame.cells;
  const rest = (from: number, to: number, shift = 0) => {
    const end = Math.min(to, cells.length, extent[1] + shift);
    for (let index = Math.max(from, Math.floor(extent[0] + shift)); index < end; index++) {
      if (cells[index]) put(index - shift, cells[index] as number, 1);
    }
  };
  if (!scene) {
    rest(0, cells.length);
    return;
  }

  const { progress } = frame;
  const { kind } = scene.phase;
  if (kind === "transform") {
    transform(scene, progress, capacity, extent, put);
    return;
  }
  const rolled = kind === "slide" ? ease(progress) : 0;
  let next = 0;
  let closed = 0;
  eachSpan(scene, (start, length, marble, order) => {
    rest(next, start, closed * rolled);
    [next, closed] = [start + length, closed + length];
    const scale =
      kind === "blizzard"
        ? Number(progress < impact(order, scene.spans.length / 3))
        : (1 + 0.14 * ease(during(progress, 0.15, BURST))) * (1 - during(progress, BURST, 0.6));
    for (let index = start; marble && scale && index < next; index++) put(index, marble, scale);
  });
  rest(next, cells.length, closed * rolled);
}

/** The three steps of a transform: runs are ringed, each becomes its pair, the pairs roll home. */
export function transformSteps(progress: number) {
  return {
    ringed: ease(during(progress, 0, 0.15)) * (1 - during(progress, 0.88, 1)),
    paired: ease(during(progress, 0.2, 0.45)),
    rolled: ease(during(progress, 0.58, 0.9)),
    gone: during(progress, 0.88, 1),
  };
}

/** Where the pair of the `order`-th run is centred, and how far apart its two halves are. */
export function pairAt(
  start: number,
  length: number,
  order: number,
  rolled: number,
  capacity: number,
) {
  const home = 2 * order + 0.5 + (2 * order >= capacity ? 2.5 : 0);
  const centre = mix(start + (length - 1) / 2, home, rolled);
  return { centre, apart: mix(length === 1 ? 0.5 : 1, 1, rolled) };
}

/** Round a corner, neighbours are only 1/√2 as far apart. Marbles of this scale still clear. */
const CORNERING = 0.86;

function transform(
  scene: Scene,
  progress: number,
  capacity: number,
  [from, to]: [number, number],
  put: Put,
): void {
  const { paired, rolled, gone } = transformSteps(progress);
  const putOrDrop: Put = (index, marble, scale, isLength) => {
    const beyond = index - capacity + 1;
    const size =
      beyond > 0 ? Math.min(scale, Math.max(0.46, 1 - beyond * 0.8)) * (1 - gone) : scale;
    if (size > 0) put(index, marble, size, isLength);
  };
  eachSpan(scene, (start, length, marble, order) => {
    const { centre, apart } = pairAt(start, length, order, rolled, capacity);
    if (centre < from || centre > to) return;
    const scale = apart * mix(CORNERING, 1, gone);
    for (let member = paired < 1 ? 0 : length - 1; member < length; member++) {
      putOrDrop(mix(start + member, centre + apart / 2, paired), marble, mix(1, scale, paired));
    }
    // Once home, the length shrinks and grows back as a marble.
    const turning = Math.abs(1 - 2 * gone);
    putOrDrop(
      centre - apart / 2,
      length,
      scale * during(paired, 0.6, 1) * mix(0.5, 1, turning),
      gone < 0.5,
    );
  });
}
