// What does not move: the corridor, its walls and the shark.

import { newContext } from "./marbles.ts";
import type { Palette } from "./palette.ts";
import { circle, fillPath, stroke } from "./shapes.ts";
import sharkAddress from "./shark.svg";
import type { Context, SpiralTrack, Track } from "./track.ts";

/** Cells smaller than these, in device pixels, go without. */
const SMALLEST_WALLED_CELL = 6;
const SMALLEST_DOTTED_CELL = 20;

const shark = Object.assign(new Image(), { src: sharkAddress });
export const sharkIsReady = shark.decode();

/** Among small marbles, the shark and its lanes need more contrast to be found. */
const isCrowded = (track: Track) => track.pitch < 16 * track.density;

/** How far from its centre the shark needs room, which no label may take. */
export const sharkRadius = (track: Track): number =>
  isCrowded(track) ? Math.max(track.pitch * 1.5, 8 * track.density) : track.pitch * 0.45;

export function drawShark(context: Context, track: Track, palette: Palette): void {
  if (!track.locate(-1)) return;
  const { x, y, pitch, density } = track;
  let side = pitch * 0.9;
  if (isCrowded(track)) {
    // A frame round the eight cells beside it shows from afar, and hides none of their marbles.
    const half = sharkRadius(track);
    context.roundRect(x - half, y - half, 2 * half, 2 * half, half * 0.3);
    stroke(context, palette.ink, Math.max(pitch * 0.2, 1.5 * density));
    side = Math.max(pitch * 1.3, 8 * density);
    circle(context, x, y, side / 2);
    fillPath(context, palette.ink);
  }
  context.drawImage(shark, x - side / 2, y - side / 2, side, side);
}

/** A dot in each cell, which shows once the cell is empty. */
export function drawDots(
  context: Context,
  track: Track,
  palette: Palette,
  from: number,
  to: number,
): void {
  for (let index = Math.max(0, from); index < Math.min(to, track.capacity); index++) {
    if (track.locate(index)) circle(context, track.x, track.y, Math.max(track.pitch * 0.05, 1.2));
  }
  fillPath(context, palette.dot);
}

const drawn = new WeakMap<Context, { key: string; canvas: HTMLCanvasElement; image: ImageData }>();

/** Drawn once for each size, view and theme. */
export function sceneryFor(context: Context, track: SpiralTrack, palette: Palette) {
  const key = [
    track.size,
    track.width,
    track.pitch,
    track.sharkX,
    track.sharkY,
    palette.wall,
  ].join();
  let scenery = drawn.get(context);
  if (scenery?.key !== key) {
    const fresh = newContext(track.width);
    drawCorridor(fresh, track, palette);
    if (track.pitch >= SMALLEST_DOTTED_CELL) drawDots(fresh, track, palette, 0, track.capacity);
    scenery = {
      key,
      canvas: fresh.canvas,
      image: fresh.getImageData(0, 0, track.width, track.height),
    };
    drawn.set(context, scenery);
  }
  return scenery;
}

export function drawCorridor(context: Context, track: SpiralTrack, palette: Palette): void {
  const { size, pitch, sharkX, sharkY } = track;
  const half = (size / 2) * pitch;
  const bend = pitch * 0.46;
  context.translate(sharkX, sharkY);
  context.roundRect(-half, -half, 2 * half, 2 * half, [0, bend, bend, bend]);
  fillPath(context, palette.floor);

  // The cells in line with the shark are tinted: they are the ones to click.
  context.rect(-half, -pitch / 2, 2 * half, pitch);
  context.rect(-pitch / 2, -half, pitch, 2 * half);
  fillPath(context, isCrowded(track) ? palette.frost : palette.lane);

  if (pitch >= SMALLEST_WALLED_CELL) {
    // One wall winds outward, and ends where the marbles leave.
    context.moveTo(-pitch / 2, pitch / 2);
    for (let ring = 0; ring <= size >> 1; ring++) {
      const near = (ring + 0.5) * pitch;
      const next = (ring + 1.5) * pitch;
      context.arcTo(near, near, near, -near, bend);
      context.arcTo(near, -near, -near, -near, bend);
      if (ring === size >> 1) break;
      context.arcTo(-next, -near, -next, next, bend);
      context.arcTo(-next, next, next, next, bend);
    }
    context.lineTo(-half, -half);
    stroke(context, palette.wall, Math.max(pitch * 0.09, 1.2));
  }
  context.resetTransform();
}
