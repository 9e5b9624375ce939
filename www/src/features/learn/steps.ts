// The steps of the lesson: each one's board, and what earns its tick.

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
/** On the step's own board, and not in passing. */
const hasSteppedTo =
  (position: number) =>
  ({ workspace: { state } }: BoardView) =>
    state.source.origin === "sample" && state.position === position && state.target === position;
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
    isDone: hasSteppedTo(2),
  },
  {
    id: "waves",
    size: 5,
    line: COLLIDING,
    casts: [{ direction: "right", distance: 2 }],
    position: 2,
  },
  { id: "transform", size: 5, line: "222133", casts: up(1), position: 2, isDone: hasSteppedTo(3) },
  { id: "overflow", size: 5, line: "123121321231213212", casts: [], position: 0, isDone: isAtEnd },
];

export const inputOf = ({ size, line, casts }: Step): string => compose(size, "boj", line, casts);
