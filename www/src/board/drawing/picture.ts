// A whole picture of the board or the strip, as a pure function of what it is given.

import type { Cast, Frame, Offer } from "../../engine/game.ts";
import { drawOverMarbles, drawUnderMarbles } from "./effects.ts";
import { isDust, paintDust, paintMarbles } from "./marbles.ts";
import { font, type Palette } from "./palette.ts";
import { drawDots, drawShark, sceneryFor, sharkRadius } from "./scenery.ts";
import { along, labelSize, pill, ring, stroke } from "./shapes.ts";
import { type Context, SpiralTrack, type StripTrack, type Track } from "./track.ts";

export interface Picture {
  frame: Frame;
  palette: Palette;
  /** Indexes of the line. */
  pointed?: number;
  /** In place of the pointed cell's number. */
  pointedLabel?: string;
  flagged?: number[];
  aim?: Offer;
  offers?: Offer[];
  showsNumbers?: boolean;
}

export const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
export const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

export function drawBoard(context: Context, track: SpiralTrack, picture: Picture): void {
  const { palette, aim, pointed } = picture;
  const scenery = sceneryFor(context, track, palette);
  if (isDust(track)) {
    paintDust(context, track, picture.frame, scenery.image);
  } else {
    context.clearRect(0, 0, track.width, track.height);
    context.drawImage(scenery.canvas, 0, 0);
  }
  if (aim) drawBeam(context, track, aim.cast, palette);
  drawLine(context, track, picture);
  if (picture.offers) drawOffers(context, track, picture.offers, palette);
  if (aim) drawAimLabel(context, track, aim, palette);
  else if (pointed !== undefined && track.locate(pointed)) {
    const style = { size: labelSize(track, 0.18), back: palette.ink, ink: palette.floor };
    pill(context, track, picture.pointedLabel ?? `#${pointed + 1}`, {
      ...style,
      lift: track.pitch * 0.45 + style.size * 0.6,
    });
  }
}

function drawLine(context: Context, track: Track, picture: Picture): void {
  const { frame, palette, pointed, flagged = [] } = picture;
  const effect = frame.scene && { context, track, palette, ...frame };
  if (effect) drawUnderMarbles(effect);
  if (!isDust(track)) paintMarbles(context, track, frame);
  if (picture.showsNumbers && track instanceof SpiralTrack) drawNumbers(context, track, palette);
  if (effect) drawOverMarbles(effect);
  drawShark(context, track, palette);
  ring(context, track, flagged, palette.alarm);
  if (pointed !== undefined) ring(context, track, [pointed], palette.ink);
}

function drawBeam(context: Context, track: SpiralTrack, cast: Cast, palette: Palette): void {
  const [column, row] = OFFSETS[cast.direction];
  for (const [colour, width] of [
    [palette.ice, 1.04],
    [palette.frost, 0.94],
  ] as const) {
    track.locateOffset(column, row);
    context.moveTo(track.x, track.y);
    track.locateOffset(column * cast.distance, row * cast.distance);
    context.lineTo(track.x + 0.01, track.y);
    stroke(context, colour, Math.max(track.pitch, 6 * track.density) * width);
  }
}

/** Stands beside the beam, so that it hides none of the marbles that would be hit. */
function drawAimLabel(context: Context, track: SpiralTrack, aim: Offer, palette: Palette): void {
  const { direction, distance } = aim.cast;
  const [column, row] = OFFSETS[direction];
  const size = labelSize(track, 0.24);
  const aside = 0.5 + (size * (row ? 2.9 : 0.9)) / track.pitch;
  track.locateOffset(row ? aside : column * distance, row ? row * distance : -aside);
  const label = `${ARROWS[direction]}${distance}  +${aim.points}`;
  pill(context, track, label, { size, back: palette.ink, ink: palette.floor });
}

