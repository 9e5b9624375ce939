// The choice among the cases of one text.

import { button, div, fill, h } from "../../ui/dom.ts";
import { bind, caption, named, type Phrase } from "../../ui/labels.ts";
import { subscribe } from "../../ui/store.ts";
import type { Workspace } from "../../workspace/workspace.ts";

const MOST_BUTTONS = 12;

/** Its controls outlast a choice, so that the focus and the next click find them. */
export function createCaseChoice(workspace: Workspace): HTMLElement {
  const count = () => (workspace.state.problem ? 1 : workspace.state.game.outline.cases);
  const title: Phrase = (words) => words.input.cases(count());
  const choose = (caseIndex: number) =>
    workspace.change({ source: { ...workspace.state.source, caseIndex } }, "adjust");

  const number = named(h("input", { type: "number", min: "1", required: true }), title, false);
  number.oninput = () => number.validity.valid && choose(number.valueAsNumber - 1);
  number.onchange = () => number.reportValidity();
  const buttons = Array.from({ length: MOST_BUTTONS }, (_, index) =>
    bind(
      button("chip", () => choose(index), String(index + 1)),
      "ariaPressed",
      () => String(index === workspace.caseIndex),
    ),
  );
  bind(number, "valueAsNumber", () => workspace.caseIndex + 1);

  const controls = div("row");
  const element = h("div", { id: "cases", className: "row" }, caption(title), controls);
  subscribe(
    () => [count()],
    () => {
      element.hidden = count() < 2;
      number.max = String(count());
      fill(
        controls,
        ...(count() > MOST_BUTTONS ? [number] : buttons.slice(0, element.hidden ? 0 : count())),
      );
    },
  );
  return element;
}
