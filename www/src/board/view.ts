// One workspace on the screen: the board, its line, the narration, the controls and the score.

import { div, h } from "../ui/dom.ts";
import { bind, iconButton, named, say, textButton } from "../ui/labels.ts";
import { preferences } from "../ui/preferences.ts";
import { subscribe } from "../ui/store.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { BoardCanvas } from "./board-canvas.ts";
import { closestZoom, ZOOM_STEP, zoomBy } from "./camera.ts";
import { Display } from "./display.ts";
import { listKeys } from "./help.ts";
import { createNarration } from "./narration.ts";
import { createScore } from "./score.ts";
import { createStrip } from "./strip.ts";
import { createTable } from "./table.ts";
import { createTransport } from "./transport.ts";

export interface BoardView {
  workspace: Workspace;
  display: Display;
  board: BoardCanvas;
  stage: HTMLElement;
  score: HTMLElement;
}

export function createBoardView(workspace: Workspace, scoreWarning?: HTMLElement): BoardView {
  const display = new Display(workspace);
  const board = new BoardCanvas(display);
  const stage = h(
    "section",
    { className: "stage" },
    div(
      "board-area",
      div("board-frame", board.element, createOldMark(workspace)),
      createTools(display),
    ),
    createTable(workspace),
    createStrip(display, board),
    createNarration(display),
    createTransport(workspace),
  );
  subscribe(
    () => [workspace.state.problem === undefined],
    () => stage.classList.toggle("old", workspace.state.problem !== undefined),
  );
  named(stage, (words) => words.board.region, false);
  return { workspace, display, board, stage, score: createScore(display, scoreWarning) };
}

/** On a phone the controls that start an animation are a screen below it. */
export function bringIntoView({ stage }: BoardView): void {
  const behavior = preferences.state.prefersReducedMotion ? "instant" : "smooth";
  stage.scrollIntoView({ block: "nearest", behavior });
}

function createOldMark(workspace: Workspace): HTMLElement {
  const goBack = () => {
    const { lastGood, position } = workspace.state;
    workspace.change({ source: lastGood, position }, "replace");
  };
  const mark = h(
    "p",
    { className: "note warning old-mark" },
    h(
      "b",
      {},
      say((words) => `${words.board.old.title}. `),
    ),
    say((words) => `${words.board.old.text} `),
    !workspace.options.isReadOnly && textButton((words) => words.board.old.goBack, goBack, "link"),
  );
  return bind(mark, "hidden", () => workspace.state.problem === undefined);
}

function createTools(display: Display): HTMLElement {
  const zoom = (name: "plus" | "minus" | "fit", factor: number) => {
    const control = iconButton(
      name,
      (words) => words.board.zoom[name],
      () => zoomBy(display, factor),
    );
    return bind(control, "hidden", () => closestZoom(display) === 1);
  };
  const numbers = iconButton(
    "numbers",
    (words) => words.board.numbers,
    () => display.update({ showsNumbers: !display.state.showsNumbers }),
  );
  const keys = iconButton("keys", (words) => words.keys, listKeys);
  keys.classList.add("keys-button");
  return div(
    "board-tools",
    zoom("plus", ZOOM_STEP),
    zoom("minus", 1 / ZOOM_STEP),
    zoom("fit", 0),
    bind(numbers, "ariaPressed", () => String(display.state.showsNumbers)),
    keys,
  );
}
