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
const COLLIDING = "112221311122211122111311221121122112211122213111";
const isAtEnd = ({ workspace: { state } }: BoardView) =>
  state.game.end > 0 && state.position === state.game.end;
const up = (distance: number): Cast[] => [{ direction: "up", distance }];

export const STEPS: Step[] = [
  {
    id: "spiral",
    size: 5,
    line: MIXED,
    casts: [],
    position: 0,
    isDone: ({ display }) => display.state.pointed?.index === 9,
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
    isDone: ({ workspace }) => workspace.state.position >= 2,
  },
  { id: "waves", size: 7, line: COLLIDING, casts: up(3), position: 2 },
  { id: "transform", size: 5, line: "222133", casts: up(1), position: 2, isDone: isAtEnd },
  { id: "overflow", size: 5, line: "123121321231213212", casts: [], position: 0, isDone: isAtEnd },
];

export const inputOf = ({ size, line, casts }: Step): string => compose(size, "boj", line, casts);
