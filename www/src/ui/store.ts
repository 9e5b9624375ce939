// The page's one state, and the way its parts hear of changes.

import type { BlizzardError, Cast, Game, Source } from "../engine/game.ts";
import type { Words } from "../words/en.ts";

export type Language = "en" | "ko";
export type Tool = "best" | "make" | "show";
export type Tab = "play" | "check" | "learn";

/** What undo brings back. */
export interface Version {
  source: Source;
  position: number;
}

/** Zoom 1 shows the whole board; x and y are the cells from the shark to the view's centre. */
export interface Camera {
  zoom: number;
  x: number;
  y: number;
}

export const WHOLE_BOARD: Camera = { zoom: 1, x: 0, y: 0 };

export interface State {
  source: Source;
  /** Why `source` could not be read. `game` is then the last that could. */
  problem?: BlizzardError;
  game: Game;
  past: Version[];
  future: Version[];
  /** The user's own work, while a lesson has the board. */
  parked?: {
    fragment: string;
    own: Pick<State, "source" | "position" | "past" | "future" | "showsNumbers">;
  };
  /** No cast can be made after this many. */
  mostCasts?: number;

  position: number;
  /** The clock moves `position` here. */
  target: number;
  speed: number;

  /** The cast being previewed. */
  aim?: Cast;
  /** The cell under the pointer, as an index of the line, and which view it is in. */
  pointed?: { index: number; onStrip: boolean };
  /** The numbers of the cells that a warning is about. */
  flagged: number[];
  camera: Camera;
  showsNumbers: boolean;
  /** Whether each possible cast shows what it would score. */
  showsPoints: boolean;
  /** The marble that the pointer paints, 0 to erase. While there is one, a click does not cast. */
  brush?: number;

  tab: Tab;
  tool?: Tool;
  language: Language;
  words: Words;
  isDark: boolean;
  prefersStillness: boolean;
}

export let state: Readonly<State>;
const listeners: (() => void)[] = [];

export function startState(first: State): void {
  state = first;
}

export function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  for (const listener of listeners) listener();
}

/** Runs `render` now, and again whenever one of the picked values is another. */
export function watch(pick: (state: Readonly<State>) => unknown[], render: () => void): void {
  let last: unknown[] | undefined;
  const check = () => {
    const picked = pick(state);
    if (last?.every((value, index) => Object.is(value, picked[index]))) return;
    last = picked;
    render();
  };
  listeners.push(check);
  check();
}
