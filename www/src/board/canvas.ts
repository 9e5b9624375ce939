// A canvas with one pixel for each of the screen's.

import type { FrameLoop } from "../ui/frames.ts";
import { preferences } from "../ui/preferences.ts";
import { DARK, LIGHT, type Palette } from "./drawing/palette.ts";
import type { Context } from "./drawing/track.ts";

/** Finer than this cannot be seen, and costs frames. */
const HIGHEST_DENSITY = 3;

export class SharpCanvas {
  readonly context: Context;
  #width = 0;
  #height = 0;

  constructor(
    readonly element: HTMLCanvasElement,
    frames: FrameLoop,
  ) {
    this.context = element.getContext("2d") as Context;
    new ResizeObserver(() => {
      [this.#width, this.#height] = [element.clientWidth, element.clientHeight];
      frames.request();
    }).observe(element);
    // Moving to another screen changes the density, and not the size.
    addEventListener("resize", () => frames.request());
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

export const currentPalette = (): Palette => (preferences.state.isDark ? DARK : LIGHT);
