// Compares debug prints with the board that is showing.

import { describeFailure } from "../../../ui/errors.ts";
import { numberLines } from "../../../ui/lines.ts";
import "./prints.css";
import type { Comparison, PrintMatch } from "../../../../pkg/internal_tools.js";
import { sideBySide } from "../../../board/side-by-side.ts";
import type { Game } from "../../../engine/game.ts";
import { withJudge } from "../../../engine/judge.ts";
import type { SavedWork } from "../../../storage/saved-work.ts";
import { type Child, div, fill, h } from "../../../ui/dom.ts";
import { named, say, textButton } from "../../../ui/labels.ts";
import { currentWords, preferences } from "../../../ui/preferences.ts";
import { subscribe } from "../../../ui/store.ts";
import { jumpTo } from "../../../workspace/playback.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import { headingAt, tabWords } from "../words.ts";

const PRINTS = { version: 1, defaults: { text: "" } };
const MOST_LISTED_PRINTS = 200;

type Compared = Extract<Comparison, { outcome: "compared" }>;

/** `showBoard` opens the true run, whose playhead goes to the first difference. */
export function createPrints(
  workspace: Workspace,
  saved: SavedWork,
  showBoard: () => void,
): HTMLElement {
  const field = h("textarea", { id: "prints", rows: 8, spellcheck: false, wrap: "off" });
  field.value = saved.tab.read("prints", PRINTS)?.text ?? "";
  const gutter = h("pre", { className: "prints-gutter", ariaHidden: "true" });
  field.onscroll = () => numberLines(field, gutter);
  numberLines(field, gutter);
  const outcome = h("div", { id: "prints-outcome", className: "stack", role: "status" });
  let shown: () => Child[] = () => [];
  let comparing = new AbortController();

  const compare = async (text: string) => {
    comparing.abort();
    comparing = new AbortController();
    const { signal } = comparing;
    const { game } = workspace.state;
    saved.saveForReload("prints", PRINTS, { text: field.value });
    const input = game.text;
    // What was said about the earlier prints does not hold for these.
    shown = () => [h("p", { className: "caption" }, tabWords().prints.comparing)];
    fill(outcome, ...shown());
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
      shown = () => [h("p", { className: "note bad" }, describeFailure(error))];
    }
    fill(outcome, ...shown());
  };
  field.oninput = () => {
    numberLines(field, gutter);
    compare(field.value);
  };
  subscribe(
    () => [workspace.state.game],
    () => {
      comparing.abort();
      shown = () => [];
      fill(outcome);
    },
  );
  subscribe(
    () => [currentWords(), preferences.state.isDark],
    () => fill(outcome, ...shown()),
  );

  return div(
    "stack",
    h(
      "p",
      { className: "caption" },
      say(() => tabWords().prints.help),
    ),
    div(
      "editor",
      gutter,
      named(field, () => tabWords().prints.title, false),
    ),
    div(
      "row",
      textButton(
        () => tabWords().prints.compare,
        () => compare(field.value),
      ),
    ),
    outcome,
  );
}

function describe(comparison: Comparison, game: Game): Child[] {
  const words = tabWords();
  if (comparison.outcome !== "compared")
    return [h("p", { className: "note warning" }, words.prints[comparison.outcome])];
  const { forms, skipped, difference, matches } = comparison;
  return [
    ...(difference ? describeDifference(difference, game) : [describeAgreement(comparison)]),
    ...(matches.length > 0 ? [listMatches(matches)] : []),
    h("p", { className: "caption" }, words.prints.found(forms, skipped)),
  ];
}

function describeDifference(difference: NonNullable<Compared["difference"]>, game: Game): Child[] {
  const words = tabWords();
  const { line, position, right, printed, isUnfinished } = difference;
  const moment = position > 0 ? headingAt(game, position) : words.prints.start;
  const sentence = isUnfinished
    ? words.prints.unfinished(line, words.prints.undone[right.kind], moment)
    : words.prints.differs(line, moment);
  return [
    h("p", { className: "note bad" }, sentence),
    sideBySide(
      game.size,
      { title: words.prints.right, cells: right.cells },
      { title: words.prints.yours, cells: printed },
    ),
  ];
}

/** How far the prints agree, when no board is wrong. */
function describeAgreement(compared: Compared): Child {
  const { conclusion, matches, cutLine, finalNumber, rightScore } = compared;
  const { prints } = tabWords();
  const last = matches.at(-1);
  const moment = last ? momentOf(last) : prints.start;
  if (cutLine) return h("p", { className: "note warning" }, prints.cut(cutLine, moment));
  if (conclusion === "wrong-score" && finalNumber) {
    const sentence = prints.wrongScore(finalNumber.line, finalNumber.value, rightScore, moment);
    return h("p", { className: "note bad" }, sentence);
  }
  const boards = conclusion === "stops-early" ? prints.stopsEarly(moment) : prints.agrees;
  const score = finalNumber ? prints.rightScore(rightScore) : prints.noScore(rightScore);
  const className = conclusion === "agrees" ? "note good" : "note warning";
  return h("p", { className }, `${boards} ${score}`);
}

function listMatches(matches: PrintMatch[]): HTMLElement {
  const { prints } = tabWords();
  const items = matches.slice(-MOST_LISTED_PRINTS).map((match) => {
    const remark = match.repeats ? prints.repeats : match.skips > 0 && prints.skips(match.skips);
    return h(
      "li",
      {},
      prints.matched(match.line, momentOf(match)),
      remark && h("em", {}, ` (${remark})`),
    );
  });
  const unlisted = matches.length - items.length;
  // The list scrolls, so a keyboard must be able to reach it.
  return h(
    "ul",
    { className: "prints-matches", tabIndex: 0, ariaLabel: prints.matches },
    unlisted > 0 && h("li", {}, prints.earlier(unlisted)),
    ...items,
  );
}

function momentOf(match: PrintMatch): string {
  const words = tabWords();
  return match.cast > 0 ? currentWords().story.heading(match.cast, match) : words.prints.start;
}
