// The keys that work outside text fields.

import { boardCanvas, boardTrack, stopPointing } from "../board/board-canvas.ts";
import { aimAt, panBy, reveal, zoomBy } from "../board/camera.ts";
import type { Direction } from "../engine/game.ts";
import { state, update } from "../ui/store.ts";
import { jumpTo, stepPhase, togglePlay } from "../workspace/playback.ts";
import { castHere, redo, undo } from "../workspace/workspace.ts";
import { listKeys } from "./help.ts";

const OPPOSITES = { up: "down", down: "up", left: "right", right: "left" } as const;

/** By the key's place and not its letter, so that they work while typing Korean. */
const ACTIONS: Record<string, () => unknown> = {
  Space: togglePlay,
  ArrowLeft: () => stepPhase(-1),
  ArrowRight: () => stepPhase(1),
  Home: () => jumpTo(0),
  End: () => jumpTo(state.game.end),
  KeyW: () => aim("up"),
  KeyA: () => aim("left"),
  KeyS: () => aim("down"),
  KeyD: () => aim("right"),
  Escape: stopPointing,
  Comma: () => point(-1),
  Period: () => point(1),
  "?": listKeys,
  "+": () => zoomBy(1.6),
  "=": () => zoomBy(1.6),
  "-": () => zoomBy(1 / 1.6),
  "0": () => zoomBy(0),
  "Shift+ArrowLeft": () => panBy(-0.2, 0),
  "Shift+ArrowRight": () => panBy(0.2, 0),
  "Shift+ArrowUp": () => panBy(0, -0.2),
  "Shift+ArrowDown": () => panBy(0, 0.2),
  KeyN: () => update({ showsNumbers: !state.showsNumbers }),
};

/** The same way again reaches further, and the opposite way draws back. */
function aim(direction: Direction): void {
  const last = state.aim;
  let cast = { direction, distance: 1 };
  if (last?.direction === direction)
    cast.distance = Math.min(last.distance + 1, state.game.size >> 1);
  if (last?.direction === OPPOSITES[direction] && last.distance > 1)
    cast = { ...last, distance: last.distance - 1 };
  aimAt(cast);
  boardCanvas.element.focus({ preventScroll: true });
}

/** Moves along the line, as the pointer would. */
function point(by: 1 | -1): void {
  const index = Math.min(Math.max((state.pointed?.index ?? -1) + by, 0), state.game.size ** 2 - 2);
  update({ aim: undefined, pointed: { index, onStrip: false } });
  const track = boardTrack();
  track.locate(index);
  reveal(...track.offsetAt(track.x, track.y));
  boardCanvas.element.focus();
}

export function listenToKeys(): void {
  // A control reached by Tab keeps its own keys. One that was only clicked does not.
  let isTabbing = false;
  addEventListener("pointerdown", () => {
    isTabbing = false;
  });
  addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const target = event.target instanceof Element ? event.target : document.body;
    const isInField = target.closest(
      "textarea, select, input:not([type=range]), [contenteditable], dialog",
    );
    const keepsSpace = isTabbing && event.code === "Space" && target.closest("button, summary");
    const keepsEnter = event.key === "Enter" && target.closest("button, a");
    if (event.defaultPrevented || event.altKey || keepsSpace || keepsEnter) return;
    const tabStep =
      isTabbing &&
      target.role === "tab" &&
      { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[
        event.code
      ];
    if (tabStep instanceof HTMLElement) {
      tabStep.focus();
      tabStep.click();
      return;
    }
    const action =
      event.ctrlKey || event.metaKey
        ? shortcut(event, !isInField || target.id === "input")
        : !isInField && plainKey(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function shortcut({ code, shiftKey }: KeyboardEvent, isOurs: boolean) {
  if (!isOurs) return undefined;
  return code === "KeyY" || (code === "KeyZ" && shiftKey)
    ? redo
    : code === "KeyZ"
      ? undo
      : undefined;
}

function plainKey({ code, key, shiftKey }: KeyboardEvent) {
  const { aim } = state;
  return key === "Enter" && aim
    ? () => castHere(aim)
    : (ACTIONS[shiftKey ? `Shift+${code}` : code] ?? ACTIONS[key]);
}
