// What a trace showed, in words.

import type { LocatedFault, Walkthrough } from "../../../pkg/internal_tools.js";
import { inspect } from "../../engine/game.ts";
import { type Child, h } from "../../ui/dom.ts";
import { copyable } from "./boxes.ts";
import { formatLines } from "./lines.ts";
import { type Case, LARGEST_WATCHED, WATCHED_LINES, type Watching } from "./locating.ts";
import { headingAt, tabWords } from "./words.ts";

const MOST_LISTED_CELLS = 6;
/** Blank lines, braces and branches not taken lie between suspects; the sentence reads over them. */
const WIDEST_GAP = 3;

/** Sets what stands between backticks as code. */
function prose(className: string, text: string): HTMLElement {
  const parts = text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
  return h("p", { className }, ...parts);
}

/** Tracers make up names for anonymous functions, which the user would look for in vain. */
const namedFunction = (name: string) => (/[@<]|^lambda\b/.test(name) ? "" : name);

function ranges(lines: number[]): string {
  const bridged = lines.flatMap((line, index) => {
    const gap = (lines[index + 1] ?? Infinity) - line;
    return Array.from({ length: gap <= WIDEST_GAP + 1 ? gap : 1 }, (_, step) => line + step);
  });
  return formatLines(bridged, "–", ", ");
}

export function explain(watching: Watching, isWrong: boolean): Child[] {
  const words = tabWords().watch;
  if (!watching.walkthrough)
    return [prose("note", words.unwatchable[watching.reason](LARGEST_WATCHED, WATCHED_LINES))];
  const { fault } = watching.walkthrough;
  if (!fault) return explainAgreement(watching, watching.walkthrough, isWrong);
  const other = watching.isOtherInput
    ? [prose("caption", words.otherInput), copyable(watching.input, words.otherInput)]
    : [];
  return [...explainFault(fault), ...other];
}

function whereToLook({ lines, inFunction, function: traced }: LocatedFault): string {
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

function explainFault(fault: LocatedFault): Child[] {
  const [words, { cause }, look] = [tabWords().watch, fault, whereToLook(fault)];
  const headline = (text: string) =>
    Object.assign(prose("headline", text + look), { id: "explanation" });
  switch (cause.kind) {
    case "spiral":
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
