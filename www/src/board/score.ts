// The score of the board that is showing, its parts, and the final score.

import { div, h, marble } from "../ui/dom.ts";
import { caption, say } from "../ui/labels.ts";
import { subscribe } from "../ui/store.ts";
import type { Display } from "./display.ts";
import { part } from "./parts.ts";

export function createScore(display: Display, warning?: HTMLElement): HTMLElement {
  const { workspace } = display;
  const score = part("score", h("b"));
  const final = part("final-score", h("b"));
  const counts = [1, 2, 3].map(() => new Text());
  subscribe(
    () => [workspace.state.game, Math.round(display.position)],
    () => {
      const { game } = workspace.state;
      const { position } = display;
      const exploded = game.exploded(position);
      score.textContent = String(game.score(position));
      final.textContent = String(game.finalScore);
      for (const [index, count] of counts.entries()) count.data = `×${exploded[index]}`;
    },
  );
  const tallies = counts.map((count, index) =>
    h("span", { className: "tally" }, marble(index + 1), count),
  );
  const finalLabel = say(({ score }) => (workspace.state.problem ? score.oldFinal : score.final));
  return div(
    "card score",
    div(
      "score-now",
      caption((words) => words.score.now),
      score,
    ),
    warning,
    div("score-details", div("row", ...tallies), div("caption", finalLabel, " ", final)),
  );
}
