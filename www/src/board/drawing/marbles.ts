// Paints marbles from sprites. A crowd is copied pixel by pixel, which is many times quicker
// than the canvas's own drawing where there is no GPU.

import type { Frame } from "../../engine/game.ts";
import { eachMarble } from "./motion.ts";
import { coloursOf, font, LIGHT } from "./palette.ts";
import { fillPath, stroke } from "./shapes.ts";
import type { Context, Track } from "./track.ts";

const CROWD = 500;
const SHARE_OF_CELL = 0.78;
/** In device pixels. */
const SMALLEST_BALL = 5;
const MOST_SPRITES = 400;

interface Sprite {
  canvas: HTMLCanvasElement;
  pixels: Uint32Array;
}

const sprites = new Map<number, Sprite>();

export function newContext(width: number, height = width): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as Context;
}

/** A marble that is too small for a numeral goes by its colour. */
function sprite(marble: number, diameter: number, smallestNumeral = 12, isLength = false): Sprite {
  const key = (marble * 4096 + diameter + 1 / smallestNumeral) * (isLength ? -1 : 1);
  const cached = sprites.get(key);
  if (cached) return cached;

  const context = newContext(diameter);
  const { light, body, shade, numeral } = coloursOf(marble);
  const radius = diameter / 2;
  if (diameter < SMALLEST_BALL) {
    context.fillStyle = body;
    context.fillRect(0, 0, diameter, diameter);
  } else if (isLength) {
    // A flat, pale tile, which differs from a marble in shape as well as in colour.
    const edge = diameter * 0.09;
    const side = diameter * 0.82;
    context.roundRect(edge, edge, side, side, side * 0.28);
    fillPath(context, LIGHT.floor);
    context.roundRect(edge, edge, side, side, side * 0.28);
    stroke(context, LIGHT.faint, diameter * 0.06);
  } else {
    const x = radius * 0.66;
    const y = radius * 0.5;
    const gloss = context.createRadialGradient(x, y, 0, radius * 0.9, radius * 0.85, radius * 1.2);
    gloss.addColorStop(0, light);
    gloss.addColorStop(0.42, body);
    gloss.addColorStop(0.72, body);
    gloss.addColorStop(1, shade);
    context.fillStyle = gloss;
    context.arc(radius, radius, radius, 0, 2 * Math.PI);
    context.fill();
  }
  if (diameter >= 0.9 * smallestNumeral) {
    context.font = font(Math.max(diameter * 0.54, smallestNumeral));
    context.fillStyle = isLength ? LIGHT.ink : numeral;
    context.textAlign = "center";
    const text = String(marble);
    const height = context.measureText(text).actualBoundingBoxAscent;
    context.fillText(text, radius, radius + height / 2, diameter * 0.7);
  }

  if (sprites.size >= MOST_SPRITES) sprites.clear();
  const pixels = new Uint32Array(context.getImageData(0, 0, diameter, diameter).data.buffer);
  sprites.set(key, { canvas: context.canvas, pixels });
  return { canvas: context.canvas, pixels };
}

export function paintMarbles(context: Context, track: Track, frame: Frame): void {
  const inView = Math.min(track.capacity, (track.width * track.height) / track.pitch ** 2);
  (inView > CROWD ? paintCrowd : paintFew)(context, track, frame);
}

function paintFew(context: Context, track: Track, frame: Frame): void {
  const diameter = Math.max(1, Math.round(track.pitch * SHARE_OF_CELL));
  eachMarble(frame, track, (index, marble, scale, isLength) => {
    if (!track.locate(index)) return;
    const { canvas } = sprite(marble, diameter, track.smallestNumeral, isLength);
    const left = Math.round(track.x - diameter / 2);
    const top = Math.round(track.y - diameter / 2);
    const side = diameter * scale;
    const inset = (diameter * (1 - scale)) / 2;
    context.drawImage(canvas, left + inset, top + inset, side, side);
  });
}

let layer: { context: Context; image: ImageData } | undefined;

function layerFor({ width, height }: Track) {
  if (layer?.image.width !== width || layer.image.height !== height) {
    layer = { context: newContext(width, height), image: new ImageData(width, height) };
  }
  return { ...layer, target: new Uint32Array(layer.image.data.buffer) };
}

/** Marbles this small are plain squares. */
export const isDust = ({ pitch }: Track): boolean => pitch * SHARE_OF_CELL < SMALLEST_BALL - 0.5;

/** Squares need no blending, so they go straight onto a copy of `backdrop`, and that on the canvas. */
export function paintDust(context: Context, track: Track, frame: Frame, backdrop: ImageData): void {
  const { image, target } = layerFor(track);
  const { width, height, pitch } = track;
  image.data.set(backdrop.data);
  const colours = Uint32Array.from([0, 1, 2, 3, 4], (marble) => sprite(marble, 1).pixels[0] ?? 0);
  const full = pitch < 3 ? Math.ceil(pitch) : pitch * SHARE_OF_CELL;
  eachMarble(frame, track, (index, marble, scale) => {
    track.locate(index);
    const side = (full * scale + 0.5) | 0 || 1;
    const left = (track.x - side / 2 + 0.5) | 0;
    const top = (track.y - side / 2 + 0.5) | 0;
    if (left < 0 || top < 0 || left + side > width || top + side > height) return;
    const colour = colours[Math.min(marble, 4)] as number;
    for (let row = 0, at = top * width + left; row < side; row++, at += width) {
      for (let column = 0; column < side; column++) target[at + column] = colour;
    }
  });
  context.putImageData(image, 0, 0);
}

function paintCrowd(context: Context, track: Track, frame: Frame): void {
  const { width, height, pitch } = track;
  const { context: own, image, target } = layerFor(track);
  target.fill(0);
  const full = pitch * SHARE_OF_CELL;
  const recent: (Uint32Array | undefined)[] = [];
  eachMarble(frame, track, (index, marble, scale, isLength) => {
    if (!track.locate(index)) return;
    const diameter = Math.max(1, Math.round(full * scale));
    const slot = diameter * 8 + (isLength ? 4 : 0) + marble;
    const pixels =
      (marble <= 3 && recent[slot]) ||
      sprite(marble, diameter, track.smallestNumeral, isLength).pixels;
    if (marble <= 3) recent[slot] = pixels;
    const left = Math.round(track.x - diameter / 2);
    const top = Math.round(track.y - diameter / 2);
    const firstColumn = Math.max(0, -left);
    const lastColumn = Math.min(diameter, width - left);
    for (let row = Math.max(0, -top); row < Math.min(diameter, height - top); row++) {
      const offset = (top + row) * width + left;
      for (let column = firstColumn; column < lastColumn; column++) {
        const pixel = pixels[row * diameter + column] as number;
        if (pixel !== 0) target[offset + column] = pixel;
      }
    }
  });
  own.putImageData(image, 0, 0);
  context.drawImage(own.canvas, 0, 0);
}
