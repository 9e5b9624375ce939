// The right board beside a wrong one, with the cells that differ ringed.

import "./side-by-side.css";
import { div, h } from "../ui/dom.ts";
import { currentWords } from "../ui/preferences.ts";
import { staticBoard } from "./static-board.ts";

const MOST_LISTED = 8;

export interface Side {
  title: string;
  cells: number[];
}

/** `width` is the widest that each board is shown, in CSS pixels. */
export function sideBySide(size: number, right: Side, wrong: Side, width = 260): HTMLElement {
  const indexes = Array.from(
    { length: Math.max(right.cells.length, wrong.cells.length) },
    (_, index) => index,
  );
  const differing = indexes.filter(
    (index) => (right.cells[index] ?? 0) !== (wrong.cells[index] ?? 0),
  );
  const capacity = size * size - 1;
  const figures = [right, wrong].map(({ title, cells }) => {
    // Marbles kept beyond the last cell are shown on their way out.
    const frame = { cells: cells.slice(0, capacity + 1) };
    const flagged = differing.filter((index) => index <= capacity);
    const canvas = staticBoard(
      size,
      width,
      { frame, flagged },
      `${title}: ${cells.slice(0, 200).join(" ")}`,
    );
    return h("figure", {}, canvas, h("figcaption", {}, title));
  });
  const listed =
    differing
      .slice(0, MOST_LISTED)
      .map((index) => index + 1)
      .join(", ") + (differing.length > MOST_LISTED ? ", …" : "");
  const { differingCells, onlyScoreDiffers } = currentWords().board;
  return div(
    "stack",
    div("side-by-side", ...figures),
    h("p", { className: "caption" }, differing.length ? differingCells(listed) : onlyScoreDiffers),
  );
}
