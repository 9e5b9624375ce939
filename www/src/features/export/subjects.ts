// Which part of the run a figure shows, and the name of its file.

import type { Frame, Game } from "../../engine/game.ts";

/** Two whole positions. */
export type Stretch = [from: number, to: number];

/** The cast that is showing, or at the start the first. */
export const castAt = (game: Game, position: number): number => Math.max(1, game.turnAt(position));

export const stretchOf = (game: Game, cast: number): Stretch => [
  game.positionAfter(cast - 1),
  game.positionAfter(cast),
];

/** The board at rest before the phase that starts at `position`. */
export const frameBefore = (game: Game, position: number): Frame => ({
  cells: game.scene(position + 1).before,
});

/** In English whatever the language, since it may become part of an address. */
export const fileName = (size: number, subject: string): string =>
  `blizzard-${size}x${size}-${subject}`;

export function momentName(game: Game, position: number): string {
  if (position === 0) return "start";
  const { castNumber, phase } = game.scene(Math.ceil(position));
  return `cast-${castNumber}-${phase.kind}${phase.wave ? `-${phase.wave}` : ""}`;
}
