// The board's canvas: draws the current picture, and reads the pointer as cells and casts.

import type { Cast } from "../engine/game.ts";
import { h } from "../ui/dom.ts";
import { named } from "../ui/labels.ts";
import { state, update } from "../ui/store.ts";
import { onFrame } from "../workspace/clock.ts";
import { castHere } from "../workspace/workspace.ts";
import { listenToGestures } from "./camera.ts";
import { currentPicture, SharpCanvas } from "./canvas.ts";
import { drawBoard } from "./drawing/picture.ts";
import { SpiralTrack } from "./drawing/track.ts";

/** A finger held this long is looking at the preview, and casts nothing when it lifts. */
const LONG_PRESS_MS = 500;

export const boardCanvas = new SharpCanvas(h("canvas", { id: "board", role: "img", tabIndex: 0 }));

export function boardTrack(): SpiralTrack {
  return new SpiralTrack(
    state.game.size,
    boardCanvas.element.width,
    boardCanvas.density,
    state.camera,
  );
}

export function createBoard(): HTMLElement {
  const { element, context } = boardCanvas;
  onFrame(() => {
    if (boardCanvas.fit()) drawBoard(context, boardTrack(), currentPicture());
    return false;
  });

  const hasDragged = listenToGestures(boardCanvas);
  let pressedAt = 0;
  element.onpointerdown = (event) => {
    pressedAt = event.timeStamp;
    pointAt(event);
  };
  element.onpointermove = pointAt;
  element.onpointerleave = (event) => event.pointerType !== "touch" && stopPointing();
  element.onpointercancel = stopPointing;
  element.oncontextmenu = (event) => event.pointerType !== "touch";
  element.onclick = (event) => {
    const isLooking = event.pointerType === "touch" && event.timeStamp - pressedAt > LONG_PRESS_MS;
    const { aim } = readPointer(event);
    if (aim && !isLooking && !hasDragged()) castHere(aim);
  };
  return named(element, (words) => words.board.label, false);
}

function readPointer(event: MouseEvent): { index?: number; aim?: Cast } {
  const track = boardTrack();
  const [column, row] = track.offsetAt(...boardCanvas.pointOf(event));
  const index = track.indexAt(column, row) ?? -1;
  if (index < 0) return {};
  if ((column !== 0 && row !== 0) || state.brush !== undefined) return { index };
  const direction = column === 0 ? (row < 0 ? "up" : "down") : column < 0 ? "left" : "right";
  return { index, aim: { direction, distance: Math.abs(column + row) } };
}

function pointAt(event: MouseEvent): void {
  const { index, aim } = readPointer(event);
  boardCanvas.element.style.cursor = aim ? "pointer" : "";
  if (index === state.pointed?.index) return;
  update({ aim, pointed: index === undefined ? undefined : { index, onStrip: false } });
}

export function stopPointing(): void {
  update({ aim: undefined, pointed: undefined });
}

/** On a phone the controls that start an animation are a screen below it. */
export function bringBoardIntoView(): void {
  boardCanvas.element.scrollIntoView({
    block: "nearest",
    behavior: state.prefersStillness ? "instant" : "smooth",
  });
}
