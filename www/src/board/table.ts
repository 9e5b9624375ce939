// The board as a table, for screen readers.

import { div, fill, h } from "../ui/dom.ts";
import { state, watch } from "../ui/store.ts";
import { isPlaying } from "../workspace/playback.ts";

/** The puzzle's largest. A table of a million cells would help nobody. */
const LARGEST = 49;
/** Laying out 2,401 cells is slow, so it waits until typing, scrubbing and play have stopped. */
const QUIET_MS = 400;

export function createTable(): HTMLElement {
  const place = div("unseen");
  let waiting: ReturnType<typeof setTimeout> | undefined;
  watch(
    ({ game, position, words }) => [game, words, isPlaying() || Math.round(position)],
    () => {
      clearTimeout(waiting);
      if (!isPlaying()) waiting = setTimeout(() => fill(place, table()), QUIET_MS);
    },
  );
  return place;
}

function table(): HTMLElement | string {
  const { game, position, words } = state;
  if (game.size > LARGEST) return words.board.tooLargeForTable;
  const centre = game.size >> 1;
  const rows = game.grid(position).map((marbles, row) => {
    const name = (marble: number, column: number) =>
      row === centre && column === centre ? words.board.shark : String(marble);
    return h("tr", {}, ...marbles.map((marble, column) => h("td", {}, name(marble, column))));
  });
  return h("table", {}, h("caption", {}, words.board.table), h("tbody", {}, ...rows));
}
