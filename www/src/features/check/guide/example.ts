// One step, played on a small board, with what it does to the starter's variables.

import type { Step } from "../../../../pkg/internal_tools.js";
import { currentPalette, SharpCanvas } from "../../../board/canvas.ts";
import { withoutMotion } from "../../../board/drawing/motion.ts";
import { drawBoard, type Picture } from "../../../board/drawing/picture.ts";
import { SpiralTrack, WHOLE_BOARD } from "../../../board/drawing/track.ts";
import { compose, type Game, type Rules, readGame } from "../../../engine/game.ts";
import { button, h } from "../../../ui/dom.ts";
import { FrameLoop } from "../../../ui/frames.ts";
import { named } from "../../../ui/labels.ts";
import { preferences } from "../../../ui/preferences.ts";
import { tabWords } from "../words.ts";

const SIZE = 5;
/** Its blizzard hits two marbles, and two runs then explode in one wave. */
const LINE = "11211332213221223";
const CAST = { direction: "down", distance: 2 } as const;
/** The position at which each step has been played. */
const ENDS: Record<Step, number> = {
  spiral: 0,
  blizzard: 1,
  slide: 2,
  explode: 3,
  score: 3,
  transform: 5,
};
const REST_MS = 700;
const PLAY_MS = 1500;
const SPIRAL_MS = 9000;
/** Then it rests, until it is pressed. */
const ROUNDS = 3;

const games: Partial<Record<Rules, Game>> = {};

function gameUnder(rules: Rules): Game {
  // A phase holds the board before it, so a second cast gives the board after the first.
  games[rules] ??= readGame(compose(SIZE, rules, LINE, [CAST, CAST]), rules) as Game;
  return games[rules];
}

const placeOf = (game: Game, index: number) =>
  `(${game
    .placeOf(index)
    .map((it) => it - 1)
    .join(", ")})`;

/** The variables before the step and after it, one a line. */
export function valuesOf(step: Step, rules: Rules): string {
  const game = gameUnder(rules);
  const end = ENDS[step];
  if (step === "spiral") {
    const first = [0, 1, 2, 3].map((index) => placeOf(game, index));
    return `cells = ${first.join(" ")} … ${placeOf(game, SIZE * SIZE - 2)}`;
  }
  if (step === "score")
    return `exploded = 0 ${game.exploded(end).join(" ")}\nscore()  = ${game.score(end)}`;
  const [before, after] = [end, end + 1].map((position) => game.scene(position).before.join(" "));
  const code = game.outline.codes[1];
  const cast = step === "blizzard" ? `d = ${code}, s = ${CAST.distance}\n` : "";
  return `${cast}line = ${before}\n     → ${after}`;
}

function pictureOf(step: Step, game: Game, progress: number): Omit<Picture, "palette"> {
  if (step === "spiral") {
    const pointed = Math.min(Math.floor(progress * SIZE * SIZE), SIZE * SIZE - 2);
    return { frame: { cells: game.start }, pointed, pointedLabel: placeOf(game, pointed) };
  }
  if (progress === 0) return { frame: { cells: game.scene(ENDS[step]).before } };
  const frame = game.frame(ENDS[step] - 1 + progress);
  return { frame: preferences.state.prefersReducedMotion ? withoutMotion(frame) : frame };
}

export class Example {
  readonly #frames = new FrameLoop();
  readonly #canvas = new SharpCanvas(h("canvas"), this.#frames);
  readonly element = named(
    button("example quiet", () => this.#restart(), this.#canvas.element),
    () => tabWords().guide.replay,
  );
  #shown: { step: Step; rules: Rules } = { step: "spiral", rules: "boj" };
  #time = 0;

  constructor() {
    this.#frames.add((elapsed) => this.#canvas.fit() && this.#paint(elapsed));
  }

  play(step: Step, rules: Rules): void {
    this.#shown = { step, rules };
    this.#restart();
  }

  #restart(): void {
    this.#time = 0;
    this.#frames.request();
  }

  /** Says whether it is still moving. */
  #paint(elapsed: number): boolean {
    const { step, rules } = this.#shown;
    const length = step === "spiral" ? SPIRAL_MS : PLAY_MS;
    const round = length + 2 * REST_MS;
    this.#time += elapsed;
    const isOver = this.#time >= (preferences.state.prefersReducedMotion ? 1 : ROUNDS) * round;
    const played = isOver ? 1 : ((this.#time % round) - REST_MS) / length;
    const { element, context, density } = this.#canvas;
    drawBoard(context, new SpiralTrack(SIZE, element.width, density, WHOLE_BOARD), {
      ...pictureOf(step, gameUnder(rules), Math.min(Math.max(played, 0), 1)),
      palette: currentPalette(),
    });
    return !isOver;
  }
}
