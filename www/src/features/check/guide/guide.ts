// Beside a starter: the rule of the step to write next, a moving example, and its code on request.

import "./guide.css";
import type { Step } from "../../../../pkg/internal_tools.js";
import { STEPS, stepCode } from "../../../solutions/code.ts";
import { createListing } from "../../../solutions/listing.ts";
import { outlineOf, type StepFunction } from "../../../solutions/outline.ts";
import { div, fill, h } from "../../../ui/dom.ts";
import { bind, say } from "../../../ui/labels.ts";
import { preferences } from "../../../ui/preferences.ts";
import { onChange, Store, subscribe } from "../../../ui/store.ts";
import type { Checks } from "../checks.ts";
import type { Editor } from "../editor/editor.ts";
import type { Solution } from "../editor/solution.ts";
import { prose } from "../report/boxes.ts";
import { isRunnable } from "../runnable.ts";
import { tabWords } from "../words.ts";
import { Example, valuesOf } from "./example.ts";

export function createGuide(solution: Solution, checks: Checks, editor: Editor): HTMLElement {
  const guide = new Store<{ functions: StepFunction[]; step: Step }>({
    functions: [],
    step: "spiral",
  });
  const element = h("details", { id: "guide", className: "card", open: true });
  const goToFirstEmpty = () => {
    const next = guide.state.functions.find((it) => it.isEmpty);
    if (!next) return;
    guide.update({ step: next.step });
    element.open = true;
    // The editor may not have the text yet, or not be on the page.
    requestAnimationFrame(() => editor.reveal(next.from));
  };

  subscribe(
    () => [solution.state.text],
    () => {
      const { text, origin } = solution.state;
      const isNew = guide.state.functions.length === 0;
      const functions = outlineOf(text);
      // A function's first line is broken for a moment while it is edited.
      if (functions.length === 0 && !isNew && editor.isTyping) return;
      guide.update({ functions });
      if (isNew || origin === "generator") goToFirstEmpty();
    },
  );
  onChange(
    () => [editor.caret.state.line],
    () => {
      const { line = 0 } = editor.caret.state;
      const around = guide.state.functions.find(({ from, to }) => from <= line && line <= to);
      if (around) guide.update({ step: around.step });
    },
  );
  onChange(
    () => [checks.finished],
    () => {
      const { steps = [], lines = [] } = checks.finished ?? {};
      const wrong = steps.find((it) => it.state === "wrong");
      if (wrong) guide.update({ step: wrong.id });
      // A fault's report needs the room.
      if (wrong || lines.length > 0) element.open = false;
      else if (steps.length > 0) goToFirstEmpty();
    },
  );

  const example = new Example();
  const rule = h("p");
  const values = h("pre");
  const code = createListing(
    "step-code",
    () => tabWords().guide.showCode,
    () => {
      const { language } = solution.state;
      if (!isRunnable(language)) return "";
      const comments = preferences.state.language;
      return stepCode(guide.state.step, { language, rules: solution.rules, comments });
    },
  );
  onChange(
    () => [guide.state.step],
    () => Object.assign(code, { open: false }),
  );
  subscribe(
    () => [guide.state.step, solution.rules, tabWords(), preferences.state.isDark],
    () => {
      const { step } = guide.state;
      fill(rule, ...prose(tabWords().guide.rules[step](solution.rules)));
      values.textContent = valuesOf(step, solution.rules);
      example.play(step, solution.rules);
    },
  );
  const title = say(() => {
    const { step } = guide.state;
    return tabWords().guide.title(
      STEPS.indexOf(step) + 1,
      STEPS.length,
      tabWords().group.columns[step],
    );
  });
  const next = h(
    "p",
    { className: "caption" },
    say(() => tabWords().guide.task(guide.state.step)),
  );
  fill(
    element,
    h("summary", {}, title),
    div("stack", div("rule", example.element, rule, values, next), code),
  );
  const isShown = () =>
    guide.state.functions.length > 0 && isRunnable(solution.state.language) && !checks.hasPassed;
  return bind(element, "hidden", () => !isShown());
}
