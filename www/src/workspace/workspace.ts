// Changing the input. Every change goes through `load`, so every change can be undone.

import {
  type BlizzardError,
  type Cast,
  Game,
  isBlizzardError,
  type Source,
} from "../engine/game.ts";
import { type State, state, update, type Version, WHOLE_BOARD } from "../ui/store.ts";
import { play } from "./playback.ts";

/** Undo forgets its oldest versions beyond this many characters in all. */
const UNDO_CHARACTERS = 40_000_000;
let lastBurst: unknown;

/**
 * Reads new input and says whether it was good. Changes with the same `burst`, such as one
 * stretch of typing, are undone together.
 */
export function load(changes: Partial<Source>, burst?: unknown): boolean {
  const isSameBurst = burst !== undefined && burst === lastBurst;
  lastBurst = burst;
  const past = isSameBurst ? state.past : withCurrent(state.past);
  show(
    { source: { ...state.source, caseIndex: 0, isBorrowed: false, ...changes }, position: 0 },
    { past, future: [] },
  );
  return state.problem === undefined;
}

/** For input that arrives whole. A link stays where it was shared. */
export function loadAndPlay(changes: Partial<Source>): void {
  if (load(changes) && state.game.outline.sharedAt === undefined) play();
}

/** Casts once the cast that is showing is complete, in place of any later ones. */
export function castHere(...casts: Cast[]): void {
  const turn = state.game.turnAt(state.position);
  if (turn + casts.length > (state.mostCasts ?? Infinity)) return;
  reporting(() => {
    const { game } = state;
    load({ text: game.textWith(turn, casts), rules: game.outline.rules });
    play(state.game.positionAfter(turn));
  });
}

/** Shows what the engine refuses, like a problem with the input. */
export function reporting(action: () => void): void {
  try {
    action();
  } catch (error) {
    update({ problem: asProblem(error) });
  }
}

export function undo(): void {
  const version = state.past.at(-1);
  lastBurst = undefined;
  if (version) show(version, { past: state.past.slice(0, -1), future: withCurrent(state.future) });
}

export function redo(): void {
  const version = state.future.at(-1);
  lastBurst = undefined;
  if (version) show(version, { future: state.future.slice(0, -1), past: withCurrent(state.past) });
}

function withCurrent(versions: Version[]): Version[] {
  let room = UNDO_CHARACTERS;
  const all = [...versions, { source: state.source, position: Math.round(state.position) }];
  const tooOld = all.findLastIndex(({ source }) => {
    room -= source.text.length;
    return room < 0;
  });
  return all.slice(Math.min(tooOld + 1, all.length - 1));
}

export function show({ source, position }: Version, others: Partial<State> = {}): void {
  let game: Game;
  try {
    game = new Game(source.text, { rules: source.rules, case: source.caseIndex });
  } catch (error) {
    update({ ...others, source, problem: asProblem(error), target: state.position });
    return;
  }
  const { sharedAt } = game.outline;
  if (sharedAt !== undefined) {
    game.board.free();
    game = new Game(source.text, {});
  }

  const previous = state.game;
  const at = sharedAt ?? Math.min(position, game.end);
  update({
    ...others,
    source:
      sharedAt === undefined
        ? source
        : { text: game.text, rules: game.outline.rules, caseIndex: 0, isBorrowed: true },
    problem: undefined,
    game,
    position: at,
    target: at,
    aim: undefined,
    pointed: undefined,
    flagged: game.outline.warnings.flatMap((warning) => warning.cells),
    camera: game.size === previous.size ? state.camera : WHOLE_BOARD,
  });
  previous.board.free();
}

function asProblem(error: unknown): BlizzardError {
  if (isBlizzardError(error)) return error;
  throw error;
}
