// The board's canvas: draws the current picture, and reads the pointer as cells and casts.

import type { Cast } from "../engine/game.ts";
import { h } from "../ui/dom.ts";
import { named } from "../ui/labels.ts";
import { isPlaying } from "../workspace/playback.ts";
import { refusalOf } from "../workspace/rewriting.ts";
import { SharpCanvas } from "./canvas.ts";
import { tryToCast } from "./changes.ts";
import type { Display } from "./display.ts";
import { drawBoard } from "./drawing/picture.ts";
import { SpiralTrack } from "./drawing/track.ts";
import { listenToGestures } from "./gestures.ts";
import { part } from "./parts.ts";

/** A finger held this long is looking at the preview, and casts nothing when it lifts. */
const LONG_PRESS_MS = 500;

export class BoardCanvas extends SharpCanvas {
  constructor(private readonly display: Display) {
    super(part("board", h("canvas", { role: "img", tabIndex: 0 })), display.frames);
    const { element } = this;
    const { workspace } = display;
    const isReadOnly = workspace.options.isReadOnly;
    named(element, ({ board }) => (isReadOnly ? board.readOnlyLabel : board.label), false);
    display.frames.add(() => {
      if (this.fit()) drawBoard(this.context, this.track, display.picture);
      return false;
    });

    const hasDragged = listenToGestures(display, element);
    let pressedAt = 0;
    element.onpointerdown = (event) => {
      pressedAt = event.timeStamp;
      this.#pointAt(event);
    };
    element.onpointermove = (event) => this.#pointAt(event);
    element.onpointerleave = (event) => event.pointerType !== "touch" && display.stopPointing();
    element.onpointercancel = () => display.stopPointing();
    element.oncontextmenu = (event) => event.pointerType !== "touch";
    element.onclick = (event) => {
      const isLooking =
        event.pointerType === "touch" && event.timeStamp - pressedAt > LONG_PRESS_MS;
      const isDoubleClick = event.detail > 1;
      const { cast } = this.#readPointer(event);
      if (cast && !isLooking && !isDoubleClick && !hasDragged()) tryToCast(workspace, cast);
    };
  }

  get track(): SpiralTrack {
    const { workspace, state } = this.display;
    return new SpiralTrack(
      workspace.state.game.size,
      this.element.width,
      this.density,
      state.camera,
    );
  }

  #readPointer(event: MouseEvent): { index?: number; cast?: Cast } {
    const { track } = this;
    const [column, row] = track.offsetAt(...this.pointOf(event));
    const index = track.indexAt(column, row) ?? -1;
    if (index < 0) return {};
    if ((column !== 0 && row !== 0) || this.display.state.brush !== undefined) return { index };
    const direction = column === 0 ? (row < 0 ? "up" : "down") : column < 0 ? "left" : "right";
    return { index, cast: { direction, distance: Math.abs(column + row) } };
  }

  #pointAt(event: MouseEvent): void {
    const { display } = this;
    const { index, cast } = this.#readPointer(event);
    const possible = refusalOf(display.workspace, 1) ? undefined : cast;
    this.element.style.cursor = possible ? "pointer" : "";
    // A preview would hide the animation, since it shows the end of the cast.
    const aim = isPlaying(display.workspace) ? undefined : possible;
    const { state } = display;
    if (index === state.pointed?.index && (index === undefined || !aim === !state.aim)) return;
    display.update({ aim, pointed: index === undefined ? undefined : { index, onStrip: false } });
  }
}
