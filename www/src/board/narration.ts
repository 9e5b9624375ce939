// One sentence about what the board shows.

import type { Game, Scene } from "../engine/game.ts";
import { div, fill, h } from "../ui/dom.ts";
import { currentWords, preferences } from "../ui/preferences.ts";
import { subscribe } from "../ui/store.ts";
import type { Words } from "../words/en.ts";
import { endOfCast, isPlaying } from "../workspace/playback.ts";
import { refusalOf } from "../workspace/rewriting.ts";
import type { Display } from "./display.ts";
import { eachSpan } from "./drawing/motion.ts";
import { part } from "./parts.ts";

export function createNarration(display: Display): HTMLElement {
  const { workspace } = display;
  const sentence = part("narration", h("p", { role: "status" }));
  subscribe(
    () => {
      const { game, position, problem } = workspace.state;
      const { aim, brush } = display.state;
      return [game, Math.ceil(position), problem, aim, brush, currentWords()];
    },
    () => {
      const { position, target } = workspace.state;
      // A screen reader could not keep up with fast play; it gets the phase that play stops at.
      const isFast = isPlaying(workspace) && preferences.state.speed > 1;
      sentence.ariaLive = isFast && Math.ceil(position) !== target ? "off" : "polite";
      const [heading, text] = narrate(display, currentWords());
      fill(sentence, heading && h("b", {}, heading), " ", text);
    },
  );
  return div("narration", sentence);
}

function narrate({ workspace, state }: Display, words: Words): [heading: string, text: string] {
  const { game, position } = workspace.state;
  const { story } = words;
  if (state.aim) {
    const turn = game.turnAt(position);
    const { pointed } = state;
    const cell = pointed ? words.board.cell(pointed.index + 1, ...game.placeOf(pointed.index)) : "";
    const heading = position === endOfCast(workspace) ? cell : story.onceComplete(turn);
    return [heading, story.aim(state.aim, game.preview(turn, state.aim))];
  }
  if (state.brush !== undefined) return ["", story.painting];
  if (position === 0) return ["", refusalOf(workspace) ? story.start : story.invitation];
  const scene = game.scene(Math.ceil(position));
  return [story.heading(scene.castNumber, scene.phase), describe(scene, game, words)];
}

function describe(scene: Scene, game: Game, { story }: Words): string {
  const { kind, points } = scene.phase;
  let cells = 0;
  let marbles = 0;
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
