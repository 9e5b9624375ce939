// One board exploded both ways, wave by wave, by the plain method.

import type { Still } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import { withJudge } from "../../engine/judge.ts";
import { button, div, fill, h } from "../../ui/dom.ts";
import { state } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";

export function createBothWays(input: string, onEnd: () => void): HTMLElement {
  const [place, boards] = [div("stack"), div("stack")];
  const { game } = state;
  const explosions = (phases: Still[]) =>
    phases.filter(({ kind }, index) => kind === "explode" || index === 1);

  withJudge((judge) => Promise.all([judge.phases(input, false), judge.phases(input, true)])).then(
    ([together, singly]) => {
      const [right, wrong] = [explosions(together), explosions(singly)];
      const last = Math.max(right.length, wrong.length) - 1;
      let wave = 0;
      const render = () => {
        const words = state.words.learn;
        const [one, other] = [right, wrong].map(
          (stills) => stills[Math.min(wave, stills.length - 1)],
        ) as [Still, Still];
        fill(
          boards,
          sideBySide(
            game.size,
            { title: words.together(one.score), cells: one.cells },
            { title: words.singly(other.score), cells: other.cells },
            false,
          ),
        );
        if (wave === last) onEnd();
        advance.textContent = wave === last ? words.again : words.nextExplosion;
      };
      const advance = button("", () => {
        wave = (wave + 1) % (last + 1);
        const position = Math.min(2 + 2 * wave, game.end - 1);
        if (state.game === game) play(wave === 0 ? position : state.target, position);
        render();
      });
      fill(place, div("row", advance), boards);
      render();
    },
    (error) => fill(place, h("p", { className: "note bad" }, state.words.failed(String(error)))),
  );
  return place;
}
