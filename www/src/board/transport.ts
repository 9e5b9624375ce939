// The playback controls.

import { div, fill, h, icon, option } from "../ui/dom.ts";
import { bind, iconButton, named } from "../ui/labels.ts";
import { preferences } from "../ui/preferences.ts";
import { watch } from "../ui/store.ts";
import { isPlaying, jumpTo, stepPhase, togglePlay } from "../workspace/playback.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { part } from "./parts.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

export function createTransport(workspace: Workspace): HTMLElement {
  const action = () => (isPlaying(workspace) ? "pause" : "play");
  const play = h("button", { type: "button", className: "round primary" });
  play.onclick = () => togglePlay(workspace);
  watch(
    () => [action()],
    () => fill(play, icon(action())),
  );

  const scrubber = h("input", { className: "scrubber", type: "range", min: "0", step: "any" });
  scrubber.oninput = () => jumpTo(workspace, scrubber.valueAsNumber);
  watch(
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
    named(part("scrubber", scrubber), (words) => words.transport.scrub, false),
    named(part("speed", speed), (words) => words.transport.speed),
  );
}
