// The score at the playhead, its parts, and the final score.

import { div, h, marble } from "../ui/dom.ts";
import { say } from "../ui/labels.ts";
import { state, watch } from "../ui/store.ts";

export function createScore(): HTMLElement {
  const [score, final] = [h("span", { id: "score" }), h("b", { id: "final-score" })];
  const counts = [1, 2, 3].map(() => new Text());
  watch(
    ({ game, position }) => [game, Math.round(position)],
    () => {
      const exploded = state.game.exploded(state.position);
      score.textContent = String(state.game.score(state.position));
      final.textContent = String(state.game.finalScore);
      for (const [index, count] of counts.entries()) count.data = `×${exploded[index]}`;
    },
  );
  return div(
    "card score",
    div(
      "score-now",
      h(
        "span",
        { className: "caption" },
        say((words) => words.score.now),
      ),
      score,
    ),
    div(
      "score-details",
      div(
        "row",
        ...counts.map((count, index) =>
          h("span", { className: "tally" }, marble(index + 1), count),
        ),
      ),
      div(
        "caption",
        say((words) => words.score.final),
        " ",
        final,
      ),
    ),
  );
}
