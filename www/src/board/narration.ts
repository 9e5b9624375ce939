// One sentence about what the board shows.

import type { Game, Scene } from "../engine/game.ts";
import { div, fill, h } from "../ui/dom.ts";
import { state, watch } from "../ui/store.ts";
import type { Words } from "../words/en.ts";
import { isPlaying } from "../workspace/playback.ts";
import { eachSpan } from "./drawing/motion.ts";

export function createNarration(): HTMLElement {
  const sentence = h("p", { id: "narration", role: "status" });
  watch(
    ({ game, position, aim, brush, words }) => [game, Math.ceil(position), aim, brush, words],
    () => {
      // A screen reader could not keep up with fast play; it gets the phase that play stops at.
      sentence.ariaLive =
        isPlaying() && state.speed > 1 && Math.ceil(state.position) !== state.target
          ? "off"
          : "polite";
      const [heading, text] = narrate();
      fill(sentence, heading && h("b", {}, heading), " ", text);
    },
  );
  return div("narration", sentence);
}

function narrate(): [heading: string, text: string] {
  const { game, position, aim, words } = state;
  if (aim) return ["", words.story.aim(aim, game.preview(game.turnAt(position), aim))];
  if (state.brush !== undefined) return ["", words.make.painting];
  if (position === 0) return ["", words.story.invitation];
  const scene = game.scene(Math.ceil(position));
  return [words.story.heading(scene.castNumber, scene.phase), describe(scene, game, words)];
}

export function describe(scene: Scene, game: Game, { story }: Words): string {
  const { kind, points } = scene.phase;
  let [cells, marbles] = [0, 0];
  eachSpan(scene, (_start, length, marble) => {
    cells += length;
    marbles += marble ? length : 0;
  });
  const runs = scene.spans.length / 3;
  switch (kind) {
    case "blizzard": {
      const cast = game.outline.casts[scene.castNumber - 1];
      return cast?.distance ? story.blizzard(cast, marbles, points) : story.noBlizzard;
    }
    case "slide":
      return (scene.spans[0] ?? Infinity) < scene.before.length
        ? story.slide(cells)
        : story.noSlide;
    case "explode":
      return runs === 1
        ? story.oneRun(marbles, scene.spans[2] ?? 0, points)
        : story.manyRuns(runs, marbles, points);
    case "transform":
      return runs
        ? story.transform(runs, Math.max(0, 2 * runs - game.size ** 2 + 1))
        : story.noTransform;
  }
}
