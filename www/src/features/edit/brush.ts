// Painting marbles on the board, with the pointer or with Enter on the cell pointed at.

import { mayChange } from "../../board/changes.ts";
import type { ToolContext } from "../../board/screen.ts";
import { type BoardView, bringIntoView } from "../../board/view.ts";
import { button, div, marble } from "../../ui/dom.ts";
import { bind, caption, named } from "../../ui/labels.ts";
import { onChange } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import { paint } from "./edits.ts";
import { toolWords } from "./words.ts";

type Point = [x: number, y: number];

export function createBrushes({ view, isOpen }: ToolContext): HTMLElement {
  const { workspace, display } = view;
  const brushes = [1, 2, 3, 0].map((value) => {
    const take = () => {
      if (display.state.brush === value) return display.update({ brush: undefined });
      if (!mayChange(workspace)) return;
      display.update({ brush: value, aim: undefined });
      jumpTo(workspace, 0);
      bringIntoView(view);
    };
    const brush = named(button("", take, marble(value)), () => toolWords().brush(value));
    return bind(brush, "ariaPressed", () => String(display.state.brush === value));
  });
  onChange(
    () => [isOpen()],
    () => display.update({ brush: undefined }),
  );
  listenToStrokes(view);
  return div(
    "row",
    caption(() => toolWords().paint),
    ...brushes,
  );
}

function listenToStrokes(view: BoardView): void {
  const { workspace, display, board } = view;
  let stroke: { last: Point } | undefined;
  const paintTo = (event: PointerEvent) => {
    const { brush } = display.state;
    if (!stroke || brush === undefined) return;
    const point = board.pointOf(event);
    paint(workspace, cellsBetween(view, stroke.last, point), brush, stroke);
    stroke.last = point;
  };
  board.element.addEventListener("pointerdown", (event) => {
    stroke = event.isPrimary && event.button === 0 ? { last: board.pointOf(event) } : undefined;
    paintTo(event);
  });
  // A fast stroke can end outside the board.
  addEventListener("pointermove", (event) => event.buttons === 1 && paintTo(event));
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      stroke = undefined;
    });
  }
  document.addEventListener("keydown", (event) => {
    const { brush, pointed } = display.state;
    const isOnBoard = event.target === board.element || event.target === document.body;
    if (event.key !== "Enter" || !isOnBoard || brush === undefined || !pointed) return;
    event.preventDefault();
    paint(workspace, [pointed.index], brush);
  });
}

/** A pointer is reported once a frame, and can cross many cells in that time. */
function cellsBetween(
  { board: { track } }: BoardView,
  [fromX, fromY]: Point,
  [toX, toY]: Point,
): number[] {
  const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / (track.pitch / 4)) || 1;
  const indexes = new Set<number>();
  for (let step = 0; step <= steps; step++) {
    const x = fromX + ((toX - fromX) * step) / steps;
    const y = fromY + ((toY - fromY) * step) / steps;
    const isInView = Math.min(x, y) >= 0 && Math.max(x, y) < track.width;
    const index = track.indexAt(...track.offsetAt(x, y)) ?? -1;
    if (isInView && index >= 0) indexes.add(index);
  }
  return [...indexes];
}
