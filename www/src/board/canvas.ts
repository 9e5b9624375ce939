// A canvas with one pixel for each of the screen's, and what both views put on it.

import { state } from "../ui/store.ts";
import { requestFrame } from "../workspace/clock.ts";
import { stilled } from "./drawing/motion.ts";
import { DARK, LIGHT, type Palette } from "./drawing/palette.ts";
import type { Picture } from "./drawing/picture.ts";
import type { Context } from "./drawing/track.ts";

/** Finer than this cannot be seen, and costs frames. */
const HIGHEST_DENSITY = 3;

export class SharpCanvas {
  readonly context: Context;
  #width = 0;
  #height = 0;

  constructor(readonly element: HTMLCanvasElement) {
    this.context = element.getContext("2d") as Context;
    new ResizeObserver(() => {
      [this.#width, this.#height] = [element.clientWidth, element.clientHeight];
      requestFrame();
    }).observe(element);
    // Moving to another screen changes the density, and not the size.
    addEventListener("resize", requestFrame);
  }

  get density(): number {
    return Math.min(devicePixelRatio, HIGHEST_DENSITY);
  }

  /** Matches the screen, and says whether there is anything to draw on. */
  fit(): boolean {
    const [width, height] = [this.#width, this.#height].map((side) =>
      Math.round(side * this.density),
    );
    if (!width || !height) return false;
    if (this.element.width !== width || this.element.height !== height) {
      Object.assign(this.element, { width, height });
    }
    return true;
  }

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): [x: number, y: number] {
    const { left, top, width } = this.element.getBoundingClientRect();
    const scale = this.element.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }
}

export const currentPalette = (): Palette => (state.isDark ? DARK : LIGHT);

export function currentPicture(): Picture {
  const { game, position, aim } = state;
  const [frame, turn] = [game.frame(position), game.turnAt(position)];
  return {
    frame: state.prefersStillness ? stilled(frame) : frame,
    palette: currentPalette(),
    pointed: state.pointed?.index,
    flagged: position === 0 ? state.flagged.map((cell) => cell - 1) : [],
    aim: aim && { cast: aim, points: game.preview(turn, aim) },
    offers:
      state.showsPoints && position === game.positionAfter(turn) ? game.offers(turn) : undefined,
    showsNumbers: state.showsNumbers,
  };
}
