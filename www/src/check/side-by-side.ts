// The right board beside a wrong one, with the cells that differ ringed.

import { div, h } from "../dom.ts";
import { drawBoard } from "../drawing/picture.ts";
import { SpiralTrack } from "../drawing/track.ts";
import { currentPalette } from "../stage/canvas.ts";
import { state, WHOLE_BOARD } from "../state/store.ts";

/** In CSS pixels: the widest that the style sheet shows each. */
const SIDE = 260;
const MOST_LISTED = 8;

export interface Side {
  title: string;
  cells: number[];
}

export function sideBySide(size: number, right: Side, wrong: Side): HTMLElement {
  const indexes = Array.from(
    { length: Math.max(right.cells.length, wrong.cells.length) },
    (_, index) => index,
  );
  const differing = indexes.filter(
    (index) => (right.cells[index] ?? 0) !== (wrong.cells[index] ?? 0),
  );
  const capacity = size * size - 1;
  const figures = [right, wrong].map(({ title, cells }) => {
    const side = Math.round(SIDE * devicePixelRatio);
    const canvas = h("canvas", {
      width: side,
      height: side,
      role: "img",
      ariaLabel: `${title}: ${cells.slice(0, 200).join(" ")}`,
    });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    // Marbles kept beyond the last cell are shown on their way out.
    const [frame, flagged] = [
      { cells: cells.slice(0, capacity + 1) },
      differing.filter((index) => index <= capacity),
    ];
    drawBoard(context, new SpiralTrack(size, side, devicePixelRatio, WHOLE_BOARD), {
      frame,
      flagged,
      palette: currentPalette(),
    });
    return h("figure", {}, canvas, h("figcaption", {}, title));
  });
  const listed =
    differing
      .slice(0, MOST_LISTED)
      .map((index) => index + 1)
      .join(", ") + (differing.length > MOST_LISTED ? ", …" : "");
  const { differingCells, onlyScoreDiffers } = state.words.check;
  return div(
    "stack",
    div("side-by-side", ...figures),
    h("p", { className: "caption" }, differing.length ? differingCells(listed) : onlyScoreDiffers),
  );
}
