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

export function drawShark(context: Context, track: Track): void {
  const side = Math.max(track.pitch * 0.98, 13 * track.density);
  if (track.locate(-1))
    context.drawImage(shark, track.x - side / 2, track.y - side / 2, side, side);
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

const drawn = new WeakMap<Context, { key: string; canvas: HTMLCanvasElement }>();

/** Drawn once for each size, view and theme. */
export function drawScenery(context: Context, track: SpiralTrack, palette: Palette): void {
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
    scenery = { key, canvas: fresh.canvas };
    drawn.set(context, scenery);
  }
  context.drawImage(scenery.canvas, 0, 0);
}

function drawCorridor(context: Context, track: SpiralTrack, palette: Palette): void {
  const { size, pitch, sharkX, sharkY } = track;
  const half = (size / 2 + 0.06) * pitch;
  const hasWalls = pitch >= SMALLEST_WALLED_CELL;
  context.roundRect(sharkX - half, sharkY - half, 2 * half, 2 * half, pitch * 0.56);
  fillPath(context, hasWalls ? palette.wall : palette.floor);
  if (!hasWalls) return;

  // The legs are 1, 1, 2, 2, … cells long, and the last leaves through the wall.
  for (let [leg, index] = [0, -1]; index < track.capacity - 1; index += (leg++ >> 1) + 1) {
    track.locate(index);
    context.lineTo(track.x, track.y);
  }
  track.locate(track.capacity - 1);
  context.lineTo(track.x, track.y);
  stroke(context, palette.floor, pitch * 0.88);
  context.clearRect(track.x - pitch * 0.6, track.y - pitch * 0.44, pitch * 0.6, pitch * 0.88);
  context.rect(track.x - pitch * 0.56, track.y - pitch * 0.44, pitch * 0.58, pitch * 0.88);
  fillPath(context, palette.floor);

  // The cells in line with the shark are tinted: they are the ones to click.
  for (let reach = -(size >> 1); reach <= size >> 1; reach++) {
    for (const [column, row] of reach ? [[reach, 0] as const, [0, reach] as const] : []) {
      if (track.locateOffset(column, row)) circle(context, track.x, track.y, pitch * 0.44);
    }
  }
  fillPath(context, palette.lane);
  if (pitch >= SMALLEST_DOTTED_CELL) drawDots(context, track, palette, 0, track.capacity);
}
