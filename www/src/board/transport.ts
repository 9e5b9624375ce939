// The playback controls.

import { div, fill, h, icon, option } from "../ui/dom.ts";
import { bind, iconButton, named, say } from "../ui/labels.ts";
import { preferences } from "../ui/preferences.ts";
import { subscribe } from "../ui/store.ts";
import { isPlaying, jumpTo, stepPhase, togglePlay } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { part } from "./parts.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
/** The puzzle's most casts. Beyond it, only every few get a tick. */
const MOST_TICKS = 100;

function createTicks(workspace: Workspace): HTMLElement {
  const ticks = div("cast-ticks");
  subscribe(
    () => [workspace.state.game],
    () => {
      const { game } = workspace.state;
      const every = Math.ceil(game.outline.casts.length / MOST_TICKS);
      const marks = Array.from({ length: game.outline.casts.length / every }, (_, index) => {
        const mark = h("i");
        mark.style.left = `${(100 * game.positionAfter((index + 1) * every)) / game.end}%`;
        return mark;
      });
      fill(ticks, ...marks);
    },
  );
  return ticks;
}

function createCounter(workspace: Workspace): HTMLElement {
  const counts = (): [number, number] => {
    const { game, position } = workspace.state;
    return [game.turnAt(position), game.outline.casts.length];
  };
  const counter = h(
    "span",
    { className: "caption", role: "img" },
    say(() => counts().join("/")),
  );
  // As wide as at the last cast, so that the scrubber keeps its length.
  subscribe(
    () => [counts()[1]],
    () => Object.assign(counter.style, { minWidth: `${2 * String(counts()[1]).length + 1}ch` }),
  );
  return named(part("counter", counter), (words) => words.transport.counter(...counts()));
}

export function createTransport(workspace: Workspace): HTMLElement {
  const action = () => (isPlaying(workspace) ? "pause" : "play");
  const play = h("button", { type: "button", className: "round primary" });
  play.onclick = () => togglePlay(workspace);
  subscribe(
    () => [action()],
    () => fill(play, icon(action())),
  );

  const scrubber = h("input", { className: "scrubber", type: "range", min: "0", step: "any" });
  scrubber.oninput = () => jumpTo(workspace, scrubber.valueAsNumber);
  subscribe(
    () => [workspace.state.game, workspace.state.position],
    () => {
      const { game, position } = workspace.state;
      Object.assign(scrubber, {
        max: String(game.end),
        valueAsNumber: position,
        disabled: game.end === 0,
      });
      scrubber.ariaValueText = `${Math.ceil(position)} / ${game.end}`;
    },
  );

  const speeds = SPEEDS.map((value) =>
    option(value, `${{ 0.25: "¼", 0.5: "½" }[value] ?? value}×`),
  );
  const speed = bind(h("select", {}, ...speeds), "value", () => String(preferences.state.speed));
  speed.onchange = () => preferences.update({ speed: Number(speed.value) });

  const control = (name: "start" | "back" | "forward" | "end", act: () => void) =>
    iconButton(name, (words) => words.transport[name], act);
  return div(
    "transport",
    control("start", () => jumpTo(workspace, 0)),
    control("back", () => stepPhase(workspace, -1)),
    named(part("play", play), (words) => words.transport[action()]),
    control("forward", () => stepPhase(workspace, 1)),
    control("end", () => jumpTo(workspace, workspace.state.game.end)),
    div(
      "scrub",
      div(
        "grow",
        createTicks(workspace),
        named(part("scrubber", scrubber), (words) => words.transport.scrub, false),
      ),
      createCounter(workspace),
    ),
    named(part("speed", speed), (words) => words.transport.speed),
  );
}
