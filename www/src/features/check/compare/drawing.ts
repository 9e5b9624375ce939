// Draws one of the two compared boards, as a list or as a grid.

import { paintMarbles } from "../../../board/drawing/marbles.ts";
import { font, type Palette } from "../../../board/drawing/palette.ts";
import { drawBoard } from "../../../board/drawing/picture.ts";
import { drawDots } from "../../../board/drawing/scenery.ts";
import { fillPath, ring, stroke } from "../../../board/drawing/shapes.ts";
import {
  type Context,
  SpiralTrack,
  type Track,
  WHOLE_BOARD,
} from "../../../board/drawing/track.ts";
import { ListTrack } from "./list-track.ts";

export interface Side {
  title: string;
  size: number;
  /** In spiral order. */
  cells: number[];
  /** Absent for a grid. */
  list?: { slots: number; firstIndex?: number };
  /** These two hold indexes of `cells`. */
  differing: number[];
  written?: number[];
}

export interface Look {
  /** In device pixels. */
  width: number;
  density: number;
  palette: Palette;
  smallestNumeral?: number;
}

/** It gives the canvas the height that the board needs. */
export function drawSide(canvas: HTMLCanvasElement, side: Side, look: Look): void {
  const { size, cells, list, differing, written = [] } = side;
  const { width, density, palette } = look;
  const track: Track = list
    ? new ListTrack(size, list.slots, width, density)
    : new SpiralTrack(size, width, density, WHOLE_BOARD);
  track.smallestNumeral = look.smallestNumeral ?? track.smallestNumeral;
  Object.assign(canvas, { width, height: track.height });
  const context = canvas.getContext("2d") as Context;
  if (track instanceof SpiralTrack) drawBoard(context, track, { frame: { cells }, palette });
  else drawList(context, track, side, palette);
  ring(context, track, written, palette.ice);
  ring(context, track, differing, palette.alarm);
}

function drawList(context: Context, track: Track, side: Side, palette: Palette): void {
  const { slots = 0, firstIndex } = side.list ?? {};
  const { pitch, density, capacity } = track;
  for (let index = 0; index < slots; index++) {
    track.locate(index);
    const left = track.x - pitch / 2;
    const top = track.y - pitch / 2;
    // The board has no cell for what lies behind its wall.
    if (index < capacity) {
      context.roundRect(left + density / 2, top, pitch - density, pitch, 5 * density);
      fillPath(context, palette.lane);
    } else if (index === capacity) {
      const wall = Math.max(left, density);
      context.moveTo(wall, top - 10 * density);
      context.lineTo(wall, top + pitch);
      stroke(context, palette.ink, 1.5 * density);
    }
    if (firstIndex === undefined) continue;
    const differs = side.differing.includes(index);
    context.font = font(12 * density, differs ? 800 : 500);
    context.fillStyle = differs ? palette.alarm : palette.faint;
    context.textAlign = "center";
    context.fillText(String(firstIndex + index), track.x, top - 3 * density);
  }
  drawDots(context, track, palette, 0, slots);
  paintMarbles(context, track, { cells: side.cells });
}
