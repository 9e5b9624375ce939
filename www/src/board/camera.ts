// Zoom and pan.

import type { Cast } from "../engine/game.ts";
import { pause } from "../workspace/playback.ts";
import type { Display } from "./display.ts";
import { OFFSETS } from "./drawing/picture.ts";
import type { Camera } from "./drawing/track.ts";

/** At the closest, this many cells span the view. */
const FEWEST_CELLS = 7;
export const ZOOM_STEP = 1.6;

const cellsInView = ({ workspace }: Display, zoom: number) => workspace.state.game.size / zoom;
export const closestZoom = (display: Display): number =>
  Math.max(1, cellsInView(display, 1) / FEWEST_CELLS);

function moveTo(display: Display, { zoom, x, y }: Camera): void {
  const room = (cellsInView(display, 1) - cellsInView(display, zoom)) / 2;
  const within = (offset: number) => Math.min(Math.max(offset, -room), room);
  display.update({ camera: { zoom, x: within(x), y: within(y) } });
}

/** The point that stays put is given in view widths from the view's centre. */
export function zoomBy(display: Display, factor: number, aroundX = 0, aroundY = 0): void {
  const { camera } = display.state;
  const zoom = Math.min(Math.max(camera.zoom * factor, 1), closestZoom(display));
  const shrunk = cellsInView(display, camera.zoom) - cellsInView(display, zoom);
  moveTo(display, { zoom, x: camera.x + aroundX * shrunk, y: camera.y + aroundY * shrunk });
}

/** In view widths. */
export function panBy(display: Display, right: number, down: number): void {
  const { zoom, x, y } = display.state.camera;
  const cells = cellsInView(display, zoom);
  moveTo(display, { zoom, x: x + right * cells, y: y + down * cells });
}

/** Pans just enough to show the cell at this offset from the shark. */
export function reveal(display: Display, column: number, row: number): void {
  const { zoom, x, y } = display.state.camera;
  const reach = cellsInView(display, zoom) / 2 - 1;
  const near = (centre: number, offset: number) =>
    Math.min(Math.max(centre, offset - reach), offset + reach);
  moveTo(display, { zoom, x: near(x, column), y: near(y, row) });
}

/** Previews a cast without the pointer, and shows its last cell. */
export function aimAt(display: Display, cast: Cast): void {
  const [column, row] = OFFSETS[cast.direction];
  pause(display.workspace);
  display.update({ aim: cast, pointed: undefined });
  reveal(display, column * cast.distance, row * cast.distance);
}
