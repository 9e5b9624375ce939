// The result of a check, in words and boards.

import type { Counterexample, Divergence, Report } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import type { Rules } from "../../engine/game.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import { button, type Child, div, h, icon } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { copy } from "../../ui/transfer.ts";
import { formatLines } from "./lines.ts";
import { linesOf, type Result, verdictOf } from "./result.ts";

export type ShowOnBoard = (input: string, rules: Rules, position: number) => void;

const QUOTED_LINES = 14;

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

export function describeResult(
  result: Result,
  isStale: boolean,
  showOnBoard: ShowOnBoard,
): Child[] {
  const [words, verdict, lines] = [currentWords().check, verdictOf(result), linesOf(result)];
  const { report, compileError, submission, packSize = 0 } = result;
  if (!verdict)
    return [
      h("p", { className: "note" }, words.typedAnswers.rightSoFar(report?.runs ?? 0, packSize)),
    ];

  const tone =
    verdict === "passed" ? "good" : verdict === "passed-with-changes" ? "warning" : "bad";
  const place =
    lines.length > 0 ? ` · ${words.lines(formatLines(lines, "–", ", "), lines.length)}` : "";
  // An old verdict has no colour: green would vouch for code that was never run.
  const heading = isStale
    ? [
        h("h2", { className: "note warning" }, words.codeChanged),
        h("p", {}, words.earlierVerdict(words.verdicts[verdict])),
      ]
    : [h("h2", { className: `note ${tone}` }, words.verdicts[verdict], place)];
  if (!report) return [...heading, quoted(compileError?.message.slice(0, 4000) ?? "", words.said)];

  const found = report.counterexample;
  const isPartial = report.runs < packSize;
  return [
    ...heading,
    found
      ? counterexample(found, report, result.stop)
      : !isStale && h("p", {}, (packSize ? words.typedAnswers.passed : words.passed)(report.runs)),
    ...(isPartial ? [h("p", { className: "note" }, words.typedAnswers.goOn)] : diagnosis(report)),
    packSize > 0 &&
      report.findings.length > 0 &&
      h("p", { className: "caption" }, words.fewAnswers),
    found?.divergence &&
      divergence(found, found.divergence, (position) =>
        showOnBoard(found.input, submission.rules, position),
      ),
    report.adaptations.length > 0 && h("h3", {}, words.changeFirst),
    ...report.adaptations.map((adaptation) => {
      const note = h("p", { className: "note warning" }, words.explain(adaptation));
      note.dataset.adaptation = adaptation.id;
      return note;
    }),
  ];
}

function counterexample(found: Counterexample, { verdict }: Report, stop?: RunResult): HTMLElement {
  const words = currentWords().check;
  const actual =
    verdict === "wrong-answer"
      ? found.actual.slice(0, 40) || words.nothing
      : words.verdicts[verdict];
  const answer = (label: string, id: string, value: string) =>
    div("answer", div("caption", label), h("b", { id }, value));
  const isEndless = verdict === "timeout" || verdict === "output-limit";
  const printed = isEndless
    ? (stop?.stdout || stop?.stderr || "").slice(0, 2000).split("\n", QUOTED_LINES).join("\n")
    : "";
  const said = (stop ?? found).stderr
    .trimEnd()
    .split("\n")
    .slice(-QUOTED_LINES)
    .join("\n")
    .slice(-4000);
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
    printed !== "" && h("h3", {}, words.printedFirst),
    printed !== "" && quoted(printed, words.printedFirst),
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
