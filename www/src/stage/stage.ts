// The board, its line, the narration and the controls, laid out together.

import { div, h } from "../dom.ts";
import { iconButton, named } from "../shell/labels.ts";
import { state, update, watch } from "../state/store.ts";
import { createBoard } from "./board.ts";
import { createNarration } from "./narration.ts";
import { createStrip } from "./strip.ts";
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

  const stage = h(
    "section",
    { className: "stage" },
    div("board-area", div("board-frame", createBoard()), div("board-tools", numbers)),
    createStrip(),
    createNarration(),
    createTransport(),
  );
  return named(stage, (words) => words.board.region, false);
}
