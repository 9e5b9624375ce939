// The board, its line, the narration and the controls, laid out together.

import { listKeys } from "../app/help.ts";
import { div, h } from "../ui/dom.ts";
import { iconButton, named } from "../ui/labels.ts";
import { state, update, watch } from "../ui/store.ts";
import { createBoard } from "./board-canvas.ts";
import { closestZoom, zoomBy } from "./camera.ts";
import { createNarration } from "./narration.ts";
import { createStrip } from "./strip.ts";
import { createTable } from "./table.ts";
import { createTransport } from "./transport.ts";

export function createStage(): HTMLElement {
  const numbers = iconButton(
    "numbers",
    (words) => words.board.numbers,
    () => update({ showsNumbers: !state.showsNumbers }),
  );
  watch(
    (now) => [now.showsNumbers],
    () => Object.assign(numbers, { ariaPressed: String(state.showsNumbers) }),
  );

  const zooming = [
    iconButton(
      "plus",
      (words) => words.board.zoomIn,
      () => zoomBy(1.6),
    ),
    iconButton(
      "minus",
      (words) => words.board.zoomOut,
      () => zoomBy(1 / 1.6),
    ),
    iconButton(
      "fit",
      (words) => words.board.zoomFit,
      () => zoomBy(0),
    ),
  ];
  watch(
    () => [closestZoom()],
    () => {
      for (const control of zooming) control.hidden = closestZoom() === 1;
    },
  );

  const stage = h(
    "section",
    { className: "stage" },
    div(
      "board-area",
      div("board-frame", createBoard()),
      div(
        "board-tools",
        ...zooming,
        numbers,
        iconButton("keys", (words) => words.keys.title, listKeys),
      ),
    ),
    createTable(),
    createStrip(),
    createNarration(),
    createTransport(),
  );
  return named(stage, (words) => words.board.region, false);
}
