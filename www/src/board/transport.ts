// The playback controls.

import { div, fill, h, icon, option } from "../ui/dom.ts";
import { iconButton, named } from "../ui/labels.ts";
import { state, update, watch } from "../ui/store.ts";
import { isPlaying, jumpTo, stepPhase, togglePlay } from "../workspace/playback.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

export function createTransport(): HTMLElement {
  const play = h("button", {
    id: "play",
    type: "button",
    className: "round primary",
    onclick: togglePlay,
  });
  watch(
    ({ words }) => [words, isPlaying()],
    () => {
      const action = isPlaying() ? "pause" : "play";
      play.title = play.ariaLabel = state.words.transport[action];
      fill(play, icon(action));
    },
  );

  const scrubber = h("input", { id: "scrubber", type: "range", min: "0", step: "any" });
  scrubber.oninput = () => jumpTo(scrubber.valueAsNumber);
  watch(
    ({ game, position }) => [game, position],
    () => {
      const { game, position } = state;
      Object.assign(scrubber, {
        max: String(game.end),
        valueAsNumber: position,
        disabled: game.end === 0,
      });
      scrubber.ariaValueText = `${Math.round(position)} / ${game.end}`;
    },
  );

  const speed = h(
    "select",
    { id: "speed" },
    ...SPEEDS.map((value) => option(value, `${{ 0.25: "¼", 0.5: "½" }[value] ?? value}×`)),
  );
  speed.onchange = () => update({ speed: Number(speed.value) });
  watch(
    (now) => [now.speed],
    () => Object.assign(speed, { value: String(state.speed) }),
  );

  return div(
    "transport",
    iconButton(
      "start",
      (words) => words.transport.start,
      () => jumpTo(0),
    ),
    iconButton(
      "back",
      (words) => words.transport.back,
      () => stepPhase(-1),
    ),
    play,
    iconButton(
      "forward",
      (words) => words.transport.forward,
      () => stepPhase(1),
    ),
    iconButton(
      "end",
      (words) => words.transport.end,
      () => jumpTo(state.game.end),
    ),
    named(scrubber, (words) => words.transport.scrub, false),
    named(speed, (words) => words.transport.speed),
  );
}
