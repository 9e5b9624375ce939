// What is wrong with the input, and what was assumed about it.

import type { BoardView } from "../../board/view.ts";
import type { BlizzardError, Rules, Warning } from "../../engine/game.ts";
import { button, type Child, div, fill, h } from "../../ui/dom.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { subscribe } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { createCaseChoice } from "./cases.ts";
import type { TextField } from "./text-field.ts";

/** The choice holds for this input, and for those that the user brings later. */
export function chooseRules(workspace: Workspace, rules: Rules): void {
  preferences.update({ rules });
  workspace.change({ source: { ...workspace.state.source, rules } }, "adjust");
}

export function createRemarks({ workspace, display }: BoardView, input: TextField): HTMLElement {
  const place = ({ line, column }: { line?: number; column?: number }): Child =>
    line && column
      ? button("link", () => input.goTo(line, column), currentWords().input.place(line, column))
      : undefined;
  const switchTo = (rules: Rules) => {
    const words = currentWords().rules;
    return button("link", () => chooseRules(workspace, rules), words.switchTo(words[rules]));
  };

  const problemNote = (problem: BlizzardError) => {
    const words = currentWords();
    if (workspace.state.source.text.trim() === "")
      return h("p", { className: "note" }, words.input.empty);
    return h(
      "p",
      { id: "problem", className: "note bad", role: "alert" },
      place(problem),
      ` ${words.fault(problem.internal_fault)} `,
      problem.code === "codetree-direction" && switchTo("codetree"),
      problem.code === "boj-direction" && switchTo("boj"),
    );
  };

  const warningNote = (warning: Warning) => {
    const showCells = () => {
      display.update({ flagged: warning.cells });
      jumpTo(workspace, 0);
    };
    const cells =
      warning.cells.length > 0 && button("link", showCells, currentWords().input.showCells);
    return h("p", { className: "note warning" }, place(warning), ` ${describe(warning)} `, cells);
  };

  const rulesNote = () => {
    const earlier = earlierRules(workspace);
    if (!earlier) return undefined;
    return h("p", { className: "note" }, `${describeRules(workspace)} `, switchTo(earlier));
  };

  const remarks = h("div", { id: "remarks", className: "remarks", ariaLive: "polite" });
  subscribe(
    () => [workspace.state.game, workspace.state.problem, currentWords()],
    () => {
      const { problem, game } = workspace.state;
      if (problem) return fill(remarks, problemNote(problem));
      const { warnings } = game.outline;
      const isAnswer = ({ code }: Warning) => code === "answer-matches";
      // Skipped text has its punctuation, which needs no note of its own.
      const skipsText = warnings.some(({ code }) => code === "skipped-text");
      const notes = warnings.filter(
        (it) => it.level === "note" && !isAnswer(it) && !(skipsText && it.code === "skipped-marks"),
      );
      return fill(
        remarks,
        rulesNote(),
        ...warnings.filter(isAnswer).map((it) => h("p", { className: "note good" }, describe(it))),
        ...warnings.filter(({ level }) => level === "warning").map(warningNote),
        notes.length > 0 && h("p", { className: "note" }, notes.map(describe).join(" ")),
      );
    },
  );
  return div("remarks", createCaseChoice(workspace), remarks);
}

/**
 * On a phone the input's remarks are off screen, so this button stands beside the score. It gives
 * the remark that matters most to the score, and counts the others.
 */
export function createScoreWarning(workspace: Workspace, showAll: () => void): HTMLElement {
  const element = button("note warning score-warning", showAll);
  subscribe(
    () => [workspace.state.game, workspace.state.problem, currentWords()],
    () => {
      const { warnings, cases } = workspace.state.game.outline;
      const [first, ...more] = [
        earlierRules(workspace) && describeRules(workspace),
        ...warnings.filter((it) => it.internal_is_doubt).map(describe),
        cases > 1 && currentWords().input.caseOf(workspace.caseIndex + 1, cases),
        ...warnings.filter((it) => it.level === "warning" && !it.internal_is_doubt).map(describe),
      ].filter(Boolean);
      element.hidden = !first || workspace.state.problem !== undefined;
      fill(element, h("span", {}, first), more.length > 0 && h("b", {}, `+${more.length}`));
    },
  );
  return element;
}

/** The same numbers score differently under the other rules, so a change is never silent. */
function earlierRules({ state: { source, past } }: Workspace): Rules | undefined {
  const last = past.at(-1);
  const earlier = last?.kind === "replace" ? last.version.source.rules : source.rules;
  return source.origin === "user" && earlier !== source.rules ? earlier : undefined;
}

function describeRules({ state }: Workspace): string {
  const words = currentWords().rules;
  return words.changed(words[state.source.rules]);
}

const describe = (warning: Warning) => currentWords().remark(warning.internal_remark);