/** The best come first, and take the room where cells are too small for a label each. */
function drawOffers(context: Context, track: SpiralTrack, offers: Offer[], palette: Palette): void {
  const size = labelSize(track, 0.2);
  const taken: [x: number, y: number][] = [];
  const clear = sharkRadius(track);
  for (const { cast, points } of offers) {
    const [column, row] = OFFSETS[cast.direction];
    if (!track.locateOffset(column * cast.distance, row * cast.distance)) continue;
    // A label keeps off the shark, and is moved in from the edge before it claims its room.
    const half = size * (0.8 + String(points).length * 0.35);
    const shift = Math.max(0, clear + (row ? size * 0.75 : half) - cast.distance * track.pitch);
    track.x = Math.min(Math.max(track.x + column * shift, half), track.width - half);
    track.y += row * shift;
    if (
      taken.some(([x, y]) => Math.abs(x - track.x) < 2 * half && Math.abs(y - track.y) < size * 1.5)
    )
      continue;
    taken.push([track.x, track.y]);
    const back =
      points === 0 ? palette.floor : points === offers[0]?.points ? palette.ice : palette.ink;
    const lift = track.pitch > size * 2.5 ? -track.pitch * 0.41 : 0;
    pill(context, track, `+${points}`, {
      size,
      back,
      ink: points ? palette.floor : palette.faint,
      lift,
    });
  }
}

/** Where cells are too small for a number each, only some get one. */
function drawNumbers(context: Context, track: SpiralTrack, palette: Palette): void {
  const size = 12 * track.density;
  const every = Math.ceil((size * (1.2 + String(track.capacity).length * 0.62)) / track.pitch);
  const [left, top] = track.offsetAt(0, 0);
  const [right, bottom] = track.offsetAt(track.width, track.height);
  // In a small cell the number stands in the place of the marble's own.
  const lift = track.pitch > size * 3 ? -track.pitch * 0.4 : 0;
  for (let row = Math.ceil(top / every) * every; row <= bottom; row += every) {
    for (let column = Math.ceil(left / every) * every; column <= right; column += every) {
      const index = track.indexAt(column, row) ?? -1;
      const isOnCanvas =
        track.locate(index) &&
        Math.min(track.x, track.y, track.width - track.x, track.height - track.y) > size;
      if (index < 0 || !isOnCanvas) continue;
      pill(context, track, String(index + 1), {
        size,
        back: palette.floor,
        ink: palette.ink,
        lift,
      });
    }
  }
}

/** `aimed` is the indexes that the previewed cast would hit. */
export function drawStrip(
  context: Context,
  track: StripTrack,
  picture: Picture,
  aimed: number[],
): void {
  const { palette } = picture;
  const { width, height, pitch, density, capacity } = track;
  const from = Math.max(-1, Math.floor(track.scroll) - 3);
  const to = Math.min(capacity - 1, from + Math.ceil(track.cellsInView) + 5);
  context.clearRect(0, 0, width, height);
  for (const [colour, thickness] of [
    [palette.wall, pitch + 3 * density],
    [palette.floor, pitch],
  ] as const) {
    along(context, track, from, to);
    stroke(context, colour, thickness);
  }
  drawDots(context, track, palette, from, to + 1);

  Object.assign(context, {
    font: font(12 * density, 500),
    fillStyle: palette.faint,
    textAlign: "center",
  });
  const every =
    picture.showsNumbers && capacity < 100 ? 1 : capacity < 10 ? 1 : capacity < 10_000 ? 5 : 10;
  for (let cell = Math.max(1, from); cell <= to + 1; cell++) {
    if ((cell % every === 0 || cell === 1) && track.locate(cell - 1)) {
      context.fillText(String(cell), track.x, track.y + pitch / 2 + 14 * density);
    }
  }
  drawLine(context, track, picture);
  ring(context, track, aimed, palette.ice);
}

export function drawScrollbar(context: Context, track: StripTrack, palette: Palette): void {
  const { width, height, density, capacity } = track;
  if (track.longestScroll === 0) return;
  const thumb = Math.max(width * (track.cellsInView / capacity), 24 * density);
  const start = (width - thumb) * (track.scroll / track.longestScroll);
  for (const [left, right, colour] of [
    [0, width, palette.dot],
    [start, start + thumb, palette.faint],
  ] as const) {
    context.moveTo(left + 2 * density, height - 2 * density);
    context.lineTo(right - 2 * density, height - 2 * density);
    stroke(context, colour, 3 * density);
  }
}
