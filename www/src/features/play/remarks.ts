// What is wrong with the input, what was assumed about it, and the choice of case.

import type { BlizzardError, Warning } from "../../engine/game.ts";
import { button, type Child, div, fill, h } from "../../ui/dom.ts";
import { state, update, watch } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import { load } from "../../workspace/workspace.ts";
import { goTo } from "./input.ts";

const MOST_CASE_BUTTONS = 12;

export function createRemarks(): HTMLElement {
  const remarks = h("div", { id: "remarks", className: "remarks", ariaLive: "polite" });
  watch(
    ({ game, problem, words }) => [game, problem, words],
    () => {
      if (state.problem) return fill(remarks, problemNote(state.problem));
      const { warnings } = state.game.outline;
      const isAnswer = ({ code }: Warning) => code === "answer-matches";
      const notes = warnings.filter((it) => it.level === "note" && !isAnswer(it));
      return fill(
        remarks,
        caseChoice(),
        ...warnings
          .filter(isAnswer)
          .map((it) => h("p", { className: "note good" }, state.words.remark(it))),
        ...warnings.filter(({ level }) => level === "warning").map(warningNote),
        notes.length > 0 && h("p", { className: "note" }, notes.map(state.words.remark).join(" ")),
      );
    },
  );
  return remarks;
}

function place({ line, column }: { line?: number; column?: number }): Child {
  if (!line || !column) return undefined;
  return button("link", () => goTo(line, column), state.words.input.place(line, column));
}

function problemNote(problem: BlizzardError): HTMLElement {
  const { words, source } = state;
  if (source.text.trim() === "") return h("p", { className: "note" }, words.input.empty);
  const other = { "codetree-direction": "codetree", "boj-direction": "boj" } as const;
  const rules = other[problem.code as keyof typeof other] as "boj" | "codetree" | undefined;
  return h(
    "p",
    { id: "problem", className: "note bad", role: "alert" },
    place(problem),
    ` ${words.fault(problem)} `,
    rules &&
      button("link", () => load({ ...source, rules }), words.rules.switchTo(words.rules[rules])),
  );
}

function warningNote(warning: Warning): HTMLElement {
  const { words } = state;
  const showCells = () => {
    update({ flagged: warning.cells });
    jumpTo(0);
  };
  const cells = warning.cells.length > 0 && button("link", showCells, words.input.showCells);
  return h("p", { className: "note warning" }, place(warning), ` ${words.remark(warning)} `, cells);
}

function caseChoice(): Child {
  const { words, source, game } = state;
  const { cases } = game.outline;
  if (cases < 2) return undefined;
  const choose = (caseIndex: number) => {
    load({ caseIndex });
    document.querySelector<HTMLElement>("#cases :is([aria-pressed=true], input)")?.focus();
  };
  const choices = h(
    "div",
    { id: "cases", className: "row" },
    div("caption", words.input.cases(cases)),
  );
  if (cases > MOST_CASE_BUTTONS) {
    const number = h("input", {
      type: "number",
      min: "1",
      max: String(cases),
      ariaLabel: words.input.cases(cases),
    });
    number.valueAsNumber = source.caseIndex + 1;
    number.onchange = () =>
      number.reportValidity() && number.value && choose(number.valueAsNumber - 1);
    choices.append(number);
    return choices;
  }
  for (let index = 0; index < cases; index++) {
    const choice = choices.appendChild(button("chip", () => choose(index), String(index + 1)));
    choice.ariaPressed = String(index === source.caseIndex);
  }
  return choices;
}
