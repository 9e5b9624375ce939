// The empty spiral, with each cell's number in it.

import { currentPalette } from "../../board/canvas.ts";
import { newContext } from "../../board/drawing/marbles.ts";
import { font } from "../../board/drawing/palette.ts";
import { drawCorridor, drawShark } from "../../board/drawing/scenery.ts";
import { SpiralTrack, WHOLE_BOARD } from "../../board/drawing/track.ts";

/** Cells are numbered from the shark, so this is also the middle of any larger board. */
export const LARGEST_SPIRAL = 49;
const LEAST_WIDTH = 1080;
/** In pixels. Four digits can be read in it. */
const SMALLEST_CELL = 52;

export function drawSpiral(size: number): HTMLCanvasElement {
  const width = Math.max(LEAST_WIDTH, size * SMALLEST_CELL);
  const context = newContext(width);
  const palette = currentPalette();
  const track = new SpiralTrack(size, width, 1, WHOLE_BOARD);
  context.fillStyle = palette.page;
  context.fillRect(0, 0, width, width);
  drawCorridor(context, track, palette);
  drawShark(context, track, palette);

  const height = track.pitch * (track.capacity < 1000 ? 0.36 : 0.29);
  Object.assign(context, { font: font(height, 600), fillStyle: palette.ink, textAlign: "center" });
  for (let index = 0; index < track.capacity; index++) {
    track.locate(index);
    context.fillText(String(index + 1), track.x, track.y + height * 0.36, track.pitch * 0.8);
  }
  return context.canvas;
}
