// One board exploded both ways, wave by wave, by the plain method.

import type { BoardSnapshot } from "../../../pkg/internal_tools.js";
import { sideBySide } from "../../board/side-by-side.ts";
import { withJudge } from "../../engine/judge.ts";
import { button, div, fill } from "../../ui/dom.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { currentWords, preferences } from "../../ui/preferences.ts";
import { Store, watch } from "../../ui/store.ts";
import { play } from "../../workspace/playback.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { inputOf, type Step } from "./steps.ts";

const explosions = (phases: BoardSnapshot[]) =>
  phases.filter(({ kind }, index) => kind === "explode" || index === 1);

/** It follows the language and the theme until `signal` aborts. */
export function createBothWays(
  workspace: Workspace,
  step: Step,
  onEnd: () => void,
  signal: AbortSignal,
): HTMLElement {
  const [place, input] = [div("stack"), inputOf(step)];
  onDemand(place, async () => {
    const both = await withJudge(
      (judge) => Promise.all([judge.phases(input, false), judge.phases(input, true)]),
      signal,
    );
    const [right, wrong] = [explosions(both[0]), explosions(both[1])];
    const last = Math.max(right.length, wrong.length) - 1;
    const shown = new Store({ wave: 0 });

    const advance = button("", () => {
      const [wave, { game, source, target }] = [
        (shown.state.wave + 1) % (last + 1),
        workspace.state,
      ];
      const position = Math.min(2 + 2 * wave, game.end - 1);
      if (source.text === input) play(workspace, wave === 0 ? position : target, position);
      shown.update({ wave });
      if (wave === last) onEnd();
    });
    const boards = div("stack");
    const render = () => {
      const [words, { wave }] = [currentWords().learn, shown.state];
      const side = (snapshots: BoardSnapshot[], title: (score: number) => string) => {
        const { score, cells } = snapshots[Math.min(wave, snapshots.length - 1)] as BoardSnapshot;
        return { title: title(score), cells };
      };
      fill(
        boards,
        sideBySide(step.size, side(right, words.together), side(wrong, words.singly), false),
      );
      advance.textContent = wave === last ? words.again : words.nextExplosion;
    };
    signal.addEventListener(
      "abort",
      watch(() => [shown.state, currentWords(), preferences.state.isDark], render),
    );
    return div("stack", div("row", advance), boards);
  })();
  return place;
}
