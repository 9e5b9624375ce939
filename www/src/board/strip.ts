// The same marbles as one flat line. A long line scrolls to follow the action, or the user.

import { h } from "../ui/dom.ts";
import { named } from "../ui/labels.ts";
import { preferences } from "../ui/preferences.ts";
import { subscribe } from "../ui/store.ts";
import type { BoardCanvas } from "./board-canvas.ts";
import { SharpCanvas } from "./canvas.ts";
import type { Display } from "./display.ts";
import { drawScrollbar, drawStrip, OFFSETS, type Picture } from "./drawing/picture.ts";
import { STRIP_EXTRA_CELLS, StripTrack } from "./drawing/track.ts";
import { pageNeedsWheel } from "./gestures.ts";
import { part } from "./parts.ts";

/** In CSS pixels. Below this a marble's numeral cannot be read. */
const SMALLEST_CELL = 17;
const LARGEST_CELL = 30;
const SCROLLBAR_HEIGHT = 12;
const SETTLING_MS = 90;

export function createStrip(display: Display, board: BoardCanvas): HTMLElement {
  const { workspace, frames } = display;
  const canvas = new SharpCanvas(
    part("line", h("canvas", { className: "line", role: "img" })),
    frames,
  );
  const { element } = canvas;
  let scroll = 0;
  /** Where the user scrolled to. It holds until the next phase, or until the board is pointed at. */
  let chosen: number | undefined;

  const track = () => {
    const { size } = workspace.state.game;
    const { density } = canvas;
    const fitting = element.width / (size * size - 1 + STRIP_EXTRA_CELLS) / density;
    const pitch = Math.min(Math.max(fitting, SMALLEST_CELL), LARGEST_CELL) * density;
    return Object.assign(new StripTrack(size, element.width, element.height, pitch, density), {
      scroll,
    });
  };
  const scrollTo = (cells: number) => {
    chosen = scroll = Math.min(Math.max(cells, 0), track().longestScroll);
    frames.request();
  };

  subscribe(
    () => {
      const { game, position } = workspace.state;
      const { pointed } = display.state;
      return [game, Math.ceil(position), pointed?.onStrip === false && pointed];
    },
    () => {
      chosen = display.state.pointed?.onStrip ? scroll : undefined;
    },
  );

  frames.add((elapsed) => {
    if (!canvas.fit()) return false;
    const view = track();
    const picture = display.picture;
    const wanted = Math.min(chosen ?? following(view, picture), view.longestScroll);
    const isClose = Math.abs(wanted - scroll) < 0.05 || preferences.state.prefersReducedMotion;
    scroll = isClose ? wanted : wanted + (scroll - wanted) * Math.exp(-elapsed / SETTLING_MS);
    drawStrip(
      canvas.context,
      Object.assign(view, { scroll }),
      picture,
      aimedIndexes(display, board),
    );
    drawScrollbar(canvas.context, view, picture.palette);
    return !isClose;
  });

  let lastX = 0;
  element.onpointerdown = element.onpointermove = (event) => {
    const view = track();
    const [x, y] = canvas.pointOf(event);
    if (event.buttons && y > view.height - SCROLLBAR_HEIGHT * view.density) {
      scrollTo((x / view.width) * view.longestScroll);
    } else if (event.buttons && event.type === "pointermove") {
      scrollTo(scroll + (lastX - x) / view.pitch);
    }
    lastX = x;
    chosen = scroll;
    const index = track().indexAt(x);
    display.update({
      aim: undefined,
      pointed: index === undefined ? undefined : { index, onStrip: true },
    });
  };
  element.onpointerleave = (event) => event.pointerType !== "touch" && display.stopPointing();
  element.addEventListener(
    "wheel",
    (event) => {
      const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
      if (track().longestScroll === 0 || (!isSideways && pageNeedsWheel())) return;
      event.preventDefault();
      scrollTo(scroll + (event.deltaX + event.deltaY) / SMALLEST_CELL);
    },
    { passive: false },
  );
  return named(element, (words) => words.board.line, false);
}

/** The scroll that shows what is pointed at, or else where the phase acts. */
function following(view: StripTrack, { frame, pointed }: Picture): number {
  const { scene } = frame;
  let focus = pointed ?? 0;
  if (pointed === undefined && scene && scene.phase.kind !== "transform")
    focus = scene.spans[0] ?? 0;
  const place = (focus + 2 - view.scroll) / view.cellsInView;
  return place > 0.1 && place < 0.8 ? view.scroll : Math.max(0, focus + 2 - view.cellsInView * 0.4);
}

function aimedIndexes({ state }: Display, board: BoardCanvas): number[] {
  if (!state.aim) return [];
  const [column, row] = OFFSETS[state.aim.direction];
  const spiral = board.track;
  return Array.from(
    { length: state.aim.distance },
    (_, k) => spiral.indexAt(column * (k + 1), row * (k + 1)) ?? 0,
  );
}
