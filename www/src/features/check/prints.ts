// Compares debug prints with the board that is showing.

import type { Comparison } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import type { Game } from "../../engine/game.ts";
import { withJudge } from "../../engine/judge.ts";
import type { SavedWork } from "../../storage/saved-work.ts";
import { type Child, div, fill, h } from "../../ui/dom.ts";
import { named, say, textButton } from "../../ui/labels.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { watch } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";
import type { Workspace } from "../../workspace/workspace.ts";

const PRINTS = { version: 1, defaults: { text: "" } };

/** `showBoard` opens the true run, whose playhead goes to the first difference. */
export function createPrints(
  workspace: Workspace,
  saved: SavedWork,
  showBoard: () => void,
): HTMLElement {
  const field = h("textarea", { id: "prints", rows: 5, spellcheck: false, wrap: "off" });
  field.value = saved.tab.read("prints", PRINTS)?.text ?? "";
  const outcome = h("div", { id: "prints-outcome", className: "stack", role: "status" });
  let shown: () => Child[] = () => [];
  let comparing = new AbortController();

  const compare = async (text: string) => {
    comparing.abort();
    comparing = new AbortController();
    const [{ signal }, { game }] = [comparing, workspace.state];
    saved.saveForReload("prints", PRINTS, { text: field.value });
    const input = game.text;
    try {
      const comparison =
        text.trim() &&
        (await withJudge(
          async (judge) => judge.comparePrints(input, game.outline.rules, text),
          signal,
        ));
      if (comparison && comparison.outcome === "compared")
        jumpTo(workspace, comparison.difference?.position ?? workspace.state.position);
      if (comparison && comparison.outcome === "compared" && comparison.difference) showBoard();
      shown = () => (comparison ? describe(comparison, game) : []);
    } catch (error) {
      if (signal.aborted) return;
      shown = () => [h("p", { className: "note bad" }, currentWords().failed(String(error)))];
    }
    fill(outcome, ...shown());
  };
  field.oninput = () => compare(field.value);
  watch(
    () => [workspace.state.game],
    () => {
      comparing.abort();
      shown = () => [];
      fill(outcome);
    },
  );
  watch(
    () => [currentWords(), preferences.state.isDark],
    () => fill(outcome, ...shown()),
  );

  return div(
    "stack",
    h(
      "p",
      { className: "caption" },
      say((words) => words.prints.help),
    ),
    named(field, (words) => words.prints.title, false),
    div(
      "row",
      textButton(
        (words) => words.prints.compare,
        () => compare(field.value),
      ),
    ),
    outcome,
  );
}

function describe(comparison: Comparison, game: Game): Child[] {
  const words = currentWords();
  if (comparison.outcome !== "compared")
    return [h("p", { className: "note warning" }, words.prints[comparison.outcome])];
  const { forms, skipped, difference } = comparison;
  const reading = h("p", { className: "caption" }, words.prints.found(forms, skipped));
  if (!difference) return [h("p", { className: "note good" }, words.prints.agrees), reading];
  const scene = difference.position > 0 && game.scene(difference.position);
  const moment = scene ? words.story.heading(scene.castNumber, scene.phase) : words.prints.start;
  return [
    h("p", { className: "note bad" }, words.prints.differs(difference.line, moment)),
    sideBySide(
      game.size,
      { title: words.check.rightBoard, cells: difference.right.cells },
      { title: words.prints.yours, cells: difference.printed },
    ),
    reading,
  ];
}
