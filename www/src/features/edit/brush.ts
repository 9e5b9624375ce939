// Painting marbles on the board, with the pointer or with Enter on the cell pointed at.

import { boardCanvas, bringBoardIntoView } from "../../board/board-canvas.ts";
import { button, div, h, marble } from "../../ui/dom.ts";
import { named, say } from "../../ui/labels.ts";
import { state, update, watch } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import { paint } from "./edits.ts";

export function createBrushes(): HTMLElement {
  const brushes = [1, 2, 3, 0].map((value) => {
    const take = () => {
      update({ brush: state.brush === value ? undefined : value, aim: undefined });
      jumpTo(0);
      bringBoardIntoView();
    };
    const brush = button("", take, marble(value));
    watch(
      (now) => [now.brush],
      () => Object.assign(brush, { ariaPressed: String(state.brush === value) }),
    );
    return named(brush, (words) => words.make.brush(value));
  });
  watch(
    ({ tab, tool }) => [tab, tool],
    () => state.brush !== undefined && update({ brush: undefined }),
  );

  let stroke: object | undefined;
  const dab = () => {
    const { brush, pointed } = state;
    if (stroke && brush !== undefined && pointed) paint(pointed.index, brush, stroke);
  };
  // These run after the board's own listeners, which have found the cell.
  boardCanvas.element.addEventListener("pointerdown", (event) => {
    stroke = event.isPrimary && event.button === 0 ? {} : undefined;
    dab();
  });
  boardCanvas.element.addEventListener("pointermove", (event) => event.buttons === 1 && dab());
  addEventListener("pointerup", () => {
    stroke = undefined;
  });
  document.addEventListener("keydown", (event) => {
    const isOnBoard = event.target === boardCanvas.element || event.target === document.body;
    if (event.key !== "Enter" || !isOnBoard || state.brush === undefined || !state.pointed) return;
    event.preventDefault();
    paint(state.pointed.index, state.brush, undefined);
  });
  return div(
    "row",
    h(
      "span",
      { className: "caption" },
      say((words) => words.make.paint),
    ),
    ...brushes,
  );
}
