// Zoom and pan: by wheel, pinch, drag and keys.

import type { Cast } from "../engine/game.ts";
import { type Camera, state, update, watch } from "../ui/store.ts";
import type { SharpCanvas } from "./canvas.ts";
import { OFFSETS } from "./drawing/picture.ts";

/** At the closest, this many cells span the view. */
const FEWEST_CELLS = 7;
/** A pointer that has moved further, in CSS pixels, is dragging and not clicking. */
const SLACK = 8;

export const closestZoom = (): number => Math.max(1, state.game.size / FEWEST_CELLS);
const cellsInView = (zoom: number) => state.game.size / zoom;

function moveTo({ zoom, x, y }: Camera): void {
  const room = (state.game.size - cellsInView(zoom)) / 2;
  const within = (offset: number) => Math.min(Math.max(offset, -room), room);
  update({ camera: { zoom, x: within(x), y: within(y) } });
}

/** The point that stays put is given in view widths from the view's centre. */
export function zoomBy(factor: number, aroundX = 0, aroundY = 0): void {
  const { camera } = state;
  const zoom = Math.min(Math.max(camera.zoom * factor, 1), closestZoom());
  const shrunk = cellsInView(camera.zoom) - cellsInView(zoom);
  moveTo({ zoom, x: camera.x + aroundX * shrunk, y: camera.y + aroundY * shrunk });
}

/** In view widths. */
export function panBy(right: number, down: number): void {
  const { zoom, x, y } = state.camera;
  moveTo({ zoom, x: x + right * cellsInView(zoom), y: y + down * cellsInView(zoom) });
}

/** Pans just enough to show the cell at this offset from the shark. */
export function reveal(column: number, row: number): void {
  const { zoom, x, y } = state.camera;
  const reach = cellsInView(zoom) / 2 - 1;
  const near = (centre: number, offset: number) =>
    Math.min(Math.max(centre, offset - reach), offset + reach);
  moveTo({ zoom, x: near(x, column), y: near(y, row) });
}

/** Previews a cast without the pointer, and shows its last cell. */
export function aimAt(cast: Cast): void {
  const [column, row] = OFFSETS[cast.direction];
  update({ aim: cast, pointed: undefined });
  reveal(column * cast.distance, row * cast.distance);
}

/** Gives a function that says whether the last press moved the view, and so is no click. */
export function listenToGestures({ element }: SharpCanvas): () => boolean {
  const pointers = new Map<number, [x: number, y: number]>();
  let travelled = 0;
  const inView = ({ clientX, clientY }: MouseEvent): [x: number, y: number] => {
    const { left, top, width } = element.getBoundingClientRect();
    return [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
  };

  element.addEventListener(
    "wheel",
    (event) => {
      const isAtLimit = state.camera.zoom === (event.deltaY > 0 ? 1 : closestZoom());
      if (isAtLimit && state.camera.zoom === 1) return;
      event.preventDefault();
      // A pinch on a touchpad arrives as a fine wheel with Ctrl held.
      const pace = event.deltaMode ? 0.06 : event.ctrlKey ? 0.01 : 0.002;
      zoomBy(Math.exp(-event.deltaY * pace), ...inView(event));
    },
    { passive: false },
  );

  element.addEventListener("pointerdown", (event) => {
    travelled = pointers.size === 0 ? 0 : Infinity;
    pointers.set(event.pointerId, inView(event));
  });
  addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const [x, y] = inView(event);
    const other = [...pointers.values()].find((point) => point !== before);
    pointers.set(event.pointerId, [x, y]);
    if (other) {
      const [was, is] = [before, [x, y] as const].map((it) =>
        Math.hypot(it[0] - other[0], it[1] - other[1]),
      );
      if (was && is) zoomBy(is / was, (x + other[0]) / 2, (y + other[1]) / 2);
    }
    if (state.camera.zoom === 1 || (state.brush !== undefined && !other)) return;
    travelled += Math.hypot(x - before[0], y - before[1]) * element.clientWidth;
    if (travelled > SLACK) panBy((before[0] - x) / pointers.size, (before[1] - y) / pointers.size);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, (event) => pointers.delete(event.pointerId));

  // One finger scrolls the page until the board is zoomed or painted on; two never do.
  element.addEventListener(
    "touchmove",
    (event) => event.touches.length > 1 && event.preventDefault(),
    { passive: false },
  );
  watch(
    ({ camera, brush }) => [camera.zoom > 1, brush],
    () =>
      element.classList.toggle("holds-touch", state.camera.zoom > 1 || state.brush !== undefined),
  );
  return () => travelled > SLACK;
}
