// The keys that work outside text fields. They act on the board that is showing, and on no other.

import { aimAt, panBy, reveal, ZOOM_STEP, zoomBy } from "../board/camera.ts";
import { mayChange, tryToCast } from "../board/changes.ts";
import { listKeys } from "../board/help.ts";
import type { BoardView } from "../board/view.ts";
import type { Direction } from "../engine/game.ts";
import { letterOf } from "../ui/shortcuts.ts";
import { jumpTo, stepPhase, togglePlay } from "../workspace/playback.ts";

type Action = (view: BoardView) => unknown;

const OPPOSITES = { up: "down", down: "up", left: "right", right: "left" } as const;
const PAN_STEP = 0.2;

/** By the key's place and not its letter, so that they work while typing Korean. */
const ACTIONS: Record<string, Action> = {
  Space: ({ workspace }) => togglePlay(workspace),
  ArrowLeft: ({ workspace }) => stepPhase(workspace, -1),
  ArrowRight: ({ workspace }) => stepPhase(workspace, 1),
  Home: ({ workspace }) => jumpTo(workspace, 0),
  End: ({ workspace }) => jumpTo(workspace, workspace.state.game.end),
  KeyW: (view) => aim(view, "up"),
  KeyA: (view) => aim(view, "left"),
  KeyS: (view) => aim(view, "down"),
  KeyD: (view) => aim(view, "right"),
  Enter: ({ workspace, display }) => display.state.aim && tryToCast(workspace, display.state.aim),
  Escape: ({ display }) => display.stopPointing(),
  Comma: (view) => point(view, -1),
  Period: (view) => point(view, 1),
  "?": listKeys,
  "+": ({ display }) => zoomBy(display, ZOOM_STEP),
  "=": ({ display }) => zoomBy(display, ZOOM_STEP),
  "-": ({ display }) => zoomBy(display, 1 / ZOOM_STEP),
  "0": ({ display }) => zoomBy(display, 0),
  "Shift+ArrowLeft": ({ display }) => panBy(display, -PAN_STEP, 0),
  "Shift+ArrowRight": ({ display }) => panBy(display, PAN_STEP, 0),
  "Shift+ArrowUp": ({ display }) => panBy(display, 0, -PAN_STEP),
  "Shift+ArrowDown": ({ display }) => panBy(display, 0, PAN_STEP),
  KeyN: ({ display }) => display.update({ showsNumbers: !display.state.showsNumbers }),
};

/** The same way again reaches further, and the opposite way draws back. */
function aim({ workspace, display, board }: BoardView, direction: Direction): void {
  if (!mayChange(workspace, 1)) return;
  const last = display.state.aim;
  let cast = { direction, distance: 1 };
  if (last?.direction === direction)
    cast.distance = Math.min(last.distance + 1, workspace.state.game.size >> 1);
  if (last?.direction === OPPOSITES[direction] && last.distance > 1)
    cast = { ...last, distance: last.distance - 1 };
  aimAt(display, cast);
  board.element.focus({ preventScroll: true });
}

/** Moves along the line, as the pointer would. */
function point({ display, board }: BoardView, by: 1 | -1): void {
  const { track } = board;
  const index = Math.min(
    Math.max((display.state.pointed?.index ?? -1) + by, 0),
    track.capacity - 1,
  );
  display.update({ aim: undefined, pointed: { index, onStrip: false, isByKey: true } });
  track.locate(index);
  reveal(display, ...track.offsetAt(track.x, track.y));
  board.element.focus();
}

export function listenToKeys(shown: () => BoardView | undefined): void {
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
        ? (!isInField || target.id === "input") && shortcut(event)
        : !isInField && plainKey(event);
    const view = shown();
    if (!action || (event.key === "Enter" && !view?.display.state.aim)) return;
    if (action === listKeys) listKeys();
    else if (view) action(view);
    else return;
    event.preventDefault();
  });
}

function shortcut(event: KeyboardEvent): Action | undefined {
  const letter = letterOf(event);
  if (letter !== "y" && letter !== "z") return undefined;
  return ({ workspace }) => {
    if (workspace.options.isReadOnly) workspace.options.onRefusal?.();
    else if (letter === "y" || event.shiftKey) workspace.redo();
    else workspace.undo();
  };
}

function plainKey({ code, key, shiftKey }: KeyboardEvent): Action | undefined {
  return ACTIONS[shiftKey ? `Shift+${code}` : code] ?? ACTIONS[key];
}
