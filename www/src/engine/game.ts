// One loaded puzzle. Every rule is the engine's; this only asks it, and keeps the last answers.

import * as wasm from "../../pkg/blizzard.js";

export type { BlizzardError, Cast, Direction, Rules, Warning } from "../../pkg/blizzard.js";

export const DIRECTIONS = ["up", "down", "left", "right"] as const;

const ZERO = "0".charCodeAt(0);

/** A cast and what it would score. */
export interface Offer {
  cast: wasm.Cast;
  points: number;
}

export type Scene = wasm.InternalScene;

/** A phase and how far it has got, or a board at rest. */
export type Frame =
  { scene: Scene; progress: number } | { scene?: undefined; cells: ArrayLike<number> };

/** A position counts phases from the start; a fraction is a phase in motion. */
export class Game {
  readonly outline: Omit<wasm.InternalOutline, "casts"> & { casts: wasm.Cast[] };
  #shown?: { end: number; scene: Scene };
  #start?: Uint8Array;
  #places?: Uint32Array;
  #offers?: { turn: number; all: Offer[] };

  constructor(readonly board: wasm.Board) {
    const { casts: pairs, ...outline } = wasm.internal_outline(board);
    const casts = Array.from({ length: pairs.length / 2 }, (_, turn) => ({
      direction: DIRECTIONS[pairs[2 * turn] as number] as wasm.Direction,
      distance: pairs[2 * turn + 1] as number,
    }));
    this.outline = { ...outline, casts };
  }

  get size(): number {
    return this.outline.size;
  }

  get end(): number {
    return this.positionAfter(this.outline.casts.length);
  }

  clamp(position: number): number {
    return Math.min(Math.max(position, 0), this.end);
  }

  get finalScore(): number {
    return this.outline.scores.at(-1) ?? 0;
  }

  get text(): string {
    return wasm.internal_text(this.board);
  }

  get start(): Uint8Array {
    this.#start ??= wasm.internal_line(this.board, 0);
    return this.#start;
  }

  /** The row and column, from 1, of an index of the line. */
  placeOf(index: number): [row: number, column: number] {
    this.#places ??= wasm.internal_places(this.size);
    const place = this.#places[index] ?? 0;
    return [Math.floor(place / this.size) + 1, (place % this.size) + 1];
  }

  positionAfter(turn: number): number {
    return this.outline.positions[turn] ?? 0;
  }

  /** The turn once the cast that shows at `position` is complete. */
  turnAt(position: number): number {
    let low = 0;
    let high = this.outline.casts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.positionAfter(middle) < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The phase that ends at the whole position `end`. */
  scene(end: number): Scene {
    if (this.#shown?.end !== end)
      this.#shown = { end, scene: wasm.internal_scene(this.board, end) };
    return this.#shown.scene;
  }

  frame(position: number): Frame {
    const end = Math.ceil(position);
    return end === 0
      ? { cells: this.start }
      : { scene: this.scene(end), progress: position - end + 1 };
  }

  /** How many 1s, 2s and 3s have scored. A phase counts from halfway, when its marbles burst. */
  exploded(position: number): number[] {
    if (position === 0) return [0, 0, 0];
    const scene = this.scene(Math.ceil(position));
    return Math.round(position) >= position ? scene.explodedAfter : scene.explodedBefore;
  }

  score(position: number): number {
    return this.exploded(position).reduce((sum, count, index) => sum + count * (index + 1), 0);
  }

  /** The rows after the phase that shows at `position`. */
  grid(position: number): number[][] {
    const cells = wasm.internal_grid(this.board, Math.ceil(position));
    const { size } = this;
    return Array.from({ length: size }, (_, row) => [
      ...cells.subarray(row * size, (row + 1) * size),
    ]);
  }

  preview(turn: number, { direction, distance }: wasm.Cast): number {
    return wasm.internal_preview(this.board, turn, direction, distance);
  }

  /** Every cast that is possible after `turn`, the best first. */
  offers(turn: number): Offer[] {
    if (this.#offers?.turn === turn) return this.#offers.all;
    const all = Array.from(wasm.internal_previews(this.board, turn), (points, index) => {
      return {
        cast: { direction: DIRECTIONS[index % 4] as wasm.Direction, distance: (index >> 2) + 1 },
        points,
      };
    });
    this.#offers = { turn, all: all.sort((a, b) => b.points - a.points) };
    return all;
  }

  /**
   * The fragment of a link, unless it would be too long. A link holds a whole position, and the
   * nearest one has the score that shows at `position`.
   */
  link(position: number): string | undefined {
    return wasm.internal_link(this.board, Math.round(position));
  }

  /** The input with `casts` in place of those after `turn`. */
  textWith(turn: number, casts: wasm.Cast[]): string {
    const { size, rules, casts: recorded } = this.outline;
    const line = new TextDecoder().decode(this.start.map((marble) => marble + ZERO));
    return compose(size, rules, line, [...recorded.slice(0, turn), ...casts]);
  }
}

/** The input for a line of digits and its casts. Throws a `BlizzardError`. */
export function compose(size: number, rules: wasm.Rules, line: string, casts: wasm.Cast[]): string {
  const pairs = casts.flatMap(({ direction, distance }) => [
    DIRECTIONS.indexOf(direction),
    distance,
  ]);
  return wasm.internal_compose(size, rules, line, Uint32Array.from(pairs));
}

/** A link's fragment as a text that the engine reads. */
export const linkTo = (fragment: string): string => `http://here/#${fragment}`;

type Outcome = Game | wasm.BlizzardError;

/** A first case that was read before any workspace asked for it. */
let spare: { text: string; rules: wasm.Rules; outcome: Outcome } | undefined;

/** Holds one reading for the next `readGame` of that text. */
export function keepReading(text: string, rules: wasm.Rules, outcome: Outcome): void {
  if (spare?.outcome instanceof Game) spare.outcome.board.free();
  spare = { text, rules, outcome };
}

/**
 * Gives the error in place of throwing it. A link brings its own rules, and a text with fewer cases
 * gives its last.
 */
export function readGame(text: string, rules: wasm.Rules, caseIndex = 0): Outcome {
  if (spare?.text === text && spare.rules === rules && caseIndex === 0) {
    const { outcome } = spare;
    spare = undefined;
    return outcome;
  }
  try {
    return new Game(wasm.internal_read(text, rules, caseIndex));
  } catch (error) {
    if (isBlizzardError(error)) return error;
    throw error;
  }
}

/** Reads a text to learn something about it. Opening it next does not read it again. */
export function inspect<Fact>(
  text: string,
  rules: wasm.Rules,
  ask: (game: Game) => Fact,
): { fact: Fact; error?: undefined } | { fact?: undefined; error: wasm.BlizzardError } {
  const game = readGame(text, rules);
  keepReading(text, rules, game);
  return game instanceof Game ? { fact: ask(game) } : { error: game };
}

export function isBlizzardError(error: unknown): error is wasm.BlizzardError {
  return error instanceof Error && "internal_fault" in error;
}

export const randomSeed = (): number => Math.floor(Math.random() * 1_000_000);
