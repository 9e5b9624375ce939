// One failing input: what the program did on it, and where a named mistake first shows.

import type { Counterexample, Divergence, Outcome } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import type { Rules } from "../../engine/game.ts";
import type { RunResult } from "../../runtimes/runtime.ts";
import { button, div, h } from "../../ui/dom.ts";
import { answerBox, copyable, quoted } from "./boxes.ts";
import { tabWords } from "./words.ts";

export type ShowOnBoard = (
  input: string,
  rules: Rules,
  verdict?: string,
  position?: number,
) => void;

const QUOTED_LINES = 14;

export function describeOutcome({ verdict, number }: Outcome): string {
  const words = tabWords().check;
  return number ?? (verdict === "wrong-answer" ? words.noScore : words.verdicts[verdict]);
}

export function describeCounterexample(
  found: Counterexample,
  isFirst: boolean,
  stop?: RunResult,
): HTMLElement {
  const [words, { verdict, otherOutcomes }] = [tabWords().check, found];
  const actual =
    verdict === "wrong-answer"
      ? found.actual.slice(0, 40) || words.nothing
      : words.verdicts[verdict];
  const isEndless = verdict === "timeout" || verdict === "output-limit";
  const printed = isEndless
    ? (stop?.stdout || stop?.stderr || found.stdout)
        .slice(0, 2000)
        .split("\n", QUOTED_LINES)
        .join("\n")
    : "";
  const said = (stop ?? found).stderr
    .trimEnd()
    .split("\n")
    .slice(-QUOTED_LINES)
    .join("\n")
    .slice(-4000);
  const title = found.isReduced ? words.reduced : words.unreduced;
  return div(
    "stack",
    h("h3", {}, title),
    div(
      "counterexample",
      copyable(found.input, title),
      div(
        "stack",
        answerBox(words.expected, isFirst ? "expected" : undefined, String(found.expected)),
        answerBox(words.actual, isFirst ? "actual" : undefined, actual),
        otherOutcomes.length > 0 &&
          answerBox(words.runAgain, undefined, otherOutcomes.map(describeOutcome).join(", ")),
      ),
    ),
    verdict === "crash" && said !== "" && quoted(said, words.said),
    printed !== "" && h("h3", {}, words.printedFirst),
    printed !== "" && quoted(printed, words.printedFirst),
  );
}

export function describeDivergence(
  size: number,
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
