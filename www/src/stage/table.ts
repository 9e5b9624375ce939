// The board as a table, for screen readers.

import { div, fill, h } from "../dom.ts";
import { isPlaying } from "../state/playback.ts";
import { state, watch } from "../state/store.ts";

/** The puzzle's largest. A table of a million cells would help nobody. */
const LARGEST = 49;

export function createTable(): HTMLElement {
  const place = div("unseen");
  watch(
    ({ game, position, words }) => [game, words, isPlaying() || Math.round(position)],
    () => {
      const { game, position, words } = state;
      if (isPlaying()) return;
      if (game.size > LARGEST) {
        fill(place, words.board.tooLargeForTable);
        return;
      }
      const centre = game.size >> 1;
      const rows = game.grid(position).map((marbles, row) => {
        const name = (marble: number, column: number) =>
          row === centre && column === centre ? words.board.shark : String(marble);
        return h("tr", {}, ...marbles.map((marble, column) => h("td", {}, name(marble, column))));
      });
      fill(place, h("table", {}, h("caption", {}, words.board.table), h("tbody", {}, ...rows)));
    },
  );
  return place;
}
