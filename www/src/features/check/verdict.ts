// The result of a check, in words and boards.

import type { Counterexample, Divergence, Report } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import type { Rules } from "../../engine/game.ts";
import { button, type Child, div, h, icon } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { copy } from "../../ui/transfer.ts";
import type { Result } from "./investigate.ts";

type ShowOnBoard = (input: string, rules: Rules, position: number) => void;

const QUOTED_LINES = 14;

export const verdictOf = (result: Result) => result.report?.verdict ?? "compile-error";

export function quoted(text: string, label: string): HTMLElement {
  return h(
    "pre",
    { className: "quoted", tabIndex: 0, role: "group", ariaLabel: label },
    text.trimEnd(),
  );
}

export function copyable(text: string, label: string): HTMLElement {
  return div(
    "copyable",
    quoted(text, label),
    button("", () => copy(text), icon("copy"), currentWords().copy),
  );
}

export function describeResult(result: Result, showOnBoard: ShowOnBoard): Child[] {
  const words = currentWords().check;
  const verdict = verdictOf(result);
  const tone =
    verdict === "passed" ? "good" : verdict === "passed-with-changes" ? "warning" : "bad";
  const line = result.report ? result.line : result.compileError.line;
  const heading = h(
    "h2",
    { className: `note ${tone}` },
    words.verdicts[verdict],
    line ? ` · ${words.line(line)}` : "",
  );
  if (!result.report)
    return [heading, quoted(result.compileError.message.slice(0, 4000), words.said)];

  const { report, rules, isByHand } = result;
  const found = report.counterexample;
  return [
    heading,
    found
      ? counterexample(found, report)
      : h("p", {}, (isByHand ? words.passedByHand : words.passed)(report.runs)),
    ...diagnosis(report),
    isByHand && report.findings.length > 0 && h("p", { className: "caption" }, words.fewAnswers),
    found?.divergence &&
      divergence(found, found.divergence, (position) => showOnBoard(found.input, rules, position)),
    report.adaptations.length > 0 && h("h3", {}, words.changeFirst),
    ...report.adaptations.map((adaptation) =>
      h("p", { className: "note warning" }, words.explain(adaptation)),
    ),
  ];
}

function counterexample(found: Counterexample, { verdict }: Report): HTMLElement {
  const words = currentWords().check;
  const actual =
    verdict === "wrong-answer"
      ? found.actual.slice(0, 40) || words.nothing
      : words.verdicts[verdict];
  const answer = (label: string, id: string, value: string) =>
    div("answer", div("caption", label), h("b", { id }, value));
  const said = found.stderr.trimEnd().split("\n").slice(-QUOTED_LINES).join("\n").slice(-4000);
  return div(
    "stack",
    h("h3", {}, words.reduced),
    div(
      "counterexample",
      copyable(found.input, words.reduced),
      div(
        "stack",
        answer(words.expected, "expected", String(found.expected)),
        answer(words.actual, "actual", actual),
      ),
    ),
    verdict === "crash" && said !== "" && quoted(said, words.said),
  );
}

function diagnosis({ findings, together, counterexample, verdict }: Report): Child[] {
  const words = currentWords().check;
  if (findings.length === 0)
    return [
      counterexample &&
        h(
          "p",
          { className: "note" },
          words.noneFits,
          verdict === "wrong-answer" && ` ${words.tryPrints}`,
        ),
    ];
  const each = findings.map((finding) =>
    h("p", { className: "finding" }, h("code", {}, finding.id), " ", words.explain(finding)),
  );
  return [h("h3", {}, together ? words.consistentWithBoth : words.consistentWith), ...each];
}

function divergence(
  { size }: Counterexample,
  { position, right, mistaken }: Divergence,
  show: (position: number) => void,
): HTMLElement {
  const words = currentWords().check;
  return div(
    "stack",
    div(
      "row",
      h("h3", { className: "grow" }, words.divergence),
      button("", () => show(position), words.showOnBoard),
    ),
    sideBySide(
      size,
      { title: words.after(words.rightBoard, right.kind, right.score), cells: right.cells },
      {
        title: words.after(words.mistakenBoard, mistaken.kind, mistaken.score),
        cells: mistaken.cells,
      },
    ),
  );
}
