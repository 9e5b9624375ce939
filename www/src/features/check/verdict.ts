// The result of a check, in words and boards.

import type { Counterexample, Divergence, Report, Verdict } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import type { Rules } from "../../engine/game.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import { button, type Child, div, h, icon } from "../../ui/dom.ts";
import { currentWords } from "../../ui/preferences.ts";
import { copy } from "../../ui/transfer.ts";
import { placeOf } from "./lines.ts";
import { linesOf, type Result, verdictOf } from "./result.ts";
import { tabWords } from "./words.ts";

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

export const answerBox = (label: string, id: string, value: string): HTMLElement =>
  div("answer", div("caption", label), h("b", { id }, value));

interface Options {
  isStale: boolean;
  /** The program is still being traced. */
  isBusy: boolean;
  /** What its trace showed. */
  watched: Child[];
  showOnBoard: ShowOnBoard;
}

function heading(result: Result, verdict: Verdict, isStale: boolean): Child[] {
  const [words, found] = [tabWords().check, result.report?.counterexample];
  // An old verdict has no colour: green would vouch for code that was never run.
  if (isStale)
    return [
      h("h2", { className: "note warning" }, words.codeChanged),
      h("p", {}, words.earlierVerdict(words.verdicts[verdict])),
    ];
  const tone =
    verdict === "passed" ? "good" : verdict === "passed-with-changes" ? "warning" : "bad";
  const detail =
    found && verdict === "wrong-answer"
      ? words.shouldBe(found.actual.slice(0, 20) || words.nothing, found.expected)
      : placeOf(linesOf(result));
  const ticks = result.samples?.map((isRight, index) => {
    const label = words.sample(index + 1, isRight);
    const className = isRight === undefined ? "" : isRight ? "right" : "wrong";
    return h(
      "span",
      { className, role: "img", title: label, ariaLabel: label },
      isRight === undefined ? "·" : isRight ? "✓" : "✗",
    );
  });
  return [
    div(
      "row",
      h("h2", { className: `note grow ${tone}` }, words.verdicts[verdict], detail),
      ticks && h("p", { id: "samples", className: "caption" }, `${words.samples} `, ...ticks),
    ),
  ];
}

export function describeResult(
  result: Result,
  { isStale, isBusy, watched, showOnBoard }: Options,
): Child[] {
  const [words, verdict] = [tabWords().check, verdictOf(result)];
  const { report, compileError, submission, watching, packSize = 0 } = result;
  if (!verdict)
    return [
      isStale
        ? h("p", { className: "note warning" }, words.codeChanged)
        : h("p", { className: "note" }, words.typedAnswers.rightSoFar(report?.runs ?? 0, packSize)),
    ];
  if (!report)
    return [
      ...heading(result, verdict, isStale),
      quoted(compileError?.message.slice(0, 4000) ?? "", words.said),
    ];

  const [found, fault] = [report.counterexample, watching?.walkthrough?.fault];
  // A name waits for the trace, which may contradict it.
  const isPending = isBusy && verdict === "wrong-answer";
  const findings = isPending
    ? []
    : report.findings.filter(({ id }) => !fault?.contradicted.includes(id));
  const isPartial = report.runs < packSize;
  const isCutShort = verdict === "wrong-answer" && !isBusy && !watching && packSize === 0;
  const isUnexplained =
    found &&
    !isCutShort &&
    !isPending &&
    !isPartial &&
    !fault &&
    findings.length === 0 &&
    linesOf(result).length === 0;
  const showsModel = findings.length === report.findings.length && !fault;
  return [
    ...heading(result, verdict, isStale),
    ...watched,
    isCutShort && h("p", { className: "note" }, words.linesCutShort),
    found
      ? counterexample(found, report, result.run)
      : !isStale && h("p", {}, (packSize ? words.typedAnswers.passed : words.passed)(report.runs)),
    isPartial && h("p", { className: "note" }, words.typedAnswers.goOn),
    isUnexplained &&
      h(
        "p",
        { className: "note" },
        words.noneFits,
        verdict === "wrong-answer" && ` ${words.tryPrints}`,
      ),
    findings.length > 0 &&
      h("h3", {}, report.together ? words.consistentWithBoth : words.consistentWith),
    ...findings.map((finding) =>
      h("p", { className: "finding" }, h("code", {}, finding.id), " ", words.explain(finding)),
    ),
    packSize > 0 && findings.length > 0 && h("p", { className: "caption" }, words.fewAnswers),
    showsModel &&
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
  const words = tabWords().check;
  const actual =
    verdict === "wrong-answer"
      ? found.actual.slice(0, 40) || words.nothing
      : words.verdicts[verdict];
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
        answerBox(words.expected, "expected", String(found.expected)),
        answerBox(words.actual, "actual", actual),
      ),
    ),
    verdict === "crash" && said !== "" && quoted(said, words.said),
    printed !== "" && h("h3", {}, words.printedFirst),
    printed !== "" && quoted(printed, words.printedFirst),
  );
}

function divergence(
  { size }: Counterexample,
  { position, right, mistaken }: Divergence,
  show: (position: number) => void,
): HTMLElement {
  const words = tabWords().check;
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
