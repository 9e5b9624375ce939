// Small shapes that several layers draw.

import { font } from "./palette.ts";
import type { Context, Track } from "./track.ts";

export function circle(context: Context, x: number, y: number, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function stroke(context: Context, colour: string, width: number, alpha = 1): void {
  Object.assign(context, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  context.globalAlpha = alpha;
  context.stroke();
  context.globalAlpha = 1;
  context.beginPath();
}

export function fillPath(context: Context, colour: string, alpha = 1): void {
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.fill();
  context.globalAlpha = 1;
  context.beginPath();
}

/** Adds the stretch of the line between two indexes to the path, round its corners. */
export function along(context: Context, track: Track, from: number, to: number): void {
  track.locate(from);
  context.moveTo(track.x, track.y);
  for (let index = Math.floor(from) + 1; index < to + 1; index++) {
    track.locate(Math.min(index, to));
    context.lineTo(track.x, track.y);
  }
  context.lineTo(track.x + 0.01, track.y);
}

/** Rings cells of the line, and never so finely that the ring cannot be seen. */
export function ring(
  context: Context,
  track: Track,
  indexes: Iterable<number>,
  colour: string,
): void {
  const radius = Math.max(track.pitch * 0.45, 3 * track.density);
  for (const index of indexes) {
    if (track.locate(index)) circle(context, track.x, track.y, radius);
  }
  stroke(context, colour, Math.max(track.pitch * 0.07, 1.5 * track.density));
}

/** A label centred on the last located point, moved just enough to stay on the canvas. */
export function pill(
  context: Context,
  track: Track,
  text: string,
  { size, back, ink, lift = 0 }: { size: number; back: string; ink: string; lift?: number },
): void {
  context.font = font(size);
  const measured = context.measureText(text);
  const halfWidth = measured.width / 2 + size * 0.45;
  const halfHeight = size * 0.72;
  const x = Math.min(Math.max(track.x, halfWidth), track.width - halfWidth);
  const y = Math.min(Math.max(track.y - lift, halfHeight), track.height - halfHeight);
  context.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, halfHeight);
  fillPath(context, back);
  Object.assign(context, { fillStyle: ink, textAlign: "center" });
  context.fillText(text, x, y + size * 0.36);
}

/** A size for labels that follows the cells, within what can be read. */
export function labelSize(track: Track, share: number): number {
  return Math.min(Math.max(track.pitch * share, 12 * track.density), 24 * track.density);
}
