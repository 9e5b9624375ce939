// One moment as a picture that stands alone: the board on the page's colour, with a caption.

import { currentPalette } from "../../board/canvas.ts";
import { newContext } from "../../board/drawing/marbles.ts";
import { font, type Palette } from "../../board/drawing/palette.ts";
import { drawBoard } from "../../board/drawing/picture.ts";
import {
  type Context,
  SMALLEST_SAVED_NUMERAL,
  SpiralTrack,
  WHOLE_BOARD,
} from "../../board/drawing/track.ts";
import type { BoardView } from "../../board/view.ts";
import type { Game } from "../../engine/game.ts";
import { currentWords } from "../../ui/preferences.ts";
import { frameBefore } from "./subjects.ts";
import { toolWords } from "./words.ts";

export class Poster {
  readonly context: Context;
  readonly #board: Context;
  readonly #track: SpiralTrack;
  readonly #palette: Palette = currentPalette();
  readonly #words = currentWords();
  readonly #own = toolWords();
  readonly #game: Game;
  readonly #showsNumbers: boolean;

  constructor(
    { workspace, display }: BoardView,
    readonly width: number,
    camera = WHOLE_BOARD,
  ) {
    this.#game = workspace.state.game;
    this.#showsNumbers = display.state.showsNumbers;
    this.context = newContext(width, Math.round(width * 1.08));
    this.#board = newContext(width);
    this.#track = new SpiralTrack(this.#game.size, width, Math.max(1, width / 540), camera);
    this.#track.smallestNumeral = SMALLEST_SAVED_NUMERAL;
  }

  /** An opening shows the board as the next cast finds it, and not as the last one left it. */
  draw(position: number, isOpening = false): void {
    const { context, width } = this;
    const game = this.#game;
    const palette = this.#palette;
    const frame = isOpening ? frameBefore(game, position) : game.frame(position);
    drawBoard(this.#board, this.#track, { frame, palette, showsNumbers: this.#showsNumbers });
    context.fillStyle = palette.page;
    context.fillRect(0, 0, width, context.canvas.height);
    context.drawImage(this.#board.canvas, 0, 0);

    const { story, score } = this.#words;
    const { scene } = frame;
    Object.assign(context, { font: font(width * 0.04), fillStyle: palette.ink, textAlign: "left" });
    const heading =
      isOpening || !scene
        ? this.#own.opening(isOpening ? game.turnAt(position) + 1 : 0)
        : story.heading(scene.castNumber, scene.phase);
    context.fillText(heading, width * 0.06, width * 1.04, width * 0.62);
    context.textAlign = "right";
    context.fillText(
      `${score.now} ${game.score(position)}`,
      width * 0.94,
      width * 1.04,
      width * 0.26,
    );
  }
}
