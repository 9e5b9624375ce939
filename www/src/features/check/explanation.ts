// What a trace showed, in words.

import type { LocatedFault, Walkthrough } from "../../../pkg/internal_tools.js";
import { inspect } from "../../engine/game.ts";
import { type Child, h } from "../../ui/dom.ts";
import { copyable } from "./boxes.ts";
import { formatLines, withIdleLines } from "./lines.ts";
import { type Case, LARGEST_WATCHED, WATCHED_LINES, type Watching } from "./locating.ts";
import { headingAt, tabWords } from "./words.ts";

const MOST_LISTED_CELLS = 6;

/** Sets what stands between backticks as code. */
function prose(className: string, text: string): HTMLElement {
  const parts = text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
  return h("p", { className }, ...parts);
}

/** Tracers make up names for anonymous functions, which the user would look for in vain. */
const namedFunction = (name: string) => (/[@<]|^lambda\b/.test(name) ? "" : name);

export function explain(watching: Watching, code: string, isWrong: boolean): Child[] {
  const words = tabWords().watch;
  if (!watching.walkthrough)
    return [prose("note", words.unwatchable[watching.reason](LARGEST_WATCHED, WATCHED_LINES))];
  const { fault } = watching.walkthrough;
  if (!fault) return explainAgreement(watching, watching.walkthrough, isWrong);
  const other = watching.isOtherInput
    ? [prose("caption", words.otherInput), copyable(watching.input, words.otherInput)]
    : [];
  return [...explainFault(fault, code), ...other];
}

function whereToLook({ lines, inFunction, function: traced }: LocatedFault, code: string): string {
  const ranges = (some: number[]) => formatLines(withIdleLines(some, code), "–", ", ");
  const [words, name] = [tabWords().watch, namedFunction(traced)];
  const first = name ? inFunction : lines;
  const others = lines.filter((line) => !first.includes(line));
  return [
    first.length > 0 && ` ${words.look(name, ranges(first), first.length)}`,
    others.length > 0 && ` ${words.lookAlso(ranges(others), others.length)}`,
  ]
    .filter(Boolean)
    .join("");
}

function explainFault(fault: LocatedFault, code: string): Child[] {
  const [words, { cause }, look] = [tabWords().watch, fault, whereToLook(fault, code)];
  const headline = (text: string) =>
    Object.assign(prose("headline", text + look), { id: "explanation" });
  switch (cause.kind) {
    case "spiral":
      if (cause.found && !cause.right.row)
        return [
          headline(words.longSpiral(cause.variable)),
          prose("caption", words.longSpiralDetail(cause.right.cell - 1, cause.found)),
        ];
      return [
        headline(words.spiral(cause.variable, cause.right.cell)),
        prose("caption", words.spiralDetail(cause.right, cause.found)),
      ];
    case "score":
      return [
        headline(
          words.score(
            cause.cast,
            cause.variable,
            cause.found.join(", "),
            cause.expected.join(", "),
          ),
        ),
      ];
    case "answer":
      return [headline(words.answer)];
    case "board": {
      const [first, ...others] = cause.cells;
      if (!first) return [];
      const listed =
        others.slice(0, MOST_LISTED_CELLS).map(words.cell).join(", ") +
        (others.length > MOST_LISTED_CELLS ? ", …" : "");
      const moment = words.moment(cause.cast, { kind: cause.phase, wave: cause.wave });
      const details = [
        words.firstCell(first),
        cause.writer ? words.writer(cause.writer) : words.noWriter,
        listed && words.otherCells(listed),
      ];
      return [
        headline(words.board(moment, cause.variable, first)),
        prose("caption", details.join(" ")),
      ];
    }
  }
}

function explainAgreement(
  { input, rules }: Case,
  { boards, furthest, rightSpiral }: Walkthrough,
  isWrong: boolean,
): Child[] {
  const { watch } = tabWords();
  const reached = inspect(input, rules, (game) => {
    if (furthest === undefined) return watch.notFollowed;
    if (furthest === 0)
      return watch.onlyRead(
        boards.find((it) => it.steps.some((step) => step.endsPhase))?.name ?? "",
      );
    return watch.agreesUpTo(headingAt(game, furthest));
  }).fact;
  const sentences = [
    reached,
    rightSpiral && watch.rightSpiral(rightSpiral),
    isWrong && furthest !== undefined && watch.noLines,
  ];
  return [Object.assign(prose("note", sentences.filter(Boolean).join(" ")), { id: "explanation" })];
}
