// The list of casts. There can be 100,000, so only the rows near the view exist.

import { button, div, fill, h, icon } from "../../ui/dom.ts";
import { say } from "../../ui/labels.ts";
import { state, watch } from "../../ui/store.ts";
import { jumpTo } from "../../workspace/playback.ts";

/** As in the style sheet. */
const ROW_HEIGHT = 30;
const PAGE_ROWS = 30;

export function createCasts(): HTMLElement {
  const rows = div("cast-rows");
  const view = h("div", { id: "casts", className: "casts" }, rows);
  let shown = new Map<number, HTMLElement>();

  const render = () => {
    const { game, position, words } = state;
    const { casts, scores } = game.outline;
    const first = Math.max(1, Math.floor(view.scrollTop / ROW_HEIGHT) - PAGE_ROWS / 3);
    const turns = Array.from(
      { length: Math.min(2 * PAGE_ROWS, casts.length - first + 1) },
      (_, index) => first + index,
    );
    // Rows that stay are kept, so that the keyboard's focus is.
    for (const [turn, row] of shown) if (!turns.includes(turn)) row.remove();
    const earlier = rows.firstChild;
    const [lowest = 0] = shown.keys();
    shown = new Map(
      turns.map((turn) => {
        const row =
          shown.get(turn) ??
          rows.insertBefore(castRow(turn, scores), turn < lowest ? earlier : null);
        row.ariaCurrent = String(turn === game.turnAt(position));
        return [turn, row];
      }),
    );
    if (casts.length === 0) fill(rows, h("p", { className: "caption" }, words.casts.none));
  };

  view.onscroll = render;
  watch(
    ({ game, words }) => [game, words],
    () => {
      shown.clear();
      fill(rows).style.height = `${Math.max(1, state.game.outline.casts.length) * ROW_HEIGHT}px`;
      render();
    },
  );
  watch(
    ({ game, position }) => [game, game.turnAt(position)],
    () => {
      const top = (state.game.turnAt(state.position) - 1) * ROW_HEIGHT;
      view.scrollTop = Math.min(
        top,
        Math.max(view.scrollTop, top + ROW_HEIGHT - view.clientHeight),
      );
      render();
    },
  );
  return div(
    "card cast-list",
    h(
      "h2",
      {},
      say((words) => words.casts.title),
    ),
    view,
  );
}

function castRow(turn: number, scores: number[]): HTMLElement {
  const { game, words } = state;
  const cast = game.outline.casts[turn - 1] ?? { direction: "up", distance: 0 };
  const total = scores[turn] ?? 0;
  const points = total - (scores[turn - 1] ?? 0);
  const row = button(
    "cast",
    () => jumpTo(game.positionAfter(turn)),
    h("span", { className: "caption" }, String(turn)),
    h("span", { className: "row" }, icon(cast.direction), words.casts.name(cast)),
    h("span", { className: points ? "points" : "caption" }, `+${points}`),
    h("span", { className: "caption" }, String(total)),
  );
  row.style.top = `${(turn - 1) * ROW_HEIGHT}px`;
  return row;
}
