// Moves the camera by wheel, pinch and drag.

import { bind } from "../ui/labels.ts";
import { isEmbedded } from "../ui/preferences.ts";
import { closestZoom, panBy, zoomBy } from "./camera.ts";
import type { Display } from "./display.ts";

/** A pointer that has moved further, in CSS pixels, is dragging and not clicking. */
const SLACK = 8;

/** Where there is a page to scroll, ours or the one that embeds us, the wheel is for that. */
export function pageNeedsWheel(): boolean {
  return (
    isEmbedded() || parent !== window || document.documentElement.scrollHeight > innerHeight + 1
  );
}

/** Gives a function that says whether the last press moved the view, and so is no click. */
export function listenToGestures(display: Display, element: HTMLElement): () => boolean {
  const pointers = new Map<number, [x: number, y: number]>();
  let travelled = 0;
  const inView = ({ clientX, clientY }: MouseEvent): [x: number, y: number] => {
    const { left, top, width } = element.getBoundingClientRect();
    return [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
  };

  element.addEventListener(
    "wheel",
    (event) => {
      // A pinch on a touchpad arrives as a fine wheel with Ctrl held.
      const isPinch = event.ctrlKey || event.metaKey;
      const isWhole = display.state.camera.zoom === 1;
      const cannotZoom = isWhole && (event.deltaY > 0 || closestZoom(display) === 1);
      if (cannotZoom || (!isPinch && pageNeedsWheel())) return;
      event.preventDefault();
      const pace = event.deltaMode ? 0.06 : isPinch ? 0.01 : 0.002;
      zoomBy(display, Math.exp(-event.deltaY * pace), ...inView(event));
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
      if (was && is) zoomBy(display, is / was, (x + other[0]) / 2, (y + other[1]) / 2);
    }
    const { camera, brush } = display.state;
    if (camera.zoom === 1 || (brush !== undefined && !other)) return;
    travelled += Math.hypot(x - before[0], y - before[1]) * element.clientWidth;
    if (travelled > SLACK)
      panBy(display, (before[0] - x) / pointers.size, (before[1] - y) / pointers.size);
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    addEventListener(type, (event) => pointers.delete(event.pointerId));

  // One finger scrolls the page until the board is zoomed or painted on; two never do.
  element.addEventListener(
    "touchmove",
    (event) => event.touches.length > 1 && event.preventDefault(),
    { passive: false },
  );
  bind(element, "className", () => {
    const { camera, brush } = display.state;
    return camera.zoom > 1 || brush !== undefined ? "board holds-touch" : "board";
  });
  return () => travelled > SLACK;
}
