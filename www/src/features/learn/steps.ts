// The steps of the lesson: each one's board, and what earns its tick.

import type { PhaseKind } from "../../../pkg/blizzard.js";
import type { BoardView } from "../../board/view.ts";
import { type Cast, compose } from "../../engine/game.ts";

export interface Step {
  id: "spiral" | "blizzard" | "slide" | "waves" | "transform" | "overflow";
  size: number;
  line: string;
  casts: Cast[];
  position: number;
  isDone?: (view: BoardView) => boolean;
}

const MIXED = "122133211231332112";
const COLLIDING = "1212122211122211121";
const isAtEnd = ({ workspace: { state } }: BoardView) =>
  state.game.end > 0 && state.position === state.game.end;
/** By a step or by playing, and on any cast. A jump past the phase does not show it. */
const isShowing = ({ workspace: { state } }: BoardView, kind: PhaseKind) =>
  state.position > 0 && state.game.scene(Math.ceil(state.position)).phase.kind === kind;
const up = (distance: number): Cast[] => [{ direction: "up", distance }];

export const STEPS: Step[] = [
  {
    id: "spiral",
    size: 5,
    line: MIXED,
    casts: [],
    position: 0,
    isDone: ({ display: { state } }) =>
      state.pointed?.index === 9 && Boolean(state.pointed.onStrip || state.pointed.isByKey),
  },
  {
    id: "blizzard",
    size: 5,
    line: MIXED,
    casts: [],
    position: 0,
    isDone: ({ workspace: { state } }) =>
      state.position >= 1 && state.game.outline.casts.at(-1)?.distance === 2,
  },
  {
    id: "slide",
    size: 5,
    line: MIXED,
    casts: [{ direction: "down", distance: 2 }],
    position: 1,
    isDone: (view) => isShowing(view, "slide"),
  },
  {
    id: "waves",
    size: 5,
    line: COLLIDING,
    casts: [{ direction: "right", distance: 2 }],
    position: 2,
  },
  {
    id: "transform",
    size: 5,
    line: "222133",
    casts: up(1),
    position: 2,
    // Its answer is about this very board.
    isDone: ({ workspace: { state } }) => state.source.origin === "sample" && state.position === 3,
  },
  { id: "overflow", size: 5, line: "123121321231213212", casts: [], position: 0, isDone: isAtEnd },
];

export const inputOf = ({ size, line, casts }: Step): string => compose(size, "boj", line, casts);
