// A picture of a board on a canvas of its own.

import { h } from "../ui/dom.ts";
import { currentPalette } from "./canvas.ts";
import { newContext } from "./drawing/marbles.ts";
import { drawBoard, type Picture } from "./drawing/picture.ts";
import { type Context, SpiralTrack, WHOLE_BOARD } from "./drawing/track.ts";

/** A context keeps its scenery, which is twice its own size. So all pictures are drawn on one. */
let scratch: Context | undefined;

/** `side` is in CSS pixels: the widest that the style sheet shows it. */
export function staticBoard(
  size: number,
  side: number,
  picture: Omit<Picture, "palette">,
  label: string,
): HTMLCanvasElement {
  const pixels = Math.round(side * devicePixelRatio);
  const canvas = h("canvas", { width: pixels, height: pixels, role: "img", ariaLabel: label });
  const track = new SpiralTrack(size, pixels, devicePixelRatio, WHOLE_BOARD);
  if (scratch?.canvas.width !== pixels) scratch = newContext(pixels);
  drawBoard(scratch, track, { ...picture, palette: currentPalette() });
  canvas.getContext("2d")?.drawImage(scratch.canvas, 0, 0);
  return canvas;
}
