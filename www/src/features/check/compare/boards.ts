// The program's own board beside what the rules make of it.

import type { Playback, PlayedBoard } from "../../../../pkg/internal_tools.js";
import { currentPalette } from "../../../board/canvas.ts";
import { div, h } from "../../../ui/dom.ts";
import { FrameLoop } from "../../../ui/frames.ts";
import { preferences } from "../../../ui/preferences.ts";
import { subscribe } from "../../../ui/store.ts";
import { tabWords } from "../words.ts";
import { drawSide, type Side } from "./drawing.ts";

const FEWEST_SLOTS = 8;

export interface Moment {
  playback?: Playback;
  board?: PlayedBoard;
  /** Of the board's frames. */
  index: number;
}

/** The program's board, then that of the rules. */
export function sidesAt({ playback, board, index }: Moment): Side[] {
  const frame = board?.frames[index];
  if (!playback || !board || !frame) return [];
  const words = tabWords().comparison;
  const { size, phases } = playback;
  const { cells, differing } = frame;
  const both = { size, differing, list: listOf(playback, board) };
  const before = board.frames[index - 1]?.cells ?? [];
  const changed = indexesOf(cells, before).filter((at) => (cells[at] ?? 0) !== (before[at] ?? 0));
  const written = changed.length === 1 && differing.length === 0 ? changed : [];
  return [
    { ...both, title: words.yours(board.name), cells, written },
    { ...both, title: words.byTheRules, cells: phases[frame.phase]?.expected ?? [] },
  ];
}

const indexesOf = (...lists: number[][]): number[] => [
  ...Array(Math.max(...lists.map((list) => list.length))).keys(),
];

/** It has room for every frame, so that the controls under it stay where they are. */
function listOf({ size, phases }: Playback, { frames, firstIndex }: PlayedBoard): Side["list"] {
  const boards = [...frames.map((it) => it.cells), ...phases.map((it) => it.expected)];
  const slots = boards.reduce((most, cells) => Math.max(most, cells.length), FEWEST_SLOTS);
  // A grid has no place for marbles past its last cell.
  return firstIndex !== undefined || slots >= size * size ? { slots, firstIndex } : undefined;
}

/** Both boards are read out in spiral order, and to the same length. */
function spoken({ title, cells, differing, list }: Side, indexes: number[]): string {
  const marbles = indexes.map((index) => cells[index] ?? 0).join(" ");
  const places = differing.map((index) => index + (list?.firstIndex ?? 1)).join(", ");
  return `${title}: ${marbles}${places && `. ${tabWords().comparison.ringed(places)}`}`;
}

/** `moment` reads from stores. */
export function createBoards(moment: () => Moment): HTMLElement {
  const figures = [0, 1].map(() => ({
    caption: h("figcaption"),
    canvas: h("canvas", { role: "img" }),
  }));
  const element = div(
    "compared-boards",
    ...figures.map(({ caption, canvas }) => h("figure", {}, caption, canvas)),
  );
  const paint = () => {
    const sides = sidesAt(moment());
    const indexes = sides.length > 0 ? indexesOf(...sides.map((it) => it.cells)) : [];
    element.classList.toggle("lists", sides[0]?.list !== undefined);
    for (const [at, { caption, canvas }] of figures.entries()) {
      const side = sides[at];
      if (!side) continue;
      caption.textContent = side.title;
      canvas.ariaLabel = spoken(side, indexes);
      const density = devicePixelRatio;
      const width = Math.round(canvas.clientWidth * density);
      if (width > 0) drawSide(canvas, side, { width, density, palette: currentPalette() });
    }
    return false;
  };
  // Painting changes the height, which an observer of sizes may not do itself.
  const frames = new FrameLoop();
  frames.add(paint);
  new ResizeObserver(() => frames.request()).observe(element);
  subscribe(() => [moment(), preferences.state], paint);
  return element;
}
