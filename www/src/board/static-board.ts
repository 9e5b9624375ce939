// A picture of a board on a canvas of its own.

import { h } from "../ui/dom.ts";
import { currentPalette } from "./canvas.ts";
import { drawBoard, type Picture } from "./drawing/picture.ts";
import { SpiralTrack, WHOLE_BOARD } from "./drawing/track.ts";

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
  drawBoard(canvas.getContext("2d") as CanvasRenderingContext2D, track, {
    ...picture,
    palette: currentPalette(),
  });
  return canvas;
}
